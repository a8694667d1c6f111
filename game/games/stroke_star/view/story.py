"""How a finished race is told."""

from typing import Generic, NamedTuple, TypeVar

from pygame import FRect

from game.core.match import Match
from game.core.plane import length
from game.core.words import N_, ngettext
from game.games.stroke_star.paths import Path
from game.games.stroke_star.pencils import PENCILS
from game.games.stroke_star.rules import Race
from game.games.stroke_star.view import marks
from game.games.stroke_star.view.sheet import Sheet
from game.scenes import parts
from game.scenes.results import Verdict
from game.ui.canvas import Canvas

T = TypeVar("T")


class Ending(NamedTuple, Generic[T]):
    """One outcome, in the three ways that it is told."""

    bare: T
    announced: T
    dated: T


_ENDINGS = {
    "star": Ending(
        N_("{winner} reached the star"),
        N_("{winner} reaches the star and wins!"),
        N_("{winner} reached the star in round {round}"),
    ),
    "sealed": Ending(
        N_("{loser} sealed off the star"),
        N_("{loser} sealed off the star, so {winner} wins"),
        N_("{loser} sealed off the star in round {round}"),
    ),
    "snapped": Ending(
        N_("{loser} snapped the pencil"),
        N_("{loser} snapped the pencil, so {winner} wins"),
        N_("{loser} snapped the pencil in round {round}"),
    ),
    "tore": Ending(
        N_("{loser} tore the paper"),
        N_("{loser} tore the paper, so {winner} wins"),
        N_("{loser} tore the paper in round {round}"),
    ),
    "resigned": Ending(
        N_("{loser} resigned"),
        N_("{loser} resigned, so {winner} wins"),
        N_("{loser} resigned in round {round}"),
    ),
}


def _told(match: Match[Race]) -> Ending[str]:
    outcome = match.state.outcome
    assert outcome
    winner, loser = match.players[(outcome.winners or (0,))[0]], match.players[outcome.by]
    tore = outcome.reason == "snapped" and PENCILS[loser.pencil].tears
    phrases = _ENDINGS["tore" if tore else outcome.reason]
    names = {"winner": winner.name, "loser": loser.name}
    return Ending(*(phrase.filled(**names, round=match.state.round) for phrase in phrases))


def ending(match: Match[Race]) -> str:
    return _told(match).bare


def announcement(match: Match[Race]) -> str:
    return _told(match).announced


def verdict(match: Match[Race], racers: int) -> Verdict:
    race, styles = match.state, [parts.style(match, seat) for seat in range(racers)]

    def picture(canvas: Canvas, room: FRect) -> None:
        sheet = Sheet.fitted(race.sky, room)
        sheet.draw(canvas)
        marks.draw_marks(canvas, sheet, race, styles)
        marks.draw_dots(canvas, sheet, race, styles)

    return Verdict(_told(match).dated, [_measured(path) for path in race.paths[:racers]], picture)


def _measured(path: Path) -> str:
    return ngettext(
        "A path of {n} stroke, {length:.0f} cm long",
        "A path of {n} strokes, {length:.0f} cm long",
        len(path.strokes),
        length=sum(map(length, path.strokes)) / 10,
    )

"""How a finished race is told."""

from pygame import FRect

from game.core.match import Match
from game.core.plane import length
from game.games.stroke_star.pencils import PENCILS
from game.games.stroke_star.rules import Race
from game.games.stroke_star.view import marks
from game.games.stroke_star.view.sheet import Sheet
from game.scenes import parts
from game.scenes.parts import counted
from game.scenes.results import Verdict
from game.ui.canvas import Canvas


def ending(match: Match[Race]) -> str:
    outcome = match.state.outcome
    assert outcome
    winner, loser = match.players[outcome.winner], match.players[1 - outcome.winner]
    broke = "tore the paper" if PENCILS[loser.pencil].tears else "snapped the pencil"
    return {
        "star": f"{winner.name} reached the star",
        "sealed": f"{loser.name} sealed off the star",
        "snapped": f"{loser.name} {broke}",
        "resigned": f"{loser.name} resigned",
    }[outcome.reason]


def announcement(match: Match[Race]) -> str:
    winner = match.players[match.state.winners[0]].name
    reached = match.state.outcome and match.state.outcome.reason == "star"
    return f"{winner} reaches the star and wins!" if reached else f"{ending(match)}, so {winner} wins"


def verdict(match: Match[Race], racers: int) -> Verdict:
    race, styles = match.state, [parts.style(match, seat) for seat in range(racers)]

    def picture(canvas: Canvas, room: FRect) -> None:
        sheet = Sheet.fitted(race.sky, room)
        sheet.draw(canvas)
        marks.draw_marks(canvas, sheet, race, styles)
        marks.draw_dots(canvas, sheet, race, styles)

    notes = [
        f"A path of {counted(len(path.strokes), 'stroke')}, {sum(map(length, path.strokes)) / 10:.0f} cm long"
        for path in race.paths[: len(styles)]
    ]
    return Verdict(f"{ending(match)} in round {race.round}", notes, picture)

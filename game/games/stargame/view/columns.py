"""The sheet on the table, which shows everyone's present game or one player's six."""

from dataclasses import dataclass, replace
from functools import cached_property

from pygame import FRect

from game.core.plane import Point
from game.core.play.match import Match
from game.core.words import _
from game.games.stargame.boxes import Column
from game.games.stargame.rules import MOST_GAMES, Scorecard, Scored
from game.games.stargame.view.sheet import ScoreSheet, ShownColumn
from game.scenes import parts
from game.scenes.faces.audience import Audience
from game.ui import theme
from game.ui.render.canvas import Canvas
from game.ui.text.typesetting import width_of

PAPER = FRect(856, 134, 1016, 912)
_FACE = 27


def everyone(match: Match[Scorecard], card: Scorecard, game: int) -> list[ShownColumn]:
    return [
        ShownColumn(player.name, parts.style(match, seat), card.columns[seat][game], card.scores[seat])
        for seat, player in enumerate(match.players)
    ]


def own(match: Match[Scorecard], card: Scorecard, seat: int) -> list[ShownColumn]:
    columns = card.columns[seat] + (Column(),) * (MOST_GAMES - card.games)
    style = parts.style(match, seat)
    return [
        ShownColumn(
            _("Game {number}", number=game + 1),
            style,
            column,
            sum(each.total for each in columns[: game + 1]),
            game <= card.game,
        )
        for game, column in enumerate(columns)
    ]


@dataclass(frozen=True)
class OpenSheet:
    """The sheet at one moment of a match. `viewing` is the seat whose six games it shows, if any."""

    match: Match[Scorecard]
    card: Scorecard
    viewing: int | None

    @cached_property
    def sheet(self) -> ScoreSheet:
        card = self.card
        if self.viewing is None:
            return ScoreSheet(PAPER, len(card.columns), card.games > 1, mover=card.seat)
        return ScoreSheet(PAPER, MOST_GAMES, card.games > 1, whole=True)

    @property
    def active(self) -> int | None:
        """The index of the shown column that is being played, or None if it is not shown."""
        card = self.card
        return card.seat if self.viewing is None else card.game if self.viewing == card.seat else None

    def draw(self, canvas: Canvas, audience: Audience, played: Column, last: Scored | None) -> None:
        """Draw the columns. `played` is the active one, with any score that is being written in it."""
        card, sheet, viewing = self.card, self.sheet, self.viewing
        shown = everyone(self.match, card, card.game) if viewing is None else own(self.match, card, viewing)
        if (active := self.active) is not None:
            sheet.highlight(canvas, active, shown[active].style)
            all_games = shown[active].all_games + played.total - card.column.total
            shown[active] = replace(shown[active], column=played, all_games=all_games)
        if last and viewing is None and card.columns[last.seat][card.game][last.box] is not None:
            canvas.panel(sheet.cell(last.box, last.seat).inflate(-6, -4), 10, theme.GOLD, opacity=0.3)
        for index, entry in enumerate(shown):
            sheet.draw_scores(
                canvas, index, entry, card.dice if index == active and played == card.column else ()
            )
            if viewing is None:
                self._draw_player(canvas, audience, index, entry)
            else:
                sheet.draw_title(canvas, index, entry)

    def _draw_player(self, canvas: Canvas, audience: Audience, seat: int, entry: ShownColumn) -> None:
        """Head a column with its player's face and, where all of it fits, their name."""
        head = self.sheet.cell("head", seat)
        at: Point = head.center
        beside = 2 * _FACE + 14  # The face and the gap after it.
        if width_of(entry.title, theme.exactly(theme.SMALL)) <= (room := head.w - beside - 12):
            style, middle = (
                theme.LARGE if seat == self.card.seat else theme.LABEL,
                (at[0] + beside / 2, at[1]),
            )
            name = canvas.text(entry.title, middle, style, entry.style.on_paper, "center", width=room)
            at = name.x - beside + _FACE, at[1]
        play = self.sheet.cell("head", self.card.seat or 0).center
        audience.draw(canvas, seat, at, _FACE, self.card.seat, play)

"""The thumbnail of a match: a row for each player, with a bar for each box of the last game."""

from pygame import FRect

from game.core.play.match import Match
from game.games.stargame.boxes import BOXES, PRIZES
from game.games.stargame.rules import Scorecard
from game.scenes import parts
from game.ui import theme
from game.ui.layout import columns, rows
from game.ui.render.canvas import Canvas

_TALLEST = PRIZES["star"]


def sketch(canvas: Canvas, room: FRect, match: Match[Scorecard]) -> None:
    card = match.state
    for seat, row in enumerate(rows(room, len(card.columns), 3)):
        colour = parts.style(match, seat).on_paper
        for cell, points in zip(
            columns(row, len(BOXES), 3), card.columns[seat][card.game].written, strict=True
        ):
            canvas.panel(cell, 2, theme.PAPER_EDGE)
            if points:
                bar = cell.move_to(h=max(cell.h * points / _TALLEST, 3)).move_to(bottom=cell.bottom)
                canvas.panel(bar, 2, theme.GOLD if points == _TALLEST else colour)

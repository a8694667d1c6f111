"""The parts of the table that never change."""

from pygame import FRect

from game.core.words import _
from game.games.battleship.view.grid import GridView
from game.ui import theme
from game.ui.layout import MARGIN
from game.ui.render import backdrops, shapes
from game.ui.render.art import Art
from game.ui.render.canvas import Canvas

PAPER = FRect(MARGIN, 134, 1824, 822)
BATTLE_GRIDS = GridView((190, 252), 67), GridView((1080, 252), 67)


def paint_paper(canvas: Canvas) -> None:
    backdrops.night(canvas)
    backdrops.paper(canvas, PAPER)


def paint_grids(canvas: Canvas) -> None:
    paint_paper(canvas)
    for grid in BATTLE_GRIDS:
        grid.draw_grid(canvas)
    key = GridView((PAPER.centerx - 22, 660), 44)
    key.shade(canvas, [(0, 0)])
    canvas.paragraph(
        _("No ship can be here"), (PAPER.centerx, 730), theme.BODY, theme.FAINT_INK, 110, "center", height=200
    )


def paint_curtain(canvas: Canvas) -> None:
    backdrops.night(canvas)
    backdrops.cloth(canvas, PAPER, 10, "#3A4594", theme.PANEL)
    for fold in range(1, 24):
        canvas.panel(FRect(PAPER.x + fold * 76 - 14, PAPER.y, 28, PAPER.h), 2, theme.NIGHT, opacity=0.13)
    canvas.paint(shapes.gold_star(Art().glow((0, 0), 150, theme.GOLD, 0.5), (0, 0), 56), (PAPER.centerx, 350))

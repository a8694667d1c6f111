"""Draw every stop of the Voyage on one sheet, for the manual."""

from pathlib import Path

import pygame
from pygame import FRect, Surface

from game.sky.library import books
from game.sky_view.dots import draw_dot
from game.sky_view.painter import Painter
from game.sky_view.sheet import Sheet
from game.ui import theme
from game.ui.render.canvas import Canvas
from tools.drive.robot import without_a_screen

_PICTURE = Path(__file__).parents[2] / "docs" / "pictures" / "voyage.jpg"
_CELL, _SCALE = FRect(0, 0, 620, 510), 0.5


def main() -> None:
    without_a_screen()
    pygame.init()
    pygame.display.set_mode((1, 1))
    chapters = books.voyage()
    widest = max(len(book.pages) for book in chapters)
    surface = Surface((widest * _CELL.w * _SCALE, len(chapters) * _CELL.h * _SCALE))
    surface.fill(theme.NIGHT)
    canvas = Canvas.apart(surface, _SCALE)
    for row, book in enumerate(chapters):
        for column, page in enumerate(book.pages):
            cell = _CELL.move((column + (widest - len(book.pages)) / 2) * _CELL.w, row * _CELL.h)
            sheet = Sheet.fitted(page.sky, cell.inflate(-24, -88).move(0, -24))
            Painter(sheet).draw(canvas)
            for seat, dot in enumerate(page.sky.starts[: 1 if page.par else 2]):
                draw_dot(canvas, sheet, dot, theme.seat_style(seat))
            canvas.text(page.sky.name, (cell.centerx, cell.bottom - 36), theme.TITLE, theme.PAPER, "center")
    pygame.image.save(surface, _PICTURE)


if __name__ == "__main__":
    main()

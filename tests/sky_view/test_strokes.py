import pygame
import pytest
from pygame import FRect

from game.core.plane import between
from game.flicking.paths import Path
from game.sky.generate import seeds
from game.sky_view.sheet import Sheet
from game.sky_view.strokes import draw_path
from game.ui import theme
from game.ui.render.canvas import Canvas


@pytest.mark.parametrize("count", [3, 32, 40])
def test_every_stroke_of_a_short_or_a_long_path_is_drawn(count):
    sheet, style = Sheet.fitted(seeds.blank(), FRect(0, 0, 1360, 962)), theme.seat_style(0)
    path = Path.through([(20 + 6 * step, 60 + 20 * (step % 2)) for step in range(count + 1)])
    canvas = Canvas.apart(pygame.Surface((1360, 962)), 1)
    draw_path(canvas, sheet, path, style)
    for stroke in path.strokes:
        middle = canvas.to_pixel(sheet.at(between(*stroke, 0.5)))
        assert canvas.surface.get_at(middle) == pygame.Color(style.on_paper)

import pygame

from game.sky.sliding.ground import ground_of
from game.sky_view.dots import draw_dot_among_lines
from game.sky_view.sheet import Sheet
from game.ui import theme
from game.ui.render.canvas import Canvas
from tests.games.stroke_star.races import race


def test_a_marker_leaves_a_line_bare_and_is_faint_beyond_it():
    sky = race(walls=[[[100, 40], [100, 170]]]).sky
    sheet = Sheet.fitted(sky, pygame.FRect(0, 0, 1400, 1000))
    surface, wall = pygame.Surface((200, 200), pygame.SRCALPHA), sheet.at((100, 100))
    canvas = Canvas.apart(surface, 4, (wall[0] - 25, wall[1] - 25))
    draw_dot_among_lines(canvas, sheet, ground_of(sky), (99.5, 100), theme.seat_style(0))
    own_side, on_the_line, beyond = (surface.get_at((x, 100)).a for x in (76, 100, 118))
    assert (own_side, on_the_line) == (255, 0)
    assert 0 < beyond < 160

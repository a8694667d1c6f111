import pygame
import pytest
from pygame import FRect

from game.ui import theme
from game.ui.render.art import Art
from game.ui.render.canvas import Canvas

ROOM, ORANGE, BLUE = FRect(0, 0, 200, 200), "#F08020", "#2040C0"


def half_of_a_colour(canvas):
    canvas.paint(Art().box(ROOM, 0, ORANGE), opacity=0.5)


def half_opaque_art(canvas):
    canvas.paint(Art().disc(ROOM.center, 90, ORANGE, opacity=0.5))


def half_of_a_panel(canvas):
    canvas.panel(ROOM, 20, ORANGE, opacity=0.5)


def half_of_a_letter(canvas):
    canvas.text("I", ROOM.center, theme.Type(theme.LABEL.face, 200), ORANGE, "center", opacity=0.5)


def half_of_an_opaque_sprite(canvas):
    sprite = pygame.Surface(ROOM.size)
    sprite.fill(ORANGE)
    canvas.put(sprite, (0, 0), 0.5)


@pytest.mark.usefixtures("robot")
@pytest.mark.parametrize("layer_opacity", [None, 1, 0.5])
@pytest.mark.parametrize(
    "draw", [half_of_a_colour, half_opaque_art, half_of_a_panel, half_of_a_letter, half_of_an_opaque_sprite]
)
def test_what_is_see_through_mixes_with_what_lies_under_it_even_from_a_layer(draw, layer_opacity):
    canvas = Canvas.apart(pygame.Surface(ROOM.size), 1)
    canvas.fill(BLUE)
    if layer_opacity:
        canvas.layer("layer", draw, ROOM, layer_opacity)
    else:
        draw(canvas)
    mixed = pygame.Color(BLUE).lerp(ORANGE, 0.5 * (layer_opacity or 1))
    assert canvas.surface.get_at(ROOM.center)[:3] == pytest.approx(mixed[:3], abs=3)


@pytest.mark.usefixtures("robot")
def test_the_soft_edges_of_white_things_leave_white_paper_white():
    canvas = Canvas.apart(pygame.Surface(ROOM.size), 1)
    canvas.fill("#FFFFFF")

    def paint(layer):
        layer.paint(Art().glow((60, 60), 50, "#FFFFFF").line([(0, 9), (200, 190)], "#FFFFFF", 3))
        layer.text("Stars", (20, 150), theme.TITLE, "#FFFFFF")
        layer.segment((0, 190), (200, 20), "#FFFFFF", 3)

    canvas.layer("layer", paint, ROOM, 0.7)
    assert pygame.surfarray.array3d(canvas.surface).min() >= 252

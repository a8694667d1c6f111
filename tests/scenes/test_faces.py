from typing import get_args

import numpy as np
import pygame
import pytest

from game.core.record import LEVELS, Player
from game.scenes.faces import Mood, draw_face, medallion
from game.ui import theme
from game.ui.canvas import Canvas

RADIUS, SIDE = 50, 160
PEOPLE = [Player("Ada", colour=colour) for colour in range(theme.STYLES)]
EVERYONE = PEOPLE + [Player("Vega", bot=level) for level in LEVELS]


def drawn(player, mood="calm", seat=0):
    canvas = Canvas.apart(pygame.Surface((SIDE, SIDE), pygame.SRCALPHA), 1)
    draw_face(canvas, player, seat, (SIDE / 2, SIDE / 2), RADIUS, mood)
    return canvas.surface


def test_every_animal_in_every_mood_is_its_own_picture_and_keeps_to_its_room():
    pictures = [drawn(player, mood) for player in EVERYONE for mood in get_args(Mood)]
    distance = np.hypot(*(np.indices((SIDE, SIDE)) + 0.5 - SIDE / 2))
    for picture in pictures:
        alpha = pygame.surfarray.array_alpha(picture)
        assert alpha[distance < RADIUS - 2].min() == 255
        assert distance[alpha > 127].max() <= RADIUS * 1.2
    assert len({pygame.image.tobytes(picture, "RGBA") for picture in pictures}) == len(pictures)


def test_no_two_colours_or_levels_share_an_animal():
    assert len({medallion.animal_of(player, 0) for player in EVERYONE}) == len(EVERYONE)


@pytest.mark.parametrize(
    ("player", "seat"), [(Player("Ada"), 2), (Player("Ada", colour=theme.STYLES + 2), 0)]
)
def test_the_animal_goes_with_the_colour_however_that_was_come_by(player, seat):
    assert drawn(player, seat=seat).get_buffer().raw == drawn(PEOPLE[2]).get_buffer().raw


def test_with_no_opacity_a_face_is_baked_ahead_and_not_drawn():
    canvas = Canvas.apart(pygame.Surface((SIDE, SIDE), pygame.SRCALPHA), 1)
    draw_face(canvas, PEOPLE[0], 0, (80, 80), RADIUS, "glad", opacity=0)
    baked = canvas.sprites.used
    assert not canvas.surface.get_bounding_rect()
    draw_face(canvas, PEOPLE[0], 0, (70, 75), RADIUS, "glad")
    assert canvas.sprites.used == baked > 0

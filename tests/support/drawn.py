"""What a scene draws, for tests that go by the screen."""

from unittest.mock import patch

import pygame

from game.ui.render import backdrops
from game.ui.render.sprites import Sprites
from tools.drive.audit import Notes


def notes_of(draw):
    """The words and cards that `draw` puts on a canvas, with their places on the stage."""
    canvas = Notes(pygame.Surface((1, 1)), 1, (0, 0), Sprites(1))
    with patch.object(backdrops, "night"), patch.object(backdrops, "cloth"):
        draw(canvas)
    return canvas


def pixels_in(robot, colour, room):
    """How many pixels of this colour the screen shows in a part of the stage."""
    canvas = robot.app.window.canvas
    part = canvas.surface.subsurface(canvas.to_pixels(room))
    return pygame.mask.from_threshold(part, colour, (6, 6, 6, 255)).count()

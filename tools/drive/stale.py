"""Finds cache keys that leave out something which their picture depends on."""

from dataclasses import replace

import pygame

from game.ui.app import App
from game.ui.render.sprites import Sprites


def stale_area(app: App) -> pygame.Rect | None:
    """Where the scene as drawn from the running cache differs from the same drawn from an empty one."""
    canvas = app.window.canvas
    warm = replace(canvas, surface=canvas.surface.copy())
    cold = replace(canvas, surface=canvas.surface.copy(), sprites=Sprites(canvas.sprites.budget))
    app.scene.render(warm)
    app.scene.render(cold)
    different = pygame.mask.from_threshold(warm.surface, 0, (1, 1, 1, 255), cold.surface)
    different.invert()
    areas = different.get_bounding_rects()
    return areas[0].unionall(areas) if areas else None

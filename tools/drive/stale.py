"""Find cache keys that leave out something which their picture depends on."""

from dataclasses import replace

import pygame

from game.ui.app import App
from game.ui.render.compositor import Compositor
from game.ui.render.draws import Draw
from game.ui.render.sprites import Sprites


def stale_area(app: App) -> pygame.Rect | None:
    """Return the area where the scene drawn from the current cache differs from a fresh drawing, or None.

    The first is composited and the second is not, so this also finds drawing that bypasses the compositor.
    """
    canvas = app.window.canvas
    draws: list[Draw] = []
    warm = replace(canvas, surface=canvas.surface.copy(), frame=draws)
    cold = replace(canvas, surface=canvas.surface.copy(), sprites=Sprites(canvas.sprites.budget))
    app.scene.render(warm)
    app.scene.render(cold)
    warm.surface.fill("magenta")
    Compositor(warm.surface).show(draws)
    different = pygame.mask.from_threshold(warm.surface, 0, (1, 1, 1, 255), cold.surface)
    different.invert()
    areas = different.get_bounding_rects()
    return areas[0].unionall(areas) if areas else None

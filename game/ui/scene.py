"""The classes that screens subclass: a screen of its own, and one that lies over another."""

from functools import partial
from typing import Self

import pygame

from game.core.records.record import Player
from game.ui.app import App
from game.ui.base_scene import BaseScene
from game.ui.render.canvas import Canvas


class Scene(BaseScene):
    """A screen that can reach the app. `BaseScene` has the methods to override."""

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.app = app


class Overlay(Scene):
    """A screen that lies over the scene that opened it, and shows that scene blurred and dimmed."""

    fade_seconds = 0.16
    blurred = True

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.beneath = app.scene
        self._backdrop = object()
        self._concerns = self.beneath.concerns

    @property
    def concerns(self) -> Player | None:
        """Whomever the scene beneath concerned as this one opened, such as a table's player to move."""
        return self._concerns

    def asked_of(self, player: Player | None) -> Self:
        """Open the overlay to this player's phone alone or, given None, to every phone."""
        self._concerns, self.open_to_phones = player, True
        return self

    def draw(self, canvas: Canvas) -> None:
        canvas.layer(self._backdrop, self._paint_backdrop)

    def paint(self, canvas: Canvas) -> None:
        """Draw the overlay's parts that never change. They are baked in with the backdrop."""

    def _paint_backdrop(self, canvas: Canvas) -> None:
        if self.blurred:
            small = canvas.sprites.get((self._backdrop, "small"), partial(self._blur, canvas))
            pygame.transform.smoothscale(small, canvas.surface.size, canvas.surface)
        else:
            self.beneath.render(canvas)
            canvas.surface.fill("#8A90C0", special_flags=pygame.BLEND_RGB_MULT)
        self.paint(canvas)

    def _blur(self, canvas: Canvas) -> pygame.Surface:
        """Return a small, blurred picture of the scene beneath. Blurring at full size would take seconds."""
        self.beneath.render(canvas)
        small = pygame.transform.scale(canvas.surface, (480, 270))
        small = pygame.transform.box_blur(pygame.transform.smoothscale(small, (240, 135)), 2)
        small.fill("#343B70", special_flags=pygame.BLEND_RGB_MULT)
        return small

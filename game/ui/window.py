"""The one window: opening it, switching full screen, and presenting frames."""

import os
from collections.abc import Sequence

import pygame

from game.core.errors import RefusedError
from game.core.plane import Point
from game.storage.bundled import ASSETS
from game.ui.canvas import Canvas

TITLE = "Paper Stars"
SMALLEST = (640, 360)


class Window:
    def __init__(self, *, full_screen: bool, size: tuple[int, int] | None = None) -> None:
        open_display()
        self.full_screen = full_screen
        self.minimised = False
        desktop = pygame.display.get_desktop_sizes()[0]
        width = round(min(desktop[0], desktop[1] * 16 / 9) * 5 / 6)
        self._windowed_size = size or (width, width * 9 // 16)
        self._window = pygame.Window(
            TITLE,
            desktop if full_screen else self._windowed_size,
            fullscreen_desktop=full_screen,
            resizable=True,
            allow_high_dpi=True,
        )
        self._window.minimum_size = SMALLEST
        self._window.set_icon(pygame.image.load_sized_svg(ASSETS / "art" / "icon.svg", (64, 64)))
        self._canvas = Canvas.over(self._window.get_surface())
        self._drawn_size = self._canvas.surface.size

    @property
    def canvas(self) -> Canvas:
        surface = self._window.get_surface()
        if surface is not self._canvas.surface or surface.size != self._drawn_size:
            self._canvas, self._drawn_size = Canvas.over(surface), surface.size
        return self._canvas

    def follow(self, batch: Sequence[pygame.Event]) -> None:
        for event in batch:
            if event.type == pygame.WINDOWMINIMIZED:
                self.minimised = True
            elif event.type in (pygame.WINDOWRESTORED, pygame.WINDOWMAXIMIZED, pygame.WINDOWFOCUSGAINED):
                self.minimised = False

    def forget_sprites(self) -> None:
        self._canvas = Canvas.over(self._window.get_surface())

    def to_stage(self, mouse: Point) -> Point:
        """On a dense screen the mouse moves in points while the surface is in pixels."""
        canvas = self.canvas
        density = canvas.surface.width / self._window.size[0]
        return canvas.to_stage((mouse[0] * density, mouse[1] * density))

    def set_full_screen(self, full_screen: bool) -> None:
        if full_screen == self.full_screen:
            return
        self.full_screen = full_screen
        if full_screen:
            self._windowed_size = self._window.size
            self._window.set_fullscreen(desktop=True)
        else:
            self._window.set_windowed()
            self._window.size = self._windowed_size
            self._window.position = pygame.WINDOWPOS_CENTERED

    def resize(self, size: tuple[int, int]) -> None:
        self._window.size = size

    def present(self) -> None:
        self._window.flip()

    def close(self) -> None:
        self._window.destroy()


def open_display() -> None:
    os.environ.setdefault("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2")
    os.environ.setdefault("SDL_MOUSE_FOCUS_CLICKTHROUGH", "1")
    try:
        pygame.display.init()
    except pygame.error as error:
        raise RefusedError(f"no display to open a window on ({error})") from None
    driver = pygame.display.get_driver()
    # With no screen SDL quietly picks a driver that shows nothing.
    if driver in ("offscreen", "dummy") and driver != os.environ.get("SDL_VIDEODRIVER"):
        raise RefusedError("no display to open a window on; `check` and `simulate` work without one")
    if driver == "x11":
        # Shared memory presents a frame faster than a texture does, and far faster than software GL.
        os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")
    pygame.font.init()

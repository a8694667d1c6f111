"""The one window: opening it, switching full screen, and presenting frames."""

import ctypes
import os
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace

import pygame
from pygame import FRect

from game.core.errors import RefusedError
from game.core.plane import Point
from game.storage.bundled import ASSETS
from game.ui import jobs
from game.ui.render import svg
from game.ui.render.canvas import Canvas
from game.ui.render.compositor import Compositor
from game.ui.render.draws import Draw

TITLE = "Paper Stars"
SMALLEST = (640, 360)
_USUAL_RATE = 60
_EGL_LIBRARIES = ("libEGL.so.1", "libGLESv2.so.2", "libwayland-egl.so.1")
_TALLEST_NOTCH = 48  # A Mac keeps a full-screen window below its camera. This is in points.
# A window can be dropped on, closed or played with a gamepad without having the keyboard's focus.
_SIGNS_OF_ATTENTION = (
    pygame.WINDOWFOCUSGAINED,
    pygame.WINDOWRESTORED,
    pygame.MOUSEBUTTONDOWN,
    pygame.KEYDOWN,
    pygame.CONTROLLERBUTTONDOWN,
    pygame.DROPFILE,
    pygame.WINDOWCLOSE,
    pygame.QUIT,
)
_SIGNS_OF_LOST_PIXELS = (
    pygame.WINDOWEXPOSED,
    pygame.WINDOWSHOWN,
    pygame.WINDOWRESTORED,
    pygame.WINDOWSIZECHANGED,
    pygame.WINDOWDISPLAYCHANGED,
)


class Window:
    def __init__(self, *, full_screen: bool, size: tuple[int, int] | None = None, display: int = 0) -> None:
        open_display()
        self._asked_for_full_screen = full_screen
        self.minimised = False
        self.unattended = False  # Whether the players have turned to another window.
        self.display = display if display < self.displays else 0
        desktop = pygame.display.get_desktop_sizes()[self.display]
        width = round(min(desktop[0], desktop[1] * 16 / 9) * 5 / 6)
        self._windowed_size = size or (width, width * 9 // 16)
        self._window = pygame.Window(
            TITLE,
            desktop if full_screen else self._windowed_size,
            self._middle,
            fullscreen_desktop=full_screen,
            resizable=True,
            allow_high_dpi=True,
            hidden=True,
        )
        self._window.minimum_size = SMALLEST
        self._window.set_icon(
            svg.rasterise((ASSETS / "art" / "icon.svg").read_bytes(), (64, 64), straight=True)
        )
        # On Wayland the first surface makes SDL create the window anew, and a shown one loses full screen.
        self._window.get_surface()
        self._window.show()
        self.forget_sprites()
        self._typing_at: FRect | None = None
        pygame.key.stop_text_input()

    @property
    def full_screen(self) -> bool:
        """Whether the window fills a display. It is measured, as a desktop can end full screen unasked."""
        width, height = self._window.size
        return self._asked_for_full_screen and any(
            width == desktop_width and 0 <= desktop_height - height <= _TALLEST_NOTCH
            for desktop_width, desktop_height in pygame.display.get_desktop_sizes()
        )

    @property
    def placed_by_players(self) -> bool:
        """Whether its display is the players' choice. A Wayland desktop places a plain window as it likes."""
        return self.full_screen or pygame.display.get_driver() != "wayland"

    @property
    def displays(self) -> int:
        return pygame.display.get_num_displays()

    @property
    def refresh_rate(self) -> int:
        """The refresh rate of the window's display, or the usual rate if the driver gives none."""
        return dict(enumerate(pygame.display.get_desktop_refresh_rates())).get(self.display) or _USUAL_RATE

    @property
    def _middle(self) -> tuple[int, int]:
        return (pygame.WINDOWPOS_CENTERED | self.display,) * 2

    @property
    def canvas(self) -> Canvas:
        surface = self._window.get_surface()
        if surface is not self._canvas.surface or surface.size != self._drawn_size:
            self.forget_sprites()
        return self._canvas

    def follow(self, batch: Sequence[pygame.Event]) -> None:
        for event in batch:
            if event.type in _SIGNS_OF_LOST_PIXELS:
                self.compositor.forget()
            # Wayland tells a window that it has lost the focus, but never that it is hidden.
            if event.type in (pygame.WINDOWFOCUSLOST, pygame.WINDOWMINIMIZED):
                self.unattended = True
            elif event.type in _SIGNS_OF_ATTENTION:
                self.unattended = False
            if event.type == pygame.WINDOWMINIMIZED:
                self.minimised = True
            elif event.type in (pygame.WINDOWRESTORED, pygame.WINDOWMAXIMIZED, pygame.WINDOWFOCUSGAINED):
                self.minimised = False
            elif event.type in (pygame.WINDOWCLOSE, pygame.QUIT) and self.minimised:
                self._window.restore()  # Closing may raise a question, which has to be seen.
            elif event.type == pygame.WINDOWDISPLAYCHANGED:
                self.display = event.display_index

    def forget_sprites(self) -> None:
        surface = self._window.get_surface()
        self._canvas, self._drawn_size = Canvas.over(surface), surface.size
        self.compositor = Compositor(surface)

    def to_stage(self, mouse: Point) -> Point:
        """Convert a mouse position to the stage. On a dense screen the mouse moves in points, not pixels."""
        canvas = self.canvas
        density = canvas.surface.width / self._window.size[0]
        return canvas.to_stage((mouse[0] * density, mouse[1] * density))

    def set_full_screen(self, full_screen: bool) -> None:
        if full_screen == self.full_screen:
            return
        if full_screen and self._asked_for_full_screen:
            self._window.set_windowed()  # SDL may not know that the desktop has ended full screen.
        self._asked_for_full_screen = full_screen
        if full_screen:
            self._windowed_size = self._window.size
            self._window.set_fullscreen(desktop=True)
        else:
            self._window.set_windowed()
            self._window.size = self._windowed_size
            self._window.position = self._middle

    def move_to(self, display: int) -> None:
        full_screen, self.display = self.full_screen, min(display, self.displays - 1)
        self.set_full_screen(False)
        self._window.position = self._middle
        self.set_full_screen(full_screen)

    def type_at(self, field: FRect | None) -> None:
        """Start text input, with any input method beside `field`, or stop it if there is no field."""
        if field and field != self._typing_at:
            canvas = self.canvas
            points = self._window.size[0] / canvas.surface.width
            pygame.key.set_text_input_rect(pygame.Rect(*(side * points for side in canvas.to_pixels(field))))
            pygame.key.start_text_input()
        elif self._typing_at and not field:
            pygame.key.stop_text_input()
        self._typing_at = field

    def resize(self, size: tuple[int, int]) -> None:
        self._window.size = size

    @contextmanager
    def frame(self, jolt: tuple[int, int]) -> Iterator[Canvas]:
        """Yield a canvas that notes a frame's draws. If the frame is finished, show what has changed.

        The picture is shown moved by `jolt` pixels.
        """
        canvas = self.canvas
        draws: list[Draw] = []
        with canvas.sprites.frame():
            yield replace(canvas, frame=draws)
        if self.compositor.show(draws, jolt):
            jobs.go_ahead()  # Presenting may wait for the display for all the rest of the frame.
            self.present()

    def present(self) -> None:
        """Hand the display the whole surface. A `pygame.Window` has no way to hand over only a part."""
        self._window.flip()

    def close(self) -> None:
        self._window.destroy()


def open_display() -> None:
    os.environ.setdefault("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2")
    os.environ.setdefault("SDL_MOUSE_FOCUS_CLICKTHROUGH", "1")
    os.environ.setdefault("SDL_RENDER_VSYNC", "1")
    if _speaks_wayland():  # SDL would try X11 first, which a scaled desktop gives a fraction of its pixels.
        os.environ.setdefault("SDL_VIDEODRIVER", "wayland,x11")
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


def _speaks_wayland() -> bool:
    """Whether Wayland can be used. SDL presents through EGL there, and crashes if that does not load."""
    try:
        return "WAYLAND_DISPLAY" in os.environ and all(map(ctypes.CDLL, _EGL_LIBRARIES))
    except OSError:
        return False

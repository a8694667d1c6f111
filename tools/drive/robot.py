"""A robot that plays the real scenes through SDL's event queue, on its own clock, for tests and tools."""

import math
import os
import time
from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager, nullcontext
from pathlib import Path
from random import Random

import pygame
from msgspec.structs import replace

from game.catalog import GAMES
from game.core.plane import Point, between
from game.menu.launch import open_app
from game.scenes.modes.lesson import offer_key
from game.storage.home import Home
from game.storage.settings import SETTINGS_FILE, Settings
from game.storage.writer import flush
from game.ui import jobs
from game.ui.loop import BAKING_RATE, BAKING_SECONDS, Loop
from game.ui.widgets.basic import Widget
from game.ui.window import Window

_GLANCE_SECONDS = 0.001
_QUIET_FRAMES = 3  # One frame collects a job's answer, and the next may begin another job.


def without_a_screen() -> None:
    os.environ["SDL_VIDEODRIVER"] = os.environ["SDL_AUDIODRIVER"] = "dummy"


class Named(str):
    """A key that finds a widget by its label, such as a typed name, instead of by its id."""


class _PatientHome(Home):
    """A players' folder that, for a patient robot, finishes its writes before it says whether any is left."""

    patient: Callable[[], bool] = staticmethod(lambda: True)

    def is_writing(self, name: str) -> bool:
        if self.patient():
            flush()
        return super().is_writing(name)


class Robot:
    def __init__(
        self,
        folder: Path,
        size: tuple[int, int] = (1280, 720),
        *,
        seed: int = 1,
        frame_rate: float = 60,
        newcomer: bool = False,
        language: str = "en",
    ) -> None:
        home = _PatientHome(folder)
        home.patient = lambda: self.patient
        settings = home.load(SETTINGS_FILE, Settings) or Settings()
        settings = replace(settings, language=settings.language or language)
        if not newcomer:
            settings = replace(settings, dismissed=(*settings.dismissed, *map(offer_key, GAMES.values())))
        self.app = open_app(home, settings, Window(full_screen=False, size=size), Random(seed))
        self.loop = Loop(self.app)
        self.frame = 1 / frame_rate
        # This is called after each drawn frame with the frame's cost in seconds.
        self.on_drawn: Callable[[float], object] = lambda _: None
        # Every frame runs inside this context, whether it draws or not.
        self.around_frame: Callable[[], AbstractContextManager[object]] = nullcontext
        self.at_rest = False
        self.patient = True  # Whether the clock stops for work in the background.
        pygame.event.clear()
        self.step()

    def close(self) -> None:
        self.app.go()
        if self.app.phones:
            self.app.phones.close()
        jobs.wait_for_all()
        flush()
        self.app.window.close()

    def step(self) -> None:
        self._frame()
        while self.app.fade.holding and not self.patient:  # A player would wait to see the new scene.
            self._frame()

    def _frame(self) -> None:
        self.loop.baking_seconds = math.inf if self.patient else BAKING_SECONDS
        began = time.perf_counter()
        seconds = 1 / BAKING_RATE if self.app.fade.holding and not self.patient else self.frame
        with self.around_frame():
            self.at_rest = not self.loop.step(seconds)
        if not self.at_rest:
            self.on_drawn(time.perf_counter() - began)
        if self.patient:
            jobs.wait_for_all()
            flush()
        else:  # Background work gets as much of the rest of the frame as it needs, as it would in play.
            while jobs.under_way() and time.perf_counter() < began + seconds:
                time.sleep(_GLANCE_SECONDS)

    def settle(self) -> None:
        """Play frames until the work in the background is done. A patient robot has waited for it already."""
        quiet_frames = 0
        while not self.patient and quiet_frames < _QUIET_FRAMES:
            busy = jobs.under_way() or self.app.scene.waiting
            quiet_frames = 0 if busy else quiet_frames + 1
            self.step()

    def wait(self, seconds: float) -> None:
        for _ in range(round(seconds / self.frame)):
            self.step()

    def until(self, done: Callable[[], object], seconds: float = 120) -> None:
        for _ in range(round(seconds / self.frame)):
            if done():
                return
            self.step()
        raise TimeoutError(f"still waiting in {type(self.app.scene).__name__}")

    def post(self, kind: int, at: Point | None = None, **details: object) -> None:
        if at:
            details["pos"] = self.app.window.canvas.to_pixel(at)
        if kind == pygame.MOUSEMOTION:
            details.setdefault("buttons", (0, 0, 0))
        pygame.event.post(pygame.Event(kind, details))

    def move(self, at: Point) -> None:
        self.post(pygame.MOUSEMOTION, at)
        self.step()

    def press(self, at: Point, button: int = pygame.BUTTON_LEFT) -> None:
        self.post(pygame.MOUSEMOTION, at)
        self.post(pygame.MOUSEBUTTONDOWN, at, button=button)
        self.step()

    def release(self, at: Point) -> None:
        self.post(pygame.MOUSEBUTTONUP, at, button=pygame.BUTTON_LEFT)
        self.step()

    def pull(self, start: Point, end: Point, frames: int = 3) -> None:
        """Press at `start` and drag to `end`, without releasing the button."""
        self.press(start)
        for frame in range(1, frames + 1):
            self.move(between(start, end, frame / frames))

    def drag(self, start: Point, end: Point, frames: int = 3) -> None:
        self.pull(start, end, frames)
        self.release(end)

    def draw(self, points: Sequence[Point]) -> None:
        """Drag through the points, several to a frame as a mouse reports them."""
        self.press(points[0])
        for number, point in enumerate(points):
            self.post(pygame.MOUSEMOTION, point)
            if number % 4 == 3:
                self.step()
        self.release(points[-1])

    def drop(self, path: Path) -> None:
        self.post(pygame.DROPFILE, file=str(path))
        self.wait(0.2)

    def wheel(self, notches: int) -> None:
        self.post(pygame.MOUSEWHEEL, y=notches)
        self.step()

    def tap(self, at: Point) -> None:
        self.press(at)
        self.release(at)

    def skip(self) -> None:
        """Click where there is nothing, which skips any animation."""
        self.tap((700, 115))

    def find(self, key: str) -> Widget | None:
        """Return the widget with this id, or None.

        A key that ends in a slash finds that folder's first file.
        """
        for widget in self.app.scene.offered():
            if key == (widget.label if isinstance(key, Named) else widget.id):
                return widget
            if key.endswith("/") and widget.id.startswith(key):
                return widget
        return None

    def offered(self, key: str) -> Widget:
        """Return the widget with this id. An impatient robot waits for the work that brings or enables it."""
        if not self.patient:
            self.until(lambda: self.find(key))
            if (widget := self.find(key)) and widget.disabled:
                self.settle()
        if not (widget := self.find(key)):
            raise LookupError(f"no {key!r} among {[widget.id for widget in self.app.scene.offered()]}")
        return widget

    def hesitate(self) -> None:
        """Advance the clock a second, so that the next press is not taken for skipping an animation."""
        self.app.time += 1

    def click(self, *keys: str) -> None:
        for key in keys:
            self.hesitate()
            self.tap(self.offered(key).rect.center)
            while self.app.scene.waiting:
                self.step()

    def key(self, key: int, mod: int = 0) -> None:
        self.post(pygame.KEYDOWN, key=key, mod=mod)
        self.post(pygame.KEYUP, key=key, mod=mod)
        self.step()

    def press_key(self, place: int) -> None:
        """Hold down the letter key with this scancode."""
        self.post(pygame.KEYDOWN, key=pygame.K_a + place - pygame.KSCAN_A, scancode=place, mod=0)
        self.step()

    def lift_key(self, place: int) -> None:
        self.post(pygame.KEYUP, key=pygame.K_a + place - pygame.KSCAN_A, scancode=place, mod=0)
        self.step()

    def button(self, button: int, pad: int = 0) -> None:
        self.post(pygame.CONTROLLERBUTTONDOWN, button=button, instance_id=pad)
        self.post(pygame.CONTROLLERBUTTONUP, button=button, instance_id=pad)
        self.step()

    def hold(self, button: int, pad: int = 0) -> None:
        self.post(pygame.CONTROLLERBUTTONDOWN, button=button, instance_id=pad)
        self.step()

    def let_go(self, button: int, pad: int = 0) -> None:
        self.post(pygame.CONTROLLERBUTTONUP, button=button, instance_id=pad)
        self.step()

    def tilt(self, to: Point, pad: int = 0) -> None:
        for axis, value in enumerate(to):
            self.post(pygame.CONTROLLERAXISMOTION, axis=axis, value=round(value * 32767), instance_id=pad)
        self.step()

    def type(self, text: str) -> None:
        self.post(pygame.TEXTINPUT, text=text)
        self.step()

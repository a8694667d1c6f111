"""A screen, a mouse and a keyboard for a real window: Xvfb, openbox and xdotool."""

import os
import subprocess
import time
from collections.abc import Callable
from contextlib import ExitStack
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from game.core.plane import Point
from tools.measure.footprint import running

WIDTH, HEIGHT = 1280, 720
_SCALE = WIDTH / 1920
_PATIENCE_SECONDS = 120


def until(what: str, done: Callable[[], object], nudge: Callable[[], object] = lambda: None) -> None:
    deadline = time.monotonic() + _PATIENCE_SECONDS
    while not done():
        if time.monotonic() > deadline:
            raise TimeoutError(f"gave up waiting for {what}")
        nudge()
        time.sleep(0.01)


class Desk:
    """A virtual X display with a mouse and a keyboard. Points are on the game's 1920 x 1080 stage."""

    def __init__(self, stack: ExitStack, folder: Path) -> None:
        screen = ["-screen", "0", f"{WIDTH}x{HEIGHT}x24", "-fbdir", str(folder), "-nolisten", "tcp"]
        xvfb = running(["Xvfb", "-displayfd", "1", "-noreset", *screen], stdout=subprocess.PIPE)
        answer = stack.enter_context(xvfb).stdout
        assert answer
        self.display = f":{int(answer.readline())}"
        self._env = os.environ | {"DISPLAY": self.display}
        stack.enter_context(running(["openbox"], env=self._env))
        until("the window manager", lambda: self._do("get_num_desktops"))
        memory = np.memmap(folder / "Xvfb_screen0", np.uint8, "r")[-WIDTH * HEIGHT * 4 :]
        self._pixels = memory.reshape(HEIGHT, WIDTH, 4)[..., 2::-1]

    def glance(self) -> NDArray[np.uint8]:
        """Return a sample of the screen's pixels that is small enough to compare a hundred times a second."""
        return self._pixels[::8, ::8].copy()

    def is_filled(self) -> bool:
        return bool(self.glance().any(axis=2).mean() > 0.9)

    def colour_at(self, place: Point) -> str:
        x, y = _pixel(place)
        return "#" + bytes(self._pixels[y, x]).hex().upper()

    def photograph(self, path: Path) -> None:
        path.parent.mkdir(parents=True, exist_ok=True)
        Image.fromarray(self._pixels.copy()).save(path)

    def drag(self, start: Point, end: Point) -> None:
        self._do("mousemove", *_pixel(start), "sleep", 0.1, "mousedown", 1, "sleep", 0.1)
        # Wait a second afterwards, or the game would take the next press for a tap that skips the animation.
        self._do("mousemove", *_pixel(end), "sleep", 0.2, "mouseup", 1, "sleep", 1)

    def click(self, place: Point) -> None:
        self.drag(place, place)

    def tap(self, place: Point) -> None:
        self._do("mousemove", *_pixel(place), "click", 1, "sleep", 0.15)

    def key(self, name: str) -> None:
        self._do("key", name, "sleep", 1.5)

    def _do(self, *words: object) -> str:
        command = ["xdotool", *map(str, words)]
        return subprocess.run(command, env=self._env, capture_output=True, text=True).stdout


def _pixel(place: Point) -> tuple[int, int]:
    return round(place[0] * _SCALE), round(place[1] * _SCALE)

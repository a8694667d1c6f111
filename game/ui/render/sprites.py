"""The cache of everything that is slow to draw."""

import math
import time
from collections import OrderedDict
from collections.abc import Callable, Hashable, Iterator
from concurrent.futures import Future
from contextlib import contextmanager
from dataclasses import dataclass

from pygame import Surface

from game.ui import jobs
from game.ui.render.draws import is_opaque

Maker = Callable[[], Surface]

_KEY_BYTES = 4000  # A guess at each entry's overhead, so that tiny sprites cannot pile up without end.
_LARGE_SHARE = 0.02  # A sprite that takes this share of the budget is large.


class NotReadyError(Exception):
    """The frame's time for baking is spent. What was finished is kept, so a later frame gets further."""


@dataclass(slots=True)
class _Entry:
    sprite: Surface
    first_frame: int
    last_frame: int
    prepared: bool  # Whether it was wanted for a layer or ahead of time, and so may well be wanted again.


class Sprites:
    """A cache of surfaces by key, which decides by itself what stays.

    A sprite that a single frame drew goes when the next frame ends. Over the `budget` of bytes, large
    pictures that have left the screen go first, and then whatever has gone longest unused.
    """

    def __init__(self, budget: int) -> None:
        self.budget, self.used = budget, 0
        self._kept: OrderedDict[Hashable, _Entry] = OrderedDict()
        self._large: dict[Hashable, _Entry] = {}  # The few large ones among them.
        self._frame = 0
        self._on_trial: list[tuple[Hashable, _Entry]] = []  # What this frame and the last have made.
        self._baking = False
        self._seconds_left: float | None = None  # It is None unless baking is rationed.
        self._live = False  # Whether a frame of the window is being drawn.
        self._jobs: dict[Hashable, Future[Surface]] = {}
        self._awaited: Future[Surface] | None = None  # The job that rationed baking stopped for.
        self._missed: set[Future[Surface]] = set()  # The jobs whose sprites this frame went without.
        self._slots: dict[Hashable, tuple[Surface, int]] = {}  # Each slot's picture, and its latest frame.

    def __contains__(self, key: Hashable) -> bool:
        return key in self._kept

    def get(self, key: Hashable, make: Maker) -> Surface:
        """Return a sprite, making it if need be."""
        prepared = self._baking or self._seconds_left is not None
        if entry := self._kept.get(key):
            self._kept.move_to_end(key)
            entry.last_frame = self._frame
            entry.prepared |= prepared
            return entry.sprite
        began, seconds, outermost = time.perf_counter(), self._seconds_left, not self._baking
        self._baking = True
        try:
            self._put(key, sprite := make(), prepared=prepared)
        finally:
            self._baking = not outermost
        if seconds is not None:
            self._seconds_left = seconds - (time.perf_counter() - began)
            # To stop in the middle of a layer would waste what it has painted, unless that is another layer.
            if self._seconds_left < 0 and (outermost or is_opaque(sprite)):
                raise NotReadyError
        return sprite

    def get_slow(self, key: Hashable, make: Maker, slot: Hashable = None) -> Surface | None:
        """Return a sprite that a job makes, and until then the last one returned for `slot`, or None.

        A rationed frame raises NotReadyError instead. Where no later frame could make up for its absence, as
        in a layer, the sprite is made at once. A new cache's first frame, such as the one after a resize,
        makes it at once too, since no slot has a picture yet.
        """
        sprite: Surface | None
        if key in self._kept:
            sprite = self.get(key, make)
        elif self._seconds_left is not None and self._seconds_left < math.inf:
            self._awaited = self._job(key, make)
            raise NotReadyError
        elif self._live and self._frame and not self._baking and self._seconds_left is None:
            self._missed.add(self._job(key, make))
            sprite = self._slots[slot][0] if slot in self._slots else None
        else:
            sprite = self.get(key, make)
        if sprite and slot is not None and self._live:
            self._slots[slot] = sprite, self._frame
        return sprite

    def collect(self) -> bool:
        """Take in what the jobs have finished, and return whether there was anything."""
        done = [key for key, job in self._jobs.items() if job.done()]
        for key in done:
            self._put(key, self._jobs.pop(key).result(), prepared=True)
        return bool(done)

    @contextmanager
    def rationed(self, seconds: float) -> Iterator[None]:
        """Bake what is not yet seen: raise NotReadyError after `seconds`, or while it waits for a job."""
        if self._awaited and not self._awaited.done() and seconds < math.inf:
            raise NotReadyError
        self._seconds_left, self._awaited = seconds, None
        try:
            yield
        finally:
            self._seconds_left = None

    @contextmanager
    def frame(self) -> Iterator[None]:
        """Draw a frame of the window. If it is finished, drop the sprites and jobs it had no use for."""
        self._live, self._missed = True, set()
        try:
            yield
        finally:
            self._live = False
        for key, entry in self._on_trial:
            if entry.last_frame < self._frame and not entry.prepared:
                self._drop(key)
        self._on_trial = [(key, entry) for key, entry in self._on_trial if entry.first_frame == self._frame]
        self._slots = {slot: shown for slot, shown in self._slots.items() if shown[1] == self._frame}
        wanted = {self._awaited, *self._missed}
        self._jobs = {key: job for key, job in self._jobs.items() if job in wanted or not job.cancel()}
        self._frame += 1

    def _job(self, key: Hashable, make: Maker) -> Future[Surface]:
        if key not in self._jobs:
            self._jobs[key] = jobs.begin(make)
        return self._jobs[key]

    def _put(self, key: Hashable, sprite: Surface, *, prepared: bool) -> None:
        self._drop(key)
        self.used += _bytes(sprite)
        if self.used > self.budget:
            self._make_room()
        self._kept[key] = entry = _Entry(sprite, self._frame, self._frame, prepared)
        if _bytes(sprite) > self.budget * _LARGE_SHARE:
            self._large[key] = entry
        if self._live and not prepared:
            self._on_trial.append((key, entry))

    def _make_room(self) -> None:
        bygone = [
            key
            for key, entry in sorted(self._large.items(), key=lambda item: item[1].last_frame)
            if not entry.prepared and entry.last_frame < self._frame - 1
        ]
        while self._kept and self.used > self.budget * (1 - _LARGE_SHARE):
            self._drop(bygone.pop(0) if bygone else next(iter(self._kept)))

    def _drop(self, key: Hashable) -> None:
        if entry := self._kept.pop(key, None):
            self.used -= _bytes(entry.sprite)
            self._large.pop(key, None)


def _bytes(sprite: Surface) -> int:
    return sprite.get_pitch() * sprite.height + _KEY_BYTES

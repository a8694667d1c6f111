"""The cache of everything that is slow to draw."""

import math
import time
from collections import OrderedDict
from collections.abc import Callable, Hashable, Iterator
from concurrent.futures import Future
from contextlib import contextmanager

from pygame import Surface

from game.ui import jobs

Maker = Callable[[], Surface]

_KEY_BYTES = 4000  # A guess at each entry's overhead, so that tiny sprites cannot pile up without end.
_NO_SPARE = Surface((0, 0))


class NotReadyError(Exception):
    """The frame's time for baking is spent. What was finished is kept, so a later frame gets further."""


class Sprites:
    """A cache of surfaces by key. Over its `budget` of bytes, it drops the least recently used."""

    def __init__(self, budget: int) -> None:
        self.budget, self.used = budget, 0
        self._kept: OrderedDict[Hashable, Surface] = OrderedDict()
        self._short_lived: dict[Hashable, bool] = {}  # Short-lived keys, and whether this frame drew each.
        self._spare = _NO_SPARE
        self._baking = False
        self._seconds_left = math.inf
        self._pending_job: tuple[Hashable, Future[Surface]] | None = None

    def __contains__(self, key: Hashable) -> bool:
        return key in self._kept

    def get(self, key: Hashable, make: Maker, *, keep: bool = True) -> Surface:
        """Return a sprite, making it if need be. Without `keep`, it stays only while every frame draws it."""
        if not keep:
            self._short_lived[key] = True
        if (sprite := self._kept.get(key)) is not None:
            self._kept.move_to_end(key)
            return sprite
        deadline, outermost = time.perf_counter() + self._seconds_left, not self._baking
        self._baking = True
        try:
            self._put(key, sprite := make())
        finally:
            self._baking = not outermost
        self._seconds_left = deadline - time.perf_counter()
        # To stop in the middle of a layer would waste what it has painted, unless that is only another layer.
        if self._seconds_left < 0 and (outermost or _is_opaque(sprite)):
            raise NotReadyError
        return sprite

    def get_slow(self, key: Hashable, make: Maker) -> Surface:
        """Return a sprite that any thread can make.

        A rationed frame starts a job and raises NotReadyError.
        """
        if key in self._kept or self._seconds_left == math.inf:
            return self.get(key, make)
        self._pending_job = key, jobs.begin(make)
        raise NotReadyError

    def copy_of(self, surface: Surface) -> Surface:
        """Copy a surface, reusing a dropped layer's memory if that fits, since fresh memory is slow."""
        if self._spare.size != surface.size:
            return surface.copy()
        copy, self._spare = self._spare, _NO_SPARE
        copy.blit(surface)
        return copy

    @contextmanager
    def rationed(self, seconds: float) -> Iterator[None]:
        """Limit the time for baking: raise NotReadyError after `seconds`, or while a job is still baking."""
        if self._pending_job and self._pending_job[1].done():
            (key, job), self._pending_job = self._pending_job, None
            self._put(key, job.result())
        if self._pending_job and seconds < math.inf:
            raise NotReadyError
        self._seconds_left = seconds
        try:
            yield
        finally:
            self._seconds_left = math.inf

    def end_frame(self) -> None:
        for key, drawn in self._short_lived.items():
            if not drawn:
                self._drop(key)
        self._short_lived = {key: False for key, drawn in self._short_lived.items() if drawn}

    def _put(self, key: Hashable, sprite: Surface) -> None:
        self._drop(key)
        self.used += _bytes(sprite)
        while self._kept and self.used > self.budget:
            self._drop(next(iter(self._kept)))
        self._kept[key] = sprite

    def _drop(self, key: Hashable) -> None:
        if (sprite := self._kept.pop(key, None)) is not None:
            self.used -= _bytes(sprite)
            if _is_opaque(sprite) and sprite.width >= self._spare.width:
                self._spare = sprite


def _is_opaque(sprite: Surface) -> bool:
    return not sprite.get_masks()[3]


def _bytes(sprite: Surface) -> int:
    return sprite.get_pitch() * sprite.height + _KEY_BYTES

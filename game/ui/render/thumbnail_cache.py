"""Small pictures that are slow to make, so they are painted off the frame loop and appear one by one."""

from collections.abc import Callable, Hashable
from typing import Generic, TypeVar

from pygame import FRect, Surface

from game.ui.jobs import Job
from game.ui.render.canvas import Canvas

S = TypeVar("S", bound=Hashable)
Size = tuple[float, float]


class ThumbnailCache(Generic[S]):
    """Holds the last `kept` pictures. `paint` takes a subject, a size on the stage and a scale."""

    def __init__(self, paint: Callable[[S, Size, float], Surface | None], kept: int) -> None:
        self._job: Job[tuple[S, Size, float], Surface | None] = Job(lambda wanted: paint(*wanted))
        self._kept = kept
        self.painted: dict[tuple[S, Size, float], Surface | None] = {}

    def get(self, subject: S, canvas: Canvas, rect: FRect) -> Surface | None:
        """Return the subject's picture for `rect`. If it is not ready, ask for it and return None."""
        wanted = subject, rect.size, canvas.scale
        if wanted not in self.painted and not self._job.busy:
            self._job.ask(wanted)
        return self.painted.get(wanted)

    def update(self) -> bool:
        """Collect a finished picture, and return whether there was one. Call this every frame."""
        if done := self._job.collect():
            self.painted = dict([*self.painted.items(), done][-self._kept :])
        return done is not None

    def forget(self) -> None:
        self.painted.clear()

"""Timing each frame that a robot plays."""

import time
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from itertools import islice

from game.ui.loop import BAKING_SECONDS
from tools.bench.rows import row_of
from tools.bench.sampler import Sampler
from tools.drive.robot import Robot

LONG_MS = 16.7  # A frame that takes longer misses a refresh at 60 Hz.
_EXPLAINED_MS = 8
_CAUSES = 5


@dataclass(frozen=True, slots=True)
class Frame:
    """One timed frame. Only a frame over 8 ms has its `phases` and `causes`, which are in milliseconds."""

    row: str
    ms: float
    cpu_ms: float
    held: bool  # Whether the last scene's picture stayed up, so that the players saw nothing of this frame.
    phases: dict[str, float] = field(default_factory=dict)
    causes: dict[str, float] = field(default_factory=dict)


class Stopwatch:
    """Times a robot's frames by the wall clock or, with `cpu`, by their thread's processor time."""

    def __init__(self, robot: Robot, *, cpu: bool = False) -> None:
        self.frames: list[Frame] = []
        self.counts: Counter[str] = Counter()  # The number of frames in each row.
        self._robot = robot
        self._clock = time.thread_time if cpu else time.perf_counter
        self._sampler = Sampler(self._clock)

    @contextmanager
    def timing(self, row: str = "") -> Iterator[None]:
        """Time the frames played in this block. They are filed under `row`, or else under their scenes."""
        usual, self._robot.around_frame = self._robot.around_frame, lambda: self._one_frame(row)
        try:
            with self._sampler.installed():
                yield
        finally:
            self._robot.around_frame = usual

    @contextmanager
    def _one_frame(self, row: str) -> Iterator[None]:
        self._sampler.start()
        began, cpu_began = self._clock(), time.thread_time()
        try:
            yield
            ms, cpu_ms = (self._clock() - began) * 1000, (time.thread_time() - cpu_began) * 1000
        finally:
            self._sampler.stop()
        # A long step counts even if it draws nothing, because it delays the next frame.
        if self._robot.at_rest and ms <= BAKING_SECONDS * 1000:
            return
        app = self._robot.app
        frame = Frame(row or row_of(app.scene), ms, cpu_ms, app.fade.holding)
        if ms > _EXPLAINED_MS:
            frame.phases.update(self._sampler.phases())
            frame.causes.update(islice(self._sampler.causes().items(), _CAUSES))
        self.frames.append(frame)
        self.counts[frame.row] += 1

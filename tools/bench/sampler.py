"""A sampling profiler that says where one frame's time went. It needs a timer that Windows lacks."""

import gc
import inspect
import os
import signal
import sys
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from threading import current_thread, main_thread
from types import CodeType, FrameType

import game
from game.ui.loop import Loop

GARBAGE = "garbage collection"
_UNSAMPLED = "not sampled"
_INTERVAL = 0.002  # A note costs about 0.05 ms, most of it in the operating system.
_STEP = inspect.unwrap(Loop.step).__code__
_GAME = f"{Path(game.__file__).parent}{os.sep}"
_RENDERER = f"{Path(_GAME, 'ui', 'render')}{os.sep}"

Stack = list[CodeType]
"""The functions that were running, from the innermost to `Loop.step`."""


class Sampler:
    """Notes the running functions every 2 ms, and charges them with the time since the last note.

    A note only copies references. Names are worked out later, and only for the frames that were long.
    """

    def __init__(self, clock: Callable[[], float]) -> None:
        self._clock = clock
        self._samples: list[tuple[Stack | str, float]] = []
        self._charged_until = 0.0
        self._running = False

    @contextmanager
    def installed(self) -> Iterator[None]:
        gc.callbacks.append(self._on_collection)
        if sys.platform != "win32":
            usual = signal.signal(signal.SIGALRM, self._on_timer)
        try:
            yield
        finally:
            gc.callbacks.remove(self._on_collection)
            if sys.platform != "win32":
                signal.signal(signal.SIGALRM, usual)

    def start(self) -> None:
        self._samples, self._charged_until, self._running = [], self._clock(), True
        _set_timer(_INTERVAL)

    def stop(self) -> None:
        self._running = False
        _set_timer(0)
        self._charge(_UNSAMPLED)

    def phases(self) -> dict[str, float]:
        """Return the last frame's milliseconds by the function that `Loop.step` had called, largest first."""
        return self._totals(lambda stack: stack[-2:][0].co_qualname)

    def causes(self) -> dict[str, float]:
        """Return the last frame's milliseconds by the function that was running, largest first."""
        return self._totals(_cause)

    def _totals(self, name: Callable[[Stack], str]) -> dict[str, float]:
        totals: Counter[str] = Counter()
        for stack, seconds in self._samples:
            totals[stack if isinstance(stack, str) else name(stack)] += round(seconds * 1e6)
        return {key: round(microseconds / 1000, 1) for key, microseconds in totals.most_common()}

    def _charge(self, culprit: Stack | str) -> None:
        since, self._charged_until = self._charged_until, self._clock()
        self._samples.append((culprit, self._charged_until - since))

    def _on_timer(self, _signal: int, frame: FrameType | None) -> None:
        stack: Stack = []
        while frame and self._running:
            if frame.f_code.co_filename == __file__:
                return  # The timer has interrupted another note, which will charge this time.
            stack.append(frame.f_code)
            if frame.f_code is _STEP:
                self._charge(stack)
                return
            frame = frame.f_back

    def _on_collection(self, phase: str, details: dict[str, int]) -> None:
        """Charge the time of a full collection. The younger generations take too little to matter."""
        if self._running and details["generation"] == 2 and current_thread() is main_thread():
            self._charge(GARBAGE if phase == "stop" else _UNSAMPLED)


def _set_timer(seconds: float) -> None:
    if sys.platform != "win32":
        signal.setitimer(signal.ITIMER_REAL, seconds, seconds)


def _cause(stack: Stack) -> str:
    """Name the game's innermost function. If that is part of the renderer, name its caller too."""
    ours = [code for code in stack if code.co_filename.startswith(_GAME)]
    caller = next(code for code in ours if not code.co_filename.startswith(_RENDERER))
    return _name(caller) if caller is ours[0] else f"{_name(ours[0])} for {_name(caller)}"


def _name(code: CodeType) -> str:
    return f"{Path(code.co_filename).stem}.{code.co_qualname.partition('.<locals>')[0]}"

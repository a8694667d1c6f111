"""Timing the workloads off screen, which leaves out handing each frame to a display."""

import time
import timeit
from collections.abc import Callable, Collection, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from contextlib import closing
from functools import partial
from multiprocessing import get_context
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from pygame import Surface

from game.menu.launch import warm_up
from game.ui import jobs
from tools.bench import figures, workloads
from tools.bench.figures import Figures
from tools.bench.stopwatch import Frame, Stopwatch
from tools.drive.robot import Robot
from tools.drive.tours import TOURS, grand_tour

_HEAVY = {
    "six-dice": workloads.six_dice,
    "things": workloads.among_things,
    "shooting-stars": workloads.shooting_stars,
    "intricate-sky": workloads.intricate_sky,
}
_LONG_LISTS = "long-lists"
PARTS = tuple(dict.fromkeys((*TOURS, *_HEAVY, _LONG_LISTS)))  # A tour and a workload may share a name.
# These tours leave nothing that a later one needs, and with them the two processes take about as long.
_TOURS_BESIDE = "life-and-fortune", "race-for-four", "lessons"
_BLITS = 50


class _Played(NamedTuple):
    toured: list[Frame]  # The tours' frames.
    loaded: list[Frame]  # The heavy workloads' frames.
    menu_ms: Figures


def measure(size: tuple[int, int], only: Collection[str], *, cpu: bool, serial: bool) -> Figures:
    """Play the parts named in `only`, or everything if it is empty, and return the figures.

    Unless `serial`, a second process plays a few tours and the heavy workloads, and this one all the rest.
    """
    began, parts = time.perf_counter(), only or PARTS
    if serial:
        tours = [TOURS[name] for name in only if name in TOURS] if only else [grand_tour]
        played = _play(size, tours, parts, cpu=cpu)
    else:
        with ProcessPoolExecutor(1, get_context("spawn")) as pool:
            beside = pool.submit(_play, size, [TOURS[name] for name in _TOURS_BESIDE], parts, cpu=cpu)
            others = [tour for name, tour in TOURS.items() if name not in _TOURS_BESIDE]
            toured = _play(size, [partial(grand_tour, tours=others)], (), cpu=cpu).toured
            played = beside.result()
        played.toured.extend(toured)
    frames = played.toured + played.loaded
    return {
        "clock": "processor" if cpu else "wall",
        "run_seconds": round(time.perf_counter() - began),
        "timed_seconds": round(sum(frame.ms for frame in frames) / 1000),
        "full_screen_blit_ms": _blit_ms(size),
        "menu_ms": played.menu_ms,
        "baking_ms": figures.baking_waits(played.toured),
        "scenes": figures.by_row(frames),
        **figures.visible_and_held(frames),
        **figures.explanations(frames),
    }


def _play(
    size: tuple[int, int],
    tours: Sequence[Callable[[Robot], Iterator[str]]],
    parts: Collection[str],
    *,
    cpu: bool,
) -> _Played:
    """Time the tours, and then the heavy workloads among `parts`, in a new players' folder."""
    with TemporaryDirectory() as home, closing(Robot(Path(home), size)) as robot:
        robot.app.sound.open()
        robot.patient = False
        warm_up()
        jobs.wait_for_all()
        watch = Stopwatch(robot, cpu=cpu)
        for tour in tours:
            workloads.walk(robot, watch, tour(robot))
        toured = len(watch.frames)
        for name, workload in _HEAVY.items():
            if name in parts:
                workload(robot, watch)
        menus = workloads.long_lists(robot, watch) if _LONG_LISTS in parts else {}
    return _Played(watch.frames[:toured], watch.frames[toured:], menus)


def _blit_ms(size: tuple[int, int]) -> float:
    """Return the cost of copying a whole screen, as a measure of the machine's speed."""
    screen, picture = Surface(size), Surface(size)
    picture.fill("white")
    screen.blit(picture)
    seconds = timeit.timeit(lambda: screen.blit(picture), timer=time.thread_time, number=_BLITS)
    return round(seconds * 1000 / _BLITS, 2)

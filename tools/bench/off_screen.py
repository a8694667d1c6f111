"""Timing the workloads off screen, which leaves out handing each frame to a display."""

import time
import timeit
from collections.abc import Collection
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

from pygame import Surface

from game.menu.launch import warm_up
from game.ui import jobs
from tools.bench import figures, workloads
from tools.bench.figures import Figures
from tools.bench.stopwatch import Stopwatch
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
_BLITS = 50


def measure(size: tuple[int, int], only: Collection[str], *, cpu: bool) -> Figures:
    """Play the parts named in `only`, or everything if it is empty, and return the figures."""
    began, parts = time.perf_counter(), only or PARTS
    with TemporaryDirectory() as home, closing(Robot(Path(home), size)) as robot:
        robot.app.sound.open()
        robot.patient = False
        warm_up()
        jobs.wait_for_all()
        watch = Stopwatch(robot, cpu=cpu)
        for tour in [TOURS[name] for name in only if name in TOURS] if only else [grand_tour]:
            workloads.walk(robot, watch, tour(robot))
        baking = figures.baking_waits(watch.frames)
        for name, workload in _HEAVY.items():
            if name in parts:
                workload(robot, watch)
        menus = workloads.long_lists(robot, watch) if _LONG_LISTS in parts else {}
    return {
        "clock": "processor" if cpu else "wall",
        "run_seconds": round(time.perf_counter() - began),
        "full_screen_blit_ms": _blit_ms(size),
        "menu_ms": menus,
        "baking_ms": baking,
        "scenes": figures.by_row(watch.frames),
        **figures.visible_and_held(watch.frames),
        **figures.explanations(watch.frames),
    }


def _blit_ms(size: tuple[int, int]) -> float:
    """Return the cost of copying a whole screen, as a measure of the machine's speed."""
    screen, picture = Surface(size), Surface(size)
    picture.fill("white")
    screen.blit(picture)
    seconds = timeit.timeit(lambda: screen.blit(picture), timer=time.thread_time, number=_BLITS)
    return round(seconds * 1000 / _BLITS, 2)

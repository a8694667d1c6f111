"""Timing a race in a real window, in real time, with every frame handed to the display."""

import math
import time
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any
from unittest.mock import patch

import pygame

from game.catalog import GAMES
from game.core.records.record import Player
from game.games.stroke_star.records import race_record
from game.menu.launch import warm_up
from game.scenes.modes.saved import saved_table
from game.sky.library import skies
from game.ui import jobs
from game.ui.loop import BAKING_SECONDS
from game.ui.pacing import Pacer
from tools.bench import figures
from tools.bench.figures import Figures
from tools.bench.stopwatch import Stopwatch
from tools.drive.robot import Robot
from tools.drive.tours.racing import race_table

_ROW = "A race in a window"
_PLAYERS = (
    Player("Vega", "hard"),
    Player("Mira", "medium"),
    Player("Rigel", "hard"),
    Player("Sol", "medium"),
)
_LONGEST_SECONDS = 60
_JITTER = 0.1  # The share of a refresh by which a sleep may overrun without counting as a miss.


def missed_refreshes(seconds: float, rate: float) -> int:
    """Return how many refreshes had no new picture, if one frame began `seconds` after the one before."""
    return max(math.ceil(seconds * rate - _JITTER) - 1, 0)


def measure(size: tuple[int, int], *, cpu: bool) -> Figures:
    """Watch four computers race on the busiest sky, for a minute at most, and return the figures."""
    with TemporaryDirectory() as home, closing(Robot(Path(home), size)) as robot:
        robot.app.sound.open()
        warm_up()
        jobs.wait_for_all()
        sky = max((offer.sky for offer in skies.bundled()), key=lambda sky: len(sky.kinds))
        robot.app.go(saved_table(robot.app, GAMES["stroke-star"], race_record(sky, _PLAYERS, {})))
        race_table(robot)
        robot.until(lambda: not robot.app.fade.holding)

        window, watch = robot.app.window, Stopwatch(robot, cpu=cpu)
        present, presenting = window.present, list[float]()

        def timed_present(*details: Any) -> None:
            began = time.perf_counter()
            present(*details)
            presenting.append((time.perf_counter() - began) * 1000)

        with watch.timing(_ROW), patch.object(window, "present", timed_present):
            refreshes = _play_in_real_time(robot)
        return {
            "clock": "processor" if cpu else "wall",
            "window": {
                "driver": pygame.display.get_driver(),
                "pixels": window.canvas.surface.size,
                **refreshes,
                "presenting": figures.spread(presenting),
            },
            "scenes": figures.by_row(watch.frames),
            **figures.visible_and_held(watch.frames),
            **figures.explanations(watch.frames),
        }


def _play_in_real_time(robot: Robot) -> Figures:
    """Pace the table's frames as the game does. Count the refreshes at which a new picture was due."""
    app = robot.app
    table, rate, ends_at = app.scene, app.window.refresh_rate, app.time + _LONGEST_SECONDS
    robot.loop.baking_seconds = BAKING_SECONDS
    pacer, seconds, shown, missed = Pacer(), 1 / rate, 0, 0
    while app.running and app.scene is table and app.time < ends_at:
        with robot.around_frame():
            robot.at_rest = not robot.loop.step(seconds)
        seconds = pacer.tick(rate)
        if not robot.at_rest:
            shown += 1
            missed += missed_refreshes(seconds, rate)
    return {"refresh_rate": rate, "refreshes": shown + missed, "missed_refreshes": missed}

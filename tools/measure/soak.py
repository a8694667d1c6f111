"""Measure resident memory while computers play many games on the real tables. This needs Linux."""

import argparse
import json
import math
import os
import sys
import time
from contextlib import closing
from itertools import cycle, islice
from pathlib import Path
from tempfile import TemporaryDirectory

os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = os.environ["OPENBLAS_NUM_THREADS"] = "1"

import pygame

from game.catalog import GAMES
from game.core.records.record import Player, Record
from game.menu.launch import warm_up
from game.scenes.game_spec import Game
from game.scenes.modes.saved import saved_table
from game.sky.library import skies
from game.ui.app import App
from game.ui.loop import Loop
from tools.bench import SIZES
from tools.drive.robot import Robot, without_a_screen

_PLAYERS = Player("Vega", "easy"), Player("Mira", "medium")
_DRAWN_ONE_IN = 16


class _HastyLoop(Loop):
    """A loop that draws each scene's first frame, and after that only one frame in `_DRAWN_ONE_IN`."""

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._frames = 0

    def draw(self, baking_seconds: float = math.inf) -> None:
        self._frames += 1
        if self.app.fade.holding or self._frames % _DRAWN_ONE_IN == 0:
            super().draw(baking_seconds)


def megabytes(key: str) -> int:
    return round(int(Path("/proc/self/status").read_text().split(f"{key}:")[1].split()[0]) / 1024)


def play(robot: Robot, game: Game) -> None:
    """Go from the menu through a game's setup, its table and its results, and back to the menu."""
    sky = robot.app.luck.choice(skies.bundled()).sky.document() if game.on_a_sky else None
    record = Record(Record.FORMAT, game.id, _PLAYERS, (), dict(game.brief), sky=sky)
    robot.click(game.id)
    robot.app.go(saved_table(robot.app, game, game.engine().ready(record)))
    while not robot.find("main-menu"):
        robot.hesitate()
        robot.key(pygame.K_RETURN)
    robot.click("main-menu")


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.measure.soak", description=__doc__)
    parser.add_argument("--games", type=int, default=200, help="default: 200")
    parser.add_argument("--size", choices=SIZES, default="1080p", help="default: 1080p")
    args, began = parser.parse_args(), time.perf_counter()
    without_a_screen()
    with TemporaryDirectory() as home, closing(Robot(Path(home), SIZES[args.size], frame_rate=20)) as robot:
        robot.app.sound.open()
        warm_up()
        robot.wait(5)
        menu, resident, blocks = megabytes("VmRSS"), [], []
        robot.loop = _HastyLoop(robot.app)
        for number, game in enumerate(islice(cycle(GAMES.values()), args.games), 1):
            play(robot, game)
            if number % len(GAMES) == 0 or number == args.games:
                resident.append(megabytes("VmRSS"))
                blocks.append(sys.getallocatedblocks())
                print(f"{resident[-1]} MB after {number} games", file=sys.stderr)
    figures = {
        "menu_mb": menu,
        "resident_mb_after_each_round": resident,  # A round is one game of every kind.
        "python_blocks_after_each_round": blocks,
        "peak_mb": megabytes("VmHWM"),
        "run_seconds": round(time.perf_counter() - began),
    }
    print(json.dumps(figures))


if __name__ == "__main__":
    main()

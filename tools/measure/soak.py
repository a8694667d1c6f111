"""Measure resident memory at 1080p while computers play many games on the real tables. This needs Linux."""

import argparse
import json
import os
from itertools import cycle
from pathlib import Path
from tempfile import TemporaryDirectory

os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = os.environ["OPENBLAS_NUM_THREADS"] = "1"

import pygame

from game.catalog import GAMES
from game.core.records.record import Player, Record
from game.menu.launch import warm_up
from game.scenes.modes.saved import saved_table
from game.sky.library import skies
from tools.drive.robot import Robot, without_a_screen


def megabytes(key: str) -> int:
    return round(int(Path("/proc/self/status").read_text().split(f"{key}:")[1].split()[0]) / 1024)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=200)
    games, sizes = parser.parse_args().games, []
    without_a_screen()
    with TemporaryDirectory() as home:
        robot = Robot(Path(home), (1920, 1080), frame_rate=20)
        robot.app.sound.open()
        warm_up()
        robot.wait(5)
        menu = megabytes("VmRSS")
        for number, game in zip(range(1, games + 1), cycle(GAMES.values()), strict=False):
            sky = robot.app.luck.choice(skies.bundled()).sky.document() if game.on_a_sky else None
            record = Record(
                1, game.id, (Player("Vega", "easy"), Player("Mira", "medium")), (), dict(game.brief), sky=sky
            )
            robot.click(game.id)
            robot.app.go(saved_table(robot.app, game, game.engine().ready(record)))
            while not robot.find("main-menu"):
                robot.hesitate()
                robot.key(pygame.K_RETURN)
            robot.click("main-menu")
            if number % max(games // 10, 1) == 0:
                sizes.append(megabytes("VmRSS"))
        robot.close()
    print(json.dumps({"menu_mb": menu, "resident_mb_after_each_tenth": sizes, "peak_mb": megabytes("VmHWM")}))


if __name__ == "__main__":
    main()

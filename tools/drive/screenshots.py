"""Render every screen into a folder: python -m tools.drive.screenshots screenshots --size 1280x720"""

import argparse
from pathlib import Path
from tempfile import TemporaryDirectory

import pygame

from tools.drive.robot import Robot, without_a_screen
from tools.drive.tours import TOURS, grand_tour


def size(text: str) -> tuple[int, int]:
    width, height = map(int, text.lower().split("x"))
    return width, height


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--size", type=size, default=(1920, 1080), metavar="WIDTHxHEIGHT")
    parser.add_argument("--game", choices=TOURS, help="only this game's screens")
    args = parser.parse_args()
    args.folder.mkdir(parents=True, exist_ok=True)
    without_a_screen()
    with TemporaryDirectory() as home:
        robot = Robot(Path(home), args.size, frame_rate=20)
        for stop in TOURS.get(args.game, grand_tour)(robot):
            pygame.image.save(robot.app.window.canvas.surface, args.folder / f"{stop}.png")
            print(args.folder / f"{stop}.png")


if __name__ == "__main__":
    main()

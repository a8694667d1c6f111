"""Kill the program at random moments, and check that at most the change being written is lost.

A child process plays a game, or draws in the editor, as fast as it can, and reports each change once it has
been drawn. Before that no player has seen it. In a cup, which is saved between heats, a change is a
finished heat.
"""

import argparse
import json
import subprocess
import sys
import time
from collections import Counter
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from typing import Any

from game.catalog import GAMES
from game.core import documents
from game.core.play.match import Match
from game.core.records.record import Player, Record
from game.editor import drafts
from game.editor.sky_file import SkyFile
from game.games.shooting_stars import cup
from game.games.shooting_stars.manifest import GAME as CUP
from game.games.shooting_stars.view.cup.mode import start_cup
from game.scenes.modes.saved import saved_table
from game.sky.library import skies
from game.storage import files
from game.storage.home import Home
from tools.drive.monkey.folder import check_folder
from tools.drive.robot import Robot, without_a_screen
from tools.drive.tours.editor import draw

ACTIVITIES = (*GAMES, "editor")


def work(activity: str, folder: Path, seed: int) -> None:
    """Play or draw in the child process until it is killed, printing a line for each change."""
    without_a_screen()
    robot, luck = Robot(folder, (320, 180), seed=seed, frame_rate=20), Random(seed)
    robot.patient = False
    kind, method = (SkyFile, "step_to") if activity == "editor" else (Match, "play")
    change = getattr(kind, method)
    unreported: list[str] = []

    def counting(*arguments: Any) -> Any:
        result = change(*arguments)
        if activity != CUP.id or arguments[0].over:
            unreported.append("changed\n")
        return result

    def report(_seconds: float) -> None:
        print("".join(unreported), end="", flush=True)
        unreported.clear()

    setattr(kind, method, counting)
    robot.on_drawn = report
    if activity == "editor":
        robot.click("sky-editor", "doodle")
        while True:
            draw(robot, [(luck.uniform(80, 220), luck.uniform(30, 180)) for _ in range(3)])
    game, players = GAMES[activity], (Player("A", "easy"), Player("B", "easy"))
    if game is CUP:
        start_cup(robot.app, game, players)
        while True:
            robot.step()
    sky = skies.bundled()[0].sky.document() if game.on_a_sky else None
    record = Record(1, game.id, players, (), sky=sky)
    robot.app.go(saved_table(robot.app, game, game.engine().ready(record)))
    while True:
        if way_on := robot.find("rematch") or robot.find("skip"):
            robot.tap(way_on.rect.center)
        else:
            robot.skip()


def changes_kept(folder: Path) -> int:
    check_folder(folder)
    doodles = sum(len(draft.sky.doodles) for draft in drafts.waiting(Home(folder)).values())
    # Between being filed and being removed, a game is in both folders.
    games = {
        path.name[:27]: documents.typed(files.read(path), Record)
        for kind in ("saves", "records")
        for path in (folder / kind).glob("*.json")
    }
    return doodles + sum(len(record.log) for record in games.values())


def heats_kept(folder: Path) -> int:
    """Return how many finished heats the saved cup holds. It is the cup that Continue would open."""
    check_folder(folder)
    (save,) = (folder / "saves").glob("*.json")
    return len(cup.results(CUP.match(documents.typed(files.read(save), Record))))


def kill_once(activity: str, seed: int) -> int:
    """Start a child process, kill it at a random moment, and return how many changes were lost."""
    with TemporaryDirectory() as folder:
        command = [sys.executable, "-m", "tools.measure.kills", "--child", activity, folder, str(seed)]
        with subprocess.Popen(
            command, stdout=subprocess.PIPE, text=True, cwd=Path(__file__).parents[2]
        ) as child:
            assert child.stdout
            while (line := child.stdout.readline()) and line.strip() != "changed":
                pass
            time.sleep(Random(seed).uniform(0, 0.7))
            assert child.poll() is None, "it crashed"
            child.kill()
            made = 1 + child.stdout.read().count("changed")
        kept = heats_kept if activity == CUP.id else changes_kept
        return max(made - kept(Path(folder)), 0)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=200)
    parser.add_argument("--child", nargs=3, help=argparse.SUPPRESS)
    args = parser.parse_args()
    if args.child:
        work(args.child[0], Path(args.child[1]), int(args.child[2]))
    lost = Counter(kill_once(ACTIVITIES[seed % len(ACTIVITIES)], seed) for seed in range(args.kills))
    print(json.dumps({"kills_by_changes_lost": lost}))
    raise SystemExit(max(lost) > 1)


if __name__ == "__main__":
    main()

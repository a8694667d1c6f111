"""Measure what a frame costs in every scene.

Frames are timed while the tours play by mouse, with scene changes, autosaves and computer turns in them.
They are drawn off screen, so the cost of handing a frame to the display is left out. A step that draws
nothing counts if it is long. A new scene is baked over several frames while the last one's picture stays up,
so the wait until it begins to fade in is given too.
"""

import argparse
import json
import os
import statistics
import time
import timeit
from collections import defaultdict
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from typing import Any

from game.scenes.navigator import navigator_of
from game.ui.base_scene import BaseScene

os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = os.environ["OPENBLAS_NUM_THREADS"] = "1"


from game.catalog import GAMES
from game.core.plane import ahead, between
from game.core.records.record import Player, Record
from game.editor.balance.run import BalanceRun
from game.games.stargame import coach
from game.games.stroke_star.records import race_record
from game.games.stroke_star.view.setup.tracing import Tracing
from game.games.stroke_star.view.solo import Solo
from game.games.stroke_star.view.table import RaceTable
from game.menu.front import Menu
from game.menu.launch import warm_up
from game.scenes.modes.saved import saved_table
from game.scenes.table.coin import CoinToss
from game.scenes.table.table import Table
from game.sky.generate import seeds
from game.sky.library import skies
from game.ui import jobs
from game.ui.layout import STAGE
from game.ui.loop import BAKING_RATE
from tools.drive.computers import next_entry
from tools.drive.robot import Robot, without_a_screen
from tools.drive.tours import TOURS, editor, grand_tour, household

SIZES = {"1080p": (1920, 1080), "4K": (3840, 2160)}
WORKLOADS = ("six-dice", "things", "intricate-sky", "long-lists")
_FRAMES_AT_A_STOP = 60
_FRAMES_FOR_A_PERCENTILE = 600
_THROWS = 20
_KEYS = {
    "SeatEditor": "Looks",
    "Ceremony": "Podium",
    "ScorecardTable": "PadTable",
    "SetSheet": "ScoreSheet",
    "ReadingChooser": "Choosing",
}
_AS_PLAYERS_SAY = {
    "Menu": "Main menu",
    "SettingsScreen": "Settings",
    "OurSky": "Our sky",
    "GameList": "Replays and unfinished games",
    "DicePage": "Are the dice fair?",
    "RaceSetup": "Stroke Star's setup",
    "Naming": "Typing a name",
    "Rulebook": "Rules",
    "CoinToss": "Coin toss",
    "RaceTable": "Stroke Star",
    "Nightfall": "A new constellation",
    "Tracing": "Tracing a sky",
    "PartySetup": "The other games' setup",
    "PadTable": "StarGame",
    "Question": "A yes-or-no question",
    "ReviewScene": "StarGame's review",
    "GoalOverlay": "Life and Fortune's goal",
    "FortuneTable": "The Life and Fortune",
    "ScoreSheet": "Life and Fortune's scores",
    "BattleTable": "Battleship",
    "BoardTable": "Tic Tac Toe",
    "Editor": "Sky editor",
    "Details": "A sky's details",
    "Export": "Sharing a sky",
    "Library": "The editor's skies",
    "Browser": "Choosing a file",
    "Choosing": "Reading a picture",
    "SoloTable": "Trying a sky alone",
    "NightSetup": "Game night's setup",
    "Standings": "Game night's standings",
    "PracticeTable": "Practice",
    "VoyageMap": "The Voyage's map",
    "Arrival": "After a stop",
    "Travellers": "Who travels",
    "JourneyList": "Journeys",
    "Giving": "Giving a journey",
    "Tonight": "Tonight's sky",
    "Binder": "Making a book",
    "BookShelf": "Our books",
    "BookMap": "A book's map",
    "Hosting": "Changing the evening",
    "Latecomer": "Adding a latecomer",
    "HandOver": "Handing a seat over",
    "Looks": "Editing a player",
    "Shelf": "Trophies",
    "Scorecard": "A round of golf",
}


def row_of(scene: BaseScene) -> str:
    """Return the scene's key in the JSON output. The keys stay the same from release to release."""
    if isinstance(scene, RaceTable) and isinstance(scene.contest, Solo):
        return "PracticeTable" if scene.contest.par else "SoloTable"
    name = type(scene).__name__
    return _KEYS.get(name, name)


def frames(size: tuple[int, int], only: list[str], *, cpu: bool) -> dict[str, Any]:
    costs: dict[str, list[float]] = defaultdict(list)
    with TemporaryDirectory() as home:
        robot = Robot(Path(home), size)
        robot.app.sound.open()
        robot.patient = False
        warm_up()
        jobs.wait_for_all()
        waits = [0.0]

        def note(cost: float) -> None:
            costs[row_of(robot.app.scene)].append(cost * 1000)
            if robot.app.fade.holding:
                waits[-1] += max(cost, 1 / BAKING_RATE) * 1000
            elif waits[-1]:
                waits.append(0.0)

        robot.on_drawn = note
        robot.clock = time.thread_time if cpu else time.perf_counter
        for tour in [TOURS[name] for name in only if name in TOURS] if only else [grand_tour]:
            for _ in tour(robot):
                stir(robot, len(costs[row_of(robot.app.scene)]))
        only = only or list(WORKLOADS)
        if "six-dice" in only:
            six_dice(robot, costs["Six dice"])
        if "things" in only:
            among_things(robot, costs)
        if "intricate-sky" in only:
            intricate_sky(robot, costs["Editing 5,000 points"], costs["Playing 5,000 points"])
        menus = long_lists(robot, costs) if "long-lists" in only else {}
        screen = robot.app.window.canvas.surface
        copy, began = screen.copy(), time.perf_counter()
        screen.fblits([(copy, (0, 0))] * 50)
        blit = (time.perf_counter() - began) * 1000 / 50
        robot.close()
    scenes = {
        scene: {
            "frames": len(times),
            "median_ms": round(statistics.median(times), 2),
            "p99_ms": round(statistics.quantiles(times, n=100, method="inclusive")[-1], 2),
            "worst_ms": round(max(times), 2),
        }
        for scene, times in costs.items()
        if len(times) > 1
    }
    wait = {"median": round(statistics.median(waits)), "worst": round(max(waits))}
    return {"full_screen_blit_ms": round(blit, 2), "menu_ms": menus, "baking_ms": wait, "scenes": scenes}


def stir(robot: Robot, frames_so_far: int) -> None:
    """Move the pointer to force frames, since a scene at rest draws nothing.

    The pointer visits the scene's controls, except in scenes such as a table, where it only circles.
    """
    scene, centre = robot.app.scene, robot.app.pointer
    if not isinstance(scene, Table | Tracing | CoinToss):
        places = [centre, *(widget.rect.center for widget in scene.offered())]
        for frame in range(_FRAMES_FOR_A_PERCENTILE - frames_so_far):
            hop, share = divmod(frame / 10, 1)
            robot.move(between(places[int(hop) % len(places)], places[int(hop + 1) % len(places)], share))
    for frame in range(_FRAMES_AT_A_STOP if robot.at_rest else 0):
        robot.move(ahead(centre, frame, 2))


def six_dice(robot: Robot, costs: list[float]) -> None:
    """Time whole throws of six dice, from the click until they rest, with the simulation and the autosave."""
    hands = "deal 6H 7S 8D 9C 10H / 6S 7D 8C 9H 10S"
    record = Record(1, "life-and-fortune", (Player("Ada"), Player("Ben")), (hands,))
    for _ in range(_THROWS):
        robot.on_drawn = lambda _: None
        robot.app.go(saved_table(robot.app, GAMES[record.game], record))
        robot.wait(0.5)
        robot.on_drawn = lambda cost: costs.append(cost * 1000)
        robot.click("throw")
        robot.until(lambda: robot.app.scene.timeline.current)
        robot.until(lambda: not robot.app.scene.timeline.current)


def intricate_sky(robot: Robot, editing: list[float], playing: list[float]) -> None:
    """Time drawing, moving, reshaping, zooming and undoing on a sky of 5,000 points, then a race on it."""
    robot.on_drawn = lambda _: None
    robot.app.go()
    navigator_of(robot.app).edit_sky(editor.intricate())
    robot.wait(1)
    robot.on_drawn = lambda cost: editing.append(cost * 1000)
    sheet = editor.editor_of(robot).workspace.sheet
    shore, island = sheet.at(sheet.sky.outline[700]), sheet.at((105, 75))
    for _ in range(3):
        for tool, start in (("select", island), ("select", shore), ("points", shore), ("eraser", island)):
            robot.click(tool)
            robot.drag(start, ahead(start, 1, 40), 60)
            robot.wait(0.3)
            robot.click("undo")
        robot.click("island")
        for point in sheet.line(editor.loop((230, 105), 14)):
            (robot.move if editor.editor_of(robot).workspace.tools.gesture else robot.press)(point)
        robot.release(robot.app.pointer)
        for notches in (1,) * 10 + (-1,) * 10:
            robot.wheel(notches)
            robot.wait(0.05)
        robot.click("fit", "undo")
    robot.wait(0.5)
    robot.on_drawn = lambda cost: playing.append(cost * 1000)
    robot.click("play-the-computer")
    editor.play_to_the_end(robot)


def among_things(robot: Robot, costs: dict[str, list[float]]) -> None:
    """Time drawing a sky with every kind of thing, and then whole races for four on it."""
    robot.on_drawn = lambda _: None
    robot.app.go()
    navigator_of(robot.app).edit_sky(seeds.blank())
    robot.wait(1)
    robot.on_drawn = lambda cost: costs["Drawing every thing"].append(cost * 1000)
    editor.draw_everything(robot)
    sky = editor.editor_of(robot).file.sky
    players = Player("Ada"), Player("Vega", "hard"), Player("Ben"), Player("Mira", "medium")

    def race(row: str, *, teams: bool) -> None:
        robot.app.go(
            saved_table(robot.app, GAMES["stroke-star"], race_record(sky, players, {"teams": teams}))
        )
        robot.on_drawn = lambda cost: costs[row].append(cost * 1000)
        editor.play_to_the_end(robot)

    race("Four among every thing", teams=False)
    race("Teams among every thing", teams=True)


def long_lists(robot: Robot, costs: dict[str, list[float]]) -> dict[str, float]:
    """Time scrolling through 5,000 games and 1,000 constellations. Return the times to enter the menu."""

    def menu() -> float:
        return round(min(timeit.repeat(Menu(robot.app).enter, number=1, repeat=9)) * 1000, 2)

    robot.on_drawn = lambda _: None
    robot.app.go()
    before = menu()
    household.stock(robot.app.home, 5000, 1000)
    robot.click("replays")
    robot.wait(0.5)
    robot.on_drawn = lambda cost: costs["5,000 games"].append(cost * 1000)
    for _ in range(300):
        robot.wheel(-1)
    bar = robot.find("scroll-bar")
    assert bar
    robot.drag(bar.rect.move(0, 10).midtop, bar.rect.midbottom, 200)
    robot.on_drawn = lambda _: None
    robot.click("back", "our-sky")
    robot.wait(0.5)
    robot.on_drawn = lambda cost: costs["1,000 constellations"].append(cost * 1000)
    robot.click(*["zoom-out"] * 3)
    for turn in range(8):
        robot.drag(ahead(STAGE.center, turn, -300), ahead(STAGE.center, turn, 300), 60)
    robot.on_drawn = lambda _: None
    return {"after the tours": before, "with them all": menu()}


def hint() -> float:
    """Return the milliseconds of the slowest StarGame hint in a game. The first hint also loads the table."""
    match, luck, slowest = (
        GAMES["stargame"].match(Record(1, "stargame", (Player("Ada"),), ())),
        Random(1),
        0.0,
    )
    while not match.over:
        if match.state.dice:
            began = time.perf_counter()
            coach.advise(match.state)
            slowest = max(slowest, time.perf_counter() - began)
        match.play(next_entry(match, luck))
    return round(slowest * 1000, 2)


def first_balance() -> float:
    """Return the seconds from asking for a sky's balance until its first figures arrive."""
    began, survey = time.perf_counter(), BalanceRun(skies.bundled()[0].sky)
    while survey.running and not survey.update():
        time.sleep(0.005)
    survey.stop()
    return round(time.perf_counter() - began, 2)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--json", action="store_true")
    parser.add_argument("--size", choices=SIZES, action="append", help="default: all")
    parser.add_argument("--only", choices=[*TOURS, *WORKLOADS], action="append", default=[])
    parser.add_argument("--cpu", action="store_true", help="time frames by their thread's processor time")
    args = parser.parse_args()
    without_a_screen()
    hint_ms, balance_seconds = (None, None) if args.only else (hint(), first_balance())
    results = {name: frames(SIZES[name], args.only, cpu=args.cpu) for name in args.size or SIZES}
    if args.json:
        print(json.dumps({**results, "stargame_hint_ms": hint_ms, "first_balance_seconds": balance_seconds}))
        return
    print(f"A StarGame hint takes at most {hint_ms} ms, and a balance's first figures {balance_seconds} s")
    for name, result in results.items():
        print(f"{name}: a full-screen blit costs {result['full_screen_blit_ms']} ms")
        print("  The menu reads the folder in", result["menu_ms"], "ms")
        print("  A scene that has to be baked first waits for", result["baking_ms"], "ms")
        for scene, figures in result["scenes"].items():
            name = _AS_PLAYERS_SAY.get(scene, scene)
            print(f"  {name:<30}", *(f"{key} {value:<8}" for key, value in figures.items()))


if __name__ == "__main__":
    main()

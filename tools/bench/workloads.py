"""What the benchmark plays: the tours, and the heaviest things that a household might do."""

import timeit
from collections.abc import Iterator

from game.catalog import GAMES
from game.core.plane import ahead, between
from game.core.records.record import Player, Record
from game.games.stroke_star.records import race_record
from game.games.stroke_star.view.setup.tracing import Tracing
from game.menu.front import Menu
from game.scenes.modes.saved import saved_table
from game.scenes.navigator import navigator_of
from game.scenes.table.coin import CoinToss
from game.scenes.table.table import Table
from game.sky.generate import seeds
from game.ui.layout import STAGE
from tools.bench.rows import row_of
from tools.bench.stopwatch import Stopwatch
from tools.drive.crowd import Crowd, heat_on, open_heat
from tools.drive.robot import Robot
from tools.drive.tours import editor, household

_FRAMES_AT_A_STOP = 60
_FRAMES_AT_A_LATER_STOP = 10  # Once a row has enough frames, more cheap ones would only flatter it.
_FRAMES_FOR_A_PERCENTILE = 600
_LONGEST_HEAT = 25_000  # A heat is timed for at most this many milliseconds.
_THROWS = 10  # They give about 800 frames.


def walk(robot: Robot, watch: Stopwatch, tour: Iterator[str]) -> None:
    """Time a tour, moving the pointer about at each of its stops."""
    with watch.timing():
        for _ in tour:
            _stir(robot, watch.counts[row_of(robot.app.scene)])
            robot.settle()


def _stir(robot: Robot, frames_so_far: int) -> None:
    """Move the pointer to force frames, since a scene at rest draws nothing.

    The pointer visits the scene's controls, except in scenes such as a table, where it only circles.
    """
    scene, centre = robot.app.scene, robot.app.pointer
    if not isinstance(scene, Table | Tracing | CoinToss):
        places = [centre, *(widget.rect.center for widget in scene.offered())]
        for frame in range(_FRAMES_FOR_A_PERCENTILE - frames_so_far):
            hop, share = divmod(frame / 10, 1)
            robot.move(between(places[int(hop) % len(places)], places[int(hop + 1) % len(places)], share))
    circling = _FRAMES_AT_A_STOP if frames_so_far < _FRAMES_FOR_A_PERCENTILE else _FRAMES_AT_A_LATER_STOP
    for frame in range(circling if robot.at_rest else 0):
        robot.move(ahead(centre, frame, 2))


def six_dice(robot: Robot, watch: Stopwatch) -> None:
    """Time whole throws of six dice, from the click until they rest, with the simulation and the autosave."""
    hands = "deal 6H 7S 8D 9C 10H / 6S 7D 8C 9H 10S"
    record = Record(1, "life-and-fortune", (Player("Ada"), Player("Ben")), (hands,))
    for _ in range(_THROWS):
        robot.app.go(saved_table(robot.app, GAMES[record.game], record))
        robot.wait(0.5)
        with watch.timing("Six dice"):
            robot.click("throw")
            robot.until(lambda: robot.app.scene.timeline.current)
            robot.until(lambda: not robot.app.scene.timeline.current)


def intricate_sky(robot: Robot, watch: Stopwatch) -> None:
    """Time drawing, moving, reshaping, zooming and undoing on a sky of 5,000 points, then a race on it."""
    robot.app.go()
    navigator_of(robot.app).edit_sky(editor.intricate())
    robot.wait(1)
    robot.settle()
    with watch.timing("Editing 5,000 points"):
        _edit(robot)
    with watch.timing("Playing 5,000 points"):
        robot.click("play-the-computer")
        editor.play_to_the_end(robot)


def _edit(robot: Robot) -> None:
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


def among_things(robot: Robot, watch: Stopwatch) -> None:
    """Time drawing a sky with every kind of thing, and then whole races for four on it."""
    robot.app.go()
    navigator_of(robot.app).edit_sky(seeds.blank())
    robot.wait(1)
    robot.settle()
    with watch.timing("Drawing every thing"):
        editor.draw_everything(robot)
    sky = editor.editor_of(robot).file.sky
    players = Player("Ada"), Player("Vega", "hard"), Player("Ben"), Player("Mira", "medium")

    def race(row: str, *, teams: bool) -> None:
        robot.app.go(
            saved_table(robot.app, GAMES["stroke-star"], race_record(sky, players, {"teams": teams}))
        )
        with watch.timing(row):
            editor.play_to_the_end(robot)

    race("Four among every thing", teams=False)
    race("Teams among every thing", teams=True)


def shooting_stars(robot: Robot, watch: Stopwatch) -> None:
    """Time whole heats for eight among every kind of thing: of people, and of one against seven computers."""
    robot.app.go()
    navigator_of(robot.app).edit_sky(seeds.blank())
    robot.wait(1)
    robot.settle()
    editor.draw_everything(robot)
    sky = editor.editor_of(robot).file.sky
    people = [Player(f"Player {seat}", person=f"player-{seat}") for seat in range(8)]
    computers = [Player(f"Computer {seat}", "hard") for seat in range(7)]

    def heat(row: str, players: list[Player]) -> None:
        table = open_heat(robot, heat_on(sky, players, drying=2000))
        host, crowd = table.host, Crowd(robot, table.aimers)
        with watch.timing(row):
            crowd.play_until(lambda: host.now > _LONGEST_HEAT or (host.heat.over and table.arena.settled))

    heat("Eight people among every thing", people)
    heat("Seven computers among every thing", [people[0], *computers])


def long_lists(robot: Robot, watch: Stopwatch) -> dict[str, float]:
    """Time scrolling through 5,000 games and 1,000 constellations. Return the times to enter the menu."""

    def menu() -> float:
        return round(min(timeit.repeat(Menu(robot.app).enter, number=1, repeat=9)) * 1000, 2)

    robot.app.go()
    before = menu()
    household.stock(robot.app.home, 5000, 1000)
    robot.click("replays")
    robot.wait(0.5)
    with watch.timing("5,000 games"):
        for _ in range(300):
            robot.wheel(-1)
        bar = robot.offered("scroll-bar")
        robot.drag(bar.rect.move(0, 10).midtop, bar.rect.midbottom, 200)
    robot.click("back", "our-sky")
    robot.wait(0.5)
    with watch.timing("1,000 constellations"):
        robot.click(*["zoom-out"] * 3)
        for turn in range(8):
            robot.drag(ahead(STAGE.center, turn, -300), ahead(STAGE.center, turn, 300), 60)
    return {"before the 5,000 games are stored": before, "with them all": menu()}

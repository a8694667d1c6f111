"""The tour of StarGame."""

from collections.abc import Iterator

from game.core.plane import ahead
from game.games.stargame import coach
from game.games.stargame.view.table import ScorecardTable
from tools.drive.robot import Robot
from tools.drive.tours.common import LONGEST_NAME, read_the_rules, rename


def make_a_move(robot: Robot, table: ScorecardTable) -> None:
    """Make the coach's move by mouse, or throw the dice if none have been thrown."""
    pad = table.match.state
    move = coach.advise(pad)[0].move if pad.dice else ()
    if isinstance(move, str):
        robot.click(move)
        if robot.app.scene is not table:
            robot.click("yes")
        return
    wanted = list(move)
    for die in table.tray.dice if pad.dice else ():
        if (die.face in wanted) != bool(die.parked):
            robot.tap(table.tray.place(die))
        if die.parked:
            wanted.remove(die.face)
    corner = ahead(table.tray.felt.bottomleft, -0.7, 30)
    robot.drag(corner, ahead(corner, -0.5, 260), 8)


def play_on(robot: Robot, table: ScorecardTable, turns: int) -> None:
    """Play until this many turns have been taken, skipping every animation."""
    while robot.app.scene is table and table.match.state.turns_taken < turns:
        if table.person_to_play:
            robot.until(lambda: all(die.pose in (die.parked, die.landed) for die in table.tray.dice))
            make_a_move(robot, table)
        robot.skip()


def tour(robot: Robot) -> Iterator[str]:
    robot.click("stargame", "add-a-player", "seat-3:hard")
    robot.wait(0.4)
    yield "stargame-setup"
    yield from read_the_rules(robot, "stargame")
    robot.click("start")
    table = robot.app.scene
    assert isinstance(table, ScorecardTable)
    robot.wait(0.4)
    yield "stargame-start"
    make_a_move(robot, table)
    robot.wait(0.4)
    yield "stargame-throw"
    while table.match.state.turns_taken < 3:
        make_a_move(robot, table) if table.person_to_play else robot.step()
    play_on(robot, table, 18)
    robot.until(lambda: table.person_to_play)
    robot.click("throw")
    robot.until(lambda: table.person_to_play)
    robot.click("hint")
    if not isinstance(table.hint[0].move, str):  # Following advice to fill a box would end the turn.
        robot.click("advice-1")
    robot.wait(0.6)
    yield "stargame-hint"
    robot.click("figures")
    robot.wait(0.4)
    yield "stargame-exact-hint"
    robot.click("figures")
    play_on(robot, table, 39)
    robot.until(lambda: robot.find("review"))
    robot.wait(2.2)
    yield "stargame-results"
    robot.click("review")
    robot.until(lambda: robot.find("player-2"))
    robot.click("player-2")
    robot.wait(0.4)
    yield "stargame-review"
    robot.click("back", "new-setup")
    yield from _most_players(robot)


def _most_players(robot: Robot) -> Iterator[str]:
    robot.click(*["add-a-player"] * 5, "games:6")
    rename(robot, 0, LONGEST_NAME)
    robot.wait(0.4)
    yield "stargame-setup-eight"
    robot.click("start")
    table = robot.app.scene
    assert isinstance(table, ScorecardTable)
    play_on(robot, table, 8)
    robot.until(lambda: table.person_to_play)
    robot.click("throw")
    robot.until(lambda: table.person_to_play)
    yield "stargame-eight"
    robot.click("column-1")
    robot.wait(0.4)
    yield "stargame-own-columns"
    robot.click("pause", "main-menu")

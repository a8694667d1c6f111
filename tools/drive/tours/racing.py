"""Functions that play at Stroke Star's table by mouse, and the tour of a race for four."""

from collections.abc import Iterator
from math import tau
from random import Random

from game.catalog import GAMES
from game.core.plane import Point, ahead
from game.core.records.record import Player
from game.core.tasks import finish
from game.flicking.pencils import Aim
from game.games.stroke_star import bot, entries
from game.games.stroke_star.records import race_record
from game.games.stroke_star.rules import Race
from game.games.stroke_star.view.gestures import FULL_PULL, SLACK
from game.games.stroke_star.view.table import RaceTable
from game.scenes.modes.saved import saved_table
from game.sky.library import skies
from game.ui.layout import STAGE
from tools.drive.robot import Robot
from tools.drive.tours.common import LONGEST_NAME


def race_table(robot: Robot) -> RaceTable:
    robot.until(lambda: isinstance(robot.app.scene, RaceTable))
    assert isinstance(robot.app.scene, RaceTable)
    return robot.app.scene


def pull_for(aim: Aim) -> tuple[Point, Point]:
    return STAGE.center, ahead(STAGE.center, aim.angle, -(SLACK + FULL_PULL * aim.pressure))


def await_the_line(robot: Robot, table: RaceTable, sway: float = 0) -> None:
    """Wait until a timed flick's swaying line is about `sway` from the middle."""

    def there() -> bool:
        aim = table.hand.aim
        return table.action != "stroke" or not aim or aim.phase is None or abs(abs(aim.sway) - sway) < 0.2

    robot.until(there)


def flick(robot: Robot, table: RaceTable, aim: Aim, sway: float = 0) -> None:
    start, end = pull_for(aim)
    robot.pull(start, end)
    await_the_line(robot, table, sway)
    robot.release(end)


def wanted(table: RaceTable, luck: Random) -> tuple[int, Aim | str]:
    """Return the next human seat to act, and what a medium computer would do in that seat."""
    race: Race = table.match.state
    while True:
        decision = finish(bot.decide(race, [Player("", "medium")] * len(race.paths), luck))
        if decision != "pass" or race.step == table.turn.race.step:
            return race.step.seat, decision
        if (later := race.apply("pass")[0]).step.seat not in table.host.people:
            return race.step.seat, decision
        race = later


def begin_turn(robot: Robot, table: RaceTable, luck: Random) -> Point | None:
    """Begin a human's flick or obstacle, and return where to release the mouse. Return None after a pass."""
    seat, decision = wanted(table, luck)
    robot.hesitate()
    if decision == "pass":
        button = next(filter(robot.find, ("pass", "go-on")), None)
        robot.click(button) if button else robot.skip()
        return None
    if isinstance(decision, Aim):
        start, end = pull_for(decision)
    else:
        if table.action != "obstacle":
            robot.click(f"ruler-{seat + 1}")
        robot.until(lambda: not table.camera.gliding and not table.camera.close)
        start, end = table.sheet.line(entries.read(decision).points)
    robot.pull(start, end, 12)
    while (ruling := table.hand.pointing.ruling) and ruling.refusal:
        # The nearest pixel can lie over a line that the computer just clears.
        robot.release(end)
        nearby, end = (ahead(point, luck.uniform(0, tau), 2) for point in (start, end))
        robot.pull(nearby, end, 12)
    await_the_line(robot, table)
    return end


def play_to_the_end(robot: Robot, table: RaceTable, luck: Random) -> Iterator[str]:
    """Play the race to its end, and yield the name of each kind of moment the first time that it comes."""
    seen = set()
    while robot.app.scene is table:
        moment, end, beat = "", None, table.timeline.current
        if table.last_call and "last-call" not in seen:
            moment = "last-call"
        elif table.person_to_play:
            robot.until(lambda: not table.camera.close or table.camera.picture)
            end, aim = begin_turn(robot, table, luck), table.hand.aim
            if table.hand.pointing.ruling:
                moment = "obstacle"
            elif aim and table.shown.round >= 2:
                moment = "close-fight" if table.camera.close else "flick"
        elif beat and table.board.retreating and beat.age > 0.4:
            moment = "cut"
        elif beat and table.shown.outcome and beat.age > 0.3:
            moment = "star"
        if moment and moment not in seen:
            seen.add(moment)
            yield moment
        robot.release(end) if end else robot.step()


def tour(robot: Robot) -> Iterator[str]:
    sky = max((offer.sky for offer in skies.bundled()), key=lambda sky: len(sky.kinds))
    players = (
        Player("Ada"),
        Player(LONGEST_NAME, pencil="4B", flick="lucky"),
        Player("Vega", "medium"),
        Player("W" * len(LONGEST_NAME)),
    )
    robot.app.go(saved_table(robot.app, GAMES["stroke-star"], race_record(sky, players, {"teams": True})))
    table = race_table(robot)
    robot.wait(1.5)
    yield "race-for-four"
    yield from (f"race-for-four-{moment}" for moment in play_to_the_end(robot, table, Random(3)))
    robot.wait(3.5)
    robot.click("skip")
    robot.wait(2.2)
    yield "race-for-four-results"
    robot.click("main-menu")

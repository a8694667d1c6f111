"""The Life and Fortune by mouse."""

from collections.abc import Iterator

from game.core.rules import finish
from game.games.life_and_fortune import coach
from game.games.life_and_fortune.view.table import FortuneTable
from tools.robot import Robot
from tools.tours.common import LONGEST_NAME, read_the_rules, rename


def make_a_move(robot: Robot, table: FortuneTable) -> None:
    """Do what the coach would, with as few clicks as that takes."""
    fortune = table.match.state
    verb, *choice = ["roll"] if fortune.to_throw else finish(coach.advise(fortune)).entry.split()
    match verb:
        case "lines":
            robot.click(*(line for line in choice if line not in table.lines), "Choose these two")
        case "rethrow":
            robot.tap(table.tray.place(next(die for die in table.tray.dice if die.face == int(choice[0]))))
        case "clear":
            robot.click(f"Clear {choice[0]}")
        case "pass":
            robot.click("Pass")
        case _:
            if verb == "card":
                robot.click(f"Card {choice[0]}")
                choice = finish(coach.advise(fortune.apply(f"card {choice[0]}")[0])).entry.split()[1:]
            if table.cannot_throw:
                robot.click(f"{choice[0]} di")
            robot.click("Throw")


def _a_set(robot: Robot, prefix: str) -> Iterator[str]:
    """Stops once at each kind of moment, and clicks the rest away."""
    table, seen = getattr(robot.app.scene, "beneath", robot.app.scene), set()
    assert isinstance(table, FortuneTable)
    while not robot.find("Rematch"):
        scene, beat, fortune = robot.app.scene, table.timeline.current, table.shown
        if scene is not table:
            stop = f"{type(scene).__name__.lower()}-{fortune.game}"
        elif table.person_to_play:
            stop = f"{fortune.game}-{fortune.phase}" if not fortune.to_throw else ""
        else:
            stop = "tally" if table.tallying else "deal" if table.dealing else ""
        if stop and stop not in seen:
            seen.add(stop)
            if table.person_to_play and scene is table:
                robot.click("Hint")
            robot.wait(0.9)
            yield f"{prefix}-{stop}"
        elif scene is not table:
            robot.click("Continue" if robot.find("Continue") else "Deal the cards")
        elif table.person_to_play:
            make_a_move(robot, table)
        elif beat and f"{fortune.game}-{beat.caption[-1:]}" not in seen:
            robot.wait(beat.seconds / table.speed)
            seen.add(f"{fortune.game}-{beat.caption[-1:]}" if "tally" in seen or not beat.caption else "")
        else:
            robot.skip()


def tour(robot: Robot) -> Iterator[str]:
    robot.click("The Life and Fortune", *["Add a player"] * 3)
    rename(robot, 0, LONGEST_NAME)
    robot.wait(0.4)
    yield "fortune-setup"
    yield from read_the_rules(robot, "fortune")
    robot.click("Start")
    yield from _a_set(robot, "fortune")
    robot.wait(2.2)
    yield "fortune-results"
    robot.click("Main menu")

"""The tour of The Life and Fortune."""

from collections.abc import Callable, Iterator

from game.core.tasks import finish
from game.games.life_and_fortune import coach
from game.games.life_and_fortune.view.table import FortuneTable
from tools.drive.robot import Robot
from tools.drive.tours.common import LONGEST_NAME, read_the_rules, rename


def make_a_move(robot: Robot, table: FortuneTable) -> None:
    follow_the_coach(table, robot.click, lambda index: robot.tap(table.tray.place(table.tray.dice[index])))


def follow_the_coach(
    table: FortuneTable, choose: Callable[..., object], pick_die: Callable[[int], object]
) -> None:
    """Make the move that the coach advises, with as few choices as possible.

    `choose` is called with the ids of the controls to press, and `pick_die` with a die's index.
    """
    fortune = table.match.state
    verb, *choice = ["roll"] if fortune.to_throw else finish(coach.advise(fortune)).split()
    match verb:
        case "lines":
            choose(*(line for line in choice if line not in table.choices.lines), "choose-these-two")
        case "rethrow":
            pick_die([die.face for die in table.tray.dice].index(int(choice[0])))
        case "clear":
            choose(f"clear-{choice[0]}")
        case "pass" | "pay":
            choose(verb)
        case _:
            if verb == "card":
                choose(f"card-{choice[0]}")
                choice = finish(coach.advise(fortune.apply(f"card {choice[0]}")[0])).split()[1:]
            if table.cannot_throw:
                choose(f"dice:{choice[0]}")
            choose("throw")


def _a_set(robot: Robot, prefix: str) -> Iterator[str]:
    """Play one set. Stop once at each kind of moment, and skip the repeats."""
    table, seen = getattr(robot.app.scene, "beneath", robot.app.scene), set()
    assert isinstance(table, FortuneTable)
    while not robot.find("rematch"):
        scene, beat, fortune = robot.app.scene, table.timeline.current, table.shown
        if scene is not table:
            stop = f"{type(scene).__name__.lower()}-{fortune.game}"
        elif table.person_to_play:
            stop = f"{fortune.game}-{fortune.phase}" if not fortune.to_throw else ""
        else:
            stop = "tally" if table.animator.tallying else "deal" if table.animator.dealing else ""
        if stop and stop not in seen:
            seen.add(stop)
            if table.person_to_play and scene is table:
                robot.click("hint")
            robot.wait(0.9)
            yield f"{prefix}-{stop}"
            if stop == "8-card":
                robot.click("figures")
                robot.wait(0.4)
                yield f"{prefix}-exact-figures"
                robot.click("figures")
        elif scene is not table:
            robot.click("continue" if robot.find("continue") else "deal-the-cards")
        elif table.person_to_play:
            make_a_move(robot, table)
        elif beat and f"{fortune.game}-{beat.caption[-1:]}" not in seen:
            robot.wait(beat.seconds / table.speed)
            seen.add(f"{fortune.game}-{beat.caption[-1:]}" if "tally" in seen or not beat.caption else "")
        else:
            robot.skip()


def tour(robot: Robot) -> Iterator[str]:
    robot.click("life-and-fortune", "pennies:true", *["add-a-player"] * 3)
    rename(robot, 0, LONGEST_NAME)
    robot.wait(0.4)
    yield "fortune-setup"
    yield from read_the_rules(robot, "fortune")
    robot.click("start")
    yield from _a_set(robot, "fortune")
    robot.wait(2.2)
    yield "fortune-results"
    robot.click("main-menu")

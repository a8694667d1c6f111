"""The steps that the games' tours share."""

from collections.abc import Iterator

from game.scenes.dialogs.rulebook import Rulebook
from tools.drive.robot import Robot

LONGEST_NAME = "Wilhelmina Magdalena"


def read_the_rules(robot: Robot, game: str) -> Iterator[str]:
    robot.click("rules")
    assert isinstance(robot.app.scene, Rulebook)
    for number in range(len(robot.app.scene.pages)):
        robot.wait(0.4)
        yield f"{game}-rules-{number + 1}"
        robot.wheel(-1)
    robot.click("close")


def rename(robot: Robot, seat: int, name: str) -> None:
    """Type a new name for the seat. In Stroke Star's setup, this opens the seat's card first."""
    card = [f"seat-{seat + 1}"] if robot.find(f"seat-{seat + 1}") else []
    robot.click(*card, f"seat-{seat + 1}:name")
    robot.type(name)
    robot.click("done")
    if robot.find("rather"):  # The seat's guest had a name, and this is someone else.
        robot.click("rather")
    robot.click(*["done"] * len(card))

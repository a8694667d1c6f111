import pytest

from game.catalog import GAMES
from game.core.records.record import Player
from game.scenes.modes.lesson import teach
from tools.drive.phones import RobotPhone

ADA, BEN = Player("Ada", person="ada"), Player("Ben", person="ben")

# For each step of a lesson: a choice's id, "pull", the face of the dice to keep, or a field and a square.
GESTURES = {
    "stargame": [
        ["pull"],
        [5, "pull"],
        ["boxes", "fives", "write"],
        ["boxes", "large-straight", "write"],
        [6, "pull", "boxes", "star", "write"],
    ],
    "life-and-fortune": [
        ["pull"],
        ["clear-hearts"],
        ["dice:2", "pull"],
        ["card-1", "dice:2", "pull"],
        ["row1", "col1", "choose-these-two"],
        ["dice:3", "pull"],
    ],
    "tic-tac-toe": [[(1, 2, 2)], [(1, 1, 2)], [(1, 0, 2)], ["win"]],
    "tic-tac-toe-3d": [
        [(3, 0, 2), "mark"],
        [(3, 2, 2)] * 2,
        [(3, 2, 2)] * 2,
        [(2, 1, 1)] * 2,
        ["win", "mark"],
    ],
}


def make(gesture, phone, table):
    match gesture:
        case "pull":
            phone.flick((0, 1))
        case "win":
            box = table.shown.threats(0)[0]
            make((box // 9 + 1, box % 3, box // 3 % 3), phone, table)
        case str():
            phone.tap(gesture)
        case int():
            phone.tap(*(id for id, choice in phone.choices().items() if choice.get("die") == gesture))
        case (field, *square):
            phone.send("tapcell", id=phone.parts("grid")[field - 1]["id"], square=square)


@pytest.mark.parametrize("game", GESTURES)
def test_a_phone_takes_a_lesson_to_its_end(robot, game):
    phone, menu = RobotPhone(robot, ADA), robot.app.scene
    teach(robot.app, GAMES[game])
    table = robot.app.scene
    for gestures in GESTURES[game]:
        assert phone.panel["prompt"].startswith(str(table.mode.step.task))
        for gesture in gestures:
            robot.until(lambda: table.person_to_play)
            make(gesture, phone, table)
        robot.until(lambda: table.mode.holding)
        assert phone.panel["prompt"] == str(table.mode.step.praise)
        phone.tap("next" if "next" in phone.choices() else "done")
    assert robot.app.scene is menu
    assert not phone.refusals


def test_the_pupil_is_whoever_opened_the_lesson(robot):
    ada, ben = RobotPhone(robot, ADA), RobotPhone(robot, BEN)
    robot.click("stargame")
    ben.tap("rules", "lesson")
    assert robot.app.scene.person_to_play.name == "Ben"
    assert ben.parts("pull")
    assert not ada.parts("pull")


def test_next_tapped_twice_goes_on_one_step(robot):
    phone = RobotPhone(robot, ADA)
    teach(robot.app, GAMES["stargame"])
    mode = robot.app.scene.mode
    phone.flick((0, 1))
    robot.until(lambda: mode.holding)
    moment = phone.panel["moment"]
    for _ in range(2):
        phone.send("tap", id="next", moment=moment)
    assert mode.number == 1

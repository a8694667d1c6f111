import pytest

from game.core.records.record import Player, Record
from tests.support.records import showing, sit_down
from tools.drive.phones import RobotPhone

ADA, BEN = Player("Ada", person="ada"), Player("Ben", person="ben")


def seated(robot, game, *log, **options):
    table = sit_down(robot, Record(Record.FORMAT, game, (ADA, BEN), log, options))
    return table, RobotPhone(robot, ADA), RobotPhone(robot, BEN)


def touch(phone, square, field=1):
    phone.send("tapcell", id=phone.parts("grid")[field - 1]["id"], square=square)


def test_a_flat_game_is_played_with_one_tap_a_move_and_both_phones_see_it(robot):
    table, ada, ben = seated(robot, "tic-tac-toe")
    for phone, square in [(ada, (0, 0)), (ben, (0, 1)), (ada, (1, 0)), (ben, (1, 1)), (ada, (2, 0))]:
        robot.until(lambda: table.person_to_play)
        touch(phone, square)
    [grid] = ben.parts("grid")
    marks = [[cell.get("mark") for cell in row] for row in grid["rows"]]
    assert marks == [["cross"] * 3, ["ring", "ring", None], [None] * 3]
    robot.until(lambda: showing(robot) == "Results")
    assert table.match.record.log == ("mark a1", "mark a2", "mark b1", "mark b2", "mark c1")


@pytest.mark.parametrize("size", [3, 4])
def test_a_box_of_the_stack_is_touched_first_and_then_marked(robot, size):
    table, ada, ben = seated(robot, "tic-tac-toe-3d", size=size)
    for field in range(1, size + 1):
        robot.until(lambda: table.person_to_play)
        touch(ada, (0, 0), field)
        touch(ada, (2, 1), field)
        assert table.person_to_play == ADA
        ada.tap("mark")
        if field < size:
            robot.until(lambda: table.person_to_play)
            touch(ben, (1, 0), field)
            touch(ben, (1, 0), field)
    robot.until(lambda: showing(robot) == "Results")
    assert table.match.record.log[::2] == tuple(f"mark c2 {field + 1}" for field in range(size))


def test_a_waiting_phone_and_a_double_tap_mark_nothing(robot):
    table, ada, ben = seated(robot, "tic-tac-toe")
    touch(ben, (2, 2))
    touch(ada, (0, 0))
    touch(ada, (1, 0))
    robot.until(lambda: table.person_to_play == BEN)
    assert table.match.record.log == ("mark a1",)


def test_a_hint_lights_its_box_and_says_why(robot):
    table, ada, _ben = seated(robot, "tic-tac-toe", "mark a1", "mark a2", "mark b1", "mark b2")
    ada.tap("hint")
    robot.until(lambda: table.hint)
    assert [cell["label"] for row in ada.parts("grid")[0]["rows"] for cell in row if cell.get("lit")] == [
        "C1"
    ]
    assert ada.parts("choices")[0]["title"] == "Gold finishes your line!"

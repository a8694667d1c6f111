import pytest

from game.core.records.record import Player
from tests.support.records import record_of, showing, sit_down
from tools.drive.phones import RobotPhone

ADA, BEN = Player("Ada", person="ada"), Player("Ben", person="ben")
FULL_HOUSE = "roll 2 2 5 5 5"


def seated(robot, *log, players=(ADA, BEN)):
    table = sit_down(robot, record_of("stargame", players, *log))
    return table, RobotPhone(robot, ADA)


def test_two_phones_play_a_whole_game(robot):
    table, ada = seated(robot)
    phones = {"ada": ada, "ben": RobotPhone(robot, BEN)}
    robot.app.change_settings(calm=True)
    while not table.match.over:
        robot.until(lambda: table.person_to_play)
        phone = phones[table.person_to_play.person]
        phone.flick((0, 1))
        robot.until(lambda: table.person_to_play)
        phone.tap("boxes")
        phone.tap(next(iter(phone.choices())), "write")
    robot.until(lambda: showing(robot) == "Results")
    assert len(table.match.record.log) == 2 * 13 * 2
    robot.until(lambda: "review" in ada.choices())
    ada.tap("review")
    assert showing(robot) == "ReviewScene"
    ada.tap("back", "rematch")
    robot.until(lambda: showing(robot) == "ScorecardTable")
    assert not any(phone.refusals for phone in phones.values())


def test_tapped_dice_are_kept_and_the_rest_are_thrown(robot):
    table, phone = seated(robot, FULL_HOUSE)
    phone.tap("die-1", "die-3", "die-4", "die-1")
    dice = phone.parts("choices")[0]["choices"]
    assert [(die["die"], die["chosen"]) for die in dice if die["chosen"]] == [(5, True)] * 2
    phone.flick((-1, 0))
    robot.until(lambda: table.person_to_play)
    assert table.match.record.log[1] == "keep 5 5"
    assert table.shown.throws == 2


@pytest.mark.parametrize("by", [(1, 0), (-1, 0), (0, 1), (0, -0.5)])
def test_the_dice_fly_against_the_pull(robot, by):
    table, phone = seated(robot)
    played = []
    table.host.listeners.append(played.append)
    phone.flick(by)
    robot.until(lambda: played)
    start, later = played[0].move.motion.clip[0], played[0].move.motion.clip[5]
    flown = [sum(b[axis] - a[axis] for a, b in zip(start, later, strict=True)) for axis in (0, 1)]
    assert flown[0] * by[0] + flown[1] * by[1] < -1


def test_a_slip_of_the_finger_throws_nothing(robot):
    table, phone = seated(robot)
    phone.flick((0.03, 0.05))
    assert table.person_to_play
    assert not table.tray.held
    assert not table.match.record.log


def test_the_boxes_that_score_come_first_and_a_double_tap_writes_once(robot):
    table, phone = seated(robot, FULL_HOUSE, players=(ADA,))
    phone.tap("boxes")
    boxes = {id: choice["detail"] for id, choice in phone.choices().items() if "detail" in choice}
    assert boxes == {
        "full-house": "+25",
        "three-of-a-kind": "+19",
        "chance": "+19",
        "fives": "+15",
        "twos": "+4",
    }
    phone.tap("other-boxes", "star", "star")
    assert phone.choices()["write"]["label"] == "Write 0 in Star"
    moment = phone.panel["moment"]
    for _ in range(2):
        phone.send("tap", id="write", moment=moment)
    robot.until(lambda: table.person_to_play)
    assert table.match.record.log == (FULL_HOUSE, "score star")


def test_a_throw_sent_twice_is_made_once(robot):
    table, phone = seated(robot)
    moment = phone.panel["moment"]
    for _ in range(2):
        phone.send("tap", id="throw", moment=moment)
        robot.until(lambda: table.person_to_play)
    assert table.shown.throws == 1


def test_a_phone_that_sleeps_drops_the_dice_and_the_mouse_plays_for_it(robot):
    table, phone = seated(robot)
    phone.pull((0, 1))
    assert table.tray.held
    phone.sleep()
    assert not table.tray.held
    robot.click("throw")
    robot.until(lambda: table.shown.throws == 1)


def test_a_hint_gets_the_best_move_ready(robot):
    table, phone = seated(robot, "roll 1 2 3 4 5")
    phone.tap("hint", "write")
    robot.until(lambda: table.person_to_play == BEN)
    assert table.match.record.log[-1] == "score large-straight"


def test_the_members_of_a_team_each_throw_from_their_own_phone(robot):
    team = Player("Ada and Ben", team=(ADA, BEN))
    _table, ada = seated(robot, *[FULL_HOUSE, "score full-house"] * 2, players=(team, Player("Cy")))
    assert not ada.parts("pull")
    assert RobotPhone(robot, BEN).parts("pull")

import pytest

from game.catalog import GAMES
from game.scenes.modes.replay import replay_table
from game.storage import files
from tests.support.records import EXAMPLES, record_of, showing, sit_down

JUNK = ("roll 2 2 3 4 6", "keep 2 2 3 4", "roll 6", "keep 2 2 3 4", "roll 6")


@pytest.mark.parametrize("on_the_sheet", [False, True])
def test_a_0_that_the_hint_advises_is_written_without_a_warning(robot, on_the_sheet):
    turn = "roll 6 6 5 5 4", "score chance", "roll 2 2 2 1 3", "score twos"
    table = sit_down(robot, record_of("stargame", 1, *turn, *JUNK))
    robot.click("hint")
    box = table.hint[0].move
    robot.click(box if on_the_sheet else "advice-1")
    assert (showing(robot), table.match.state.columns[0][0][box]) == ("ScorecardTable", 0)


def test_a_finished_match_is_reviewed_from_its_replay(robot):
    whole = files.read(EXAMPLES / "stargame-whole-match.json")
    record = record_of("stargame", len(whole["players"]), *whole["log"], **whole.get("options", {}))
    table = replay_table(robot.app, GAMES["stargame"], record)
    robot.app.push(table)
    robot.step()
    robot.click("review")
    robot.until(lambda: robot.app.scene.reviews)
    totals = [round(review.race[-1]) for review in robot.app.scene.reviews]
    assert totals == list(GAMES["stargame"].match(record).state.scores)
    robot.click("back")
    assert robot.app.scene is table


def test_an_unfinished_match_has_no_review(robot):
    robot.app.push(replay_table(robot.app, GAMES["stargame"], record_of("stargame", 1, *JUNK)))
    assert not robot.find("review")

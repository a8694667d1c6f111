import shutil

import pytest

from game.catalog import GAMES
from game.core.records.record import Player
from game.core.tasks import finish
from game.household.players.statistics import add_up
from game.storage.home import Home
from tests.support.records import EXAMPLES, SAMPLES, TWO, record_of, sit_down


def test_every_game_has_some_and_no_two_share_a_name():
    assert all(game.trophies for game in GAMES.values())
    names = [trophy.name for game in GAMES.values() for trophy in game.trophies]
    assert len(set(names)) == len(names)


def test_stored_games_earn_them(home):
    shutil.copytree(SAMPLES / "format-1", home)
    for name in ("tic-tac-toe-3d-four-across", "life-and-fortune-pennies"):
        shutil.copy(EXAMPLES / f"{name}.json", home / "records")
    won = {
        str(trophy.name): {player.name for player, _records in holders.values()}
        for trophy, holders in finish(add_up(Home(home))).trophies.items()
    }
    assert won["Four square"] == won["Fortune"] == {"A"}
    assert "In a row" in won
    assert "Big brain" not in won


def test_a_new_one_is_announced_once(robot):
    told = []
    for _ in range(2):
        table = sit_down(robot, record_of("tic-tac-toe", TWO, "mark a1", "mark a2", "mark b1", "mark b2"))
        robot.wait(6)
        robot.tap(table.fields.in_box(2))
        robot.until(lambda: robot.find("rematch"))
        robot.wait(0.3)
        assert not robot.app.notices.showing  # A notice would cover the results, and whatever comes next.
        told.append(robot.app.scene.ribbon.words)
    assert told == ["A trophy for Ada: In a row! Win a game.", ""]


def trophies_after(robot, players, log, hand_over, last_box):
    sit_down(robot, record_of("tic-tac-toe", players, *(f"mark {box}" for box in log.split())))
    robot.click("pause", "who-plays", hand_over, "done")
    table = robot.app.scene
    if last_box is not None:
        robot.until(lambda: table.person_to_play)
        robot.tap(table.fields.in_box(last_box))
    robot.until(lambda: robot.find("rematch"))
    return {str(trophy.name) for trophy in finish(add_up(robot.app.home)).trophies}


@pytest.mark.parametrize(("before", "after", "earned"), [(None, "hard", False), ("hard", "person", True)])
def test_holding_hard_to_a_draw_goes_by_who_made_the_moves(robot, before, after, earned):
    players = Player("Ada"), Player("Ben", before)
    won = trophies_after(robot, players, "b2 a1 c1 a3 a2 c2 b1 b3", f"player-2:{after}", 8)
    assert ("Stand-off" in won) == earned


def test_a_player_keeps_what_they_did_before_a_computer_won_for_them(robot):
    assert trophies_after(robot, TWO, "a1 b1 b2 c3 a2 a3", "player-1:hard", None) == {"Fork"}

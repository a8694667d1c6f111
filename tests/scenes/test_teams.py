from random import Random

import pytest

from game.catalog import GAMES
from game.core.host import Host
from game.core.record import Player, Record, Series, team_of
from game.core.thinking import finish
from tests.hands import Hands
from tests.records import OPEN_SHEET, match_of, record_of, showing, sit_down

ADA, BEN, CY, PIP = (
    Player("Ada", colour=0),
    Player("Ben", colour=1),
    Player("Cy", colour=2),
    Player("Pip", "easy", 3),
)


def test_a_team_takes_its_turns_in_rotation_through_a_series():
    match = match_of(Record(1, "tic-tac-toe", (team_of([ADA, BEN]), CY), (), series=Series(2)))
    holders = []
    for box in ("a1", "a2", "b1", "b2", "c1"):
        holders.append(match.holders[match.state.seat].name)
        match.play(f"mark {box}")
    assert holders == ["Ada", "Cy", "Ben", "Cy", "Ada"]
    assert match_of(match.sequel()).holders[1].name == "Ben"


def test_a_computer_in_a_team_plays_only_its_own_turns():
    host = Host(match_of(record_of("tic-tac-toe", (team_of([PIP, ADA]), CY))), Random(1))
    finish(host.play_out())
    assert (len(host.view().marks), host.waiting_for) == (1, 1)
    host.play(host.view().entry_for(host.view().free[0]))
    assert host.waiting_for == 0


def test_deeds_go_to_the_member_who_did_them():
    log = [f"mark {box}" for box in ("a1", "b1", "b2", "c3", "a2")]
    record = record_of("tic-tac-toe", (team_of([ADA, BEN]), CY), *log)
    (ada, ben), (cy,) = finish(match_of(record_of("tic-tac-toe", record.players)).deeds(record))
    assert [{kind: each.count for kind, each in own.items()} for own in (ada, ben, cy)] == [
        {"turn": 2, "fork": 1},
        {"turn": 1},
        {"turn": 2, "block": 1},
    ]


@pytest.mark.parametrize("game", ["stroke-star", "battleship", "tic-tac-toe-3d"])
def test_teams_with_computers_in_them_play_to_the_end(robot, game):
    players = team_of([PIP, ADA]), team_of([BEN, Player("Nemo", "medium", 4)])
    record = Record(1, game, players, (), sky=OPEN_SHEET if GAMES[game].on_a_sky else None)
    sit_down(robot, record)
    Hands(robot).play_on()
    assert showing(robot) == "Results"


def test_any_game_can_be_handed_to_a_computer_and_back(robot):
    sit_down(robot, record_of("tic-tac-toe", (ADA, BEN)))
    robot.click("pause", "who-plays", "player-1:hard", "done")
    robot.until(lambda: robot.app.scene.person_to_play)
    assert (robot.app.scene.person_to_play.name, len(robot.app.scene.shown.marks)) == ("Ben", 1)
    robot.click("pause", "who-plays", "player-1:person", "done")
    assert (robot.app.scene.host.people, len(robot.app.home.names("saves"))) == ((0, 1), 1)

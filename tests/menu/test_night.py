from collections import Counter
from functools import partial
from random import Random

import pytest

from game.catalog import GAMES
from game.core.record import Player
from game.menu.night import plan
from tests.hands import Hands, in_a_turn
from tests.records import showing


@pytest.mark.parametrize("players", range(2, 9))
@pytest.mark.parametrize("games", [*plan.PROGRAMMES.values(), ("tic-tac-toe",) * 8], ids=len)
def test_everyone_is_in_every_round_once_and_byes_go_round(players, games):
    fixtures = plan.fixtures([Player("")] * players, games, ["maps/whale"], Random(players))
    for number in range(len(games)):
        assert sorted(seat for each in fixtures if each.round == number for seat in each.seats) == [
            *range(players)
        ]
    assert all(each.bye or len(each.seats) in GAMES[each.game].seats for each in fixtures)
    byes = Counter(each.seats[0] for each in fixtures if each.bye)
    assert max(byes.values(), default=0) - min(byes[player] for player in range(players)) <= 1


@pytest.mark.parametrize("players", [3, 4, 8])
def test_nobody_meets_twice_while_others_are_still_to_be_met(players):
    fixtures = plan.fixtures([Player("")] * players, ["battleship"] * 3, [], Random(1))
    assert max(Counter(frozenset(each.seats) for each in fixtures).values()) == 1


def test_people_meet_each_other_first():
    party = [Player("A"), Player("", "easy"), Player("B"), Player("", "easy"), Player("", "easy")]
    assert {0, 2} in [set(each.seats) for each in plan.fixtures(party, ["battleship"], [], Random(1))]


def test_points():
    assert plan.points_for([(1,), (0,)]) == (10, 0)
    assert plan.points_for([(0,), (0,)]) == (5, 5)
    assert plan.points_for([(200,), (150,), (250,)]) == (5, 0, 10)


def test_a_whole_night_for_three_with_a_quit_in_the_middle(launch, home):
    robot = launch()
    hands, results = Hands(robot), []
    hands.choose("game-night", "add-a-player", "seat-3:medium", "add:tic-tac-toe-3d", "start")
    while not (showing(robot) == "Standings" and robot.app.scene.night.over):
        hands.choose(
            "play"
            if robot.find("play")
            else "skip-to-the-result"
            if robot.find("skip-to-the-result")
            else "next-game"
        )
        if len(results) == 1:
            hands.play_on(partial(in_a_turn, robot, 2))
            before = robot.app.scene.match.record
            hands.choose("pause", "quit")
            robot = launch()
            hands = Hands(robot)
            hands.choose("game-night", "play")
            assert robot.app.scene.match.record == before
        hands.play_on(lambda robot=robot: showing(robot) == "Standings")
        robot.wait(2)
        robot.until(lambda robot=robot: robot.at_rest or showing(robot) == "Results")
        results.append(getattr(robot.app.scene, "match", None))
        if robot.find("standings"):
            hands.choose("standings")
    night = robot.app.scene.night
    assert len({each.seats[0] for each in night.fixtures if each.bye}) == 2
    assert sum(standing.points for standing in plan.standings(night)) in (59, 60, 61)
    assert len(list(home.glob("records/*.json"))) == 5
    for match in filter(lambda match: match and match.series_over, results):
        names = [match.players[seat].name for seat in match.series_winners]
        for each in night.fixtures:
            if each.game == match.record.game and len(each.seats) == 2:
                assert [
                    night.players[p].name
                    for p, points in zip(each.seats, each.points, strict=True)
                    if points == 10
                ] == names
    robot.until(partial(robot.find, "main-menu"))
    hands.choose("main-menu", "game-night")
    assert showing(robot) == "NightSetup"


def test_ending_a_night_early_keeps_its_unfinished_game(robot, home):
    robot.click("game-night", "start", "play", "pause", "standings", "end-the-night", "yes")
    robot.until(partial(robot.find, "main-menu"))
    robot.click("main-menu")
    assert robot.find("continue")
    assert not list(home.glob("nights/games/*"))

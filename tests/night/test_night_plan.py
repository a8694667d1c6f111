import math
from collections import Counter
from random import Random

import pytest
from msgspec.structs import replace

from game.catalog import GAMES
from game.core.play.deeds import Sum
from game.core.records.night import Fixture, Night
from game.core.records.record import Player
from game.night import awards, plan, scoring
from game.sky.library import skies

CUP, RACE = "shooting-stars", "stroke-star"
EVENINGS = [
    *((plan.preset(name), {"preset": name, "sharing": it}) for name in plan.PRESETS for it in (False, True)),
    (("tic-tac-toe",) * 8, {}),
    (("battleship", "stargame"), {}),
]


def rounds_of(players, programme, seed, **settings):
    """The night before each round, and at its end. Places and picks fall by chance."""
    luck = Random(seed)
    party = [Player(str(each)) for each in range(players)] if isinstance(players, int) else players
    night = plan.begun(party, programme, luck, **settings)
    while not night.over:
        if offers := night.fixtures[-1].offers:
            night = plan.with_game(night, luck.choice(offers), luck)
        yield night
        seats = len(night.fixtures[-1].teams)
        night = plan.moved_on(scoring.scored(night, night.up_next, luck.sample(range(seats), seats)), luck)
    yield night


@pytest.mark.parametrize("players", range(2, 9))
@pytest.mark.parametrize(("programme", "settings"), EVENINGS)
def test_nobody_sits_out_turns_are_shared_and_the_final_is_open(players, programme, settings):
    for seed in range(2):
        *_, final, night = rounds_of(players, programme, seed, **settings)
        assert len(night.fixtures) == len(programme)
        assert plan.fits(night)
        shares = Counter()
        for fixture in night.fixtures:
            assert sorted(fixture.seats) == [*range(players)]
            largest = max(map(len, fixture.teams))
            assert largest - min(map(len, fixture.teams)) <= 1
            assert fixture.options["best_of"] * GAMES[fixture.game].fewest_turns >= largest
            assert len(fixture.offers) in ((0, 2, 3) if fixture.round else (0,))
            shares.update({player: 1 / len(team) for team in fixture.teams for player in team})
        assert max(shares.values()) - min(shares.values()) < 1.01  # One game’s turns.
        firsts = Counter(fixture.seats[0] for fixture in night.fixtures)
        assert max(firsts.values()) - min(firsts[player] for player in range(players)) <= 1
        assert len(scoring.contenders(final)) >= max(math.ceil(players / 2), 2)
        one, two = (standing.player for standing in final.standings[:2])
        assert not any({one, two} <= set(team) for team in final.fixtures[-1].teams)


@pytest.mark.parametrize("players", [3, 5, 8])
@pytest.mark.parametrize("preset", plan.PRESETS)
def test_a_preset_is_built_round_the_races(players, preset):
    _first, second, *_, night = rounds_of(players, plan.preset(preset), 1, preset=preset)
    opening, *_, final = night.fixtures
    assert (opening.game, opening.options["best_of"], second.fixtures[-1].offers[0]) == (CUP, 3, RACE)
    assert (final.game, final.offers, len(final.teams)) == (CUP, (), players)
    offered = {game for each in night.fixtures for game in (each.game, *each.offers)}
    assert not {"tic-tac-toe", "tic-tac-toe-3d"} & offered
    assert ("life-and-fortune" in offered) == (preset == "long")
    with_things = {offer.key for offer in skies.bundled() if offer.sky.kinds}
    assert {each.sky for each in night.fixtures if each.game == RACE} <= with_things


@pytest.mark.parametrize("seed", range(4))
def test_a_short_night_has_one_race_in_turns_whatever_is_picked(seed):
    *_, night = rounds_of(5, plan.preset("short"), seed, preset="short")
    assert Counter(each.game for each in night.fixtures) == {CUP: 3, RACE: 1}


@pytest.mark.parametrize(("programme", "settings"), [*EVENINGS[1:6:2], (("tic-tac-toe", RACE, RACE), {})])
def test_no_cup_is_offered_to_those_who_share_the_mouse_or_wished_for_none(programme, settings):
    *_, night = rounds_of(6, programme, 1, **settings)
    assert CUP not in {game for each in night.fixtures for game in (each.game, *each.offers)}


@pytest.mark.parametrize("party", ["cbb", "ccb", "cabab", "cbbbbbbb", "cccccccb", "ccccbbbb", "caaaaaab"])
@pytest.mark.parametrize(("programme", "settings"), EVENINGS[4:])
def test_a_young_child_never_shares_a_seat_with_a_computer(party, programme, settings):
    players = [Player(kind, "easy" if kind == "b" else None, child=kind == "c") for kind in party]
    *_, night = rounds_of(players, programme, 1, **settings)
    assert plan.fits(night)
    for fixture in night.fixtures:
        assert sorted(fixture.seats) == [*range(len(party))]
        assert not any({"b", "c"} <= {party[player] for player in team} for team in fixture.teams)


def test_whoever_is_last_picks():
    for night in list(rounds_of(5, plan.preset("long"), 1))[1:-2]:
        places = {standing.player: standing.place for standing in night.standings}
        assert places[night.fixtures[-1].picker] == max(places.values())


def test_points_follow_length_and_place():
    assert scoring.worth_of("tic-tac-toe", {}) == 3
    assert scoring.worth_of("life-and-fortune", {"sets_to_win": 1, "pennies": True}) == 8
    assert scoring.worth_of("stargame", {"games": 2}) == 18
    assert scoring.points_for([1, 2], 10) == (10, 0)
    assert scoring.points_for([1, 1], 10) == (5, 5)
    assert scoring.points_for([2, 3, 1], 10) == (5, 0, 10)


def test_a_latecomer_before_the_final_may_change_its_game():
    *_, final, _ = rounds_of(4, ("stargame", "battleship"), 1)
    final = plan.with_game(final, "battleship", Random(1))
    grown = plan.replanned(plan.joined(final, Player("Late")), Random(1))
    assert GAMES[grown.fixtures[-1].game].seats[-1] >= 3
    assert grown.head_starts == {4: final.standings[-1].points}
    assert len(scoring.contenders(grown)) >= 3


def test_a_stored_night_with_an_unknown_game_does_not_fit():
    night = next(rounds_of(3, ("stargame", "battleship"), 1))
    assert not plan.fits(replace(night, programme=("stargame", "chess")))


def after_a_round(points):
    players = tuple(map(Player, "ABCDEFGH"[: len(points)]))
    fixture = Fixture(0, CUP, tuple(range(len(points))), points=points, worth=6)
    return Night(Night.FORMAT, players, (fixture,), over=True)


def test_awards_are_true_and_everyone_has_one():
    done = [
        {"stroke": Sum(3, 150, 76), "die": Sum(20, 80, 6)},
        {"stroke": Sum(4, 160, 50), "die": Sum(20, 50, 6)},
        {"stroke": Sum(2, 60, 40), "cut": Sum(2, 3, 2)},
        {"turn": Sum(2, 2, 1)},
        {},
    ]
    night = after_a_round(points=(0, 2, 4, 6, 1))
    assert [award[:2] for award in awards.given(night, done)] == [
        ("Boldest flick", "76 mm in one stroke"),
        ("Unluckiest dice", "Threw 2.50 on average"),
        ("Scissors", "Cut 3 paths"),
        ("Flying start", "Won the first round"),
        ("Good sport", "1 point ahead of A"),
    ]


@pytest.mark.parametrize(
    "done", [{}, {"turn": Sum(2, 2, 1), "block": Sum(1, 1, 1)}, {"stroke": Sum(3, 90, 40)}]
)
@pytest.mark.parametrize("points", [(0,) * 8, (6, 6, 3, 3, 3, 0, 0, 0)])
def test_no_two_awards_share_a_title_or_a_reason(done, points):
    given = awards.given(after_a_round(points), [done] * 8)
    assert len({award.title for award in given}) == len({award.reason for award in given}) == 8

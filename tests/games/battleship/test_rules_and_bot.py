import statistics
from collections import Counter
from itertools import product
from random import Random

import numpy as np
import pytest

from game.core.errors import IllegalError
from game.core.records.record import LEVELS
from game.core.tasks import finish
from game.games.battleship import bot, placements
from game.games.battleship.rules import Waters
from game.games.battleship.ships import BOXES, Options, beside, joined, name, read_box
from tests.support.records import match_of, record_of
from tools.measure.sink_fleets import shots_to_sink

FLEET = "fleet A1-A2-A3-A4 C1-C2-C3 E1-E2-E3 G1-G2 I1-I2 A6-B6 D6 F6 H6 J9"
VARIATIONS = [
    dict(zip(Options.__struct_fields__, flags, strict=True)) for flags in product((False, True), repeat=3)
]


def boxes(words):
    return frozenset(map(read_box, words.split()))


@pytest.mark.parametrize(
    ("old", "new", "allowed_by", "message"),
    [
        ("D6", "C7", {"corners_touch", "sides_touch"}, "not even at a corner"),
        ("D6", "C6", {"sides_touch"}, "may"),
        ("E1-E2-E3", "E8-E9-F9", {"any_shape"}, "straight"),
        ("G1-G2", "G1-G3", set(), "join side to side"),
        ("D6", "A6", set(), "already there"),
        (" J9", "", set(), "A fleet is"),
        ("J9", "J9-J9", set(), "A fleet is"),
    ],
)
@pytest.mark.parametrize("options", VARIATIONS)
def test_what_each_variation_allows(old, new, allowed_by, message, options):
    record = record_of("battleship", 2, FLEET.replace(old, new), **options)
    if any(options[key] for key in allowed_by):
        assert match_of(record).state.seat == 1
    else:
        with pytest.raises(
            IllegalError, match="may touch only" if options["corners_touch"] and message == "may" else message
        ):
            match_of(record)


def test_a_box_cannot_be_fired_at_twice():
    with pytest.raises(IllegalError, match="A1 has been fired at already"):
        match_of(record_of("battleship", 2, FLEET, FLEET, "fire A1", "fire a1"))


def test_the_shapes_are_the_polyominoes():
    def shape(ship):
        x0, y0 = min(ship)
        return frozenset((x - x0, y - y0) for x, y in ship)

    assert [len(set(map(shape, joined(size)))) for size in (1, 2, 3, 4)] == [1, 2, 6, 19]


@pytest.mark.parametrize(
    ("options", "hits", "empty"),
    [
        ({}, "E5", "D4 F4 D6 F6"),
        ({}, "E5 F5", "D4 E4 F4 G4 D6 E6 F6 G6"),
        ({"corners_touch": True}, "E5", ""),
        ({"corners_touch": True}, "E5 F5", "E4 F4 E6 F6"),
        ({"any_shape": True}, "E5 F5", ""),
        ({"sides_touch": True}, "E5 F5", ""),
    ],
)
def test_what_a_wounded_ship_proves_empty(options, hits, empty):
    assert placements.proven_empty(Waters(Options(**options), hits=boxes(hits))) == boxes(empty)


@pytest.mark.parametrize("options", VARIATIONS)
@pytest.mark.parametrize("level", LEVELS)
def test_every_game_ends_and_no_ship_lies_in_a_box_marked_empty(options, level):
    match, luck = match_of(record_of("battleship", 2, **options)), Random(level)
    while not match.over:
        battle = match.state
        match.play(finish(bot.decide(battle, ("easy", level)[battle.turn], luck)))
        if not battle.placing:
            assert all(
                ship.isdisjoint(placements.proven_empty(battle.target))
                for ship in battle.fleets[1 - battle.turn]
            )
    assert max(match.state.scores) == 10


def test_the_heat_map_matches_where_random_fleets_lie():
    luck, heat = Random(1), placements.heat(Waters(Options()))
    seen = Counter(
        box for _ in range(400) for ship in finish(placements.random_fleet(Options(), luck)) for box in ship
    )
    assert sum(heat.values()) == pytest.approx(20, abs=0.01)
    assert statistics.fmean(abs(seen[box] / 400 - chance) for box, chance in heat.items()) < 0.025


def counted(waters, fleets):
    """How often each box is taken in random fleets that fit the answers, if all the hits are on one ship.

    Ships are laid one by one, so each fleet is weighted by the number of choices that it had.
    """
    table, luck = placements.every_placement(waters.options), np.random.default_rng(1)
    possible, clashes, chances = table.possible(waters), table.clashes > 0, np.zeros(len(BOXES))
    wounded = [index for index in np.flatnonzero(possible) if waters.hits <= table.ships[index]]
    total = 0
    for first in wounded:
        size, count = table.sizes[first], fleets // len(wounded)
        free, taken = (
            np.tile(possible & ~clashes[first], (count, 1)),
            np.tile(table.covers[first], (count, 1)),
        )
        weights = np.full(count, float(waters.afloat[size]))
        for other in (waters.afloat - Counter([size])).elements():
            choices = free & (table.sizes == other)
            laid = (choices * luck.random(choices.shape, np.float32)).argmax(axis=1)
            weights *= choices.sum(axis=1)
            free &= ~clashes[laid]
            taken += table.covers[laid]
        chances += weights @ taken
        total += weights.sum()
    return {box: 0 if box in waters.hits else each / total for box, each in zip(BOXES, chances, strict=True)}


@pytest.mark.parametrize(("hits", "misses"), [("E5", "J9"), ("A1", "J9"), ("E1", "D1"), ("D4 E4", "H4 A9")])
def test_the_chances_after_a_hit_match_a_count_of_random_fleets(hits, misses):
    waters = Waters(Options(), frozenset(boxes(misses)), frozenset(boxes(hits)))
    heat, count = placements.heat(waters), counted(waters, 12_000)
    assert sum(heat.values()) == pytest.approx(20 - len(waters.hits), abs=0.05)
    assert statistics.fmean(abs(heat[box] - count[box]) for box in BOXES) < 0.02
    assert all(abs(heat[box] - count[box]) < 0.05 for box in beside(waters.hits))


def test_the_levels_need_fewer_shots_in_turn():
    luck = Random(1)
    fleets = [finish(placements.random_fleet(Options(), luck)) for _ in range(40)]
    easy, medium, hard = (
        statistics.fmean(len(shots_to_sink(fleet, Options(), level, luck)) for fleet in fleets)
        for level in LEVELS
    )
    assert hard < 51 < medium < easy


def test_hard_hides_its_fleet_without_a_favourite_box():
    luck = Random(1)
    seen = Counter(
        name(box) for _ in range(40) for ship in finish(bot.hide(Options(), "hard", luck)) for box in ship
    )
    assert len(seen) > 80
    assert max(seen.values()) <= 26

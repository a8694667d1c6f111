import math
from itertools import pairwise
from random import Random

import pytest

from game.core.plane import bearing, length
from game.core.records.record import Player
from game.core.tasks import finish
from game.flicking.lane import Lane
from game.flicking.pencils import LENGTH_WOBBLE, PENCILS, STEADY_UP_TO, Aim, HeldPencil
from tests.games.stroke_star.races import race, with_dots

DOT = (100, 100)
each_pencil = pytest.mark.parametrize("grade", PENCILS)


def flicks(hand, pressure, count=200):
    state, luck = with_dots(race("pass"), (30, 80), DOT), Random(1)
    return [finish(hand.flick(state.position, Aim(0, pressure), luck)) for _ in range(count)]


def scatter(results):
    return sum(abs(bearing(DOT, result.stroke[-1])) for result in results)


def skips(results):
    return sum(bool(result.hop) for result in results)


def rising(values):
    return all(a < b for a, b in pairwise(values))


@each_pencil
@pytest.mark.parametrize("pressure", [0, 0.3, 0.7, 1])
def test_the_cone_bounds_every_stroke(grade, pressure):
    hand, rounding = HeldPencil(PENCILS[grade]), 0.01
    for result in flicks(hand, pressure):
        assert length(result.stroke) <= hand.reach(pressure) * (1 + LENGTH_WOBBLE) + 0.1
        for x, y in result.stroke:
            assert abs(y - DOT[1]) <= (x - DOT[0]) * math.tan(hand.spread(pressure)) + rounding


@each_pencil
def test_spread_and_skips_grow_with_pressure(grade):
    results = [flicks(HeldPencil(PENCILS[grade]), pressure) for pressure in (STEADY_UP_TO, 0.75, 1)]
    assert rising(map(scatter, results))
    assert rising(map(skips, results))
    assert not skips(results[0])


def test_flicks_skip_as_often_as_promised():
    hand, luck = HeldPencil(PENCILS["HB"]), Random(1)
    skipped = sum(hand.launch(Aim(0, 1), Lane(0), luck).skip_at is not None for _ in range(10_000))
    assert skipped / 10_000 == pytest.approx(hand.skip_chance(1), abs=0.02)


def test_steady_hands_help():
    results = [flicks(HeldPencil.of(Player("A", steady=steady)), 1) for steady in (2, 1, 0)]
    assert rising(map(scatter, results))
    assert rising(map(skips, results))


@pytest.mark.parametrize("figure", ["reach", "spread", "skip"])
def test_softer_pencils_pay_for_their_reach(figure):
    assert rising(getattr(PENCILS[grade], figure) for grade in ("2H", "HB", "4B"))


def test_an_obstacle_stops_a_flick():
    result = finish(
        HeldPencil(PENCILS["HB"]).flick(race("obstacle 45,120 45,140").position, Aim(0, 0.4), Random(1))
    )
    assert result.blocked
    assert result.stroke[-1][0] == pytest.approx(44.5, abs=0.01)

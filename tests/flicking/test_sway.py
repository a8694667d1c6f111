"""The timed flick."""

from random import Random
from statistics import NormalDist, fmean

import pytest

from game.core.records.record import LEVELS, Player
from game.flicking.lane import Lane
from game.flicking.pencils import PENCILS, Aim, HeldPencil

HB = HeldPencil(PENCILS["HB"])
MOMENTS = [step / 500 for step in range(1000)]  # Evenly through a sweep there and back.


def skip_rate(hand, aims):
    luck = Random(1)
    return fmean(hand.launch(aim, Lane(aim.angle), luck).skip_at is not None for aim in aims)


def test_the_line_sways_evenly_from_edge_to_edge():
    sways = [Aim(0, 1, quarter / 4).sway for quarter in range(9)]
    assert sways == [0, 0.5, 1, 0.5, 0, -0.5, -1, -0.5, 0]
    assert (HB.sweep(0), HB.sweep(1)) == pytest.approx((1.6, 0.3))


@pytest.mark.parametrize("phase", [0, 0.2, 0.5, 1.3, 7.9])
def test_the_stroke_leaves_along_the_line_as_it_stood(phase):
    aim = Aim(1, 0.8, phase)
    launch = HB.launch(aim, Lane(aim.angle), Random(phase))
    assert (launch.angle, launch.distance, launch.curl) == (1 + HB.spread(0.8) * aim.sway, HB.reach(0.8), 0)


@pytest.mark.parametrize("grade", PENCILS)
@pytest.mark.parametrize(("pressure", "steady"), [(0.4, 0), (0.8, 0), (1, 0), (1, 1), (1, 2)])
def test_a_random_release_skips_as_often_as_a_lucky_flick_and_a_good_one_never(grade, pressure, steady):
    hand = HeldPencil.of(Player("A", pencil=grade, steady=steady))
    timed = skip_rate(hand, [Aim(0, pressure, moment) for moment in MOMENTS])
    assert timed == pytest.approx(hand.skip_chance(pressure), abs=0.003)
    assert timed == pytest.approx(skip_rate(hand, [Aim(0, pressure)] * 3000), abs=0.03)
    good = [Aim(0, pressure, sweeps + off) for sweeps in range(20) for off in (-0.2, 0, 0.2)]
    assert skip_rate(hand, good) == 0


@pytest.mark.parametrize(("error", "rate"), [(0.03, 0.006), (0.06, 0.169)])
def test_how_often_an_hb_skips_at_full_pressure(error, rate):
    seconds = [NormalDist(0, error).inv_cdf((step + 0.5) / 4000) for step in range(4000)]
    aims = [Aim(0, 1, late / HB.sweep(1)) for late in seconds]
    assert skip_rate(HB, aims) == pytest.approx(rate, abs=0.001)


def test_a_steady_hand_sways_slower_and_narrower():
    normal, steady = (HeldPencil.of(Player("A", steady=steady)) for steady in (0, 1))
    assert steady.sweep(1) > normal.sweep(1)
    assert steady.spread(1) < normal.spread(1)


def test_better_computers_time_better():
    easy, medium, hard = (skip_rate(HeldPencil.of(Player("A", bot)), [Aim(0, 1)] * 2000) for bot in LEVELS)
    assert HB.skip_chance(1) > easy > medium > hard > 0

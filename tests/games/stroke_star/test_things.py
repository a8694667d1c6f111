"""What the rules say of the things on the paper. The dots are at x = 30 and y = 60, 90, 120 and 150."""

import pytest

from game.core.errors import IllegalError, MalformedError
from game.flicking.stroke import Blotted, Gathered
from game.games.stroke_star import entries
from tests.games.stroke_star.races import box, race_for

NO_OBSTACLES = {"obstacles": 0}
HOLES = [[[60, 60], [200, 150]]]
JUMP = "stroke 58,60 > 202,150 230,150"
GATE = [[[150, 10], [150, 100]], [[150, 115], [150, 200]]]
SHUT_GATE = "obstacle 150,100 150,115"


@pytest.mark.parametrize(
    "thing", [{"bands": [[[50, 40], [50, 60]]]}, {"planets": [{"at": [50, 64.9], "radius": 5}]}], ids=str
)
def test_no_stroke_touches_a_band_or_a_planet(thing):
    with pytest.raises(IllegalError, match="may not touch"):
        race_for(1, "stroke 70,60", **thing)


def test_a_planet_is_no_part_of_the_sky():
    with pytest.raises(IllegalError, match="middle must lie in the sky"):
        race_for(2, "obstacle 90,50 110,50", planets=[{"at": [100, 50], "radius": 5}])


def test_a_band_is_a_wall_for_sealing():
    assert race_for(2, SHUT_GATE, bands=GATE).outcome.reason == "sealed"


def test_wax_and_wind_are_nothing_to_the_rules():
    things = {"wax": [box(20, 20, 99, 99)], "winds": [{"area": box(20, 20, 99, 99), "towards": 180}]}
    log = ("obstacle 80,30 80,50", "stroke 70,90", "stroke 50,95")
    assert race_for(2, *log, **things).details() == race_for(2, *log).details()


@pytest.mark.parametrize(("y", "lost"), [(101.99, False), (102, True), (110, True), (118.01, False)])
def test_a_stroke_that_ends_in_ink_moves_cuts_and_gathers_nothing(y, lost):
    things = {"blots": [box(42, 102, 58, 118)], "stardust": [[50, 70]]}
    state, events = race_for(2, "pass", "stroke 70,90", **things).apply(f"stroke 50,60 50,{y}")
    assert state.dots == (((30, 60), (70, 90)) if lost else ((50, y), (50, 90)))
    assert (events == [Blotted()], state.dust_of(0), state.step) == (lost, int(not lost), (1, "obstacle"))


def test_touching_the_star_wins_even_in_ink():
    assert race_for(1, "stroke 260,105 280,105", blots=[box(275, 95, 285, 115)]).winners == (0,)


def test_a_dot_may_be_cut_back_into_ink():
    state = race_for(2, "pass", "stroke 70,90", "stroke 50,60 50,110", blots=[box(45, 85, 55, 95)])
    assert state.dots[1] == (50, 90)


@pytest.mark.parametrize(("y", "gathered"), [(64, 1), (64.01, 0)])
def test_stardust_is_gathered_from_4_mm(y, gathered):
    assert race_for(1, "stroke 70,60", stardust=[[50, y]]).details()["stardust"] == [gathered]


def test_stardust_goes_to_the_first_for_good_and_buys_an_obstacle_at_once():
    state, events = race_for(3, options=NO_OBSTACLES, stardust=[[60, 60]]).apply("stroke 70,60")
    assert (events, state.step) == ([Gathered(0, (60, 60))], (0, "obstacle"))
    state = race_for(
        3, "stroke 70,60", "pass", "stroke 40,50 60,60", options=NO_OBSTACLES, stardust=[[60, 60]]
    )
    assert state.dots[0] == (37.5, 60)
    assert (state.details()["stardust"], state.obstacles_left(0), state.seat) == ([1, 0, 0], 1, 2)


@pytest.mark.parametrize(
    "log",
    [
        pytest.param(["stroke 56,60 > 204,150"], id="from rim to rim"),
        pytest.param(["stroke 200,148 > 60,62 80,60"], id="the other way"),
        pytest.param(["stroke 60,60", "stroke 80,60"], id="resting in a hole and leaving it"),
        pytest.param(["stroke 58,60>202,150"], id="without spaces"),
    ],
)
def test_legal_strokes_at_a_wormhole(log):
    end = entries.read(log[-1])
    assert race_for(1, *log, wormholes=HOLES).dots == ((end.beyond or end.points)[-1],)


@pytest.mark.parametrize(
    "stroke",
    [
        pytest.param("55.99,60 > 200,150", id="short of the hole"),
        pytest.param("60,60 > 204.01,150", id="beside the twin"),
        pytest.param("60,60 > 62,60", id="to the same hole"),
        pytest.param("60,60 > 250,40", id="to another pair"),
        pytest.param("> 200,150", id="from nowhere"),
        pytest.param("100,40 > 288,40", id="to beyond the outline"),
    ],
)
def test_illegal_jumps(stroke):
    others = [[[90, 180], [250, 40]], [[100, 40], [285, 40]]]
    with pytest.raises(IllegalError, match="from a wormhole to its twin"):
        race_for(1, f"stroke {stroke}", wormholes=HOLES + others)


@pytest.mark.parametrize("entry", ["stroke 60,60 >", "stroke 60,60 > 200,150 > 60,60", "obstacle 1,2 > 3,4"])
def test_malformed_jumps(entry):
    with pytest.raises(MalformedError):
        entries.read(entry)


def test_a_stroke_is_still_stopped_beyond_the_jump():
    with pytest.raises(IllegalError, match="may not touch"):
        race_for(1, JUMP, wormholes=HOLES, walls=[[[220, 140], [220, 160]]])


def test_a_jump_cuts_and_gathers_nothing_but_its_far_leg_does():
    things = {"options": NO_OBSTACLES, "wormholes": HOLES, "stardust": [[130, 105], [225, 152]]}
    state = race_for(2, "stroke 180,90 220,130 220,170", JUMP, **things)
    assert (state.dots[1], state.stardust) == ((220, 150), ((130, 105),))


def test_a_jump_over_the_star_does_not_touch_it():
    assert not race_for(1, "stroke 265,60 > 265,150", wormholes=[[[265, 60], [265, 150]]]).winners


@pytest.mark.parametrize(
    ("cut", "dot"),
    [("180,90", (230, 150)), ("220,170 220,140", (220, 150)), ("220,170 220,40 50,40 50,70", (50, 60))],
)
def test_a_jump_cannot_be_cut_but_either_leg_can(cut, dot):
    state = race_for(2, "stroke", JUMP, f"stroke {cut}", options=NO_OBSTACLES, wormholes=HOLES)
    assert state.dots[0] == dot


def test_an_obstacle_may_cross_a_jump_but_not_touch_a_hole():
    state = race_for(2, "pass", "stroke", JUMP, wormholes=HOLES)
    assert not state.seals(((130, 95), (130, 115)))
    assert not state.seals(((64.01, 50), (64.01, 70)))
    with pytest.raises(IllegalError, match="touch a wormhole"):
        state.seals(((64, 50), (64, 70)))


@pytest.mark.parametrize(
    ("wormholes", "sealed"),
    [
        (HOLES, False),
        ([[[60, 60], [99, 30]]], True),
        ([[[60, 60], [110, 30]], [[130, 30], [200, 150]]], False),  # By way of the closed room.
    ],
)
def test_wormholes_are_ways_to_the_star(wormholes, sealed):
    room = [*box(105, 20, 140, 40), [105, 20]]
    assert bool(race_for(2, SHUT_GATE, walls=[*GATE, room], wormholes=wormholes).outcome) == sealed

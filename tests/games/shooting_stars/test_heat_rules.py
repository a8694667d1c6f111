"""The rules of a heat, beyond what the example records show."""

from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.core.errors import IllegalError, MalformedError
from game.core.play.shares import shares_of
from game.core.records.record import Player
from game.core.tasks import finish
from game.flicking.stroke import Cut
from game.games.shooting_stars.chance import hand_of
from game.games.shooting_stars.events import Arrived, Ended
from tests.games.shooting_stars.heats import SHEET, heat, match

BLOT = SHEET | {"blots": [[[60, 50], [80, 50], [80, 70], [60, 70]]]}
HOLES = SHEET | {"wormholes": [[[60, 60], [150, 40]]]}


def test_what_is_left_of_a_cut_stroke_keeps_its_time():
    cut = heat("flick 0 500 70,60", "flick 1 1000 60,90 60,50")
    assert (cut.wet(0, 4499), cut.dry(0, 4499)) == ((((30, 60), (60, 60)),), ())
    assert (cut.wet(0, 4500), cut.dry(0, 4500)) == ((), (((30, 60), (60, 60)),))


def test_a_cut_at_the_very_start_of_the_wet_end_leaves_the_dry_strokes():
    cut = heat("flick 0 0 70,60", "flick 0 3000 110,60", "flick 1 5000 70,90 70,40")
    assert (cut.paths[0].strokes, cut.drawn_at[0]) == ((((30, 60), (70, 60)),), (0,))


def test_the_first_millimetre_is_harmless():
    assert heat("flick 1 0 50,90 50,40", "flick 0 100 49.5,60", "flick 0 2100 70,60").dots[1] == (50, 40)


def test_a_stroke_that_ends_in_ink_is_rubbed_out_and_still_needs_sharpening():
    inked = heat("flick 0 500 70,60", sky=BLOT)
    assert (inked.dots[0], inked.ready_at(0), inked.drawn_at[0]) == ((30, 60), 2500, ())


def test_both_legs_of_a_jump_are_wet_and_the_jump_is_no_line():
    jump = "flick 0 0 58,60 > 152,40 180,40"
    assert heat(jump, "flick 1 10 100,90 100,20", sky=HOLES).dots[0] == (180, 40)
    assert heat(jump, "flick 1 10 170,90 170,20", sky=HOLES).dots[0] == (170, 40)
    assert heat(jump, "flick 1 10 40,90 40,20", sky=HOLES).dots[0] == (40, 60)


def test_a_stroke_cuts_on_its_way_home_and_is_then_safe():
    after, events = heat("flick 0 0 100,60 100,150", seats=3).apply("flick 1 10 262,105")
    assert [type(event) for event in events] == [Cut, Arrived]
    assert after.apply("flick 2 20 200,120 200,80")[0].dots[1] == (262, 105)
    assert (after.winners, after.deadline) == ((), 10_010)


def test_the_last_arrival_ends_the_heat():
    after, events = heat("flick 1 0 262,105").apply("flick 0 10 262,103")
    assert (after.winners, after.places, events) == ((1,), (2, 1), [Arrived(0, 2), Ended()])


def test_those_who_stay_out_are_placed_by_their_way_left_and_nobody_wins():
    ended = heat("flick 0 0 100,60", "flick 2 0 200,120", "end", seats=3)
    assert (ended.places, ended.winners, ended.over) == ((2, 3, 1), (), True)


def test_each_entry_counts_for_the_seat_that_it_names():
    played = match("flick 1 0 40,90", "flick 1 2000 50,90", "flick 0 2000 40,60", "end")
    assert (played.movers[:3], played.turns) == ([1, 1, 0], (1, 2))


@pytest.mark.parametrize(
    ("log", "options"),
    [
        (["flick 2 0 40,60"], {}),
        (["flick 0 90001 40,60"], {}),
        (["flick 1 999 40,90"], {"delays": [0, 1000]}),
        (["flick 0 0 262,105", "flick 0 3000 250,105"], {}),
        (["flick 0 0 5,60"], {}),
        (["end", "end"], {}),
    ],
)
def test_illegal_entries_are_refused(log, options):
    with pytest.raises(IllegalError, match=f"entry {len(log)}"):
        heat(*log, **options)


@pytest.mark.parametrize(
    "entry", ["flick", "flick 0 40,60", "flick 0 1.5 40,60", "flick -1 0", "end 3", "snap"]
)
def test_malformed_entries_are_refused(entry):
    with pytest.raises(MalformedError):
        heat(entry)


@pytest.mark.parametrize("options", [{"delays": [0]}, {"sheltered": [2]}, {"drying": -1}])
def test_options_that_do_not_fit_the_field_are_refused(options):
    with pytest.raises(MalformedError, match=next(iter(options))):
        heat(**options)


points = st.tuples(st.integers(2, 28).map(lambda x: 10 * x), st.integers(2, 19).map(lambda y: 10 * y))


@given(st.lists(st.tuples(st.integers(0, 3), st.integers(0, 2500), points), max_size=25))
def test_no_flick_touches_what_is_dry_sheltered_or_home(flicks):
    state, time = heat(seats=4, sheltered=[0], sharpening=500), 0
    for seat, wait, (x, y) in flicks:
        before, time = state, time + wait
        with suppress(IllegalError):
            state, _events = before.apply(f"flick {seat} {time} {x},{y}")
        for other in set(state.seats) - {seat}:
            assert state.dry(other, time) == before.dry(other, time)
            assert before.can_be_cut(other) or state.paths[other] == before.paths[other]
        for path, times in zip(state.paths, state.drawn_at, strict=True):
            assert len(path.strokes) == path.boxes.shape[1] == len(times)
            assert list(times) == sorted(times)
            ends = [path.start, *(stroke[-1] for stroke in path.strokes)]
            assert ([stroke[0] for stroke in path.strokes], path.dot) == (ends[:-1], ends[-1])


def test_deeds_go_to_the_seat_that_flicked_and_to_the_seat_that_was_cut():
    record = match("flick 1 0 70,90", "flick 0 100 50,60 50,100", "flick 0 2100 262,105", "end").record
    deeds = {share.seat: share.deeds for share in finish(shares_of(match(), record))}
    cutter, victim = deeds[0], deeds[1]
    assert (cutter["cut"].total, cutter["home"].total, cutter["stroke"].count) == (1, 2100, 2)
    assert (victim["was cut"].count, victim["stroke"].total, "cut" in victim) == (1, 40, False)


def test_a_heats_pencil_mostly_skips_at_full_pressure_and_never_when_gentle():
    hand = hand_of(Player("Ada"))
    assert (hand.skip_chance(1), hand.skip_chance(0.4)) == (pytest.approx(0.72), 0)

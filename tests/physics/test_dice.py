import math
from collections import Counter
from itertools import combinations
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.physics import cube
from game.physics.dice import TRAY, Toss, throw


class Loaded(Random):
    """The same luck for the motion, with the starting rotations dictated."""

    def __init__(self, seed, rotations):
        super().__init__(seed)
        self.rotations = list(rotations)

    def choice(self, _):
        return self.rotations.pop(0)


def test_there_are_24_different_rotations_and_opposite_faces_add_up_to_seven():
    assert (
        len({tuple(round(part) for axis in cube.axes(turn) for part in axis) for turn in cube.ROTATIONS})
        == 24
    )
    assert {sum(pair) for pair in cube.FACES} == {7}


@pytest.mark.parametrize("toss", [Toss(), Toss((5, 3), (0, 0)), Toss((0, 0), (-900, 40))])
def test_one_motion_under_all_24_rotations_shows_each_face_four_times(toss):
    others = cube.ROTATIONS[5], cube.ROTATIONS[17]
    throws = [throw(3, toss, Loaded(7, [others[0], turn, others[1]])) for turn in cube.ROTATIONS]
    assert all(each.clip == throws[0].clip for each in throws)
    assert Counter(each.faces[1] for each in throws) == dict.fromkeys(range(1, 7), 4)
    assert len({each.faces[::2] for each in throws}) == 1


def test_every_die_draws_a_rotation_of_its_own():
    assert len(set(throw(6, Toss(), Random(1)).rotations)) > 3


extreme = st.sampled_from([0, 1e-9, -1e9, 1e9]) | st.floats(-60, 60)


@given(st.integers(1, 6), st.tuples(extreme, extreme), st.tuples(extreme, extreme), st.integers(0, 999))
def test_any_gesture_ends_soon_with_the_dice_flat_apart_and_in_the_tray(count, at, velocity, seed):
    thrown = throw(count, Toss(at, velocity), Random(seed))
    assert 0.8 < thrown.seconds <= 1.8
    assert all(
        0.4 < x < TRAY[0] - 0.4 and 0.4 < y < TRAY[1] - 0.4 for step in thrown.clip for x, y, *_ in step
    )
    before, last = thrown.clip[-2:]
    assert all(math.dist(a[:2], b[:2]) > math.sqrt(2) for a, b in combinations(last, 2))
    assert all(pose.height == 0 and cube.top(pose.turn)[1][2] > 0.9999 for pose in last)
    assert all(math.dist(a[:3], b[:3]) < 0.005 for a, b in zip(before, last, strict=True))


def test_clacks_come_from_the_felt_the_rim_and_other_dice():
    assert {clack.against for clack in throw(6, Toss(), Random(1)).clacks} == {"felt", "rim", "die"}

import pytest

from game.flicking.paths import Path

HAIRPIN = Path((0, 0)).extended(((0, 0), (20, 0), (40, 0))).extended(((40, 0), (40, 10), (0, 10)))


def test_a_cut_splits_one_stroke_and_erases_the_later_ones():
    kept, lost = HAIRPIN.cut_by(((30, -5), (30, 5)))
    assert kept.strokes == (((0, 0), (20, 0), (30, 0)),)
    assert lost == (((30, 0), (40, 0)), HAIRPIN.strokes[1])


@pytest.mark.parametrize(
    ("stroke", "dot"),
    [
        pytest.param(((30, 15), (30, -5)), (30, 0), id="across two strokes"),
        pytest.param(((15, -5), (15, 5), (5, 5), (5, -5)), (5, 0), id="twice across one piece"),
        pytest.param(((50, 0), (25, 0)), (25, 0), id="along the path"),
    ],
)
def test_the_crossing_nearest_the_start_counts(stroke, dot):
    assert HAIRPIN.cut_by(stroke)[0].dot == dot


@pytest.mark.parametrize(("y", "cuts"), [(0, False), (-0.99, False), (-1.01, True)])
def test_the_first_millimetre_cuts_nothing(y, cuts):
    assert bool(HAIRPIN.cut_by(((30, y), (30, 5)))[1]) == cuts


def test_a_stroke_that_ends_on_the_path_cuts_it():
    assert HAIRPIN.cut_by(((30, -5), (30, 0)))[0].dot == (30, 0)


def test_a_cut_through_the_start_erases_everything():
    assert HAIRPIN.cut_by(((0, -5), (0, 5))) == (Path((0, 0)), HAIRPIN.strokes)


def test_a_cut_at_a_joint_leaves_no_empty_stroke():
    kept, lost = HAIRPIN.cut_by(((35, -5), (45, 5)))
    assert (kept.strokes, lost) == (HAIRPIN.strokes[:1], HAIRPIN.strokes[1:])


def test_touching_the_dot_loses_nothing():
    assert HAIRPIN.cut_by(((0, 5), (0, 15)))[1] == ()


@pytest.mark.parametrize("x", [0, 20, 30])
def test_repeated_points_do_no_harm(x):
    path = Path((0, 0)).extended(((0, 0), (0, 0), (20, 0), (20, 0), (40, 0)))
    assert path.cut_by(((x, -5), (x, -5), (x, 0), (x, 0), (x, 5)))[0].dot == (x, 0)

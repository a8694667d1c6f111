import math
from random import Random

import pytest

from game.core.errors import IllegalError
from game.core.plane import ahead
from game.sky.checks import require_playable
from game.sky.model import read_sky
from game.sky.terrain import terrain_of
from tests.games.stroke_star.races import box, sky

BOW_TIE = [[100, 20], [120, 40], [120, 20], [100, 40]]


def checked(**changes):
    return require_playable(read_sky(sky(**changes)))


def gate(width):
    return [[[150, 10], [150, 100]], [[150, 100 + width], [150, 200]]]


def scribble(points):
    luck = Random(1)
    return [[luck.uniform(60, 240), luck.uniform(30, 180)] for _ in range(points)]


def groups(points, size):
    return [points[at : at + size] for at in range(0, len(points), size)]


@pytest.mark.parametrize(
    ("changes", "refusal"),
    [
        ({"outline": BOW_TIE}, "outline: crosses itself"),
        ({"islands": [BOW_TIE]}, "islands[0]: crosses itself"),
        ({"starts": [[30, 80], [30, 80]]}, "starts: the two dots are in the same place"),
        ({"starts": [[30, 80], [5, 80]]}, "starts[1]: the dot is outside the sky"),
        ({"islands": [box(20, 70, 40, 90)]}, "starts[0]: the dot is outside the sky"),
        ({"islands": [box(0, 0, 297, 210)]}, "starts[0]: the dot is outside the sky"),
        ({"walls": [[[20, 80], [40, 80]]]}, "starts[0]: the dot is on a line"),
        ({"starts": [[30, 80], [260, 105]]}, "starts[1]: the dot is on the star"),
        ({"star": {"at": [295, 105]}}, "star: cannot be reached from starts[0]"),
        ({"islands": [box(250, 90, 280, 120)]}, "star: cannot be reached from starts[0]"),
        ({"walls": [[[10, 100], [99, 100], [99, 200]]]}, "star: cannot be reached from starts[1]"),
        ({"walls": gate(2.98)}, "star: cannot be reached"),
    ],
)
def test_unplayable_skies(changes, refusal):
    with pytest.raises(IllegalError) as error:
        checked(**changes)
    assert str(error.value).startswith(refusal)


@pytest.mark.parametrize(
    "changes",
    [
        pytest.param({"walls": gate(3)}, id="a gap of exactly 3 mm"),
        pytest.param({"outline": box(10, 10, 287, 200)[::-1]}, id="an outline drawn the other way"),
        pytest.param({"walls": [BOW_TIE]}, id="a wall that crosses itself"),
        pytest.param({"star": {"at": [290, 105]}}, id="a star half outside"),
        pytest.param({"starts": [[10.1, 10.1], [30, 130]]}, id="a dot in a corner"),
    ],
)
def test_playable_skies(changes):
    checked(**changes)


def test_the_sky_is_the_outline_less_all_islands():
    terrain = terrain_of(checked(islands=[box(100, 0, 120, 50), box(110, 40, 130, 60)]))
    assert terrain.area.area == 277 * 190 - 20 * 40 - 20 * 20 + 10 * 10


def test_a_smooth_sky_at_the_limit_loads():
    angles = [math.tau * step / 20_000 for step in range(20_000)]
    checked(outline=[ahead((150, 105), angle, 140 + 3 * math.sin(40 * angle)) for angle in angles])


@pytest.mark.parametrize(
    ("key", "size"), [("outline", None), ("walls", 19_992), ("walls", 2), ("islands", 3)], ids=str
)
def test_a_scribble_at_the_limit_is_refused(key, size):
    points = scribble(19_992)
    with pytest.raises(IllegalError, match=r"crosses itself|too tangled"):
        checked(**{key: groups(points, size) if size else points})

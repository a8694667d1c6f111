import pytest

from game.core.errors import MalformedError, NewerFormatError
from game.sky.model import SKY_POINTS, read_sky
from tests.games.stroke_star.races import box, sky


def test_optional_keys_have_defaults_and_unknown_ones_are_ignored():
    read = read_sky(sky(author="me"))
    assert (read.size, read.star.radius, read.islands, read.walls) == ((297, 210), 5, (), ())


def test_repeated_points_are_dropped_but_a_closed_wall_stays_closed():
    ring = [[20, 20], [40, 20], [40, 20], [40, 40], [20, 20]]
    read = read_sky(sky(islands=[ring], walls=[ring]))
    assert read.islands == (((20, 20), (40, 20), (40, 40)),)
    assert read.walls == (((20, 20), (40, 20), (40, 40), (20, 20)),)


def test_a_sky_survives_being_written():
    read = read_sky(sky(walls=[[[1, 2], [3, 4]]], doodles=[[[5, 6]]]))
    assert read_sky(read.document()) == read


@pytest.mark.parametrize(
    ("changes", "place"),
    [
        ({"format": "1"}, "format"),
        ({"outline": [[0, 0], [9, 9], [0, 0]]}, "outline"),
        ({"outline": box(-600, 0, 600, 100)}, "outline"),
        ({"outline": box(0, 0, 1001, 100)}, "outline[1][0]"),
        ({"islands": [box(1, 1, 2, 2), []]}, "islands[1]"),
        ({"walls": [[[1, 1], [1, 1]]]}, "walls[0]"),
        ({"starts": [[30, 80]]}, "starts"),
        ({"starts": [[30, 80], [float("nan"), 1]]}, "starts[1][0]"),
        ({"star": {"at": [99, 99], "radius": 0}}, "star.radius"),
        ({"size": [1001, 210]}, "size[0]"),
    ],
)
def test_a_fault_is_refused_with_its_place(changes, place):
    with pytest.raises(MalformedError) as refusal:
        read_sky(sky(**changes), "sky")
    assert str(refusal.value).startswith(f"sky.{place}:")


def test_a_later_format_is_told_apart():
    with pytest.raises(NewerFormatError):
        read_sky(sky(format=3))


def test_the_limit_on_points():
    doodle = [[number % 2, 0] for number in range(SKY_POINTS - 4)]
    read_sky(sky(doodles=[doodle]))
    with pytest.raises(MalformedError, match="20,001 points"):
        read_sky(sky(doodles=[doodle, [[0, 0]]]))

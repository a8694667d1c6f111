import json
import math
from random import Random

import pytest

from game.cli import main
from game.core.errors import IllegalError
from game.core.plane import ahead
from game.sky.checks import require_playable
from game.sky.geometry.terrain import terrain_of
from game.sky.model import read_sky
from tests.games.stroke_star.races import box, race, sky

SLIT = {"walls": [[[140, 49.88], [160, 49.88]], [[140, 50.12], [160, 50.12]]]}
BOW_TIE = [[100, 20], [120, 40], [120, 20], [100, 40]]


def checked(**changes):
    return require_playable(read_sky(sky(**changes)))


def gate(width):
    return [[[150, 10], [150, 100]], [[150, 100 + width], [150, 200]]]


def slot(width):
    return [[[40, 80 - width / 2], [28, 80 - width / 2], [28, 80 + width / 2], [40, 80 + width / 2]]]


OUT_OF_REACH = [
    {"walls": [[*box(260, 100, 270, 110), [260, 100]]]},  # A box that the star just fills.
    {"walls": [[[260.05, 10], [260.05, 200]]]},
    {"walls": [[[260.5, 10], [260.5, 200]]]},  # The dot could rest on the star's very edge, and no nearer.
    {"star": {"at": [291.8, 105]}},
    {"walls": slot(0.6)},
]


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
        (SLIT | {"format": 2, "wormholes": [[[150, 50], [200, 150]]]}, "wormholes[0][0]: too cramped"),
        *((changes, "star: cannot be reached from starts[0] (a pencil stops") for changes in OUT_OF_REACH),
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
        pytest.param({"walls": [[[260.6, 10], [260.6, 200]]]}, id="a star that just shows past a wall"),
        pytest.param({"star": {"at": [286.3, 199.3], "radius": 0.2}}, id="a speck of a star in a corner"),
        pytest.param({"walls": slot(2)}, id="a dot in a slot that a pencil fits"),
        pytest.param({"starts": [[10.1, 10.1], [30, 130]]}, id="a dot in a corner"),
    ],
)
def test_playable_skies(changes):
    checked(**changes)


@pytest.mark.parametrize("changes", OUT_OF_REACH)
def test_a_record_begun_on_a_sky_out_of_reach_opens_but_no_new_game_does(changes, tmp_path, capsys):
    assert race("pass", "stroke 50,130", **changes).dots[1] == (50, 130)
    (file := tmp_path / "sky.json").write_text(json.dumps(sky(**changes)))
    assert main(["check", str(file)]) == 1
    for command in ("simulate", "play"):
        assert main([command, "stroke-star", "--players", "easy,easy", "--sky", str(file)]) == 1
        assert "star: cannot be reached" in capsys.readouterr().err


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


def test_a_fine_net_of_walls_is_refused_for_a_new_game_only():
    places = [50 + step / 2 for step in range(142)]
    net = [[[at, 49], [at, 122]] for at in places] + [[[49, at], [122, at]] for at in places]
    with pytest.raises(IllegalError, match="walls: too tangled to play on: the limit is 20,000 crossings"):
        checked(walls=net)
    assert race("pass", walls=net).step.action == "stroke"

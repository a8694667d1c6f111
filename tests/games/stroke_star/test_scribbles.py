"""Legal files that no hand would make. Work is counted, not timed."""

from random import Random

import pytest
import shapely

from game.core.errors import MalformedError
from game.editor.view import pictures
from game.games.stroke_star import entries
from game.games.stroke_star.view import marks
from game.sky.model import read_sky
from game.ui.art import Art
from tests import records
from tests.games.stroke_star.races import race, sky

MOST_SVG = 20_000  # Characters in one picture.


def scribble(count, seed=1):
    luck = Random(seed)
    return [(round(luck.uniform(60, 240), 1), round(luck.uniform(30, 180), 1)) for _ in range(count)]


def stroke(count, seed=1):
    return entries.write("stroke", scribble(count, seed))


@pytest.fixture
def no_heavy_art(monkeypatch):
    render = Art.render

    def weighed(art, scale, area):
        assert len(art.source) < MOST_SVG
        assert area.w * area.h < 10**7
        return render(art, scale, area)

    monkeypatch.setattr(Art, "render", weighed)


@pytest.mark.usefixtures("robot", "no_heavy_art")
@pytest.mark.parametrize(
    "changes",
    [
        pytest.param({"doodles": [scribble(19_990)]}, id="a doodle"),
        pytest.param({"doodles": [[point] for point in scribble(5000)]}, id="dots"),
        pytest.param({"walls": [scribble(5000)]}, id="a wall"),
        pytest.param({"islands": [scribble(3, seed) for seed in range(300)]}, id="islands"),
    ],
)
def test_a_scribbled_sky_is_drawn_without_antialiasing(changes):
    assert pictures.png(read_sky(sky(**changes))) != pictures.png(read_sky(sky()))


@pytest.mark.usefixtures("no_heavy_art")
def test_scribbled_strokes_are_replayed_without_antialiasing(robot):
    table = records.sit_down(robot, records.race("pass"))
    for seed in (1, 2):
        table.reenact(stroke(5000, seed), "")
        robot.until(lambda: not table.timeline.current, 5)
    assert len(table.shown.paths[0].strokes[0]) == 5001
    assert len(table.shown.paths[1].strokes[0]) < 10


@pytest.mark.usefixtures("no_heavy_art")
def test_a_note_of_an_impossible_skip_is_not_drawn(robot):
    table = records.sit_down(robot, records.race("pass"))
    table.reenact("stroke 50,130", "skipped -1999,-1999 1999,1999")
    robot.wait(3)
    assert (table.shown.dots[1], table.match.record.notes) == ((50, 130), {})


def test_a_cut_does_not_look_for_where_the_stroke_crosses_itself(monkeypatch):
    sizes, intersection = [], shapely.intersection

    def measured(a, b, **details):
        sizes.append(shapely.get_num_coordinates(a).max())
        return intersection(a, b, **details)

    before = race("pass", stroke(5000))
    monkeypatch.setattr(shapely, "intersection", measured)
    _, [cut] = before.apply(stroke(500, 2))
    assert (cut.seat, sizes) == (1, [2])


def test_of_an_endless_path_the_latest_strokes_are_drawn():
    strokes = [((number, 0),) * 30 for number in range(1500)]
    assert (marks.latest(strokes), marks.latest(strokes[:9])) == (strokes[500:], strokes[:9])


def test_a_stroke_has_a_limit_on_points():
    with pytest.raises(MalformedError, match="20,001 points and the limit is 20,000"):
        race("pass", stroke(20_001))


def test_paths_that_keep_missing_each_other_have_a_limit():
    """Side by side on a slant, so that every stroke must be tried against all of the other's."""
    there = ["pass", "stroke 90,190", "stroke 140,190", "pass"]
    back = ["pass", "stroke 30,130", "stroke 30,80", "pass"]
    assert race(*(there + back) * 170).round == 341
    with pytest.raises(MalformedError, match="too tangled: the limit is 100,000,000"):
        race(*(there + back) * 170, options={"cutting_rounds": 1000})

"""Legal files that no hand would make. Work is counted, not timed."""

from random import Random

import pytest

from game.editor.view.files import pictures
from game.games.stroke_star import entries
from game.scenes.faces import medallion
from game.sky.model import read_sky
from game.ui.render.art import Art
from tests.games.stroke_star.races import sky
from tests.support import records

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
    monkeypatch.setattr(medallion, "medallion", lambda *_: Art())  # Faces are large, whatever the file.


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
        table.send(stroke(5000, seed))
        robot.until(lambda: table.idle, 5)
    assert len(table.shown.paths[0].strokes[0]) == 5001
    assert len(table.shown.paths[1].strokes[0]) < 10


@pytest.mark.usefixtures("no_heavy_art")
def test_a_note_of_an_impossible_skip_is_not_drawn(robot):
    record = records.race("pass", "stroke 50,130", notes={2: "skipped -1999,-1999 1999,1999"})
    robot.app.navigator.watch(record)
    table, heard = robot.app.scene, []
    table.host.listeners.append(heard.append)
    robot.wait(4)
    assert (table.shown.dots[1], heard[-1].move.motion.flick.second_mark) == ((50, 130), ())

import math

import pytest

from game.sky.checks import require_playable
from game.sky.model import KINDS
from tests.support.records import showing
from tools.drive.tours.editor import DRAGS, draw, draw_everything, editor_of, lay, loop, play_to_the_end


@pytest.fixture
def outlined(robot, editor):
    draw(robot, loop((148, 105), 80, 1.5))
    return editor


def test_a_sky_with_every_kind_of_thing_is_drawn_and_played_to_the_end(robot, editor):
    draw_everything(robot)
    sky = require_playable(editor.file.sky)
    assert (sky.kinds, len(sky.starts), sky.format) == (list(KINDS), 4, 2)
    robot.click("play-the-computer")
    play_to_the_end(robot)
    assert showing(robot) == "Results"
    assert robot.app.scene.match.state.outcome.reason == "star"


@pytest.mark.parametrize("key", KINDS)
def test_each_thing_is_laid_mirrored_and_undone(robot, outlined, key):
    bare = outlined.file.sky
    robot.click("reflect" if key in ("planets", "wormholes") else "mirror")
    lay(robot, key, *((x, y - 30 * (key in ("planets", "wormholes"))) for x, y in DRAGS[key][:2]))
    assert len(getattr(outlined.file.sky, key)) in (2, 4)
    robot.click("undo")
    assert outlined.file.sky == bare


def test_a_wind_blows_the_way_that_it_was_dragged_and_can_be_turned(robot, outlined):
    lay(robot, "winds", (120, 70), (120, 130))
    assert outlined.file.sky.winds[0].towards == pytest.approx(90, abs=2)
    robot.click("select")
    draw(robot, [(120, 75)])
    robot.click("veer-right")
    assert outlined.file.sky.winds[0].towards == pytest.approx(105, abs=2)


def test_a_test_flick_bounces_off_a_band_and_changes_nothing(robot, outlined):
    lay(robot, "bands", (150, 80), (150, 130))
    sky = outlined.file.sky
    robot.click("flick")
    draw(robot, [(130, 105), (100, 105), (50, 105)])
    [tried] = editor_of(robot).workspace.flicks.tried
    assert math.dist(tried.flick.bounces[0], (149.5, 105)) < 1.5
    assert tried.flick.end[0] < 140
    assert outlined.file.sky == sky

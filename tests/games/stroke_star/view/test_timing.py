"""The timed flick at the table."""

import math

import pygame
import pytest

from game.core.plane import bearing, length
from game.flicking.pencils import Aim
from game.games.stroke_star.view.animation.race_beats import RaceAnimations
from tests.support.records import flicking, race, sit_down
from tools.drive.tours.racing import pull_for

HARD = Aim(0, 1)


def by_mouse(robot):
    start, end = pull_for(HARD)
    robot.pull(start, end)
    return lambda: robot.release(end)


def by_keys(robot):
    for _ in range(12):
        robot.key(pygame.K_UP)
    return lambda: robot.key(pygame.K_RETURN)


def by_pad(robot):
    robot.tilt((-1, 0))
    return lambda: robot.button(pygame.CONTROLLER_BUTTON_A)


@pytest.fixture
def robot(launch):
    return launch(frame_rate=60)


@pytest.fixture
def noticed(robot, monkeypatch):
    """Every sound and exclamation."""
    noticed = []
    monkeypatch.setattr(robot.app.sound, "play", lambda name, *_, **__: noticed.append(name))
    monkeypatch.setattr(RaceAnimations, "exclaim", lambda _, words, *__, **___: noticed.append(words))
    return noticed


@pytest.mark.parametrize("pull", [by_mouse, by_keys, by_pad])
def test_the_stroke_leaves_along_the_line_as_it_stood_on_the_screen(robot, pull):
    table = sit_down(robot, race("pass"))
    let_go = pull(robot)
    robot.until(lambda: 0.3 < table.hand.aim.sway < 0.5)
    aim = table.hand.aim
    let_go()
    [stroke] = table.match.state.paths[1].strokes
    assert bearing(stroke[0], stroke[-1]) == pytest.approx(aim.angle + math.radians(12) * aim.sway, abs=0.003)
    assert length(stroke) == pytest.approx(60, abs=1)


def test_a_clean_release_is_seen_and_heard(robot, noticed):
    table = sit_down(robot, race("pass"))
    let_go = by_mouse(robot)
    robot.until(lambda: abs(table.hand.aim.sway) < 0.1)
    let_go()
    robot.wait(2)
    assert {"clean", "Clean!"} <= set(noticed)
    assert not table.match.record.notes


@pytest.mark.parametrize(("side", "word"), [(-1, "early"), (1, "late")])
def test_a_skip_says_how_early_or_late_it_was(robot, noticed, side, word):
    table = sit_down(robot, race("pass"))
    let_go = by_mouse(robot)
    robot.until(lambda: 0.35 < side * table.hand.aim.lateness < 0.45)
    off = abs(table.hand.aim.lateness) * table.pencil(1).sweep(1)
    let_go()
    robot.wait(2)
    assert f"Skipped: {off:.2f} s {word}" in noticed
    assert "clean" not in noticed
    assert length(table.match.state.paths[1].strokes[0]) < 35


def test_each_player_flicks_in_their_own_style(robot):
    table = sit_down(robot, race("pass", players=(flicking("timed")[0], flicking("lucky")[1])))
    let_go = by_mouse(robot)
    assert table.hand.aim.phase is None
    let_go()
    robot.until(lambda: table.action)
    robot.hesitate()
    by_mouse(robot)
    assert table.hand.aim.phase is not None


def test_under_reduced_motion_no_line_sways_unless_it_was_chosen(robot):
    robot.app.change_settings(calm=True)
    table = sit_down(robot, race("pass"))
    by_mouse(robot)
    assert table.hand.aim.phase is None

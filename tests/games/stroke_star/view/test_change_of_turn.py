"""The banner that announces a player, the doodles that fade, and the coin that names the first to flick."""

import pygame
import pytest

from game.flicking.pencils import Aim
from tests.support.records import OPEN_SHEET, race, sit_down
from tools.drive.tours.racing import flick, pull_for

GENTLY = Aim(0, 0.2)


@pytest.mark.parametrize("calm", [False, True])
def test_each_turn_is_announced_once_and_gives_way_to_a_pull(robot, monkeypatch, calm):
    heard = []
    monkeypatch.setattr(robot.app.sound, "play", lambda name, *_, **__: heard.append(name))
    robot.app.change_settings(calm=calm)
    table = sit_down(robot, race())
    flick(robot, table, GENTLY)
    robot.until(lambda: table.person_to_play)
    assert (table.herald.showing, heard.count("turn")) == (True, 2)
    robot.hesitate()
    robot.pull(*pull_for(GENTLY))
    assert table.hand.aim
    assert not table.herald.showing
    robot.key(pygame.K_ESCAPE)
    robot.click("pause")
    robot.key(pygame.K_ESCAPE)
    assert (robot.app.scene, heard.count("turn")) == (table, 2)


def test_doodles_fade_once_paths_are_drawn_and_stay_in_sight(robot):
    sky, canvas = OPEN_SHEET | {"doodles": [[[180, 40], [240, 40]]]}, robot.app.window.canvas

    def darkness(*log):
        table = sit_down(robot, race(*log, sky=sky))
        robot.wait(4)
        x, y = canvas.to_pixel(table.sheet.at((210, 40)))
        shades = [sum(canvas.surface.get_at((x, y + down))[:3]) for down in range(-4, 5)]
        return max(shades) - min(shades)

    fresh, faded = darkness(), darkness("pass", "stroke 40,130", "stroke 40,80")
    assert 0.25 * fresh < faded < 0.6 * fresh

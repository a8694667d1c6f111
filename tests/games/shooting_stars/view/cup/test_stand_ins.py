"""A computer can take the seat of someone whose pad has dropped out, and they can take it back."""

import pygame
import pytest
from msgspec.structs import replace

from game.core.records.night import Fixture, Night
from game.night.evening import Evening
from game.night.view.mode import night_table
from game.night.view.standings import screen_for
from game.storage import nights
from game.ui.input.devices import Pad
from tests.games.shooting_stars.view.cup.test_cup_screens import ADA, BEN, after_a_heat
from tests.support.records import showing
from tools.drive.crowd import Crowd, press
from tools.drive.tours.shooting_stars import heat_table


def move_to_a_night(robot, record):
    """Open this heat again as the round of a game night."""
    players = tuple(replace(player, colour=seat) for seat, player in enumerate((ADA, BEN)))
    app, night = robot.app, Night(2, players, (Fixture(0, "shooting-stars", (0, 1)),))
    evening = Evening(app.home, nights.keep(app.home, nights.new_name(), night), night, app.luck)
    evening.save.store(replace(record, players=players))
    app.go(night_table(app, evening, lambda: screen_for(app, evening)))


@pytest.mark.parametrize("in_a_night", [False, True])
def test_a_computer_goes_on_from_where_a_pad_dropped_out(robot, in_a_night):
    after_a_heat(robot, to_come=2)
    if in_a_night:
        move_to_a_night(robot, heat_table(robot).host.match.record)
    Crowd(robot, (table := heat_table(robot)).aimers).wait(6)
    robot.post(pygame.CONTROLLERDEVICEREMOVED, instance_id=0)
    robot.until(lambda: showing(robot) == "Claiming")
    so_far = table.host.match.record.log
    robot.click("stand-in")
    host = robot.app.scene.host
    assert so_far
    assert (host.match.record.log, [player.bot for player in host.players]) == (so_far, ["medium", None])
    robot.until(lambda: len(host.match.record.log) > len(so_far))
    robot.click("pause", "who-plays", "player-1:person", "done")
    robot.until(lambda: showing(robot) == "Claiming")
    press(robot, Pad(1))
    assert robot.app.scene.aimers.device(0) == Pad(1)

"""A cup from the menu to its finale, through input events alone."""

import pygame

from game.catalog import GAMES
from game.core.records.record import Record
from game.games.shooting_stars.view.cup.finale import Finale
from game.games.shooting_stars.view.lobby.claiming import Claiming
from game.scenes.table.pause import Pause
from game.storage.saves import RECORDS
from game.ui.input.devices import Pad
from tools.drive.crowd import DEVICES, Crowd, press
from tools.drive.tours.shooting_stars import heat_table, play_the_heat_out


def test_a_mouse_three_pads_and_four_keys_play_a_cup_through_every_interruption(launch, monkeypatch):
    def start():
        robot = launch(frame_rate=10)
        monkeypatch.setattr(robot.loop, "draw", lambda seconds=0: None)  # The tour draws these screens.
        return robot

    robot = start()
    robot.click("shooting-stars")
    for device in DEVICES:
        press(robot, device)
    robot.click("start")
    table = heat_table(robot)
    heats, crowd = [table.host], Crowd(robot, table.aimers)
    crowd.wait(7)

    robot.button(pygame.CONTROLLER_BUTTON_START, 2)
    stopped_at = table.host.now
    robot.wait(2)
    assert isinstance(robot.app.scene, Pause)
    assert table.host.now == stopped_at
    robot.click("resume")
    crowd.wait(4)

    robot.post(pygame.CONTROLLERDEVICEREMOVED, instance_id=1)
    robot.step()
    stopped_at = table.host.now
    press(robot, Pad(0))  # A pad that has a seat cannot take another.
    robot.wait(2)
    assert isinstance(robot.app.scene, Claiming)
    assert table.host.now == stopped_at
    press(robot, Pad(5))
    assert table.aimers.device(DEVICES.index(Pad(1))) == Pad(5)
    play_the_heat_out(robot)

    Crowd(robot, heat_table(robot).aimers).wait(5)
    robot.app.quit()
    robot = start()
    robot.click("continue")
    robot.until(lambda: isinstance(robot.app.scene, Claiming))
    for device in reversed(DEVICES):
        press(robot, device)
    robot.click("go")
    assert [heat_table(robot).aimers.device(seat) for seat in range(8)] == list(reversed(DEVICES))
    for _ in range(4):
        heats.append(heat_table(robot).host)
        play_the_heat_out(robot)
    robot.until(lambda: isinstance(robot.app.scene, Finale))

    home = robot.app.home
    filed = sorted(
        (home.load(name, Record) for name in home.names(RECORDS)), key=lambda each: each.series.number
    )
    assert [record.series.number for record in filed] == [1, 2, 3, 4, 5]
    for record, played in zip(filed, heats, strict=True):
        assert {int(entry.split()[1]) for entry in record.log if entry != "end"} == set(range(8))
        assert GAMES["shooting-stars"].match(record).state == played.heat
    assert {seat for played in heats for seat in played.heat.home} == set(range(8))

    robot.app.navigator.watch(filed[0])
    replay = heat_table(robot)
    robot.until(lambda: replay.host.heat.over)
    assert replay.host.heat == heats[0].heat

"""Shooting Stars played from phones, among the other devices."""

import math

import pytest

from game.core.records.record import Player, Record
from game.games.shooting_stars import cup
from game.games.shooting_stars.manifest import GAME
from game.games.shooting_stars.view.cup.finale import Finale
from game.games.shooting_stars.view.cup.interval import Interval
from game.games.shooting_stars.view.lobby.claiming import Claiming
from game.games.shooting_stars.view.lobby.screen import Lobby
from game.phones.switch import switch_off
from game.scenes.modes.saved import saved_table
from game.sky.model import read_sky
from game.storage import people
from game.ui.input.devices import MOUSE, Pad
from tools.drive.crowd import Crowd, press
from tools.drive.phones import RobotPhone
from tools.drive.tours.shooting_stars import heat_table

SKY = {
    "format": 2,
    "name": "Field",
    "outline": [[10, 10], [287, 10], [287, 200], [10, 200]],
    "starts": [[40, 100], [55, 85]],
    "star": {"at": [130, 100], "radius": 9},
}
RIGHT, DOWN = (-0.55, 0), (0, -0.55)  # Pulls that flick at half pressure.


@pytest.fixture
def robot(launch, monkeypatch):
    robot = launch(frame_rate=20)
    monkeypatch.setattr(robot.loop, "draw", lambda seconds=0: None)  # The tour draws these screens.
    return robot


def phones_for(robot, *names):
    return [RobotPhone(robot, people.new_guest(robot.app.home, name)) for name in names]


def at_go(robot, *log):
    """Open a heat for Ada and Ben, who are both on phones."""
    pair = tuple(people.new_guest(robot.app.home, name) for name in ("Ada", "Ben"))
    phones = [RobotPhone(robot, player) for player in pair]
    robot.app.go(table := saved_table(robot.app, GAME, Record(2, GAME.id, pair, log, sky=SKY)))
    robot.until(lambda: not table.countdown.running)
    robot.step()
    return table, *phones


def flickers(host):
    return [int(entry.split()[1]) for entry in host.match.record.log]


def names(players):
    return [player.name for player in players]


def test_phones_are_seated_as_they_join_and_practise_beside_the_mouse(robot):
    (ada,) = phones_for(robot, "Ada")
    robot.click("shooting-stars")
    press(robot, MOUSE)
    (ben,) = phones_for(robot, "Ben")
    lobby = robot.app.scene
    assert names(lobby.players)[::2] == ["Ada", "Ben"]
    ben.flick(RIGHT)
    ada.flick(RIGHT)
    assert flickers(lobby.practice.host) == [2, 0]
    ben.tap("start")
    assert names(heat_table(robot).host.players)[:3] == names(lobby.players)


def test_a_phone_that_leaves_stays_out_until_it_asks_for_a_seat(robot):
    robot.click("shooting-stars")
    ada, _ben = phones_for(robot, "Ada", "Ben")
    ada.tap("options", "give-up-the-seat")
    assert not ada.parts("pull")
    assert names(robot.app.scene.players) == ["Ben"]
    ada.tap("take-a-seat")
    assert names(robot.app.scene.players) == ["Ben", "Ada"]


def test_a_ninth_phone_gets_the_first_seat_that_is_given_up(robot):
    robot.click("shooting-stars")
    first, *_others, ninth = phones_for(robot, *"ABCDEFGHI")
    assert ninth.choices()["take-a-seat"]["disabled"] == "Every seat is taken"
    first.tap("options", "give-up-the-seat")
    assert ninth.parts("pull")
    assert names(robot.app.scene.players) == list("BCDEFGHI")


def test_a_seat_that_is_given_another_name_keeps_its_phone(robot):
    robot.click("shooting-stars")
    (ada,) = phones_for(robot, "Ada")
    robot.app.scene.names.step(0, 1)
    ada.flick(RIGHT)
    assert len(robot.app.scene.players) == 1
    assert names(robot.app.scene.players) != ["Ada"]
    assert flickers(robot.app.scene.practice.host) == [0]


def test_the_lesson_is_opened_played_and_left_from_a_phone(robot):
    robot.click("shooting-stars")
    (ada,) = phones_for(robot, "Ada")
    ada.tap("options", "lesson")
    assert "Flick your pencil twice" in ada.panel["prompt"]
    for _ in range(2):
        ada.flick((-0.25, 0))
        robot.wait(3.5)
    ada.tap("next", "skip-the-lesson", "practise")
    assert isinstance(robot.app.scene, Lobby)
    assert ada.parts("pull")


def test_everybody_pulls_at_once_and_a_phone_that_sleeps_drops_only_its_own_aim(robot):
    table, ada, ben = at_go(robot)
    ada.pull(RIGHT)
    ben.pull(DOWN)
    assert [(aim.angle, aim.pressure) for aim in table.aimers.aims.values()] == [
        pytest.approx((0, 0.5)),
        pytest.approx((math.pi / 2, 0.5)),
    ]
    slept_at = table.host.now
    ben.sleep()
    robot.wait(1)
    assert (robot.app.scene, list(table.aimers.aims)) == (table, [0])
    assert table.host.now >= slept_at + 1000
    assert table.commentary.startswith("Ben’s phone is away")
    ben.wake()
    ben.flick(DOWN)
    assert flickers(table.host) == [1]


def test_a_tap_is_no_flick(robot):
    table, ada, _ben = at_go(robot)
    ada.flick((0.05, 0.05))
    assert flickers(table.host) == []


@pytest.mark.parametrize("stand_in", [MOUSE, Pad(0)])
def test_a_free_device_stands_in_for_a_phone_that_is_away_until_the_phone_is_pulled(robot, stand_in):
    table, ada, ben = at_go(robot)
    press(robot, stand_in)
    assert [table.aimers.device(seat) for seat in (0, 1)] == [ada.device, ben.device]
    ben.sleep()
    press(robot, stand_in)
    ben.wake()
    assert table.aimers.device(1) == stand_in
    assert ben.panel["prompt"] == "Pull to play with this phone again"
    ben.flick(RIGHT)
    assert (table.aimers.device(1), flickers(table.host)) == (ben.device, [1])
    ada.sleep()
    press(robot, stand_in)
    assert table.aimers.device(0) == stand_in


def test_a_phone_says_when_a_flick_waits_and_when_its_holder_is_snipped_or_home(robot):
    table, ada, ben = at_go(robot, "flick 0 0 60,100 80,100")
    assert (ben.panel["prompt"], ben.panel["your_turn"]) == ("Flick to the star!", True)
    assert (ada.panel["prompt"], ada.panel["your_turn"]) == ("Aim while your ring fills", False)
    ben.flick(DOWN)
    robot.until(lambda: ada.panel["prompt"] == "Ben snipped you!", 2)
    ben.flick(RIGHT)
    assert ben.panel["prompt"] == "Your flick waits for your pencil"
    crowd = Crowd(robot, table.aimers, phones=[ada])
    while not table.arena.animator.runners[0].home:
        crowd.step()
    assert (ada.panel["prompt"], ada.parts("pull")) == ("You win the heat!", [])
    ada.tap("cheer:glad")
    assert table.arena.mood(0) == "glad"


def test_switching_phones_off_stops_the_clock_until_everyone_has_another_device(robot):
    table, _ada, _ben = at_go(robot)
    switch_off(robot.app)
    robot.step()
    assert isinstance(robot.app.scene, Claiming)
    press(robot, MOUSE)
    press(robot, Pad(0))
    robot.click("go")
    assert robot.app.scene is table


def test_a_saved_cup_goes_on_when_its_people_have_picked_themselves_again(launch):
    robot = launch(frame_rate=5)
    at_go(robot)
    robot.app.quit()
    robot = launch(frame_rate=5)
    robot.click("continue")
    robot.until(lambda: isinstance(robot.app.scene, Claiming))
    assert robot.find("use-phones")
    phones = {name: RobotPhone(robot) for name in ("Ben", "Ada")}
    for name, phone in phones.items():
        phone.tap(next(id for id, choice in phone.choices().items() if choice["label"] == name))
    table = heat_table(robot)
    assert [table.aimers.device(seat) for seat in (0, 1)] == [phones["Ada"].device, phones["Ben"].device]


def test_a_cup_goes_from_phones_to_a_rematch_in_which_a_latecomer_has_a_computers_seat(robot):
    players = people.new_guest(robot.app.home, "Ada"), Player("Vega", "easy")
    ada = RobotPhone(robot, players[0])
    record = cup.first_heat(players, robot.app.luck, [read_sky(SKY, "sky")], heats=2)
    robot.app.go(saved_table(robot.app, GAME, record))
    ada.tap("pause")
    assert robot.find("use-phones")
    (cy,) = phones_for(robot, "Cy")
    ada.tap("resume")
    assert (cy.panel["prompt"], cy.parts("pull")) == ("You can play in the next cup", [])
    for _heat in range(2):
        crowd = Crowd(robot, heat_table(robot).aimers, phones=[ada])
        while not isinstance(robot.app.scene, Interval):
            crowd.step()
        robot.until(lambda: ada.panel["prompt"].startswith("You are "), 3)
    robot.until(lambda: isinstance(robot.app.scene, Finale))
    ada.tap("skip", "again")
    assert names(heat_table(robot).host.players) == ["Ada", "Cy"]
    assert cy.parts("pull")
    assert ada.refusals == []

import pytest

from game.core.records.record import Player
from game.storage import people
from game.ui.phone.remote import LOOPBACK
from tests.support.records import record_of, sit_down
from tools.drive.phones import RobotPhone


@pytest.fixture
def family(robot):
    ids = [people.save(robot.app.home, name, n, n) for n, name in enumerate(("Ada", "Bo", "Cy"))]
    return [people.roster(robot.app.home)[id].player(id) for id in ids]


def names(robot):
    return [player.name for player in robot.app.scene.seated]


def you(phone):
    phone.panel  # noqa: B018 - reading it brings the phone up to date
    return next(message for message in reversed(phone.received) if message["type"] == "you")


def join_as_guest(robot, name, face="owl"):
    phone = RobotPhone(robot)
    phone.send("enter", id="name", text=name)
    phone.tap(f"face:{face}")
    return phone


def test_picking_yourself_seats_you_in_the_open_setup_and_not_me_undoes_it(robot, family):
    robot.click("stargame")
    before, phone = names(robot), RobotPhone(robot)
    phone.tap(f"join:{family[1].person}")
    assert names(robot) == ["Bo", *before[1:]]
    assert robot.app.notices.showing == "Bo has joined on a phone"
    phone.tap("not-me")
    assert "Bo" not in names(robot)
    assert (phone.panel["prompt"], you(phone)["name"]) == ("Who are you?", "")


def test_a_guest_who_joins_at_the_menu_sits_in_the_next_setup_with_their_face(robot):
    phone = join_as_guest(robot, " Zoë\n", "lion")
    phone.tap("game-night")
    assert (robot.app.scene.players[0].name, robot.app.scene.players[0].face) == ("Zoë", "lion")
    assert you(phone)["face"].startswith("<svg")


def test_a_guest_cannot_take_the_face_of_someone_on_another_phone(robot, family):
    RobotPhone(robot, family[2])
    guest = join_as_guest(robot, "Di", "owl")
    assert (guest.refusals, guest.panel["prompt"]) == (["Cy has this face"], "Pick a face")


def test_a_blank_name_is_refused(robot):
    phone = RobotPhone(robot)
    phone.send("enter", id="name", text=" \t")
    assert phone.refusals == ["A name needs at least one letter"]


def test_a_phone_never_takes_the_seat_of_another_phone(robot, family):
    robot.click("tic-tac-toe")
    *_seated, third = (RobotPhone(robot, player) for player in family)
    assert names(robot) == ["Ada", "Bo"]
    assert third.choices()["take-a-seat"]["disabled"] == "Every seat is taken"


def test_a_person_moves_to_a_new_phone_only_while_theirs_is_away(robot, family):
    old, new, pick = RobotPhone(robot, family[0]), RobotPhone(robot), f"join:{family[0].person}"
    new.tap(pick)
    new.send("enter", id="name", text="ADA")
    assert new.refusals == ["Ada is on another phone"] * 2
    old.sleep()
    new.tap(pick)
    old.wake()
    assert robot.app.input_state.seats.phones == {new.device: family[0].person}
    assert old.panel["prompt"] == "Who are you?"


@pytest.mark.parametrize("way_out", [("pause",), ("pause", "main-menu")])
def test_not_me_shows_no_other_fleet_without_a_yes_on_the_television(robot, family, way_out):
    ada, bo = family[:2]
    phone = RobotPhone(robot, ada)
    sit_down(robot, record_of("battleship", (ada, bo)))
    phone.panel  # noqa: B018 - the phone is shown its own fleet
    robot.click(*way_out)
    phone.tap("not-me", f"join:{bo.person}")
    assert not robot.app.input_state.seats.phone_of(bo.person)
    assert list(phone.choices()) == ["back"]
    robot.click("use-phones", f"let-in-{phone.device.number}")
    assert robot.app.input_state.seats.phone_of(bo.person) == phone.device


def test_a_new_phone_needs_a_yes_to_take_a_seat_that_has_secrets(robot, family):
    sit_down(robot, record_of("battleship", tuple(family[:2])))
    phone = RobotPhone(robot)
    phone.tap(f"join:{family[1].person}")
    assert not phone.parts("grid")
    assert not robot.app.input_state.seats.phones


def test_a_latecomer_takes_over_from_a_computer_once_the_game_is_paused(robot, family):
    sit_down(robot, record_of("tic-tac-toe", (family[0], Player("Pip", "easy"))))
    phone = RobotPhone(robot, family[2])
    assert phone.panel["prompt"] == "To join this game, ask the players to pause it"
    robot.click("pause")
    phone.tap("sit-in:1")
    assert [(each.name, each.bot) for each in robot.app.scene.match.players] == [("Ada", None), ("Cy", None)]


def test_a_latecomer_is_told_when_no_seat_is_free(robot, family):
    sit_down(robot, record_of("tic-tac-toe", tuple(family[:2])))
    assert RobotPhone(robot, family[2]).panel["prompt"] == "You have no seat in this game"


def test_a_removed_phone_loses_its_seat_and_is_heard_no_more(robot, family):
    robot.click("game-night")
    phone = RobotPhone(robot, family[0])
    robot.click("use-phones")
    assert set(phone.choices()) == {"done", "not-me"}
    robot.click(f"remove-{phone.device.number}")
    phone.send("tap", id="done")
    assert robot.find("switch-off")
    robot.click("switch-off")
    assert "Ada" not in names(robot)
    assert (robot.app.phones, robot.app.input_state.seats.phones) == (None, {})


def test_the_code_screen_says_when_there_is_no_network(robot):
    robot.app.phone_addresses = list
    robot.click("use-phones")
    assert robot.find("try-again")
    assert not robot.app.phones


def test_use_phones_serves_until_it_is_switched_off_and_offers_other_addresses_after_a_wait(robot):
    robot.app.phone_addresses = lambda: [LOOPBACK, LOOPBACK._replace(port=1)]
    robot.click("use-phones")
    assert robot.app.phones.link.url.startswith("http://127.0.0.1:")
    assert not robot.find("address-1")
    robot.wait(20.1)
    assert robot.find("address-1")
    robot.click("switch-off")
    assert not robot.app.phones

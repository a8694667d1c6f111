import shutil
from random import Random

import pytest

from game.core.records.record import Player, Record, team_of
from game.games.battleship import bot
from game.games.battleship.fleet_draft import FleetDraft
from game.games.battleship.ships import Options, read_box
from game.phones import switch
from tests.games.battleship.test_rules_and_bot import FLEET, boxes
from tests.games.battleship.view.test_table import ELSEWHERE, screen
from tests.support.records import record_of, saved_log, showing, sit_down
from tools.drive.phones import RobotPhone

ADA, BEN, CY, DI = (Player(name, person=f"guest-{name.lower()}") for name in ("Ada", "Ben", "Cy", "Di"))


def begin(robot, players=(ADA, BEN), *log, phones=(ADA, BEN), **options):
    hands = [RobotPhone(robot, player) for player in phones]
    table = sit_down(robot, record_of("battleship", players, *log, **options))
    for hand in hands:
        robot.until(lambda hand=hand: "ready" not in hand.choices() or len(ships(hand)) == 10, 5)
    return table, *hands


def ships(phone):
    """The ships that a phone shows of its own fleet."""
    own = [grid for grid in phone.parts("grid") if grid["id"] != "enemy"]
    return {frozenset(map(tuple, piece["squares"])) for grid in own for piece in grid.get("pieces", ())}


def fleet_of(entry):
    draft = FleetDraft(Options(sides_touch=True, any_shape=True))
    draft.restore(entry)
    return set(draft.ships.values())


def touch(phone, *names):
    for name in names:
        phone.send("tapcell", id=phone.parts("grid")[0]["id"], square=read_box(name))


def drag(phone, start, end):
    phone.send("dragpiece", id=phone.parts("grid")[0]["id"], start=read_box(start), end=read_box(end))


def paint(phone, entry):
    phone.tap("clear")
    touch(phone, *entry.replace("-", " ").split()[1:])


def test_the_second_fleet_waits_and_is_entered_in_its_turn(robot):
    _table, ada, ben = begin(robot)
    assert (ada.panel["your_turn"], ben.panel["your_turn"]) == (True, True)
    ben.tap("ready", "change-my-fleet", "clear", "shuffle")
    robot.until(lambda: ships(ben))
    ben.tap("ready")
    placed = [ships(ada), ships(ben)]
    assert (saved_log(robot), ben.panel["your_turn"]) == ((), False)
    ben.sleep()
    ada.tap("ready")
    robot.wait(0.2)
    ben.wake()
    assert list(map(fleet_of, saved_log(robot))) == placed == [ships(ada), ships(ben)]


def test_a_gesture_still_counts_after_the_other_fleet_is_entered(robot):
    _table, ada, ben = begin(robot)
    moment = ben.panel["moment"]
    ada.tap("ready")
    robot.wait(0.2)
    assert (len(saved_log(robot)), ben.panel["moment"]) == (1, moment)


def test_laying_turning_and_dragging_say_why_a_place_is_refused(robot):
    _table, _ada, ben = begin(robot)
    ben.tap("clear")
    touch(ben, "C3", "C3", "J1")
    drag(ben, "C4", "E5")
    assert ships(ben) == {boxes("E4 E5 E6 E7"), boxes("J1 J2 J3")}
    drag(ben, "E4", "I4")
    drag(ben, "E4", "E8")
    ben.tap("ready")
    assert ben.refusals == [
        "Ships may not touch, not even at a corner",
        "A ship must lie wholly on the grid",
        "8 ships still to place",
    ]
    ben.tap("shuffle")
    robot.until(lambda: len(ships(ben)) == 10)
    assert ships(ben) > {boxes("E4 E5 E6 E7"), boxes("J1 J2 J3")}


@pytest.mark.parametrize(
    ("options", "taps", "laid"),
    [
        ({"corners_touch": True}, "A1 E2", ["A1 B1 C1 D1", "E2 F2 G2"]),
        ({"sides_touch": True}, "A1 A2", ["A1 B1 C1 D1", "A2 B2 C2"]),
        ({"any_shape": True}, "B2 B3 C3 C4", ["B2 B3 C3 C4"]),
    ],
)
def test_house_rules_hold_on_a_phone(robot, options, taps, laid):
    _table, ada, _ben = begin(robot, **options)
    ada.tap("clear")
    touch(ada, *taps.split())
    assert (ships(ada), ada.refusals) == (set(map(boxes, laid)), [])


def test_both_unfinished_fleets_outlast_a_sleep_and_a_kill(launch):
    _table, ada, ben = begin(launch())
    placed = [ships(ada), ships(ben)]
    ben.sleep()
    ben.wake()
    assert ships(ben) == placed[1] != placed[0]
    again = launch()
    phones = RobotPhone(again, ADA), RobotPhone(again, BEN)
    again.click("continue")
    assert list(map(ships, phones)) == placed
    for phone in phones:
        phone.tap("ready")
    again.wait(0.2)
    assert again.app.home.load(again.app.scene.mode.save.name, Record).notes == {}


@pytest.mark.parametrize("hider", [0, 1])
def test_no_message_and_no_picture_depends_on_another_seats_unhit_ships(launch, home, hider):
    def seen(fleet):
        robot = launch(seed=5)
        _table, *phones, bystander = begin(robot, phones=(ADA, BEN, CY), any_shape=True)
        paint(phones[hider], fleet)
        pictures = [screen(robot)]
        paint(phones[1 - hider], FLEET)
        for phone in reversed(phones):
            phone.tap("ready")
            pictures.append(screen(robot))
        for seat, box in ((0, "A1"), (0, "C5"), (1, "A1"), (1, "C5")):
            robot.until(lambda seat=seat: phones[seat].panel["your_turn"])
            touch(phones[seat], box)
            pictures.append(screen(robot))
        robot.until(lambda: phones[0].panel["your_turn"])
        phones[0].tap("hint", "pause")
        pictures.append(screen(robot))
        phones[0].tap("resume")
        assert ships(phones[hider]) == fleet_of(fleet)
        shutil.rmtree(home)
        return phones[1 - hider].received, bystander.received, list(map(hash, pictures))

    assert seen(FLEET) == seen(ELSEWHERE)


def test_the_mouse_places_and_fires_for_a_phone_that_is_away(robot):
    table, ada, ben = begin(robot)
    placed = ships(ada)
    assert not robot.find("show-my-grid")
    ada.sleep()
    robot.click("show-my-grid")
    ada.wake()
    assert table.dockyard.curtain
    ada.sleep()
    robot.click("show-my-grid", "ready")
    ben.tap("ready")
    robot.until(lambda: table.person_to_play == ADA)
    robot.tap(table.grids[1].cell((0, 0)).center)
    assert (fleet_of(saved_log(robot)[0]), saved_log(robot)[2]) == (placed, "fire A1")


def test_the_mouse_gets_an_empty_grid_while_the_phone_is_there(robot):
    table, ada, _ben = begin(robot)
    robot.click("place-with-the-mouse", "show-my-grid")
    assert (table.dockyard.editor.draft.ships, len(ships(ada))) == ({}, 10)
    robot.click("shuffle")
    robot.until(lambda: table.person_to_play)
    by_mouse = set(table.dockyard.editor.draft.ships.values())
    robot.click("ready")
    assert ships(ada) == by_mouse


def test_in_a_mix_only_the_player_at_the_mouse_can_peek(robot):
    table, ben = begin(robot, phones=(BEN,))
    ben.tap("ready")
    robot.click("show-my-grid", "shuffle")
    robot.until(lambda: table.person_to_play)
    robot.click("ready")
    robot.until(lambda: not table.shown.placing)
    ben.sleep()
    assert (bool(robot.find("peek-1")), bool(robot.find("peek-2"))) == (True, False)


def test_a_team_shares_its_fleet_and_takes_turns_to_fire(robot):
    _table, ada, ben, cy = begin(robot, (team_of([ADA, CY]), team_of([BEN, DI])), phones=(ADA, BEN, CY))
    placed = ships(ada)
    touch(cy, "A1")
    assert (ships(cy), len(cy.refusals)) == (placed, 1)
    ada.tap("ready")
    ben.tap("ready")
    robot.until(lambda: cy.panel["your_turn"])
    touch(ada, "A1")
    touch(cy, "B2")
    assert (saved_log(robot)[2:], ships(ada), ships(cy)) == (("fire B2",), placed, placed)


def test_a_shot_that_cannot_hit_is_refused_with_the_reason(robot):
    _table, ada, _ben = begin(robot, (ADA, BEN), FLEET, ELSEWHERE, "fire J7")
    touch(ada, "J8")
    assert (ada.refusals, len(saved_log(robot))) == (["No ship can be here: it would touch another"], 3)


def test_no_phone_gives_an_order_while_a_shot_flies(robot):
    _table, ada, ben = begin(robot, (ADA, BEN), FLEET, ELSEWHERE)
    assert (ada.panel["prompt"], ben.panel["prompt"]) == ("Tap a box to fire", "Waiting for Ada")
    touch(ada, "B5")
    assert ada.panel["prompt"] == ben.panel["prompt"] == "Ada fires at B5"
    assert not any("on your phone" in message.get("prompt", "") for message in ada.received + ben.received)


def test_a_whole_game_against_a_computer_and_the_rematch(robot):
    table, ada = begin(robot, (Player("Vega", "hard"), ADA), phones=(ADA,))
    ada.tap("ready")
    luck = Random(1)
    while robot.app.scene is table:
        if table.person_to_play and not table.shown.placing and ada.panel["your_turn"]:
            ada.send("tapcell", id="enemy", square=bot.aim(table.shown.target, "medium", luck))
        robot.skip()
    assert (showing(robot), ada.refusals) == ("Results", [])
    robot.until(lambda: "rematch" in ada.choices(), 10)
    ada.tap("rematch")
    robot.until(lambda: len(ships(ada)) == 10, 5)
    assert "ready" in ada.choices()


def test_the_lesson_from_a_phone(robot):
    ada = RobotPhone(robot, ADA)
    robot.click("battleship", "rules", "lesson")
    robot.until(lambda: len(ships(ada)) == 10, 5)
    ada.tap("ready")
    for box in ("E5", "F5", "H9"):
        robot.until(lambda: "next" in ada.choices(), 10)
        ada.tap("next")
        touch(ada, box)
    robot.until(lambda: "done" in ada.choices(), 15)
    assert (robot.app.scene.mode.standing, ada.refusals) == ("passed", [])


def test_switching_phones_off_brings_the_curtain_back(robot):
    begin(robot)
    switch.switch_off(robot.app)
    robot.click("show-my-grid", "ready")
    assert len(saved_log(robot)) == 1

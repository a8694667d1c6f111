"""A short night for five from the menu to the podium, through input events alone."""

import math
from functools import partial
from random import Random

from game.core.plane import ahead, mix
from game.core.records.record import Record
from game.flicking.pencils import Aim
from game.games.shooting_stars import cup
from game.night import scoring
from game.storage import people
from game.ui.input.devices import MOUSE, Pad
from game.ui.input.events import FINGER_SLACK
from tests.support.hands import Hands
from tests.support.records import match_of, showing
from tools.drive.crowd import Crowd, press
from tools.drive.phones import RobotPhone
from tools.drive.tours.racing import begin_turn, wanted

CUP = "shooting-stars"


def take_a_turn(robot, phones, luck):
    table = robot.app.scene
    if phone := phones.get(table.person_to_play.person):
        _seat, aim = wanted(table, luck)
        aim = aim if isinstance(aim, Aim) else Aim(luck.uniform(0, math.tau), 0.5)
        phone.flick(ahead((0, 0), aim.angle, -mix(FINGER_SLACK, 1, aim.pressure)))
    elif robot.app.input_state.seats.device_of(table.person_to_play.person) == Pad(0):
        Hands(robot, 0).stroke_star(table)
    elif end := begin_turn(robot, table, luck):
        robot.release(end)


def test_three_phones_a_pad_and_a_young_child_with_the_mouse_play_a_short_night(launch, monkeypatch):
    robot, luck = launch(frame_rate=10), Random(1)
    monkeypatch.setattr(robot.loop, "draw", lambda *_seconds: None)  # The tours draw these screens.
    guests = [people.new_guest(robot.app.home, name) for name in ("Ada", "Bo", "Gran")]
    phones = {guest.person: RobotPhone(robot, guest) for guest in guests}
    robot.click("game-night", "add-a-player", "add-a-player", "seat-5:face", "young-child", "done")
    host = phones[guests[0].person]
    host.tap("evening:short", "start", "play")
    robot.until(lambda: showing(robot) == "Claiming")
    press(robot, Pad(0))
    press(robot, MOUSE)
    host.tap("go")

    while showing(robot) != "Ceremony":
        scene = robot.app.scene
        if showing(robot) == "HeatTable":
            crowd = Crowd(robot, scene.aimers, phones=phones.values())
            while robot.app.scene is scene:
                crowd.step()
        elif getattr(scene, "person_to_play", None):
            take_a_turn(robot, phones, luck)
        elif showing(robot) == "Standings" and scene.fixture.game == CUP and not scene.waiting:
            robot.click("host", "best-of:3", "done")  # The shortest cups keep this test quick.
            host.tap("play")
        elif showing(robot) in ("Standings", "Results") and (
            way := {"play", "standings"} & {*host.choices()}
        ):
            host.tap(*way)
        robot.wait(0.2)
    robot.until(partial(robot.find, "done"))

    podium, home = robot.app.scene, robot.app.home
    night, records = podium.night, [home.load(name, Record) for name in sorted(home.names("records"))]
    assert [each.game for each in night.fixtures] == [CUP, "stroke-star", CUP, CUP]
    assert [(bool(each.bot), each.child) for each in night.players] == [(False, False)] * 4 + [(False, True)]
    assert (len(records), len(home.names("constellations")) >= 9) == (10, True)
    for record in records:
        match = match_of(record)
        assert set(match.movers) == set(range(len(record.players)))
        (sheltered,) = record.options["sheltered"]
        assert any(member.child for member in record.players[sheltered].members)
    last = match_of(records[-1])
    final = night.fixtures[-1]
    assert final.points == scoring.points_for(cup.standings(cup.results(last), 5), final.worth)
    assert len({award.title for award in podium.awards}) == 5
    assert len({award.reason for award in podium.awards}) == 5
    champions = {player.person for player in night.champions}
    assert {person for person, phone in phones.items() if "bow" in phone.choices()} == champions & set(phones)

"""Four browsers pick themselves, and play whole games by touch, through the real server."""

import json
from functools import partial

import pytest

from game.core.plane import ahead, mix
from game.core.records.record import Record
from game.core.tasks import finish
from game.flicking.aim.fan import Sight, best_of, fan_from
from game.flicking.aim.map_choice import way_map_for
from game.games.battleship.ships import GRID, name
from game.games.shooting_stars import cup, entries
from game.games.shooting_stars.chance import hand_of
from game.phones.messages import Show
from game.storage import people, saves
from game.ui.input.events import FINGER_SLACK
from tests.games.battleship.view.test_phones import fleet_of
from tests.support.records import match_of, saved_log, showing
from tools.drive.browser import SIDEWAYS, UPRIGHT
from tools.drive.tours.racing import flick

NAMES = ["Ada", "Ben", "Cy", "Di"]
FRAME = 0.05
PATIENCE = 90  # In real seconds. Only a failing test waits this long.


class Couch:
    """Four people with phones, of whom the last is a guest.

    The game's clock runs only in `play_until`, and stands while a browser is awaited. So a slow machine
    changes nothing in the game.
    """

    def __init__(self, robot, scan):
        self.robot, self.app, self.phones = robot, robot.app, {}
        robot.frame = 0
        *household, guest = NAMES
        ids = {each: people.save(self.app.home, each, n, n) for n, each in enumerate(household)}
        for each, size in zip(NAMES, (UPRIGHT, SIDEWAYS) * 2, strict=True):
            phone = self.phones[each] = scan(robot, size=size)
            if each == guest:
                self.await_panel(phone)
                phone.page.fill(".entry input", guest)
                self.touch(phone, phone.page.locator(".entry button"))
            self.tap(phone, "face:lion" if each == guest else f"join:{ids[each]}")

    def play_until(self, done):
        self.robot.frame = FRAME
        self.robot.until(done)
        self.robot.frame = 0

    def play(self, seconds):
        end = self.app.time + seconds
        self.play_until(lambda: self.app.time >= end)

    def await_panel(self, phone):
        """Wait until a page has the panel that the game now has for it, and return that."""
        self.app.needs_drawing = True
        for _phone in self.phones:  # One phone is sent its panel in each frame.
            self.robot.step()
        handset = phone.room.handsets[phone.device]
        phone.until(lambda: not handset.away and shows(phone), PATIENCE)
        phone.until(lambda: phone.panel == json.loads(handset.sent[Show]), PATIENCE)
        return phone.panel

    def touch(self, phone, target):
        """Tap something, and wait until that has changed the phone's panel."""
        before = self.await_panel(phone)
        phone.touch(phone.middle(target))
        phone.lift()
        phone.until(lambda: phone.panel != before, PATIENCE)

    def tap(self, phone, *ids):
        for id in ids:
            self.touch(phone, phone.choice(id))

    def pull(self, phone, by):
        self.await_panel(phone)
        phone.pull(by)
        phone.until(lambda: self.app.input_state.held(phone.device), PATIENCE)

    def let_go(self, phone):
        phone.lift()
        phone.until(lambda: not self.app.input_state.held(phone.device), PATIENCE)

    def start(self, game, table):
        """Choose a game and start it from Ada's phone, and return its table."""
        self.tap(self.phones["Ada"], game, "start")
        return self.reach(table)

    def reach(self, scene):
        self.play_until(lambda: showing(self.robot) == scene)
        return self.app.scene

    def next_to_play(self, table):
        """Return the name of the next person to move, or None once the game is over."""
        self.play_until(lambda: table.person_to_play or table.match.over)
        return None if table.match.over else table.person_to_play.name

    def filed(self):
        """Return the finished games, oldest first. Each must replay to its end, and none may be left open."""
        home = self.app.home
        records = [home.load(file, Record) for file in sorted(saves.finished(home))]
        assert all(match_of(record).result == record.result for record in records)
        assert saves.unfinished(home) == []
        return records

    def check_the_phones(self):
        """Check that everyone still has their own phone, that it fits, and that nothing was refused."""
        for holder, phone in self.phones.items():
            self.await_panel(phone)
            assert phone.page.text_content("#name") == holder
            assert phone.faults() == []
            assert [message for message in phone.received if message["type"] == "refused"] == []
        assert len(phone.room.handsets) == len(NAMES)


@pytest.fixture
def couch(launch, scan, monkeypatch):
    robot = launch()
    robot.app.change_settings(calm=True, pace="brisk")
    monkeypatch.setattr(robot.loop, "draw", lambda seconds=0: None)  # The tours draw these screens.
    return Couch(robot, scan)


def shows(phone):
    return [message for message in phone.received if message["type"] == "show"]


def gestures(phone, type):
    return sum(message["type"] == type for message in phone.sent)


def parts(panel, kind):
    return [part for part in panel["parts"] if part["kind"] == kind]


def names(record):
    return [player.name for player in record.players]


def aim_for_the_star(position, player):
    hand = hand_of(player)
    fan = finish(fan_from(finish(way_map_for(position, hand)), position.dot, hand, Sight(48, 4.0)))
    return fan.aim(best_of(fan.prospects(fan.progress)))


def pull_for(aim):
    return ahead((0, 0), aim.angle, -mix(FINGER_SLACK, 1, aim.pressure))


def play_a_volley(couch, table, seats):
    """Have these seats pull at the same time, and let go when all their pencils are sharp."""
    host = table.host
    phones = {seat: couch.phones[NAMES[seat]] for seat in seats if seat in host.heat.racing}
    couch.play_until(lambda: host.heat.over or all(host.now >= host.heat.ready_at(seat) for seat in phones))
    if host.heat.over:
        return
    for seat, phone in phones.items():
        couch.pull(phone, pull_for(aim_for_the_star(host.heat.position(seat, host.now), host.players[seat])))
        phone.until(lambda seat=seat: seat in table.aimers.aims, PATIENCE)  # The first move may be slack.
    assert set(table.aimers.aims) == set(phones)
    for phone in phones.values():
        couch.let_go(phone)
    couch.play(0.5)


def flickers(record):
    return [flick.seat for flick in map(entries.read, record.log) if flick]


def test_a_cup_of_shooting_stars(couch, monkeypatch):
    monkeypatch.setattr(cup, "first_heat", partial(cup.first_heat, heats=2))
    _ada, ben, cy, di = couch.phones.values()
    table = couch.start("shooting-stars", "HeatTable")
    couch.play_until(lambda: not table.countdown.running)
    ben.reload()
    cy.drop_socket()
    di.sleep()
    play_a_volley(couch, table, range(3))
    assert sorted(flickers(table.host.match.record)) == [0, 1, 2]
    di.wake()
    for following in ("HeatTable", "Finale"):
        while not table.host.heat.over:
            couch.play_until(lambda table=table: not table.countdown.running)
            play_a_volley(couch, table, range(4))
        couch.reach("Interval")
        couch.check_the_phones()
        table = couch.reach(following)
    couch.check_the_phones()
    heats = couch.filed()
    assert [(names(heat), set(flickers(heat))) for heat in heats] == [(NAMES, {0, 1, 2, 3})] * 2
    assert all(heat.result.winners for heat in heats)


def test_a_race(couch):
    robot, table = couch.robot, couch.start("stroke-star", "RaceTable")
    mishaps = {"Ben": couch.phones["Ben"].reload, "Cy": couch.phones["Cy"].drop_socket}
    sleeper, flicked = couch.phones["Di"], []
    sleeper.sleep()
    while mover := couch.next_to_play(table):
        phone, seat = couch.phones[mover], names(table.match.record).index(mover)
        aim = aim_for_the_star(table.match.state.position_of(seat), table.person_to_play)
        mishaps.pop(mover, lambda: None)()
        if phone is sleeper and mover not in flicked:
            robot.frame = FRAME
            robot.hesitate()
            flick(robot, table, aim)
            sleeper.wake()
        else:
            couch.pull(phone, pull_for(aim))
            couch.play(0.5)
            couch.let_go(phone)
        flicked.append(mover)
        assert table.match.state.paths[seat].strokes
    couch.reach("Nightfall")
    couch.play_until(lambda: not couch.app.scene.busy)
    couch.tap(sleeper, "skip")
    couch.reach("Results")
    couch.check_the_phones()
    [race] = couch.filed()
    assert sorted(names(race)) == NAMES
    assert match_of(race).summary()["reason"] == "star"
    assert sum(entry.startswith("stroke") for entry in race.log) == len(flicked)
    assert flicked == (flicked[:4] * len(flicked))[: len(flicked)]
    assert [gestures(phone, "loose") for phone in couch.phones.values()] == [
        flicked.count(each) - (each == "Di") for each in NAMES
    ]


def test_stargame_beside_a_computer(couch):
    robot, table = couch.robot, couch.start("stargame", "ScorecardTable")
    _ada, ben, cy, di = couch.phones.values()
    written = []
    di.sleep()
    while mover := couch.next_to_play(table):
        phone, first_round = couch.phones[mover], len(written) < len(NAMES)
        if phone is di and first_round:
            robot.frame = FRAME
            robot.click("throw")
            couch.next_to_play(table)
            robot.click(box := "chance")
            di.wake()
        else:
            couch.pull(phone, (0.2, 0.8))
            couch.let_go(phone)
            assert couch.next_to_play(table) == mover
            couch.tap(phone, "boxes")
            box = parts(phone.panel, "choices")[0]["choices"][0]["id"]
            couch.tap(phone, box)
            if first_round:  # The picked box outlasts either.
                {ben: ben.reload, cy: cy.drop_socket}.get(phone, lambda: None)()
            couch.tap(phone, "write")
        written.append((mover, box))
    couch.reach("Results")
    couch.check_the_phones()
    [game] = couch.filed()
    scores = [entry.removeprefix("score ") for entry in game.log if entry.startswith("score ")]
    turns = zip(game.players * 13, scores, strict=True)
    assert [(player.name, box) for player, box in turns if not player.bot] == written
    assert [mover for mover, _box in written] == NAMES * 13
    assert [gestures(phone, "loose") for phone in couch.phones.values()] == [13, 13, 13, 12]


def ships_sent_to(phone):
    """Return every ship in any message that a browser has ever got."""
    grids = (grid for panel in shows(phone) for grid in parts(panel, "grid"))
    return {frozenset(map(tuple, piece["squares"])) for grid in grids for piece in grid.get("pieces", ())}


def test_battleship_with_two_onlookers(couch):
    robot, (ada, ben, *onlookers) = couch.robot, couch.phones.values()
    couch.tap(ada, "battleship", "start")
    couch.play_until(lambda: couch.app.scene.keeps_secrets)
    table = couch.app.scene
    couch.play(1)
    for phone in (ada, ben):
        couch.await_panel(phone)
    ben.reload()
    couch.tap(ben, "ready")
    couch.tap(ada, "ready")
    couch.play_until(lambda: not table.shown.placing)
    seats = names(table.match.record)
    fleets = dict(zip(seats, map(fleet_of, saved_log(robot)), strict=True))
    first, second = seats
    boxes = {each: sorted(box for ship in fleets[each] for box in ship) for each in seats}
    water = {each: sorted(GRID.difference(boxes[each])) for each in seats}
    # Each misses, the second by mouse. Then the first misses again, and the second sinks the whole fleet.
    shots = [(first, water[second][0]), (second, water[first][0]), (first, water[second][1])]
    shots += [(second, box) for box in boxes[first]]
    hit = set()
    for number, (mover, box) in enumerate(shots):
        assert couch.next_to_play(table) == mover
        phone = couch.phones[mover]
        if number == 1:
            phone.sleep()
            robot.hesitate()
            robot.tap(table.grids[0].cell(box).center)
            phone.wake()
            continue
        if number == 2:
            phone.drop_socket()
        couch.await_panel(phone)
        sunk = {ship for ship in fleets[first] if ship <= hit}
        assert ships_sent_to(couch.phones[second]) == fleets[second] | sunk
        couch.touch(phone, phone.cell("enemy", box))
        if mover == second:
            hit.add(box)
    couch.reach("Results")
    couch.check_the_phones()
    [game] = couch.filed()
    assert (sorted(seats), game.result.winners) == (["Ada", "Ben"], (1,))
    assert list(game.log[2:]) == [f"fire {name(box)}" for _mover, box in shots]
    assert ships_sent_to(couch.phones[first]) == fleets[first]
    assert not any(map(ships_sent_to, onlookers))
    for phone in couch.phones.values():
        heard = json.dumps(phone.received)
        assert not any(entry.split()[1] in heard for entry in game.log[:2])

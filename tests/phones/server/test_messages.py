"""Bad messages, and too many of them."""

import json
import time

from game.phones.link import Arrived
from game.phones.server import limits
from game.phones.server.inbox import Inbox
from game.ui.input.devices import Phone

STAMP = '"serial":1,"moment":1,"time":0'
MALFORMED = (
    *("", "{", "null", "[]", "{}", '{"type":"welcome","token":"","serial":0}', b"\xff\xfe"),
    f'{{"type":"enter",{STAMP},"id":"name","text":"\\ud83d"}}',
    f'{{"type":"tap",{STAMP},"id":"'.encode() + b'\xed\xa0\xbd"}',
    '{"x":' + "[" * 2000,
    '{"x":' + "[" * 1000 + "]" * 1000 + ',"type":"click"}',
    *(f'{{"type":"loose",{STAMP},"x":{x},"y":0}}' for x in ("1e999", "NaN", "5", "9" * 1900, '"1"')),
    *(f'{{"type":"click","serial":{serial},"moment":1,"time":0}}' for serial in (-1, 2**64, 0.5)),
    f'{{"type":"tapcell",{STAMP},"id":"board","square":[-1,0]}}',
)


def test_a_malformed_message_is_refused_before_the_hello_and_after_it(served, game):
    token = game.ben().token
    for message in MALFORMED:
        for client in (served.connect(), served.greet("", token)):
            client.send(message)
            assert client.farewell() == "The game did not understand this phone. Reload the page.", message
    assert game.plays_on()


def test_an_oversized_message_closes_the_socket_as_too_big(served, game):
    for client in (served.connect(), game.ben()):
        client.send(" " * (limits.MESSAGE_BYTES + 1))
        client.farewell()
        assert client.socket.close_code == 1009
    assert game.plays_on()


def test_an_absurd_clock_does_no_harm(game):
    for number, claimed in enumerate((1.7e308, -1.7e308) * 3):
        game.ada.say(type="pong", number=number, time=claimed)
        game.ada.gesture("pulling", x=0, y=0.1, time=claimed)
    assert game.plays_on()


def test_a_flood_of_messages_ends_the_socket_that_sent_it(served, game):
    ben = game.ben()
    ben.send(*(json.dumps(ben.stamped("tap", id="quit")) for _ in range(300)))
    assert ben.farewell() == "This phone sent too much at once. Reload the page."
    assert game.plays_on()


def test_the_protocols_own_pings_are_no_way_round_the_allowance(served, game):
    ben = game.ben()
    served.run(ben.socket.ping())
    assert not ben.farewell()
    assert game.plays_on()


def test_a_phone_that_falls_silent_is_away(served, game, monkeypatch):
    ben, seats = game.ben(), served.robot.app.input_state.seats
    assert game.plays_on()
    monkeypatch.setattr(limits, "SILENT_SECONDS", 0.05)
    ben.gesture("abandon")
    served.robot.until(lambda: time.sleep(0.01) or not seats.phone_of("ben"))
    assert served.room.handsets[ben.phone].away


def test_a_busy_phone_delays_only_itself_and_a_frame_takes_only_its_share(monkeypatch):
    monkeypatch.setattr(limits, "FRAME_SECONDS", -1)
    inbox, busy, quiet = Inbox(), Arrived(Phone(1)), Arrived(Phone(2))
    for heard in (busy, busy, busy, quiet):
        inbox.put(heard)
    assert [list(inbox.take()) for _frame in range(5)] == [[busy], [quiet], [busy], [busy], []]

"""Who is let in, and what they may do."""

import base64

import pytest

from game.phones import switch
from game.phones.server import limits
from game.ui.phone.remote import LOOPBACK

SCAN = "Scan the code on the television"


def test_the_secret_has_128_bits_and_is_new_each_time(served):
    other = switch.serve(LOOPBACK)
    other.close()
    assert served.server.url == f"{served.origin}/#{served.secret}"
    assert len(base64.urlsafe_b64decode(served.secret + "==")) == 16
    assert served.secret not in other.url


def test_without_the_secret_a_socket_is_told_only_to_scan_the_code(served, game):
    secret = served.secret
    strangers = [served.greet(wrong) for wrong in ("", "A" * 22, secret[:-1], secret + "A", "ä" * 22)]
    strangers.append(served.greet("", token=secret))
    strangers.append(rude := served.connect())
    rude.say(**game.ada.stamped("loose", x=0, y=1))
    for stranger in strangers:
        stranger.farewell()
        assert stranger.received == [{"type": "bye", "why": SCAN}]
    assert list(served.room.handsets) == [game.ada.phone]
    assert game.plays_on()


def test_a_socket_that_says_nothing_is_closed(served, game, monkeypatch):
    monkeypatch.setattr(limits, "HELLO_SECONDS", 0.05)
    silent = served.connect()
    silent.farewell()
    assert not silent.received
    assert game.plays_on()


def test_a_phone_cannot_move_for_another_seat(game):
    ben = game.ben()
    ben.gesture("tap", id="die-1")
    assert ben.refusal() == "That cannot be done now"
    ben.gesture("loose", x=0, y=1)
    ben.gesture("loose", x=0, y=1, moment=game.ada.panel["moment"])
    ben.gesture("loose", x=0, y=1, seat=0)
    assert "did not understand" in ben.farewell()
    assert game.plays_on()


def test_a_move_that_is_sent_twice_is_made_once_even_on_a_new_socket(served, game):
    def kept(client):
        choices = (choice for part in client.panel["parts"] for choice in part.get("choices", ()))
        return [choice["id"] for choice in choices if choice.get("chosen")]

    first, second = game.ada.stamped("tap", id="die-1"), game.ada.stamped("tap", id="die-2")
    game.ada.say(**first)
    game.ada.say(**first)
    served.until(lambda: kept(game.ada))
    again = served.greet("", game.ada.token)
    assert again.all("welcome")[0]["serial"] == first["serial"]
    assert game.ada.farewell() == "The game is open in another tab"
    again.say(**first)
    again.say(**second)
    served.until(lambda: "die-2" in kept(again))
    assert kept(again) == ["die-1", "die-2"]


def test_a_move_for_a_turn_that_has_passed_is_refused(served, game):
    moment = game.ada.panel["moment"]
    assert game.plays_on()
    served.robot.until(lambda: game.table.person_to_play)
    log = game.log
    game.ada.gesture("loose", x=0, y=1, moment=moment)
    assert game.ada.refusal() == "Too late: the game has moved on"
    assert game.log == log


@pytest.mark.parametrize("asleep", [False, True])
def test_a_removed_phone_stays_out_with_its_token_or_with_the_old_code(served, game, asleep):
    ben, old = game.ben(), served.secret
    if asleep:
        ben.hang_up()
    served.server.remove(ben.phone)
    assert ben.farewell() == ("" if asleep else "This phone was removed from the game")
    assert [served.greet(old, token).farewell() for token in (ben.token, "")] == [SCAN, SCAN]
    headers = {"Origin": served.origin, "Token": ben.token}
    assert served.request("POST", "/photo", headers, data=b"photo")[:2] == (403, SCAN)
    assert game.plays_on()
    assert served.greet(old, game.ada.token).token == game.ada.token
    assert served.greet().all("welcome")


def test_one_phone_too_many_is_told_so(served, game):
    assert all(served.greet().all("welcome") for _ in range(limits.PHONES - 1))
    assert served.greet().farewell() == "Only 16 phones can join"
    assert game.plays_on()


def test_phones_long_gone_make_room_and_a_sleeping_player_keeps_their_place(served, game):
    ben = game.ben()
    ben.gesture("abandon")
    ben.hang_up()
    visitors = []
    for _ in range(limits.PHONES + 2):
        visitors.append(served.greet())
        visitors[-1].hang_up()
    assert all(visitor.all("welcome") for visitor in visitors)
    assert served.greet("", visitors[0].token).farewell() == SCAN
    assert served.greet("", ben.token).all("you")[-1]["name"] == "Ben"
    assert game.plays_on()


def test_a_phone_cannot_go_on_taking_new_passes(served, game, monkeypatch):
    monkeypatch.setattr(limits, "JOIN", 10**4)
    assert served.greet().farewell() == "Too many phones are joining at once. Reload the page."
    assert game.plays_on()

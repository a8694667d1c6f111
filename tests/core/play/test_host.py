import json
import subprocess
import sys
from random import Random

import msgspec
import pytest

from game.catalog import GAMES
from game.core.errors import IllegalError
from game.core.play.host import Host
from game.core.play.moves import Intent, Played, Proposed
from game.core.play.seats import script
from game.core.records.record import Player
from game.core.tasks import finish
from game.flicking.pencils import Aim
from game.games.battleship.fleet_draft import Shuffle
from game.games.life_and_fortune import dealer
from game.physics.dice import Toss
from tests.support.records import EXAMPLES, match_of, race, record_of

ADA_AND_VEGA = Player("Ada"), Player("Vega", "easy")
WITHOUT_PYGAME = """
import sys
from random import Random
from game.catalog import GAMES
from game.core.play.host import Host
from game.core.records.record import Player, Record
from game.core.play.seats import computer
from game.core.tasks import finish
from game.sky.library import skies

game, luck = GAMES[sys.argv[1]], Random(1)
sky = skies.bundled()[0].sky.document() if game.on_a_sky else None
record = Record(1, game.id, (Player("Ada"), Player("Vega", "easy")), (), dict(game.brief), sky=sky)
host = Host(game.match(game.engine().ready(record)), luck)
finish(host.play_out())
while host.waiting_for is not None:
    host.play(finish(computer(host.match, luck)))
    finish(host.play_out())
print(host.match.over, "pygame" in sys.modules)
"""


@pytest.mark.parametrize("game", GAMES)
def test_a_person_and_a_computer_finish_each_game_on_the_host_alone(game):
    played = subprocess.run([sys.executable, "-c", WITHOUT_PYGAME, game], capture_output=True, text=True)
    assert (played.stdout.split(), played.stderr) == (["True", "False"], "")


def test_a_move_is_kept_before_it_is_told_and_a_refused_one_is_neither():
    host, heard = Host(match_of(race("pass")), Random(1)), []
    host.listeners.append(lambda news: heard.append(news.move.entry.split()[0]))
    host.savers.append(lambda match: heard.append(len(match.record.log)))
    with pytest.raises(IllegalError):
        host.play("pass")
    host.play(Aim(0, 0.3))
    assert heard == [2, "stroke"]


def test_nobody_can_send_an_intent_for_a_computer():
    host = Host(match_of(record_of("tic-tac-toe", ADA_AND_VEGA, "mark a1")), Random(1))
    with pytest.raises(IllegalError):
        host.send(Intent(1, "mark b2"))


def test_an_intent_from_the_wrong_seat_is_refused():
    host = Host(match_of(record_of("tic-tac-toe", 2)), Random(1))
    with pytest.raises(IllegalError):
        host.send(Intent(1, "mark a1"))
    assert (host.busy, host.waiting_for) == (False, 0)


def test_a_seat_cannot_queue_a_move_for_the_next_seats_turn():
    host = Host(match_of(record_of("tic-tac-toe", 2)), Random(1))
    host.send(Intent(0, "mark a1"), Intent(0, "mark b1"), Intent(1, "mark c1"))
    with pytest.raises(IllegalError):
        finish(host.play_out())
    assert (host.match.record.log, host.waiting_for) == (("mark a1",), 1)


@pytest.mark.parametrize(
    "gamble",
    [
        Aim(0.5, 0.3, 1.25),
        Toss((1, 2), (3, 4), ((1, 0, 0, 0),)),
        Shuffle((frozenset({(0, 0), (0, 1)}),), (4, 3)),
        dealer.Shuffle(),
    ],
    ids=["aim", "toss", "fleet", "deal"],
)
def test_an_intent_comes_back_whole_from_json(gamble):
    for intent in (Intent(1, gamble), Intent(0, "pass")):
        assert msgspec.json.decode(msgspec.json.encode(intent), type=Intent[type(gamble)]) == intent


def test_a_seats_listener_hears_its_own_fleet_and_no_other():
    fleets = json.loads((EXAMPLES / "battleship-a-hit-fires-again.json").read_bytes())["log"][:2]
    host, first, second = Host(match_of(record_of("battleship", 2, fleets[0])), Random(1)), [], []
    host.listen_as(0, first.append)
    host.listen_as(1, second.append)
    host.play(Shuffle((), (4,)))
    host.play(fleets[1])
    assert [list(map(type, heard)) for heard in (first, second)] == [[Played], [Proposed, Played]]
    assert [list(map(len, heard[-1].after.fleets)) for heard in (first, second)] == [[10, 0], [0, 10]]
    assert (first[-1].move.entry, second[-1].move.entry) == ("", fleets[1])


def test_a_take_back_returns_to_a_persons_last_move():
    host = Host(match_of(record_of("tic-tac-toe", ADA_AND_VEGA)), Random(1))
    host.play("mark a1")
    finish(host.play_out())
    assert host.entries_to_take_back == 2
    host.take_back()
    assert (host.match.record.log, host.entries_to_take_back) == ((), 0)


def test_luck_cannot_be_taken_back():
    host = Host(match_of(race()), Random(1))
    host.play("obstacle 100,40 100,60")
    assert host.entries_to_take_back == 1
    host.play(Aim(0, 0.3))
    assert host.entries_to_take_back == 0


def test_a_script_makes_a_records_moves_again():
    record = record_of("stargame", 1, "roll 1 2 3 4 6", "keep 1 2 3 4", "roll 5", "score large-straight")
    host, heard = Host(match_of(record_of("stargame", 1)), Random(1), {0: script(record)}), []
    host.listeners.append(heard.append)
    for _ in record.log:
        host.begin_move()
        while not host.work():
            pass
    assert (host.match.record.log, heard[2].move.motion.faces) == (record.log, (5,))


@pytest.mark.parametrize(("players", "own"), [(ADA_AND_VEGA, 10), (2, 0)], ids=["alone", "two people"])
def test_no_hidden_fleet_leaves_the_host(players, own):
    fleets = json.loads((EXAMPLES / "battleship-a-hit-fires-again.json").read_bytes())["log"][:2]
    host, heard = Host(match_of(record_of("battleship", players, fleets[0])), Random(1)), []
    host.listeners.append(heard.append)
    host.play(fleets[1]) if host.waiting_for else finish(host.play_out())
    [played] = heard
    assert isinstance(played, Played)
    for shown in (host.view(), host.match.state, played.after):
        assert list(map(len, shown.fleets)) == [own, 0]
    assert (host.match.record.log, played.move.entry, len(host.view(0).fleets[0])) == ((), "", 10)


def test_a_computers_fleet_cannot_be_asked_for():
    with pytest.raises(IllegalError):
        Host(match_of(record_of("battleship", ADA_AND_VEGA)), Random(1)).view(1)

"""When the game listens, and when it does not."""

import re
import socket
import subprocess
import sys

import pytest

from game.core.errors import RefusedError
from game.phones import switch
from game.phones.server.server import wait_until_closed
from game.ui.phone.remote import LOOPBACK, Address
from tests.support.served import Served

# It plays a few frames, says what it saw on stderr, and quits. The built program has no `ssl`.
BRIEFLY = """
import os, sys
sys.modules.update(ssl=None, _ssl=None, _hashlib=None)
os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"  # As `main` would, if it came before these imports.
bound = []
sys.addaudithook(lambda event, details: event == "socket.bind" and bound.append(details[1][0]))
from game.cli import main
from game.ui import jobs
from game.ui.loop import Loop

def run(loop):
    jobs.wait_for_all()
    loop.step(0.1)
    offered = loop.app.phone_addresses() if loop.app.phones else None
    print(sorted({"aiohttp", "segno", "ifaddr"} & set(sys.modules)), set(bound), offered, file=sys.stderr)
    loop.app.close()

Loop.run = run
sys.exit(main(sys.argv[1:]))
"""


def briefly(*arguments):
    line = [sys.executable, "-c", BRIEFLY, *arguments, "--mute"]
    ended = subprocess.run(line, capture_output=True, text=True, timeout=60, check=True)
    return ended.stdout, ended.stderr.splitlines()[-1]


def test_with_phones_off_nothing_listens_and_none_of_their_libraries_is_loaded():
    assert briefly() == ("", "[] set() None")


def test_the_flag_prints_only_the_url_and_its_address_is_the_only_one():
    printed, seen = briefly("play", "tic-tac-toe", "--phones", "127.0.0.1")
    assert re.fullmatch(r"http://127\.0\.0\.1:\d+/#[\w-]{22}\n", printed)
    assert seen.endswith("{'127.0.0.1'} [Address(host='127.0.0.1', port=0)]")


@pytest.mark.parametrize("end", [switch.switch_off, lambda app: app.close()])
def test_switching_off_or_quitting_tells_the_phones_and_closes_every_socket(robot, end):
    served = Served(robot)
    try:
        phone, idle = served.greet(), served.raw(b"GET / HT")
        served.request("GET", "/")
        end(robot.app)
        assert phone.farewell() == "Phones are switched off"
        wait_until_closed()
        assert not idle()
        socket.create_server(
            ("127.0.0.1", served.server.port)
        ).close()  # It would fail if the port were held.
    finally:
        served.close()


def test_a_port_is_refused_while_it_is_in_use_and_can_be_had_right_after():
    first = switch.serve(LOOPBACK)
    same = Address("127.0.0.1", first.port)
    with pytest.raises(RefusedError, match=f"Port {first.port} is in use"):
        switch.serve(same)
    first.close()
    switch.serve(same).close()
    wait_until_closed()


def test_the_server_itself_refuses_to_listen_on_every_address(monkeypatch):
    monkeypatch.setattr(socket, "create_server", None)
    with pytest.raises(RefusedError, match="not an address on a home network"):
        switch.serve(Address("0.0.0.0"))

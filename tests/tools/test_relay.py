import socket
from contextlib import closing

import pytest

from tools.drive.relay import Relay


def test_a_relay_keeps_the_order_both_ways_and_names_the_games_own_address():
    with socket.create_server(("127.0.0.1", 0)) as game:
        address = f"127.0.0.1:{game.getsockname()[1]}"
        with closing(Relay(f"http://{address}/#secret", (0, 0.01))) as relay:
            own, _, secret = relay.url.removeprefix("http://").partition("/#")
            assert secret == "secret"
            phone = socket.create_connection(("127.0.0.1", int(own.partition(":")[2])), timeout=10)
            with phone, phone.makefile("rb") as answers:
                phone.sendall(f"Host: {own}\n".encode())
                game.settimeout(10)
                with game.accept()[0] as served, served.makefile("rb") as asked:
                    assert asked.readline() == f"Host: {address}\n".encode()
                    for number in range(50):
                        served.sendall(bytes([number]))
                assert answers.read() == bytes(range(50))


def test_a_relay_is_for_this_computer_alone():
    with pytest.raises(ValueError, match="only"):
        Relay("http:///#secret")

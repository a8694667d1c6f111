import socket

import ifaddr
import pytest

from game.cli import main
from game.phones import addresses


def adapter(name, ip, prefix=24):
    return ifaddr.Adapter(name, name, [ifaddr.IP(ip, prefix, name), ifaddr.IP(("fe80::1", 0, 1), 64, name)])


def test_the_home_network_comes_first_and_only_private_addresses_come_at_all(monkeypatch):
    adapters = [
        adapter("lo", "127.0.0.1", 8),
        adapter("docker0", "172.17.0.1", 16),
        adapter("VirtualBox Host-Only Ethernet Adapter", "192.168.56.1"),
        adapter("utun3", "10.8.0.2"),
        adapter("office", "10.9.0.2", 32),
        adapter("eth1", "203.0.113.7"),
        adapter("eth2", "169.254.3.4", 16),
        adapter("eth0", "10.0.0.5"),
        adapter("Intel(R) Wi-Fi 6 AX201", "192.168.178.20"),
    ]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: adapters)
    found = [address.host for address in addresses.of_this_computer()]
    assert found == ["192.168.178.20", "10.0.0.5", "192.168.56.1", "10.8.0.2", "10.9.0.2", "172.17.0.1"]


@pytest.mark.parametrize(
    ("text", "read"),
    [
        ("127.0.0.1", ("127.0.0.1", 0)),
        (" 192.168.1.20:8765 ", ("192.168.1.20", 8765)),
        ("172.31.0.1:65535", ("172.31.0.1", 65535)),
    ],
)
def test_an_address_may_have_a_port(text, read):
    assert addresses.parse(text) == read


@pytest.mark.parametrize(
    "text",
    [
        *("0.0.0.0", "0", "", ":8765", "::", "::1", "localhost", "127.1", "255.255.255.255"),
        *("203.0.113.7", "172.32.0.1", "169.254.3.4", "100.64.0.1", "224.0.0.1"),
        *("127.0.0.1:", "127.0.0.1:65536", "127.0.0.1:-1", "127.0.0.1:http", "127.0.0.1:²"),
    ],
)
def test_a_bad_address_is_refused_before_there_is_a_socket_or_a_window(text, monkeypatch, capsys):
    monkeypatch.setattr(socket, "socket", None)
    monkeypatch.setattr("game.ui.window.Window", None)
    assert main(["play", "tic-tac-toe", "--phones", text]) == 1
    printed, [line] = (output.splitlines() for output in capsys.readouterr())
    assert not printed
    assert "is not an address on a home network" in line or "is not a port" in line


def test_the_robot_is_offered_nothing_but_loopback(robot):
    assert robot.app.phone_addresses() == [("127.0.0.1", 0)]

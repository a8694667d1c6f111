"""Where the game may listen for phones: at one private address, which the internet cannot reach."""

import re
from ipaddress import IPv4Address, IPv4Network

from game.core.errors import RefusedError
from game.core.words import _
from game.ui.phone.remote import Address

# The private ranges, in the order in which home routers favour them.
_PRIVATE = tuple(map(IPv4Network, ("192.168.0.0/16", "10.0.0.0/8", "172.16.0.0/12")))
# The names that Linux, macOS and Windows give to the adapters of VPNs, containers and virtual machines.
_VIRTUAL = re.compile(
    r"^(br-|bridge|cni|docker|feth|flannel|ipsec|lx[cd]|podman|ppp|tap|u?tun|vbox|veth|virbr|vmnet|vnic|wg|zt)"
    r"|anyconnect|hyper-v|lynx|tailscale|tunnel|virtual|vmware|vpn|wintun|wireguard|zerotier",
    re.IGNORECASE,
)
_NARROWEST_HOME_PREFIX = 28  # A smaller network is a VPN's link between two points.


def of_this_computer() -> list[Address]:
    """Return the computer's private addresses, with the likeliest to be the home network's first."""
    import ifaddr

    ranked = [
        (bool(_VIRTUAL.search(adapter.nice_name)) or ip.network_prefix > _NARROWEST_HOME_PREFIX, rank, ip.ip)
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        for rank, network in enumerate(_PRIVATE)
        if isinstance(ip.ip, str) and IPv4Address(ip.ip) in network
    ]
    return list(dict.fromkeys(Address(host) for *_rank, host in sorted(ranked)))


def parse(text: str) -> Address:
    """Read ADDRESS or ADDRESS:PORT. Raises RefusedError unless the address is private or loopback."""
    host, colon, port = text.strip().partition(":")
    check(host)
    if colon and not (re.fullmatch("[0-9]{1,5}", port) and int(port) < 2**16):
        raise RefusedError(_("{text} is not a port from 0 to 65535", text=repr(port)))
    return Address(host, int(port or 0))


def check(host: str) -> None:
    """Refuse anything but a private or a loopback IPv4 address."""
    try:
        address = IPv4Address(host)
    except ValueError:
        address = None
    if not (address and (address.is_loopback or any(address in network for network in _PRIVATE))):
        raise RefusedError(
            _("{text} is not an address on a home network, such as 192.168.1.20", text=repr(host))
        )

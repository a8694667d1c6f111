"""Taking in connections, and keeping those of strangers few."""

import asyncio
import socket
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from game.phones.server import limits

_RETRY_SECONDS = 0.05


class Door:
    """It knows every open connection. A stranger's is any that is not being used with a pass."""

    def __init__(self) -> None:
        self._visitors: dict[asyncio.Transport, str] = {}  # Each connection's address, oldest first.
        self._vouched: set[asyncio.Transport | None] = set()

    async def keep(self, listener: socket.socket, new_handler: Callable[[], asyncio.Protocol]) -> None:
        """Accept connections until cancelled. Taking one at a time keeps a burst from using up the files."""
        loop = asyncio.get_running_loop()
        listener.setblocking(False)
        while True:
            try:
                connection, (visitor, _port) = await loop.sock_accept(listener)
                transport, _handler = await loop.connect_accepted_socket(new_handler, connection)
            except OSError:
                await asyncio.sleep(_RETRY_SECONDS)
            else:
                self._visitors[transport] = visitor
                self._make_room()

    @contextmanager
    def vouching_for(self, transport: asyncio.Transport | None) -> Iterator[None]:
        self._vouched.add(transport)
        try:
            yield
        finally:
            self._vouched.discard(transport)

    def drop_all(self) -> None:
        for transport in self._visitors:
            transport.abort()

    def _make_room(self) -> None:
        """If there are too many strangers, drop the oldest connection of the address that has the most."""
        self._visitors = {each: visitor for each, visitor in self._visitors.items() if _is_open(each)}
        strangers = {each: visitor for each, visitor in self._visitors.items() if each not in self._vouched}
        if len(strangers) > limits.STRANGERS:
            [(greediest, _count)] = Counter(strangers.values()).most_common(1)
            oldest = next(each for each, visitor in strangers.items() if visitor == greediest)
            del self._visitors[oldest]
            oldest.abort()


def _is_open(transport: asyncio.Transport) -> bool:
    """Whether a connection still holds its socket, as a closing one does until it has sent everything."""
    return not transport.is_closing() or transport.get_write_buffer_size() > 0

"""Taking in connections, and rationing those of strangers. Reading takes time from the frames."""

import asyncio
import socket
from collections import Counter
from collections.abc import Callable
from functools import lru_cache, partial

from game.phones.server import limits
from game.phones.server.limits import Allowance

_PAUSE_SECONDS = 0.02
_GULP_BYTES = 2**14  # A read is parsed without a break, so it must be small.


class Connection(asyncio.BufferedProtocol):
    """It passes a visitor's bytes on to aiohttp's handler, while the visitor's allowance lasts."""

    transport: asyncio.Transport

    def __init__(self, visitor: str, allowance: Allowance, handler: asyncio.Protocol) -> None:
        self.visitor = visitor  # The address that it comes from.
        self.vouched = False  # Whether it is being used with a pass, and so is no stranger's.
        self.lost = False
        self._allowance, self._handler = allowance, handler
        self._buffer = memoryview(bytearray(_GULP_BYTES))
        self._cut_off = False

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        assert isinstance(transport, asyncio.Transport)
        self.transport = transport
        self._handler.connection_made(transport)

    def get_buffer(self, sizehint: int) -> memoryview:
        return self._buffer

    def buffer_updated(self, nbytes: int) -> None:
        if self._cut_off or not (self.vouched or self._allowance.spend(nbytes * limits.BYTE)):
            self._cut_off = True
            self.transport.pause_reading()
            asyncio.get_running_loop().call_later(limits.PARTING_SECONDS, self.drop)
        else:
            self._handler.data_received(bytes(self._buffer[:nbytes]))

    def pause_writing(self) -> None:
        self._handler.pause_writing()

    def resume_writing(self) -> None:
        self._handler.resume_writing()

    def connection_lost(self, exc: Exception | None) -> None:
        self.lost = True
        self._handler.connection_lost(exc)

    def drop(self) -> None:
        if not self.lost:
            self.lost = True
            self.transport.abort()


class Door:
    """Accepts connections one at a time, so that a burst cannot use up the program's files."""

    def __init__(self) -> None:
        self._connections: list[Connection] = []  # The oldest is first.
        self._arrivals = Allowance()
        self._bytes_of = lru_cache(limits.VISITORS)(lambda visitor: Allowance())

    async def keep(self, listener: socket.socket, new_handler: Callable[[], asyncio.Protocol]) -> None:
        """Accept connections until cancelled."""
        loop = asyncio.get_running_loop()
        listener.setblocking(False)
        while True:
            try:
                accepted, (visitor, _port) = await loop.sock_accept(listener)
                connect = partial(Connection, visitor, self._bytes_of(visitor), new_handler())
                self.admit((await loop.connect_accepted_socket(connect, accepted))[1])
            except OSError:
                await asyncio.sleep(_PAUSE_SECONDS)
            if not self._arrivals.spend(limits.CONNECTION):
                await asyncio.sleep(_PAUSE_SECONDS)

    def admit(self, connection: Connection) -> None:
        """Add a connection. If strangers now have too many, the address with the most loses its oldest."""
        self._connections = [*(each for each in self._connections if not each.lost), connection]
        strangers = [each for each in self._connections if not each.vouched]
        if len(strangers) > limits.STRANGERS:
            [(greediest, _count)] = Counter(each.visitor for each in strangers).most_common(1)
            next(each for each in strangers if each.visitor == greediest).drop()

    def drop_all(self) -> None:
        for connection in self._connections:
            connection.drop()

"""The thread on which the site is served, and the room's way to it."""

import asyncio
import atexit
import errno
import logging
import socket
import threading
from collections.abc import Callable, Iterator
from contextlib import suppress

from aiohttp import web

from game.core.errors import RefusedError
from game.core.words import _
from game.phones import addresses
from game.phones.link import Forgotten, Heard
from game.phones.messages import Words
from game.phones.server import limits
from game.phones.server.site import Site
from game.ui.input.devices import Phone
from game.ui.phone.remote import Address

_CLOSING_SECONDS = 0.3
_PATIENCE_SECONDS = 3.0  # The program quits after this long, whatever the network is doing.
_SILENT = logging.Logger("phones", logging.CRITICAL)  # A stranger's bad request is no error of the game's.
_stopping: set[threading.Thread] = set()


@atexit.register
def wait_until_closed() -> None:
    """Wait until every server that was closed has said goodbye to its phones and given up its port."""
    for thread in _stopping.copy():
        thread.join(_PATIENCE_SECONDS)
        _stopping.discard(thread)


class Server:
    """A `Link` that listens on one address from the moment that it is made.

    `words` returns the page's own sentences. Raises RefusedError if the address cannot be had.
    """

    def __init__(self, address: Address, words: Callable[[], Words]) -> None:
        addresses.check(address.host)
        wait_until_closed()
        try:
            self._listener = socket.create_server(address)
        except OSError as error:
            if error.errno == errno.EADDRNOTAVAIL:
                raise RefusedError(
                    _("{address} is not this computer's address", address=address.host)
                ) from None
            raise RefusedError(_("Port {port} is in use or not allowed", port=address.port)) from None
        self.address, self.port = address, self._listener.getsockname()[1]
        self._host = f"{address.host}:{self.port}".removesuffix(":80")
        self._site = Site(self._host, words)
        self._loop = asyncio.SelectorEventLoop()
        self._closing = asyncio.Event()
        self._thread = threading.Thread(target=self._run, name="phones", daemon=True)
        self._thread.start()

    @property
    def url(self) -> str:
        return f"http://{self._host}/#{self._site.passes.secret}"

    def heard(self) -> Iterator[Heard]:
        for heard in self._site.inbox.take():
            if isinstance(heard, Forgotten) or self._site.passes.is_valid(heard.phone):
                yield heard

    def send(self, phone: Phone, message: bytes) -> None:
        self._soon(self._send, phone, message)

    def remove(self, phone: Phone) -> None:
        self._site.passes.revoke(phone)
        self._soon(self._end, phone, _("This phone was removed from the game"))

    def close(self) -> None:
        _stopping.add(self._thread)
        self._soon(self._closing.set)

    def _soon(self, call: Callable[..., object], *arguments: object) -> None:
        """Have the server's thread make a call, unless it has ended."""
        with suppress(RuntimeError):
            self._loop.call_soon_threadsafe(call, *arguments)

    def _send(self, phone: Phone, message: bytes) -> None:
        if conversation := self._site.conversations.get(phone):
            conversation.send(message)

    def _end(self, phone: Phone, why: str) -> None:
        if conversation := self._site.conversations.get(phone):
            conversation.end(why)

    def _run(self) -> None:
        with asyncio.Runner(loop_factory=lambda: self._loop) as runner:
            runner.run(self._serve())

    async def _serve(self) -> None:
        runner = web.AppRunner(
            self._site.application(),
            access_log=None,
            logger=_SILENT,
            shutdown_timeout=_CLOSING_SECONDS,
            auto_decompress=False,
            lingering_time=limits.PARTING_SECONDS,
        )
        with self._listener:
            await runner.setup()
            assert runner.server
            accepting = asyncio.create_task(self._site.door.keep(self._listener, runner.server))
            await self._closing.wait()
            accepting.cancel()
            await asyncio.wait([accepting])
        for phone in self._site.conversations:
            self._end(phone, _("Phones are switched off"))
        await runner.cleanup()
        self._site.door.drop_all()

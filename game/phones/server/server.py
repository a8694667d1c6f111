"""The thread on which the site is served, and the room's way to it."""

import asyncio
import logging
import socket
import threading
import time
from collections.abc import Iterator
from dataclasses import replace

from aiohttp import web

from game.core.words import _
from game.phones.link import Gestured, Heard
from game.phones.server import limits
from game.phones.server.site import Site
from game.ui.input.devices import Phone

_CLOSING_SECONDS = 0.3
_SILENT = logging.Logger("phones", logging.CRITICAL)  # A stranger's bad request is no error of the game's.


class Server:
    """A `Link` that listens on one address from the moment that it is made. Port 0 takes a free port.

    Raises OSError if the address cannot be had.
    """

    def __init__(self, address: str, port: int = 0) -> None:
        self._listener = socket.create_server((address, port))
        self.address, self.port = self._listener.getsockname()
        self._host = f"{self.address}:{self.port}".removesuffix(":80")
        self._site = Site(self._host)
        self._loop = asyncio.SelectorEventLoop()
        self._closing = asyncio.Event()
        self._thread = threading.Thread(target=self._run, name="phones", daemon=True)
        self._thread.start()

    @property
    def url(self) -> str:
        return f"http://{self._host}/#{self._site.passes.secret}"

    def heard(self) -> Iterator[Heard]:
        for _each in range(len(self._site.heard)):
            heard, at = self._site.heard.popleft()
            if self._site.passes.is_valid(heard.phone):
                yield replace(heard, age=time.perf_counter() - at) if isinstance(heard, Gestured) else heard

    def send(self, phone: Phone, message: bytes) -> None:
        self._loop.call_soon_threadsafe(self._send, phone, message)

    def remove(self, phone: Phone) -> None:
        self._site.passes.revoke(phone)
        self._loop.call_soon_threadsafe(self._end, phone, _("This phone was removed from the game"))

    def close(self) -> None:
        if self._thread.is_alive():
            self._loop.call_soon_threadsafe(self._closing.set)
            self._thread.join()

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
            lingering_time=0,
        )
        await runner.setup()
        assert runner.server
        listening = await self._loop.create_server(_Doorway(runner.server, self._site), sock=self._listener)
        await self._closing.wait()
        listening.close()
        for phone in list(self._site.conversations):
            self._end(phone, _("Phones are switched off"))
        await runner.cleanup()


class _Doorway:
    """Makes each new connection's handler, and closes the oldest stranger's if there are too many."""

    def __init__(self, server: web.Server, site: Site) -> None:
        self._server, self._site = server, site

    def __call__(self) -> web.RequestHandler:
        handler = self._server()
        asyncio.get_running_loop().call_later(0, self._count, handler)
        return handler

    def _count(self, handler: web.RequestHandler) -> None:
        strangers = self._site.strangers
        if handler.transport:
            strangers[handler.transport] = None
        for transport in [each for each in strangers if each.is_closing()]:
            del strangers[transport]
        while len(strangers) > limits.STRANGERS:
            del strangers[oldest := next(iter(strangers))]
            oldest.close()

"""What the server answers: the bare page, the phones' sockets and their photos."""

import asyncio
import time
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import lru_cache

from aiohttp import web

from game.core.errors import RefusedError
from game.core.words import _
from game.phones import messages
from game.phones.link import Arrived, Forgotten, Gestured, WentAway
from game.phones.server import limits
from game.phones.server.conversation import Conversation, receive
from game.phones.server.door import Connection, Door
from game.phones.server.inbox import Inbox
from game.phones.server.limits import Allowance
from game.phones.server.passes import Pass, Passes
from game.phones.server.photos import Photos
from game.storage.bundled import ASSETS
from game.ui.input.devices import Phone

_PAGE = ASSETS / "phone"
_TYPES = {".html": "text/html", ".css": "text/css", ".js": "text/javascript", ".svg": "image/svg+xml"}
_Handler = Callable[[web.Request], Awaitable[web.StreamResponse]]


class Site:
    """The routes and their guards. Only `inbox` and `passes` may be touched from another thread."""

    def __init__(self, host: str, words: Callable[[], messages.Words]) -> None:
        self.inbox, self.door = Inbox(), Door()
        self.passes = Passes(lambda phone: self.inbox.put(Forgotten(phone)))
        self.conversations: dict[Phone, Conversation] = {}
        self._host, self._page_words = host, words
        self._photos = Photos(self.inbox)
        self._allowance_of = lru_cache(limits.VISITORS)(lambda visitor: Allowance())
        self._files = {
            f"/{path.name}".removesuffix("index.html"): (path.read_bytes(), _TYPES[path.suffix])
            for path in _PAGE.iterdir()
            if path.suffix in _TYPES
        }

    def application(self) -> web.Application:
        @web.middleware
        async def guard(request: web.Request, handler: _Handler) -> web.StreamResponse:
            try:
                self._check(request)
                return await handler(request)
            except web.HTTPException as refusal:
                refusal.force_close()  # Whatever else was sent on this connection goes unanswered.
                raise

        application = web.Application(middlewares=[guard])
        application.on_response_prepare.append(self._harden)
        application.add_routes([web.get("/socket", self._socket), web.post("/photo", self._photo)])
        application.add_routes([web.get("/words", self._words)])
        application.add_routes(web.get(path, self._file) for path in self._files)
        return application

    def _check(self, request: web.Request) -> None:
        """Refuse a flood, a name that was pointed at this address, and another site's pages."""
        if not self._allowance_of(request.remote).spend(limits.REQUEST):
            raise web.HTTPTooManyRequests
        if request.headers.get("Host") != self._host:
            raise web.HTTPMisdirectedRequest
        # A browser names the origin of every socket and upload, but not when a page fetches its own files.
        origin = request.headers.get("Origin")
        if origin != f"http://{self._host}" and (origin is not None or request.path in ("/socket", "/photo")):
            raise web.HTTPForbidden

    async def _harden(self, request: web.Request, response: web.StreamResponse) -> None:
        policy = (
            "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; "
            f"connect-src 'self' ws://{self._host}; "
            "base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
        )
        response.headers.update(
            {
                "Content-Security-Policy": policy,
                "Cross-Origin-Resource-Policy": "same-origin",
                "X-Content-Type-Options": "nosniff",
                "Referrer-Policy": "same-origin",
                "Cache-Control": "no-store",
                "Server": "Paper Stars",
            }
        )

    async def _file(self, request: web.Request) -> web.Response:
        body, kind = self._files[request.path]
        return web.Response(body=body, content_type=kind, charset="utf-8")

    async def _words(self, request: web.Request) -> web.Response:
        return web.Response(body=messages.encode(self._page_words()), content_type="application/json")

    async def _socket(self, request: web.Request) -> web.WebSocketResponse:
        # With autoping, aiohttp would answer any number of pings without our counting them.
        socket = web.WebSocketResponse(max_msg_size=limits.MESSAGE_BYTES, compress=False, autoping=False)
        await socket.prepare(request)
        why = ""
        try:
            hello = await receive(socket, limits.HELLO_SECONDS)
            secret, token = (hello.secret, hello.token) if isinstance(hello, messages.Hello) else ("", "")
            holder = self.passes.admit(secret, token)
            _vouch_for(request, vouched=True)
            why = await self._converse(socket, holder)
        except RefusedError as error:
            why = str(error)
        except ConnectionError:
            pass
        _vouch_for(request, vouched=False)
        with suppress(ConnectionError, TimeoutError):
            async with asyncio.timeout(limits.PARTING_SECONDS):
                if why:
                    await socket.send_str(messages.encode(messages.Bye(why)).decode())
                await socket.close()
        return socket

    async def _converse(self, socket: web.WebSocketResponse, holder: Pass) -> str:
        phone = holder.phone
        if not holder.allowance.spend(limits.TAP):
            raise ConnectionError
        if earlier := self.conversations.get(phone):
            earlier.end(_("The game is open in another tab"))
        conversation = self.conversations[phone] = Conversation(socket, holder)
        conversation.send(messages.encode(messages.Welcome(holder.token, holder.serial)))
        holder.away_since = None
        self.inbox.put(Arrived(phone))
        try:
            return await conversation.hold(lambda made, at: self.inbox.put(Gestured(phone, made, 0), at))
        finally:
            if self.conversations.get(phone) is conversation:
                del self.conversations[phone]
                holder.away_since = time.perf_counter()
                self.inbox.put(WentAway(phone))

    async def _photo(self, request: web.Request) -> web.Response:
        if not (holder := self.passes.holding(request.headers.get("Token", ""))):
            raise web.HTTPForbidden(text=_("Scan the code on the television"))
        _vouch_for(request, vouched=True)  # That lasts as long as the connection, which ends with the answer.
        response = await self._photos.receive(request, holder)
        response.force_close()
        return response


def _vouch_for(request: web.Request, *, vouched: bool) -> None:
    if request.transport and isinstance(connection := request.transport.get_protocol(), Connection):
        connection.vouched = vouched

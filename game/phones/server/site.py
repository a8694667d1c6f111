"""What the server answers: the bare page, the phones' sockets and their photos."""

import asyncio
from collections import deque
from collections.abc import Awaitable, Callable
from contextlib import suppress

from aiohttp import web

from game.core.errors import RefusedError
from game.core.words import _
from game.phones import messages
from game.phones.link import Arrived, Gestured, Heard, Photographed, WentAway
from game.phones.server import limits
from game.phones.server.conversation import Conversation, receive
from game.phones.server.limits import Allowance
from game.phones.server.passes import Pass, Passes
from game.storage.bundled import ASSETS
from game.ui.input.devices import Phone

_PAGE = ASSETS / "phone"
_TYPES = {".html": "text/html", ".css": "text/css", ".js": "text/javascript", ".svg": "image/svg+xml"}
_Handler = Callable[[web.Request], Awaitable[web.StreamResponse]]


class Site:
    """The routes and their guards. Only `heard` and `passes` may be touched from another thread."""

    def __init__(self, host: str) -> None:
        self.passes = Passes()
        self.heard: deque[tuple[Heard, float]] = deque()  # Each with the time at which it happened.
        self.conversations: dict[Phone, Conversation] = {}
        self.strangers: dict[asyncio.BaseTransport, None] = {}  # Those without a pass, oldest first.
        self._host = host
        self._requests = Allowance()  # Everyone without a pass shares it.
        self._uploading = asyncio.Lock()
        self._files = {
            f"/{path.name}".removesuffix("index.html"): (path.read_bytes(), _TYPES[path.suffix])
            for path in _PAGE.iterdir()
            if path.suffix in _TYPES
        }

    def application(self) -> web.Application:
        @web.middleware
        async def guard(request: web.Request, handler: _Handler) -> web.StreamResponse:
            self._check(request)
            return await handler(request)

        application = web.Application(middlewares=[guard], client_max_size=limits.PHOTO_BYTES + 1)
        application.on_response_prepare.append(self._harden)
        application.add_routes([web.get("/socket", self._socket), web.post("/photo", self._photo)])
        application.add_routes(web.get(path, self._file) for path in self._files)
        return application

    def _check(self, request: web.Request) -> None:
        """Refuse another site's pages, and a name that was pointed at this address."""
        origin = request.headers.get("Origin")
        if request.headers.get("Host") != self._host:
            raise web.HTTPMisdirectedRequest
        if origin != f"http://{self._host}" and (origin or request.path not in self._files):
            raise web.HTTPForbidden
        if not self._requests.spend(limits.REQUEST):
            refusal = web.HTTPTooManyRequests()
            refusal.force_close()
            raise refusal

    async def _harden(self, request: web.Request, response: web.StreamResponse) -> None:
        policy = (
            "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; "
            f"connect-src 'self' ws://{self._host}; "
            "base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
        )
        response.headers.update(
            {
                "Content-Security-Policy": policy,
                "X-Content-Type-Options": "nosniff",
                "Referrer-Policy": "same-origin",
                "Cache-Control": "no-store",
                "Server": "Paper Stars",
            }
        )

    async def _file(self, request: web.Request) -> web.Response:
        body, kind = self._files[request.path]
        return web.Response(body=body, content_type=kind, charset="utf-8")

    async def _socket(self, request: web.Request) -> web.WebSocketResponse:
        socket = web.WebSocketResponse(max_msg_size=limits.MESSAGE_BYTES, compress=False, timeout=1)
        await socket.prepare(request)
        with suppress(ConnectionError):
            try:
                hello = await receive(socket, limits.HELLO_SECONDS)
                secret, token = (hello.secret, hello.token) if isinstance(hello, messages.Hello) else ("", "")
                holder = self.passes.admit(secret, token)
                self._vouch_for(request)
                why = await self._converse(socket, holder)
            except RefusedError as error:
                why = str(error)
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
        self.heard.append((Arrived(phone), 0))
        try:
            return await conversation.hold(lambda made, at: self.heard.append((Gestured(phone, made, 0), at)))
        finally:
            if self.conversations[phone] is conversation:
                del self.conversations[phone]
                self.heard.append((WentAway(phone), 0))

    async def _photo(self, request: web.Request) -> web.Response:
        if not (holder := self.passes.holding(request.headers.get("Token", ""))):
            return _refusal(403, _("Scan the code on the television"))
        if not 0 < (request.content_length or 0) <= limits.PHOTO_BYTES:
            return _refusal(413, _("A photo may be {limit} MB at most", limit=limits.PHOTO_BYTES // 2**20))
        if self._uploading.locked() or not holder.allowance.spend(limits.PHOTO):
            return _refusal(429, _("Another photo is on its way. Try again in a moment."))
        async with self._uploading, asyncio.timeout(limits.PHOTO_SECONDS):
            self.heard.append((Photographed(holder.phone, await request.read()), 0))
        return web.Response(status=204)

    def _vouch_for(self, request: web.Request) -> None:
        if request.transport:
            self.strangers.pop(request.transport, None)


def _refusal(status: int, why: str) -> web.Response:
    response = web.Response(status=status, text=why)
    response.force_close()
    return response

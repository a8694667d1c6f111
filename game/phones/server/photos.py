"""Receiving a photo from a phone, one at a time."""

import asyncio

from aiohttp import web

from game.core.words import _
from game.phones.link import Photographed
from game.phones.messages import PHOTO_BYTES
from game.phones.server import limits
from game.phones.server.inbox import Inbox
from game.phones.server.passes import Pass


class Photos:
    """It passes on a photo's bytes unread. The text of each refusal is a sentence for the page to show."""

    def __init__(self, inbox: Inbox) -> None:
        self._inbox = inbox
        self._receiving = asyncio.Lock()

    async def receive(self, request: web.Request, holder: Pass) -> web.Response:
        broken = _("The photo did not arrive. Try again, or pick a smaller one.")
        if not request.content_length:
            raise web.HTTPLengthRequired(text=broken)
        if request.content_length > PHOTO_BYTES:
            why = _("A photo may be {limit} MB at most", limit=PHOTO_BYTES // 2**20)
            raise web.HTTPRequestEntityTooLarge(PHOTO_BYTES, request.content_length, text=why)
        if self._receiving.locked() or self._inbox.has_a_photo or not holder.allowance.spend(limits.PHOTO):
            raise web.HTTPTooManyRequests(text=_("Another photo is on its way. Try again in a moment."))
        try:
            async with self._receiving, asyncio.timeout(limits.PHOTO_SECONDS):
                self._inbox.put(Photographed(holder.phone, await _body(request)))
        except TimeoutError:
            raise web.HTTPRequestTimeout(text=broken) from None
        return web.Response(status=204)


async def _body(request: web.Request) -> bytes:
    """Read a request's body. Raises TimeoutError if it stalls."""
    pieces = []
    while piece := await asyncio.wait_for(request.content.readany(), limits.STALLED_SECONDS):
        pieces.append(piece)
    return b"".join(pieces)

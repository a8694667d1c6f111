"""One phone's socket, from its hello until it closes."""

import asyncio
import time
from collections.abc import Callable
from contextlib import suppress
from itertools import count

import msgspec
from aiohttp import WSMsgType, web

from game.core.errors import RefusedError
from game.core.words import _
from game.phones import messages
from game.phones.server import limits
from game.phones.server.clock import PageClock
from game.phones.server.passes import Pass

_FIRST_PINGS = 30  # These come quickly, so that the clock is known before the first flick.
_QUICK_PING_SECONDS, _PING_SECONDS = 0.1, 0.4
_decode = msgspec.json.Decoder(messages.FromPage).decode


async def receive(socket: web.WebSocketResponse, seconds: float) -> messages.FromPage:
    """Return the next message. Raises ConnectionError if none comes, and RefusedError for a bad one."""
    try:
        message = await socket.receive(seconds)
    except TimeoutError:
        raise ConnectionError from None
    if message.type not in (WSMsgType.TEXT, WSMsgType.BINARY):
        raise ConnectionError  # That includes a message that is too long, for which aiohttp closes with 1009.
    try:
        decoded: messages.FromPage = _decode(message.data)
    except (msgspec.DecodeError, UnicodeError, RecursionError):
        raise RefusedError(_("The game did not understand this phone. Reload the page.")) from None
    return decoded


class Conversation:
    """Sends a phone its messages and its pings, and passes on its gestures with their times on our clock."""

    def __init__(self, socket: web.WebSocketResponse, holder: Pass) -> None:
        self._socket, self._pass = socket, holder
        self._clock = PageClock()
        self._unsent: asyncio.Queue[bytes] = asyncio.Queue(limits.UNSENT_MESSAGES)
        self._pinged: dict[int, float] = {}
        self._ending: asyncio.Future[str] = asyncio.get_running_loop().create_future()

    def send(self, message: bytes) -> None:
        try:
            self._unsent.put_nowait(message)
        except asyncio.QueueFull:
            self.end()

    def end(self, why: str = "") -> None:
        """End the conversation. Given a reason, the page shows it and does not connect again."""
        if not self._ending.done():
            self._ending.set_result(why)

    async def hold(self, hear: Callable[[messages.Gesture, float], object]) -> str:
        """Talk until either side stops, and return the reason that the page is to be given, if any."""
        tasks = [asyncio.create_task(each) for each in (self._listen(hear), self._speak(), self._ping())]
        for task in tasks:
            task.add_done_callback(lambda task: self.end())
        try:
            return await self._ending
        finally:
            for task in tasks:
                task.cancel()
            await asyncio.wait(tasks)

    async def _listen(self, hear: Callable[[messages.Gesture, float], object]) -> None:
        try:
            while True:
                self._take(await receive(self._socket, limits.SILENT_SECONDS), hear)
        except RefusedError as error:
            self.end(str(error))
        except ConnectionError:
            pass

    def _take(self, message: messages.FromPage, hear: Callable[[messages.Gesture, float], object]) -> None:
        now, holder = time.perf_counter(), self._pass
        cheap = type(message) in (messages.Pong, messages.Pulling, messages.Slide)
        if not holder.allowance.spend(limits.MOVE if cheap else limits.TAP):
            raise RefusedError(_("This phone sent too much at once. Reload the page."))
        if isinstance(message, messages.Pong) and message.number in self._pinged:
            self._clock.note(self._pinged.pop(message.number), message.time, now)
        elif isinstance(message, messages.Gesture) and message.serial > holder.serial:
            holder.serial = message.serial
            hear(message, self._clock.ours(message.time, now))

    async def _speak(self) -> None:
        with suppress(ConnectionError):
            while True:
                await self._socket.send_str((await self._unsent.get()).decode())

    async def _ping(self) -> None:
        for number in count():
            self._pinged[number] = time.perf_counter()
            self._pinged.pop(number - _FIRST_PINGS, None)
            self.send(messages.encode(messages.Ping(number)))
            await asyncio.sleep(_QUICK_PING_SECONDS if number < _FIRST_PINGS else _PING_SECONDS)

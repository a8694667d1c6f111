"""The benchmark's phones: bare WebSocket clients that pull and let go. They run in a process of their own."""

import argparse
import asyncio
import cmath
import math
import time
from contextlib import ExitStack, closing, suppress
from itertools import count
from random import Random
from typing import Any
from urllib.parse import urlsplit

import aiohttp

from tools.drive.relay import Relay

CLOCK_AHEAD = 4321.0  # The pages' clock is this far ahead of `time.perf_counter`. The server is not told.
_RATE = 60  # How many times a second a finger reports.
_TREMBLE = 0.08  # How far a held aim wanders, in radians.
_EARLY_SHARE = 0.25  # The share of a heat's releases that do not wait for the pencil.
_GIVING_UP_SECONDS = 1.5  # If a flick had no room to begin, the turn goes on, and the finger tries again.


class Finger:
    """One phone. It answers pings, keeps its latest panel, and plays on that."""

    def __init__(self, socket: aiohttp.ClientWebSocketResponse, luck: Random) -> None:
        self._socket, self._luck, self._serials = socket, luck, count(1)
        self._panel: dict[str, Any] = {"moment": 0, "parts": [], "your_turn": False}

    async def listen(self) -> None:
        async for frame in self._socket:
            message = frame.json()
            if message["type"] == "ping":
                await self._socket.send_json({"type": "pong", "number": message["number"], "time": _now()})
            elif message["type"] == "show":
                self._panel = message

    async def play_a_heat(self) -> None:
        """Pull all the time, in no direction that would end the heat, and let go about once a sharpening."""
        luck = self._luck
        while True:
            while not self._has_a_pad:
                await asyncio.sleep(1 / _RATE)
            pull = cmath.rect(luck.uniform(0.5, 0.8), luck.uniform(0, math.tau))
            await self._pull(pull, 0.5)
            if early := luck.random() < _EARLY_SHARE:
                await self._pull(pull, luck.uniform(0, 1))
                await self._send("loose", pull)
            while not self._panel["your_turn"] and not early:
                await self._pull(pull, 0)
            await self._pull(pull, luck.uniform(2, 2.5) if early else luck.uniform(0, 0.4))
            if not early:
                await self._send("loose", pull)

    async def take_turns(self) -> None:
        """Make a gentle flick on each turn, at any phase of the swaying line."""
        while True:
            while not self._has_a_pad:
                await asyncio.sleep(1 / _RATE)
            moment, pull = self._panel["moment"], cmath.rect(0.3, self._luck.uniform(0, math.tau))
            await self._pull(pull, self._luck.uniform(0.3, 0.6))
            await self._send("loose", pull)
            gives_up_at = _now() + _GIVING_UP_SECONDS
            while self._panel["moment"] == moment and _now() < gives_up_at:
                await asyncio.sleep(1 / _RATE)

    @property
    def _has_a_pad(self) -> bool:
        return any(part["kind"] == "pull" for part in self._panel["parts"])

    async def _pull(self, pull: complex, seconds: float) -> None:
        for _ in range(max(round(seconds * _RATE), 1)):
            began = _now()
            await self._send("pulling", pull * cmath.rect(1, _TREMBLE * math.sin(3 * began + pull.real)))
            await asyncio.sleep(began + 1 / _RATE - 0.0005 - _now())  # The loop's timers round up.

    async def _send(self, type: str, pull: complex) -> None:
        stamp = {"serial": next(self._serials), "moment": self._panel["moment"], "time": _now()}
        await self._socket.send_json({"type": type, "x": pull.real, "y": pull.imag} | stamp)


def _now() -> float:
    return time.perf_counter() + CLOCK_AHEAD


async def _hold_a_phone(session: aiohttp.ClientSession, url: str, seed: int, *, turns: bool) -> None:
    code = urlsplit(url)
    origin = f"http://{code.netloc}"
    async with session.ws_connect(f"{origin}/socket", origin=origin) as socket:
        await socket.send_json({"type": "hello", "secret": code.fragment})
        finger = Finger(socket, Random(seed))
        playing = asyncio.create_task(finger.take_turns() if turns else finger.play_a_heat())
        await finger.listen()
        playing.cancel()
        with suppress(asyncio.CancelledError, ConnectionError):
            await playing


async def _hold_phones(url: str, phones: int, *, turns: bool) -> None:
    async with aiohttp.ClientSession() as session:
        await asyncio.gather(*(_hold_a_phone(session, url, seed, turns=turns) for seed in range(phones)))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("url", help="the URL in the code of a game on 127.0.0.1")
    parser.add_argument("phones", type=int)
    parser.add_argument("--race", action="store_true", help="take turns in a race, through the relay")
    args = parser.parse_args()
    if urlsplit(args.url).hostname != "127.0.0.1":
        parser.error("the game must be on 127.0.0.1")
    with ExitStack() as stack:
        url = stack.enter_context(closing(Relay(args.url))).url if args.race else args.url
        asyncio.run(_hold_phones(url, args.phones, turns=args.race))


if __name__ == "__main__":
    main()

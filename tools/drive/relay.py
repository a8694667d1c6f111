"""A stand-in for poor Wi-Fi, which delays all that passes between a phone and the game on 127.0.0.1."""

import asyncio
import socket
import threading
from contextlib import closing, suppress
from random import Random
from urllib.parse import urlsplit

_HOST = "127.0.0.1"
_CHUNK_BYTES = 2**16


class Relay:
    """Listens on a free port and forwards to the game, on a thread of its own, until it is closed.

    Each piece of data is held up for a time drawn from `delays`, in seconds, each way. As on a real
    connection, no piece overtakes another.
    """

    def __init__(self, url: str, delays: tuple[float, float] = (0.04, 0.16), seed: int = 1) -> None:
        """`url` is the one in the game's code. A phone opens the relay's own `url` instead."""
        game = urlsplit(url)
        if game.hostname != _HOST:
            raise ValueError(f"only {_HOST} can be relayed to")
        self._listener = socket.create_server((_HOST, 0))
        own = f"{_HOST}:{self._listener.getsockname()[1]}"
        self.url = game._replace(netloc=own).geturl()
        self._port, self._delays, self._luck = game.port, delays, Random(seed)
        self._addresses = own.encode(), game.netloc.encode()
        self._loop, self._closing = asyncio.SelectorEventLoop(), asyncio.Event()
        self._thread = threading.Thread(target=self._run, name="relay", daemon=True)
        self._thread.start()

    def close(self) -> None:
        self._loop.call_soon_threadsafe(self._closing.set)
        self._thread.join()

    def _run(self) -> None:
        with asyncio.Runner(loop_factory=lambda: self._loop) as runner:
            runner.run(self._serve())

    async def _serve(self) -> None:
        server = await asyncio.start_server(self._connect, sock=self._listener)
        await self._closing.wait()
        server.close()

    async def _connect(self, from_phone: asyncio.StreamReader, to_phone: asyncio.StreamWriter) -> None:
        with closing(to_phone), suppress(ConnectionError, asyncio.CancelledError):
            from_game, to_game = await asyncio.open_connection(_HOST, self._port)
            with closing(to_game):
                await asyncio.gather(self._carry(from_phone, to_game), self._carry(from_game, to_phone))

    async def _carry(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        """Forward one direction until it ends. The game checks Host and Origin, so they are rewritten."""
        # Without this, the system would add delays of its own while it gathers small pieces.
        writer.get_extra_info("socket").setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        pieces: asyncio.Queue[tuple[float, bytes]] = asyncio.Queue()

        async def take() -> None:
            with suppress(ConnectionError):
                while piece := await reader.read(_CHUNK_BYTES):
                    due = self._loop.time() + self._luck.uniform(*self._delays)
                    pieces.put_nowait((due, piece.replace(*self._addresses)))
            pieces.put_nowait((0, b""))

        async def give() -> None:
            while (waiting := await pieces.get())[1] and not writer.is_closing():
                await asyncio.sleep(waiting[0] - self._loop.time())
                writer.write(waiting[1])
            writer.close()

        await asyncio.gather(take(), give())

"""The real server on 127.0.0.1 before a robot's game, and clients that speak to it as a page would."""

import asyncio
import json
import time
from contextlib import suppress
from itertools import count

import aiohttp

from game.phones import switch
from game.phones.server.server import wait_until_closed
from game.ui.phone.remote import LOOPBACK

PATIENCE = 20  # Seconds. Only a failing test waits this long.


class Served:
    """The clients run on the test's own thread, between the robot's frames."""

    def __init__(self, robot):
        self.robot, self.server = robot, switch.serve(LOOPBACK)
        self.room = switch.switch_on(robot.app, self.server)
        self.host = f"127.0.0.1:{self.server.port}"
        self.origin = f"http://{self.host}"
        self._runner, self._writers = asyncio.Runner(), []
        self.session = self.run(self._new_session())

    @property
    def secret(self):
        return self.server.url.partition("#")[2]

    def run(self, work):
        return self._runner.run(asyncio.wait_for(work, PATIENCE))

    def until(self, done):
        deadline = time.monotonic() + PATIENCE
        while not (result := done()):
            assert time.monotonic() < deadline
            self.run(asyncio.sleep(0.002))
            self.robot.step()
        return result

    def connect(self):
        """Open a socket, and say nothing on it."""
        return self.run(Client(self).open())

    def greet(self, secret=None, token=""):
        """Say hello, by default with the right secret, and wait for the answer."""
        client = self.connect()
        client.say(type="hello", secret=self.secret if secret is None else secret, token=token)
        self.until(lambda: client.closed or client.all("show"))
        return client

    def seat(self, player):
        known = set(self.room.handsets)
        client = self.greet()
        [client.phone] = set(self.room.handsets) - known
        self.room.sit(self.room.handsets[client.phone], player)
        self.robot.app.needs_drawing = True
        self.until(lambda: client.all("you")[-1]["name"] and len(client.all("show")) > 1)
        return client

    def request(self, method, path, headers=(), **details):
        """Return the status, the text and the headers of the answer."""

        async def ask():
            async with self.session.request(method, self.origin + path, headers=headers, **details) as answer:
                return answer.status, await answer.text(errors="replace"), answer.headers

        return self.run(ask())

    def raw(self, data=b""):
        """Open a bare connection and send bytes on it. Returns a function that reads it to its end."""
        reader, writer = self.run(asyncio.open_connection("127.0.0.1", self.server.port))
        self._writers.append(writer)
        writer.write(data)

        async def read():
            answer = b""
            with suppress(ConnectionError):
                while piece := await reader.read(2**16):
                    answer += piece
            return answer

        return lambda: self.run(read())

    def close(self):
        for writer in self._writers:
            writer.transport.abort()
        self.run(self.session.close())
        self._runner.close()
        switch.switch_off(self.robot.app)
        wait_until_closed()

    async def _new_session(self):
        return aiohttp.ClientSession(connector=aiohttp.TCPConnector(limit=0))


class Client:
    """One socket. It answers pings, and keeps every other message."""

    def __init__(self, served):
        self._served, self._serials, self.received = served, count(1), []

    async def open(self):
        served = self._served
        self.socket = await served.session.ws_connect(f"{served.origin}/socket", origin=served.origin)
        self._reading = asyncio.create_task(self._read())
        return self

    @property
    def closed(self):
        return self._reading.done()

    @property
    def token(self):
        return self.all("welcome")[0]["token"]

    @property
    def panel(self):
        return self.all("show")[-1]

    def all(self, type):
        return [message for message in self.received if message["type"] == type]

    def farewell(self):
        """Wait for the server to close the socket, and return the reason that it gave."""
        self._served.until(lambda: self.closed)
        return "".join(message["why"] for message in self.all("bye"))

    def refusal(self):
        return self._served.until(lambda: self.all("refused"))[-1]["why"]

    def stamped(self, type, **fields):
        return {
            "type": type,
            "serial": next(self._serials),
            "moment": self.panel["moment"],
            "time": 0,
        } | fields

    def gesture(self, type, **fields):
        self.say(**self.stamped(type, **fields))

    def say(self, **message):
        self.send(json.dumps(message))

    def send(self, *messages):
        async def send():
            with suppress(ConnectionError):
                for message in messages:
                    await (self.socket.send_str if isinstance(message, str) else self.socket.send_bytes)(
                        message
                    )

        self._served.run(send())

    def hang_up(self):
        self._served.run(self.socket.close())

    async def _read(self):
        async for frame in self.socket:
            if frame.type is not aiohttp.WSMsgType.TEXT:
                break
            if (message := json.loads(frame.data))["type"] != "ping":
                self.received.append(message)
                continue
            with suppress(ConnectionError):
                await self.socket.send_json({"type": "pong", "number": message["number"], "time": 0})

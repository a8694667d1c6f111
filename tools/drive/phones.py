"""Phones for the robot. They exchange the real messages with the real room, without a server or a browser."""

import json
from collections import deque
from collections.abc import Iterator
from itertools import count
from typing import Any

import msgspec

from game.core.plane import Point, between
from game.core.records.record import Player
from game.phones import messages
from game.phones.link import Arrived, Gestured, Heard, Photographed, WentAway
from game.phones.room import Room
from game.ui.input.devices import Phone
from game.ui.phone.remote import LOOPBACK
from tools.drive.robot import Robot


class Wire:
    """A `Link` that lives in memory."""

    address = LOOPBACK
    url = "http://127.0.0.1:8765/#AAAAAAAAAAAAAAAAAAAAAA"

    def __init__(self) -> None:
        self.inbox: deque[Heard] = deque()
        self.sent: dict[Phone, list[dict[str, Any]]] = {}

    def heard(self) -> Iterator[Heard]:
        while self.inbox:
            yield self.inbox.popleft()

    def send(self, phone: Phone, message: bytes) -> None:
        self.sent[phone].append(json.loads(message))

    def remove(self, phone: Phone) -> None:
        self.inbox = deque(heard for heard in self.inbox if heard.phone != phone)

    def close(self) -> None:
        self.inbox.clear()


class RobotPhone:
    """A phone in the robot's hand. The first one switches phones on. Given a player, it joins as them."""

    def __init__(self, robot: Robot, player: Player | None = None) -> None:
        if not robot.app.phones:
            robot.app.phones = Room(robot.app, Wire())
            robot.settle()  # Scanning the code takes a person longer than the room takes to get ready.
        room = robot.app.phones
        assert isinstance(room, Room)
        assert isinstance(room.link, Wire)
        self._robot, self._room, self._wire, self._serials = robot, room, room.link, count(1)
        self.device = Phone(len(self._wire.sent) + 1)
        self.received: list[dict[str, Any]] = []  # Every message, as the page parses it.
        self._wire.sent[self.device] = self.received
        self.wake()
        if player:
            room.sit(room.handsets[self.device], player)
            robot.app.needs_drawing = True

    @property
    def panel(self) -> dict[str, Any]:
        """The panel on the phone, once every phone has had its frame in which to get one."""
        for _handset in self._room.handsets:
            self._robot.step()
        return self.last_panel

    @property
    def last_panel(self) -> dict[str, Any]:
        return self._newest("show")

    @property
    def connected(self) -> bool:
        """Whether the game still listens to this phone, which has been neither removed nor switched off."""
        return self._robot.app.phones is self._room and self.device in self._room.handsets

    @property
    def refusals(self) -> list[str]:
        return [message["why"] for message in self.received if message["type"] == "refused"]

    def parts(self, kind: str) -> list[dict[str, Any]]:
        return [part for part in self.panel["parts"] if part["kind"] == kind]

    def choices(self) -> dict[str, dict[str, Any]]:
        return {choice["id"]: choice for part in self.parts("choices") for choice in part["choices"]}

    def tap(self, *ids: str) -> None:
        for id in ids:
            if id not in (choices := self.choices()):
                raise LookupError(f"no {id!r} among {list(choices)}")
            self.send("tap", id=id)

    def pull(self, by: Point, frames: int = 3) -> None:
        """Pull back without letting go. A length of 1 is a full pull."""
        self.panel  # noqa: B018 - reading it brings the moment up to date
        for frame in range(1, frames + 1):
            x, y = between((0, 0), by, frame / frames)
            self.send("pulling", x=x, y=y)

    def flick(self, by: Point, age: float = 0) -> None:
        self.pull(by)
        self.send("loose", age, x=by[0], y=by[1])

    def send(self, type: str, age: float = 0, **fields: object) -> None:
        """Send a gesture on the panel that the phone last got, as if it was made `age` seconds ago."""
        self.post(type, age, **fields)
        self._robot.step()

    def post(self, type: str, age: float = 0, **fields: object) -> None:
        """Send a gesture as `send` does, but leave it to the next frame, which other phones can share."""
        stamp = {"type": type, "serial": next(self._serials), "moment": self.last_panel["moment"]}
        gesture = msgspec.convert(stamp | {"time": 0} | fields, messages.FromPage)
        self._wire.inbox.append(Gestured(self.device, gesture, age))

    def photograph(self, picture: bytes) -> None:
        self._say(Photographed(self.device, picture))

    def sleep(self) -> None:
        self._say(WentAway(self.device))

    def wake(self) -> None:
        self._say(Arrived(self.device))

    def _say(self, heard: Heard) -> None:
        self._wire.inbox.append(heard)
        self._robot.step()

    def _newest(self, type: str) -> dict[str, Any]:
        return next(message for message in self.received[::-1] if message["type"] == type)

"""A game in real time with the real server, to which the benchmark's phones connect on 127.0.0.1."""

import subprocess
import sys
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from game.core.records.record import Player
from game.phones import messages, page_words, switch
from game.phones.link import Gestured, Heard
from game.phones.server.server import Server
from game.ui.input.devices import Phone
from game.ui.loop import BAKING_SECONDS
from game.ui.pacing import Pacer
from game.ui.phone.remote import LOOPBACK
from tools.bench.fingers import CLOCK_AHEAD
from tools.drive.robot import Robot

_RATE = 60
_PATIENCE_SECONDS = 20  # How long the phones' process may take to connect.


class TappedServer(Server):
    """A server that notes when each phone's latest release was sent, and when it believes that it was."""

    def __init__(self) -> None:
        super().__init__(LOOPBACK, page_words.words)
        self.lifted_at: dict[Phone, float] = {}  # The truth, by `time.perf_counter`.
        self.clock_errors_ms: list[float] = []

    def heard(self) -> Iterator[Heard]:
        for heard in super().heard():
            if isinstance(heard, Gestured) and isinstance(heard.gesture, messages.Loose):
                truth = self.lifted_at[heard.phone] = heard.gesture.time - CLOCK_AHEAD
                self.clock_errors_ms.append(abs(time.perf_counter() - heard.age - truth) * 1000)
            yield heard


@contextmanager
def on_phones(robot: Robot, players: Sequence[Player], *options: str) -> Iterator[TappedServer]:
    """Give each player a phone for the time of the block. `options` go to `tools.bench.fingers`."""
    server = TappedServer()
    room = switch.switch_on(robot.app, server)
    command = [sys.executable, "-m", "tools.bench.fingers", server.url, str(len(players)), *options]
    with subprocess.Popen(command, cwd=Path(__file__).parents[2]) as fingers:
        try:
            for _began in frames(robot, _PATIENCE_SECONDS):
                if len(room.handsets) == len(players):
                    break
            for handset, player in zip(room.handsets.values(), players, strict=True):
                room.sit(handset, player)
            yield server
        finally:
            switch.switch_off(robot.app)
            fingers.terminate()


def frames(robot: Robot, seconds: float) -> Iterator[float]:
    """Play frames at 60 Hz as the game paces them, and yield after each the time at which it began."""
    robot.patient, robot.loop.baking_seconds = False, BAKING_SECONDS
    pacer, ends_at = Pacer(), time.perf_counter() + seconds
    while time.perf_counter() < ends_at:
        passed = pacer.tick(_RATE)
        began = time.perf_counter()
        with robot.around_frame():
            robot.at_rest = not robot.loop.step(passed)
        yield began

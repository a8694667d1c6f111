"""Measure how quickly and how fairly the game answers phones. docs/measurements.md describes the method."""

import argparse
import json
import time
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from typing import Any
from unittest.mock import patch

from game.catalog import GAMES
from game.core.play.moves import News, Played, Proposed
from game.core.records.record import Player
from game.flicking.flicks import Flicked
from game.flicking.pencils import HeldPencil
from game.games.shooting_stars import cup
from game.games.shooting_stars.rules import Heat
from game.games.shooting_stars.view.table import HeatTable
from game.games.stroke_star.records import race_record
from game.games.stroke_star.view.table import RaceTable
from game.menu.launch import warm_up
from game.scenes.modes.saved import saved_table
from game.sky.library.fields import skies_for_a_field
from game.sky.model import Sky
from game.ui import jobs
from game.ui.input.devices import Phone
from tools.bench import SIZES, figures
from tools.bench.figures import Figures
from tools.bench.phone_rig import TappedServer, frames, on_phones
from tools.bench.stopwatch import Stopwatch
from tools.drive.robot import Robot, without_a_screen

_PEOPLE = tuple(Player(f"Player {seat + 1}", person=f"player-{seat}") for seat in range(8))
_HEAT_SECONDS, _RACE_SECONDS = 32, 18  # The heat's include its countdown.
_TITLES = {
    "release_ms": "From a release to its frame (aim: 50)",
    "waiting_release_ms": "From a sharp pencil, if it waited",
    "frame_ms": "A frame (aim: 8)",
    "processor_ms": "  of which on the processor",
    "room_ms": "  of which gestures and panels",
    "clock_error_ms": "With delay: error in a release's time",
    "judged_error_ms": "With delay: error in the sway (aim: 20)",
}


class _Releases:
    """Times each of a heat's releases up to the end of the first frame that shows it."""

    def __init__(self, table: HeatTable, server: TappedServer) -> None:
        self._table, self._server = table, server
        self.at_once: list[float] = []
        self.waited: list[float] = []
        self._made: list[tuple[int, float]] = []  # This frame's seats, with the seconds since each was sharp.
        table.host.listeners.append(self._hear)

    def _hear(self, news: News[Heat]) -> None:
        host = self._table.host
        match news:
            case Played(seat=seat, before=before, by_hand=True):
                self._made.append((seat, (host.now - before.ready_at(seat)) / 1000))
            case Proposed(move) if isinstance(move.motion, int):  # The frame shows "Blocked" instead.
                self._made.append((move.motion, (host.now - host.heat.ready_at(move.motion)) / 1000))

    def end_frame(self, began: float) -> None:
        """Count the flicks of the frame that has just been drawn, in which their slides have begun."""
        now = time.perf_counter()
        for seat, sharp_for in self._made:
            phone = self._table.aimers.device(seat)
            assert isinstance(phone, Phone)
            sent, sharp = self._server.lifted_at[phone], began - sharp_for
            (self.waited if sharp > sent else self.at_once).append((now - max(sent, sharp)) * 1000)
        self._made.clear()


def heat(robot: Robot, sky: Sky) -> Figures:
    """Let eight phones pull without a break in a cup's heat, and time their releases and the frames."""
    app, watch, in_the_room = robot.app, Stopwatch(robot), [0.0]

    def timed(owner: object, name: str) -> Any:
        usual = getattr(owner, name)

        def call(*arguments: object, **more: object) -> object:
            began = time.perf_counter()
            result = usual(*arguments, **more)
            in_the_room[-1] += (time.perf_counter() - began) * 1000
            return result

        return patch.object(owner, name, call)

    with on_phones(robot, _PEOPLE) as server:
        table = saved_table(app, GAMES["shooting-stars"], cup.first_heat(_PEOPLE, Random(1), [sky]))
        assert isinstance(table, HeatTable)
        releases = _Releases(table, server)
        app.go(table)
        elsewhere = time.process_time() - time.thread_time()
        with watch.timing("Eight phones"), timed(robot.loop, "_listen"), timed(app.phones, "update"):
            for began in frames(robot, _HEAT_SECONDS):
                releases.end_frame(began)
                if app.scene is not table:
                    break
                in_the_room.append(0.0)
        elsewhere = time.process_time() - time.thread_time() - elsewhere
        app.go()
    visible = [frame for frame in watch.frames if not frame.held]
    return {
        "release_ms": _spread(releases.at_once),
        "waiting_release_ms": _spread(releases.waited),
        "frame_ms": _spread([frame.ms for frame in visible]),
        "room_ms": _spread(in_the_room),
        "processor_ms": _spread([frame.cpu_ms for frame in visible]),
        "other_threads_ms_a_frame": round(1000 * elsewhere / len(in_the_room), 2),
        **figures.explanations(visible),
    }


def delayed_race(robot: Robot, sky: Sky) -> Figures:
    """Let four phones race through the relay, and hold each timed flick against the frame that was shown."""
    app, players = robot.app, _PEOPLE[:4]
    shown: list[tuple[float, float]] = []  # The end of each frame, and the phase of its swaying line.
    errors: list[float] = []

    def judge(news: News[Any]) -> None:
        if isinstance(news, Played) and isinstance(flicked := news.move.motion, Flicked):
            lifted_at, aim = max(server.lifted_at.values()), flicked.aim
            truth = next(phase for ended, phase in reversed(shown) if ended <= lifted_at)
            assert aim.phase is not None
            errors.append(
                abs(aim.phase - truth) * HeldPencil.of(players[news.seat]).sweep(aim.pressure) * 1000
            )

    with on_phones(robot, players, "--race") as server:
        table = saved_table(app, GAMES["stroke-star"], race_record(sky, players, {"obstacles": 0}))
        assert isinstance(table, RaceTable)
        table.host.listeners.append(judge)
        app.go(table)
        for _began in frames(robot, _RACE_SECONDS):
            shown.append((time.perf_counter(), table.hand.sway.phase))
            app.scene.timeline.skip()  # That leaves the time to the flicks.
        app.go()
    return {"clock_error_ms": _spread(server.clock_errors_ms), "judged_error_ms": _spread(errors)}


def _spread(times: list[float]) -> Figures:
    if not times:
        raise RuntimeError("the phones made no flick that could be measured")
    spread = figures.spread(times)
    return {"number": len(times)} | {key: spread[f"{key}_ms"] for key in ("median", "p99", "worst")}


def measure() -> Figures:
    without_a_screen()
    with TemporaryDirectory() as home, closing(Robot(Path(home), SIZES["1080p"])) as robot:
        robot.app.sound.open()
        warm_up()
        jobs.wait_for_all()
        sky = next(iter(skies_for_a_field(robot.app.home, len(_PEOPLE), Random(1)))).sky
        return {"sky": sky.name} | heat(robot, sky) | delayed_race(robot, sky)


def _lines(result: Figures) -> Iterator[str]:
    yield f"{'Milliseconds, on ' + result['sky']:<42}{'number':>8}{'median':>8}{'99%':>8}{'worst':>8}"
    for key, title in _TITLES.items():
        number, *times = result[key].values()
        yield f"{title:<42}{number:>8}" + "".join(f"{ms:>8.1f}" for ms in times)
    yield f"The server and the other threads take {result['other_threads_ms_a_frame']} ms a frame."
    yield "\nWhere the time went in the heat's frames over 8 ms"
    yield from (f"{ms:>7} {cause}" for cause, ms in result["causes_ms"].items())


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.bench.phones", description=__doc__)
    parser.add_argument("--json", action="store_true", help="print the figures as JSON")
    as_json = parser.parse_args().json
    result = measure()
    print(json.dumps(result) if as_json else "\n".join(_lines(result)))


if __name__ == "__main__":
    main()

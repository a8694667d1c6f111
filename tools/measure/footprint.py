"""Measure the real program's launch time, and its cost while it waits.

This needs Linux, Xvfb, openbox and xdotool.
A launch is timed by watching the screen’s pixels, so that Debian's kiriki is timed the same way.
Kiriki needs a session bus: dbus-run-session python -m tools.measure.footprint
"""

import json
import os
import shutil
import statistics
import subprocess
import sys
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import numpy as np

from game.storage.home import Home
from game.storage.settings import SETTINGS_FILE, Settings
from tools.drive.tours.household import stock

_WIDTH, _HEIGHT = 1920, 1080
_LAUNCHES = 9
_WATCHED_SECONDS = 1.6
_OURS = [sys.executable, "-m", "game"]


@contextmanager
def running(command: list[str], **details: Any) -> Iterator["subprocess.Popen[bytes]"]:
    with subprocess.Popen(command, stderr=subprocess.DEVNULL, **details) as process:
        try:
            yield process
        finally:
            process.terminate()


def launch_seconds(command: list[str], env: dict[str, str], screen: Path) -> float | None:
    """Return the seconds until 90% of the pixels that the command changes are final, or None if none do."""
    pixels = np.memmap(screen, np.uint32, "r")[-_WIDTH * _HEIGHT :].reshape(_HEIGHT, _WIDTH)[::12, ::12]
    time.sleep(0.4)
    empty, seen, began = pixels.copy(), [], time.perf_counter()
    with running(command, env=env):
        while (elapsed := time.perf_counter() - began) < _WATCHED_SECONDS:
            seen.append((elapsed, pixels.copy()))
            time.sleep(0.005)
    final = seen[-1][1]
    if (final == empty).all():
        return None
    return next(at for at, picture in seen if (picture == final)[final != empty].mean() > 0.9)


def median_seconds(times: Sequence[float | None]) -> float | None:
    shown = [seconds for seconds in times if seconds is not None]
    return round(statistics.median(shown), 3) if len(shown) == len(times) else None


def cpu_seconds(pid: int) -> float:
    return (
        sum(int(path.read_text().split()[0]) for path in Path(f"/proc/{pid}/task").glob("*/schedstat")) / 1e9
    )


def waiting_percent(folder: Path, settings: Settings, env: dict[str, str]) -> float:
    """Return the percentage of a core used while a race among moving things waits for a player."""
    home = Home(folder)
    home.store(SETTINGS_FILE, settings)
    home.close()
    race = [*_OURS, "play", "stroke-star", "--players", "human,human,human,human", "--sky", "big-top"]
    with running(race, env=env | {"PAPER_STARS_HOME": str(folder), "SDL_AUDIODRIVER": "dummy"}) as game:
        time.sleep(30)
        assert game.poll() is None
        before = cpu_seconds(game.pid)
        time.sleep(10)
        return round((cpu_seconds(game.pid) - before) / 10 * 100, 2)


def measure(folder: Path, env: dict[str, str]) -> dict[str, float | None]:
    stock(Home(folder / "full"), 5000, 1000)
    launches = {
        "launch_seconds": (_OURS, env),
        "with_5000_games": (_OURS, env | {"PAPER_STARS_HOME": str(folder / "full")}),
    }
    if kiriki := shutil.which("kiriki") or shutil.which("kiriki", path="/usr/games"):
        launches["kiriki_seconds"] = [kiriki], env
    for command, its_env in launches.values():  # The first launch compiles bytecode, and fills caches.
        with running(command, env=its_env):
            time.sleep(5)
    rounds = [
        [launch_seconds(*each, folder / "Xvfb_screen0") for each in launches.values()]
        for _ in range(_LAUNCHES)
    ]
    figures = {
        name: median_seconds(times) for name, times in zip(launches, zip(*rounds, strict=True), strict=True)
    }
    if kiriki and figures["kiriki_seconds"] is None:
        print(
            "kiriki opened no window. It needs a session bus: run this under dbus-run-session.",
            file=sys.stderr,
        )
    for name, music in (("waiting_percent_of_a_core", 0), ("with_music", 0.7)):
        figures[name] = waiting_percent(folder / name, Settings(music=music), env)
    return figures


def main() -> None:
    with TemporaryDirectory() as name:
        screen = ["-screen", "0", f"{_WIDTH}x{_HEIGHT}x24", "-fbdir", name, "-nolisten", "tcp", "-noreset"]
        with running(["Xvfb", "-displayfd", "1", *screen], stdout=subprocess.PIPE) as xvfb:
            assert xvfb.stdout
            display = f":{int(xvfb.stdout.readline())}"
            env = os.environ | {"DISPLAY": display, "HOME": name, "PAPER_STARS_HOME": f"{name}/empty"}
            env |= {"PYTHONDONTWRITEBYTECODE": "", "PYTHONPYCACHEPREFIX": f"{name}/bytecode"}
            # In the middle, the pointer would lift a card, and the picture would be final only after that.
            subprocess.run(["xdotool", "mousemove", "0", "0"], env=env, check=True)
            with running(["openbox"], env=env):
                print(json.dumps(measure(Path(name), env), indent=2))


if __name__ == "__main__":
    main()

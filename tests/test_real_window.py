"""The installed command in a real window: Xvfb for a screen, openbox to manage it, xdotool for a hand."""

import json
import os
import shutil
import subprocess
import sys
import time
from contextlib import ExitStack, contextmanager

import pytest

MISSING = [program for program in ("Xvfb", "xdotool", "openbox") if not shutil.which(program)]
pytestmark = pytest.mark.skipif(bool(MISSING), reason=f"needs {', '.join(MISSING)}")
SCREEN = (1280, 720)


@contextmanager
def running(*command, **details):
    with subprocess.Popen(command, **details) as process:
        try:
            yield process
        finally:
            process.terminate()


def eventually(condition, nudge=None):
    for _ in range(100):
        if result := condition():
            return result
        time.sleep(0.3)
        if nudge:
            nudge()
            time.sleep(0.8)  # Any quicker, and the game takes it for tapping to skip ahead.
    raise TimeoutError


class Desk:
    def __init__(self, stack):
        self.stack = stack
        screen = ("-screen", "0", "{}x{}x24".format(*SCREEN), "-nolisten", "tcp", "-noreset")
        xvfb = stack.enter_context(running("Xvfb", "-displayfd", "1", *screen, stdout=subprocess.PIPE))
        self.env = os.environ | {"DISPLAY": f":{int(xvfb.stdout.readline())}", "SDL_VIDEODRIVER": "x11"}
        stack.enter_context(running("openbox", env=self.env, stderr=subprocess.DEVNULL))
        eventually(lambda: self.do("get_num_desktops"))

    def do(self, *words):
        return subprocess.run(
            ["xdotool", *map(str, words)], env=self.env, capture_output=True, text=True
        ).stdout

    def launch(self, *arguments):
        game = self.stack.enter_context(running(sys.executable, "-m", "game", *arguments, env=self.env))
        eventually(lambda: self.do("getactivewindow", "getwindowpid").strip() == str(game.pid))
        return game

    def size(self):
        lines = self.do("getactivewindow", "getwindowgeometry", "--shell").split()
        return tuple(int(line.partition("=")[2]) for line in lines if line.startswith(("WIDTH", "HEIGHT")))

    def drag(self, start, end):
        """Between two points of the 1920 x 1080 stage."""
        scale = self.size()[0] / 1920
        for point, button in ((start, "mousedown"), (end, "mouseup")):
            x, y = (round(part * scale) for part in point)
            self.do("getactivewindow", "mousemove", "--window", "%1", x, y, "sleep", 0.1, button, 1)


@pytest.fixture
def desk():
    with ExitStack() as stack:
        yield Desk(stack)


def test_play_switch_to_a_window_get_killed_and_continue(desk, home):
    def log():
        return [entry for path in home.glob("saves/*.json") for entry in json.loads(path.read_bytes())["log"]]

    def do_until(entries, start, end):
        eventually(lambda: len(log()) >= entries, lambda: desk.drag(start, end))

    game = desk.launch("play", "stroke-star", "--seed", "1")
    eventually(lambda: desk.size() == SCREEN)
    do_until(2, (1000, 600), (880, 600))
    desk.do("key", "F11")
    eventually(lambda: desk.size() < SCREEN)
    do_until(3, (1000, 600), (880, 600))
    game.kill()
    game.wait()
    before = log()
    assert [entry.split()[0] for entry in before] == ["pass", "stroke", "stroke"]

    desk.launch()
    eventually(lambda: desk.size() < SCREEN)  # The choice of a window is remembered.
    eventually(
        lambda: len(log()) > len(before),
        lambda: (desk.drag((300, 998), (300, 998)), desk.drag((1000, 600), (880, 600))),
    )
    assert log()[:4] == [*before, "pass"]


def test_twenty_switches_of_full_screen_with_no_audio_device(desk, home):
    desk.env["SDL_AUDIODRIVER"] = "none-at-all"
    game = desk.launch("play", "tic-tac-toe")
    eventually(lambda: desk.size() == SCREEN)
    desk.do("key", "--delay", 60, *["F11"] * 20)
    time.sleep(1)
    eventually(lambda: desk.size() == SCREEN)
    eventually(
        lambda: any("mark b2" in path.read_text() for path in home.glob("saves/*.json")),
        lambda: desk.drag((1207, 582), (1207, 582)),
    )
    assert (game.poll(), list(home.glob("logs/*"))) == (None, [])

"""The installed command as a Wayland client of sway, with two displays that exist only in memory."""

import json
import os
import shutil
import subprocess
import sys
import time
from contextlib import ExitStack
from ctypes.util import find_library
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest

from game.storage import files
from game.storage.settings import Settings
from tools.drive.desk import until
from tools.measure.footprint import running

pytestmark = pytest.mark.skipif(
    not (shutil.which("sway") and find_library("wayland-egl")), reason="needs sway and EGL"
)
NOBODY = 65534


class Sway:
    def __init__(self, stack):
        self.stack, self.folder = stack, Path(stack.enter_context(TemporaryDirectory()))
        (self.folder / "config").write_text("xwayland disable\n")
        self.env = {name: value for name, value in os.environ.items() if "DISPLAY" not in name}
        self.env["XDG_RUNTIME_DIR"] = str(self.folder)
        headless = {"WLR_BACKENDS": "headless", "WLR_HEADLESS_OUTPUTS": "2", "WLR_RENDERER": "pixman"}
        user = {}
        if os.getuid() == 0:  # sway does not run as root.
            os.chown(self.folder, NOBODY, NOBODY)
            user = {"user": NOBODY, "group": NOBODY}
        stack.enter_context(running(["sway", "-c", self.folder / "config"], env=self.env | headless, **user))
        until("sway", lambda: any(self.folder.glob("sway-ipc.*")))

    def launch(self, *flags):
        env = self.env | {"WAYLAND_DISPLAY": "wayland-1"}
        del env["SDL_VIDEODRIVER"]
        game = self.stack.enter_context(running([sys.executable, "-m", "game", "--mute", *flags], env=env))
        until("the window", lambda: game.poll() is not None or self.windows(), lambda: time.sleep(0.2))
        return game

    def ask(self, *words):
        command = ["swaymsg", "--socket", next(self.folder.glob("sway-ipc.*")), *words]
        return json.loads(subprocess.run(command, capture_output=True, check=True).stdout)

    def windows(self):
        """Return each window's display, and whether it is full screen."""
        return [
            (output["name"], bool(window["fullscreen_mode"]))
            for output in self.ask("--type", "get_tree")["nodes"]
            for workspace in output["nodes"]
            for window in workspace["nodes"]
        ]


@pytest.mark.parametrize(
    ("flags", "window"), [((), ("HEADLESS-2", True)), (("--windowed",), ("HEADLESS-1", False))]
)
def test_it_opens_as_asked_and_keeps_the_saved_display(home, flags, window):
    files.write(home / "settings.json", Settings(display=1))
    with ExitStack() as stack:
        sway = Sway(stack)
        game = sway.launch(*flags)
        assert sway.windows() == [window]
        sway.ask('[title="Paper Stars"] kill')  # This is the close button, so every event is heard first.
        assert game.wait(60) == 0
    assert files.read(home / "settings.json")["display"] == 1

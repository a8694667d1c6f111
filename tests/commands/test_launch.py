import os
import subprocess
import sys

UP_TO_THE_MENU = """
import os, sys
from game.cli import main
from game.ui.window import Window

def report(window):
    print(sorted({"numpy", "shapely", "pymunk", "PIL"} & set(sys.modules)), flush=True)
    os._exit(0)

Window.present = report
main(["--mute"])
"""


def test_the_menu_is_shown_before_the_slow_libraries_are_loaded(tmp_path):
    env = os.environ | {"SDL_VIDEODRIVER": "dummy", "PAPER_STARS_HOME": str(tmp_path)}
    line = [sys.executable, "-c", UP_TO_THE_MENU]
    shown = subprocess.run(line, capture_output=True, text=True, env=env, timeout=60)
    assert shown.stdout.splitlines()[-1] == "[]"

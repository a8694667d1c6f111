"""Where the built program starts."""

import ctypes
import os
import sys

from game.cli import main

_PARENTS_CONSOLE = -1


def find_streams() -> None:
    """A windowed program has none on Windows, unless they are redirected. Started at a prompt, use its."""
    if sys.platform == "win32" and not (sys.stdout and sys.stderr):
        device = "CONOUT$" if ctypes.windll.kernel32.AttachConsole(_PARENTS_CONSOLE) else os.devnull
        stream = open(device, "w", encoding="utf-8", errors="backslashreplace")  # noqa: PTH123, SIM115
        sys.stdout, sys.stderr = sys.stdout or stream, sys.stderr or stream


if __name__ == "__main__":
    find_streams()
    sys.exit(main())

"""The entry point of the built program."""

import ctypes
import os
import sys

from game.cli import main

_PARENTS_CONSOLE = -1


def find_streams() -> None:
    """Supply stdout and stderr, which a windowed program on Windows lacks unless they are redirected.

    They go to the console that started the program, or are discarded if there is none.
    """
    if sys.platform == "win32" and not (sys.stdout and sys.stderr):
        device = "CONOUT$" if ctypes.windll.kernel32.AttachConsole(_PARENTS_CONSOLE) else os.devnull
        stream = open(device, "w", encoding="utf-8", errors="backslashreplace")  # noqa: PTH123, SIM115
        sys.stdout, sys.stderr = sys.stdout or stream, sys.stderr or stream


if __name__ == "__main__":
    find_streams()
    sys.exit(main())

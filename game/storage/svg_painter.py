"""The process that draws an SVG: its text comes in, and a PNG goes out."""

import faulthandler
import sys

import resvg_py
from font_source_sans_pro import font_files_ttf

_FAMILY = "Source Sans Pro"  # For all lettering, so that a picture gives the same sky on every computer.
_ORPHANED_SECONDS = 8  # By then the game would have stopped it, had the game not been closed.


def paint(text: str, side: int) -> bytes:
    return resvg_py.svg_to_bytes(
        text,
        width=side,
        height=side,
        dpi=96,  # Without it, sizes in millimetres and points are refused.
        skip_system_fonts=True,
        font_files=[font_files_ttf["SourceSansPro"], font_files_ttf["SourceSansProBold"]],
        font_family=_FAMILY,
        serif_family=_FAMILY,
    )


if __name__ == "__main__":
    faulthandler.dump_traceback_later(_ORPHANED_SECONDS, exit=True)
    sys.stdout.buffer.write(paint(sys.stdin.buffer.read().decode(), int(sys.argv[1])))

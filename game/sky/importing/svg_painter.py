"""The code that runs in the child process that draws an SVG."""

import faulthandler
from collections.abc import Iterator

from font_source_sans_pro import font_files_ttf

# All lettering uses this font, so that a picture gives the same sky on every computer.
_FAMILY = "Source Sans Pro"
_ORPHANED_SECONDS = 8  # The child exits after this long. A game that is still running stops it sooner.


def paint(text: str, side: int) -> Iterator[bytes]:
    """Yield the SVG as a single PNG."""
    # While resvg draws, no Python can run to notice that the game is gone. This timer needs none.
    faulthandler.dump_traceback_later(_ORPHANED_SECONDS, exit=True, file=2)
    import resvg_py  # Only the child process needs resvg.

    yield resvg_py.svg_to_bytes(
        text,
        width=side,
        height=side,
        dpi=96,  # Without it, sizes in millimetres and points are refused.
        skip_system_fonts=True,
        font_files=[font_files_ttf["SourceSansPro"], font_files_ttf["SourceSansProBold"]],
        font_family=_FAMILY,
        serif_family=_FAMILY,
    )

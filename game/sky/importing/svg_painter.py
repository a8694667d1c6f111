"""What the process that draws an SVG does."""

import faulthandler
from collections.abc import Iterator

from font_source_sans_pro import font_files_ttf

_FAMILY = "Source Sans Pro"  # For all lettering, so that a picture gives the same sky on every computer.
_ORPHANED_SECONDS = 8  # By then the game would have stopped it, had the game not been killed.


def paint(text: str, side: int) -> Iterator[bytes]:
    """One PNG."""
    # While resvg draws, no Python can run to notice that the game is gone. This timer needs none.
    faulthandler.dump_traceback_later(_ORPHANED_SECONDS, exit=True, file=2)
    import resvg_py  # Only that process needs it.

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

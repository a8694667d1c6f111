"""Write the window's icon in the formats that desktops need."""

import io
from pathlib import Path

import resvg_py
from PIL import Image

from game.storage.bundled import ASSETS


def write(path: Path) -> Path:
    """Write the icon as .png, .ico or .icns, by the path's suffix.

    Pillow adds the last two's smaller sizes.
    """
    drawing = (ASSETS / "art" / "icon.svg").read_text(encoding="utf-8")
    Image.open(io.BytesIO(resvg_py.svg_to_bytes(svg_string=drawing, width=512, height=512))).save(path)
    return path

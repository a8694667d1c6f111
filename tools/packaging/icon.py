"""The window's icon, in the formats that desktops want."""

import io
from pathlib import Path

import resvg_py
from PIL import Image

from game.storage.bundled import ASSETS


def write(path: Path) -> Path:
    """As a .png, .ico or .icns. Pillow makes the smaller sizes that the last two hold."""
    drawing = (ASSETS / "art" / "icon.svg").read_text(encoding="utf-8")
    Image.open(io.BytesIO(resvg_py.svg_to_bytes(svg_string=drawing, width=512, height=512))).save(path)
    return path

"""Drawing a player's SVG, from nothing but what the file itself holds."""

import base64
import re
import subprocess
import sys
from collections.abc import Callable
from pathlib import Path
from xml.etree import ElementTree

from game.core.errors import MalformedError

_MOST_BYTES = 8 * 2**20
_MOST_SECONDS = 5
_NAMESPACE = "http://www.w3.org/2000/svg"
_EMBEDDED = re.compile(r"data:image/(png|jpe?g|gif|webp);base64,([\w+/=\s]*)", re.ASCII)


def is_markup(data: bytes) -> bool:
    return data[:1000].lstrip(b"\xef\xbb\xbf\xff\xfe\0 \t\r\n").startswith(b"<")


def as_png(data: bytes, side: int, vet: Callable[[bytes], object]) -> bytes:
    """`vet` is shown each picture that is embedded in it, and may refuse it."""
    if len(data) > _MOST_BYTES:
        raise MalformedError(f"it is larger than the limit of {_MOST_BYTES // 2**20} MB for an SVG")
    try:
        text = _self_contained(data, vet)
    except (ElementTree.ParseError, LookupError, RecursionError, ValueError):
        raise MalformedError("the picture is damaged or cut short") from None
    # In a process, because resvg holds the interpreter's lock and cannot be interrupted.
    command, folder = [sys.executable, "-m", "game.storage.svg_painter", str(side)], Path(__file__).parents[2]
    try:
        return subprocess.run(
            command, cwd=folder, input=text, capture_output=True, timeout=_MOST_SECONDS, check=True
        ).stdout
    except subprocess.TimeoutExpired:
        raise MalformedError(f"it takes longer to draw than the limit of {_MOST_SECONDS} seconds") from None
    except subprocess.CalledProcessError:
        raise MalformedError("it is not an SVG that can be drawn") from None


def _self_contained(data: bytes, vet: Callable[[bytes], object]) -> bytes:
    """In UTF-8 and without links to other files, which resvg would follow."""
    root = ElementTree.fromstring(data)
    for element in root.iter():
        if not element.tag.startswith("{"):
            element.tag = f"{{{_NAMESPACE}}}{element.tag}"
        for key, link in [pair for pair in element.items() if pair[0].rpartition("}")[2] == "href"]:
            del element.attrib[key]
            if embedded := _EMBEDDED.fullmatch(link):
                picture = base64.b64decode(embedded[2] + "==")
                vet(picture)
                element.set("href", f"data:image/{embedded[1]};base64,{base64.b64encode(picture).decode()}")
            elif link.startswith("#") and not element.tag.endswith(("}image", "}feImage")):
                element.set("href", link)
    written: bytes = ElementTree.tostring(root, "utf-8")
    return written

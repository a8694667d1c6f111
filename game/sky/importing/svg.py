"""Drawing a player's SVG, from nothing but what the file itself holds."""

import base64
import re
from collections.abc import Callable
from contextlib import closing
from functools import partial
from xml.etree import ElementTree

from game.core.errors import MalformedError
from game.core.words import _, ngettext
from game.sky.importing import svg_painter
from game.storage.child_process import Child, TooSlowError

_MOST_BYTES = 8 * 2**20
_MOST_SECONDS = 5
_NAMESPACE = "http://www.w3.org/2000/svg"
_EMBEDDED = re.compile(r"data:image/(png|jpe?g|gif|webp);base64,([\w+/=\s]*)", re.ASCII)


def is_markup(data: bytes) -> bool:
    return data[:1000].lstrip(b"\xef\xbb\xbf\xff\xfe\0 \t\r\n").startswith(b"<")


def as_png(data: bytes, side: int, check_embedded: Callable[[bytes], object]) -> bytes:
    """Render an SVG as a PNG. `check_embedded` is given each embedded picture, and may refuse it."""
    if len(data) > _MOST_BYTES:
        raise MalformedError(
            _("it is larger than the limit of {limit} MB for an SVG", limit=_MOST_BYTES // 2**20)
        )
    try:
        text = _self_contained(data, check_embedded)
    except (ElementTree.ParseError, LookupError, RecursionError, ValueError):
        raise MalformedError(_("the picture is damaged or cut short")) from None
    # Draw in a child process, because resvg holds the interpreter's lock and cannot be interrupted.
    painter = Child(partial(svg_painter.paint, text.decode(), side))
    try:
        with closing(painter.results(_MOST_SECONDS)) as pictures:
            return next(pictures)
    except TooSlowError:
        raise MalformedError(
            ngettext(
                "it takes longer to draw than the limit of {n} second",
                "it takes longer to draw than the limit of {n} seconds",
                _MOST_SECONDS,
            )
        ) from None
    except StopIteration:
        raise MalformedError(_("it is not an SVG that can be drawn")) from None


def _self_contained(data: bytes, check_embedded: Callable[[bytes], object]) -> bytes:
    """Return the SVG in UTF-8 and without links to other files, which resvg would follow."""
    root = ElementTree.fromstring(data)
    for element in root.iter():
        if not element.tag.startswith("{"):
            element.tag = f"{{{_NAMESPACE}}}{element.tag}"
        for key, link in [pair for pair in element.items() if pair[0].rpartition("}")[2] == "href"]:
            del element.attrib[key]
            if embedded := _EMBEDDED.fullmatch(link):
                picture = base64.b64decode(embedded[2] + "==")
                check_embedded(picture)
                element.set("href", f"data:image/{embedded[1]};base64,{base64.b64encode(picture).decode()}")
            elif link.startswith("#") and not element.tag.endswith(("}image", "}feImage")):
                element.set("href", link)
    written: bytes = ElementTree.tostring(root, "utf-8")
    return written

"""A sky's artwork: a small WebP image, and where it lies on the sheet."""

import base64
import binascii
import io
import re
import struct
from typing import TYPE_CHECKING, Annotated

from msgspec import Meta, Struct

from game.core.errors import MalformedError
from game.core.images import INLINE, PICTURE_BYTES, STORED_NAME
from game.core.words import _

if TYPE_CHECKING:
    from PIL.Image import Image

PICTURE_SIDE = 1400  # In pixels, which is the width of a sheet on a 1080p screen.
FURTHEST_CORNER = 10_000
_QUALITIES = (80, 55)
# The start of a simple lossy WebP file: its tags, the length of its only chunk, its width and its height.
_HEADER = struct.Struct("<4s4x8sI3x3sHH")
_TAGS = b"RIFF", b"WEBPVP8 ", b"\x9d\x01\x2a"
_BEFORE_THE_CHUNK = 20

_Coordinate = Annotated[float, Meta(ge=-FURTHEST_CORNER, le=FURTHEST_CORNER)]
_Corner = tuple[_Coordinate, _Coordinate]


class Picture(Struct, frozen=True):
    """The artwork of a sky, which is only for looks."""

    # The image's top left, top right and bottom left corners. Three of them let it be turned and mirrored.
    corners: tuple[_Corner, _Corner, _Corner]
    # A data URL. If the image is missing from the players' folder, this is the name that it had there.
    image: str


def picture_from(image: "Image", box: tuple[float, float, float, float]) -> Picture:
    """Return an image as a picture that fills a box: left, top, right and bottom, in millimetres.

    Only its pixels are kept, laid on white and made coarser until they are within the limits.
    """
    from PIL import Image

    small = image.convert("RGBA")
    small.thumbnail((PICTURE_SIDE, PICTURE_SIDE), Image.Resampling.LANCZOS)
    pixels = Image.new("RGB", small.size, "white")
    pixels.paste(small, mask=small)
    left, top, right, bottom = (round(float(side), 2) for side in box)
    text = INLINE + base64.b64encode(_webp(pixels)).decode()
    return Picture(((left, top), (right, top), (left, bottom)), text)


def _webp(pixels: "Image") -> bytes:
    for quality in _QUALITIES:
        pixels.save(file := io.BytesIO(), "WEBP", quality=quality, method=2)
        if file.tell() <= PICTURE_BYTES:
            return file.getvalue()
    return _webp(pixels.resize((max(pixels.width * 3 // 4, 1), max(pixels.height * 3 // 4, 1))))


def check_picture(picture: Picture, place: str) -> None:
    """Refuse an image that is malformed or over a limit, without decoding it. A missing one is allowed."""
    if not re.fullmatch(STORED_NAME, picture.image):
        try:
            _checked_file(picture.image)
        except MalformedError as error:
            raise MalformedError(f"{place}.image: {error}") from None


def _checked_file(image: str) -> bytes:
    """Return the file in a data URL. Only WebP's simple form passes, since it has no room for metadata."""
    malformed = MalformedError(_("expected a data URL of a lossy WebP picture without metadata"))
    try:
        data = base64.b64decode(image.removeprefix(INLINE).encode(), validate=True)
        riff, webp, length, frame, width, height = _HEADER.unpack_from(data)
    except (binascii.Error, struct.error):
        raise malformed from None
    if not image.startswith(INLINE) or (riff, webp, frame) != _TAGS:
        raise malformed
    if len(data) > PICTURE_BYTES or max(width, height) > PICTURE_SIDE:
        raise MalformedError(
            _(
                "larger than the limit of {size} kB and {side:,} pixels a side",
                size=PICTURE_BYTES // 1000,
                side=PICTURE_SIDE,
            )
        )
    if len(data) != _BEFORE_THE_CHUNK + length + length % 2:
        raise malformed
    return data


def pixels_of(picture: Picture) -> "Image | None":
    """Return a picture's image in RGB, or None if it is missing or damaged."""
    from PIL import Image

    try:
        with Image.open(io.BytesIO(_checked_file(picture.image)), formats=["WEBP"]) as image:
            return image.convert("RGB")
    except (MalformedError, OSError):
        return None

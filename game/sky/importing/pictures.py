"""Reading a player's picture, whatever its format, at the size that it is wanted."""

import io
import math
import warnings
from collections.abc import Collection
from itertools import product
from pathlib import Path
from typing import TYPE_CHECKING

from game.core.errors import MalformedError
from game.core.words import _
from game.sky.library.skies import NAME_LETTERS
from game.storage import files

if TYPE_CHECKING:
    from PIL.Image import Image

SUFFIXES: tuple[str, ...] = (
    ".png",
    ".jpg",
    ".jpeg",
    ".jfif",
    ".svg",
    ".webp",
    ".avif",
    ".heic",
    ".heif",
    ".gif",
    ".bmp",
    ".tif",
    ".tiff",
)
SUFFIXES += (".ico", ".tga", ".psd", ".jp2", ".qoi", ".pcx", ".pbm", ".pgm", ".ppm")
_PHOTO_FORMATS = ("JPEG", "HEIF", "PNG", "WEBP", "AVIF", "GIF")
_MOST_PIXELS = 65_000_000  # A phone's "64 megapixels" are a little more, such as 9248 × 6936.
_MOST_BYTES = 50 * 2**20
_TILE = 1024


def read(path: Path, side: int) -> "Image":
    """Return a file's picture in RGBA, upright, and at most `side` pixels along its longer side."""
    from game.sky.importing import svg

    try:
        data = files.read_bytes(path, _MOST_BYTES)
    except OSError as error:
        raise MalformedError(files.cause(error)) from None
    if svg.is_markup(data):
        data = svg.as_png(data, side, _opened)
    return _decoded(_opened(data), side)


def read_photo(data: bytes, side: int) -> "Image":
    """Return a phone's photo as `read` would. Only the formats that phones save are tried."""
    return _decoded(_opened(data, _PHOTO_FORMATS), side)


def _decoded(image: "Image", side: int) -> "Image":
    """Return the pixels of an opened picture, and none of its metadata. It closes the picture."""
    from PIL import ExifTags, Image, ImageOps  # Imported late, as Pillow is large and seldom needed.

    with warnings.catch_warnings(action="ignore"), image:
        try:
            image.draft("RGB", (side, side))
            picture = _reduced(image, max(max(image.size) // (2 * side), 1))
            picture.getexif()[ExifTags.Base.Orientation] = image.getexif().get(ExifTags.Base.Orientation, 1)
            ImageOps.exif_transpose(picture, in_place=True)
        except Exception:  # Each of Pillow's decoders fails in a way of its own.
            raise MalformedError(_("the picture is damaged or cut short")) from None
    picture.thumbnail((side, side), Image.Resampling.LANCZOS)
    return picture


def title(path: Path) -> str:
    """Return a name, possibly empty, for the sky that is traced from a file."""
    letters = "".join(letter if letter.isprintable() and letter not in "_-" else " " for letter in path.stem)
    return letters.strip().capitalize()[:NAME_LETTERS]


def _opened(data: bytes, only: Collection[str] = ()) -> "Image":
    """Return the picture with only its header read, or refuse it if it is over the limit."""
    from pi_heif import register_heif_opener
    from PIL import Image

    too_large = MalformedError(
        _("it is larger than the limit of {limit} megapixels", limit=_MOST_PIXELS // 10**6)
    )
    Image.init()
    register_heif_opener()
    # EPS is a program, which Ghostscript would run.
    formats = [name for name in Image.ID if name != "EPS" and (name in only or not only)]
    try:
        with warnings.catch_warnings(action="ignore"):
            image = Image.open(io.BytesIO(data), formats=formats)
    except Image.DecompressionBombError:
        raise too_large from None
    except Exception:
        raise MalformedError(_("it is not a picture in a format that the game knows")) from None
    if image.width * image.height > _MOST_PIXELS:
        raise too_large
    return image


def _reduced(image: "Image", factor: int) -> "Image":
    """Return the image in RGBA, shrunk by `factor`.

    It is done a tile at a time, because each of Pillow's steps copies all that it is given.
    """
    import numpy as np
    from PIL import Image

    image.load()
    small = Image.new("RGBA", (math.ceil(image.width / factor), math.ceil(image.height / factor)))
    step = factor * math.ceil(_TILE / factor)
    for x, y in product(range(0, image.width, step), range(0, image.height, step)):
        tile = image.crop((x, y, min(x + step, image.width), min(y + step, image.height)))
        if tile.mode.startswith("I"):  # Sixteen-bit grey, which would be clipped to white.
            tile = Image.fromarray((np.asarray(tile) >> 8).astype(np.uint8))
        small.paste(tile.convert("RGBA").reduce(factor), (x // factor, y // factor))
    return small

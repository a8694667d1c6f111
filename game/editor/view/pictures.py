"""Pictures in and out: reading one to trace or to draw over, and writing a sky as one."""

import io
import warnings
from pathlib import Path
from typing import TYPE_CHECKING

import numpy as np
import pygame
from pygame import FRect, Surface

from game.core.errors import MalformedError
from game.games.stroke_star.view import marks
from game.games.stroke_star.view.sheet import Sheet
from game.sky.model import Sky
from game.storage import files
from game.ui import backdrops, theme
from game.ui.canvas import Canvas

if TYPE_CHECKING:
    from PIL.Image import Image

SUFFIXES = (".png", ".jpg", ".jpeg", ".svg")
MOST_PIXELS = 64_000_000
_PICTURE_BYTES, _SVG_BYTES = 50 * 2**20, 2 * 2**20
_PNG_SIDE = 2800


def read(path: Path, side: int) -> "Image":
    """In RGBA, the right way up, and no more than `side` pixels along its longer side."""
    from PIL import Image, ImageOps  # Large, and few sittings need it.

    too_large = MalformedError(f"it is larger than the limit of {MOST_PIXELS // 10**6} megapixels")
    try:
        if path.suffix.lower() == ".svg":
            drawn = pygame.image.load_sized_svg(io.BytesIO(files.read_bytes(path, _SVG_BYTES)), (side, side))
            return Image.frombytes("RGBA", drawn.size, pygame.image.tobytes(drawn, "RGBA"))
        data = io.BytesIO(files.read_bytes(path, _PICTURE_BYTES))
        with warnings.catch_warnings(action="ignore"), Image.open(data, formats=("PNG", "JPEG")) as image:
            if image.width * image.height > MOST_PIXELS:
                raise too_large
            image.draft("RGB", (side, side))
            upright = ImageOps.exif_transpose(image)
    except Image.DecompressionBombError:
        raise too_large from None
    except (OSError, pygame.error, SyntaxError, ValueError) as error:
        cause = getattr(error, "strerror", None) or "it is not a whole PNG, JPEG or SVG picture"
        raise MalformedError(cause) from None
    if upright.mode.startswith("I"):  # Sixteen-bit grey, which would be clipped to white.
        upright = Image.fromarray((np.asarray(upright) >> 8).astype(np.uint8))
    picture = upright.convert("RGBA")
    picture.thumbnail((side, side))
    return picture


def png(sky: Sky) -> bytes:
    sheet = Sheet.fitted(sky, FRect(0, 0, 1400, 1400))
    scale = _PNG_SIDE / 1400
    surface = Surface((max(round(sheet.rect.w * scale), 1), max(round(sheet.rect.h * scale), 1)))
    canvas = Canvas.apart(surface, scale, sheet.rect.topleft)
    backdrops.parchment(canvas, sheet.rect, 0)
    sheet.draw_sky(canvas)
    marks.draw_starts(canvas, sheet)
    at = sheet.rect.right - 26, sheet.rect.bottom - 26
    canvas.text(sky.name, at, theme.CAPTION, theme.FAINT_INK, "midright", width=sheet.rect.w - 52)
    return canvas.png()

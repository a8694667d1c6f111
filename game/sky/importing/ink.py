"""Separating what is drawn in a picture from its background. Everything here is in pixels."""

from typing import NamedTuple

import numpy as np
import shapely
from numpy.typing import NDArray
from PIL import Image, ImageFilter
from shapely.geometry.base import BaseGeometry

from game.core.errors import RefusedError
from game.core.words import N_
from game.sky.geometry.terrain import Floats
from game.sky.outlines import filled, largest, polygons

Mask = NDArray[np.bool_]

SIDE = 640
_FAINTEST = 24  # Out of 255. A picture is empty if nothing differs from its background by more.
_SHARP_EDGE = 48
_MOST_RUNS = 12_000
_MOST_MARKS = 400
_TOO_BUSY = N_("it is too busy to trace; a plain silhouette or a bold outline works best")
_PEN = 8  # Half the width of the widest pen line that can be told from a shadow.
_SPECK = 8  # Marks of this area or less are dropped.
_MENDED_GAPS = (2.0, 10.0, 28.0)  # Half the width of each size of gap that may be closed.
_SMALLEST_DRAWING = 0.04  # As a share of the picture's area.


class Ink(NamedTuple):
    """What is drawn in a picture, as shapes."""

    shape: BaseGeometry
    seams: BaseGeometry = shapely.Polygon()  # The edges where two colours of the ink meet.
    photo: bool = False


def enlarged(picture: Image.Image) -> Image.Image:
    """Return the picture scaled to `SIDE` pixels on its longer side, with coarse pixels smoothed."""
    zoom = SIDE / max(picture.size)
    size = max(round(picture.width * zoom), 1), max(round(picture.height * zoom), 1)
    large = picture.convert("RGBa").resize(size, Image.Resampling.BICUBIC)
    return large.filter(ImageFilter.GaussianBlur(zoom * 0.6 if zoom > 4 else 0)).convert("RGBA")


def ink_of(picture: Image.Image) -> Ink:
    ink = _ink_of(picture)
    if _marks(ink.shape) > _MOST_MARKS:
        raise RefusedError(str(_TOO_BUSY))
    # So many seams are a texture, and the shape is better without them.
    return ink._replace(seams=shapely.Polygon()) if _marks(ink.seams) > _MOST_MARKS / 4 else ink


def _marks(shape: BaseGeometry) -> int:
    return sum(1 + len(part.interiors) for part in polygons(shape))


def _ink_of(picture: Image.Image) -> Ink:
    pixels = np.asarray(picture, dtype=float)
    colours, alpha = pixels[..., :3], pixels[..., 3]
    opaque = alpha > min(alpha.max() / 2, 100)
    colours = np.where(opaque[..., None], colours, 255)
    if opaque.mean() < 0.98 and _border(opaque).mean() < 0.98:
        plain, even = _without_white(opaque, colours), True
    else:
        plain, even = _unlike_background(colours)
    grey = colours.min(axis=2)
    lines = _pen_lines(grey)
    loop = body_of(_shapes(lines)) if _runs(lines) <= _MOST_RUNS else shapely.Polygon()
    core = loop.buffer(-_PEN)
    if core.area > grey.size * _SMALLEST_DRAWING:
        within = _covered(core, grey.shape)
        if not even or plain[within].mean() > 0.7:  # Shadows, a table or colouring-in hide the drawing.
            blots = (grey < np.median(grey[within]) * 0.4) & _covered(loop.buffer(_PEN), grey.shape)
            return Ink(_shapes(lines | blots))
    seams = _seams(colours) & (_spread(plain.astype(float), 3, np.minimum) > 0)
    # A page's last row of pixels is often only half covered.
    page = shapely.box(0, 0, *picture.size).buffer(-2)
    shape = shapely.MultiPolygon([part for part in polygons(_shapes(plain)) if part.intersects(page)])
    return Ink(shape, _shapes(seams) if _runs(seams) <= _MOST_RUNS else shapely.Polygon(), not even)


def body_of(ink: BaseGeometry) -> shapely.Polygon:
    """Return all that the largest shape encloses. A gap is closed only if that encloses much more."""
    body, rough = shapely.Polygon(), ink
    for gap in _MENDED_GAPS:
        swollen = shapely.union_all([part.buffer(gap, quad_segs=4) for part in polygons(rough)])
        mended = largest(filled(swollen).buffer(-gap, quad_segs=4))
        body = mended if mended.area > body.area * 1.4 else body
        rough = ink.simplify(1)
    return largest(body.simplify(0.3))


def _covered(shape: BaseGeometry, size: tuple[int, ...]) -> Mask:
    rows, columns = np.indices(size)
    return np.asarray(shapely.contains_xy(shape, columns + 0.5, rows + 0.5))


def _without_white(opaque: Mask, colours: Floats) -> Mask:
    """Return the opaque pixels without the white ones, unless the shape itself is white.

    Many programs draw a hole as white inside a shape.
    """
    coloured: Mask = opaque & (colours.min(axis=2) < 255 - _FAINTEST)
    return coloured if filled(_shapes(coloured)).area > opaque.sum() * 0.8 else opaque


def _unlike_background(colours: Floats) -> tuple[Mask, bool]:
    """Return the pixels that differ from the background, and whether that is as even as a computer's."""
    edge = _border(colours)
    rows, columns = np.indices(colours.shape[:2])
    height, width = colours.shape[:2]
    middle = colours[height // 4 : height - height // 4 : 4, width // 4 : width - width // 4 : 4]

    def like(sample: Floats, colour: Floats) -> Mask:
        near: Mask = np.abs(sample - colour).max(axis=-1) <= 2 * _FAINTEST
        return near

    # A closely cropped shape covers much of the edge too, but more of the middle.
    backgrounds = [colour for colour in edge[:: len(edge) // 40 + 1] if like(edge, colour).mean() > 0.12]
    background = max(
        backgrounds or [edge[0]], key=lambda each: like(edge, each).mean() - like(middle, each).mean()
    )
    # A photo is lit unevenly, so the ground is a slope.
    terms, paper = np.stack([np.ones_like(rows), rows, columns], axis=2).astype(float), like(edge, background)
    slope = np.linalg.lstsq(_border(terms)[paper], edge[paper], rcond=None)[0]
    away = np.abs(colours - terms @ slope).max(axis=2)
    even = bool(np.median(_border(away)[paper]) < 0.5)
    ink: Mask = away > max(np.percentile(away, 99.8) * 0.48, _FAINTEST)
    if even:  # A pale colour beside a strong one is ink too, if it is flat and so no blurred edge.
        pale = away > _FAINTEST * 1.5
        flat = pale & (_spread(away, 3, np.maximum) - _spread(away, 3, np.minimum) < 3)
        ink |= pale & (_spread(flat.astype(float), 5, np.maximum) > 0)
    return ink, even


def _pen_lines(grey: Floats) -> Mask:
    """Return the pixels of thin lines darker than the paper, but not shadows, ruling or a table's grain."""
    paper = _spread(_spread(grey, _PEN, np.maximum), _PEN, np.minimum)
    depth = (paper - grey) / (paper + 1) * (paper > np.percentile(paper, 90) * 0.4)
    lines: Mask = (depth > max(np.percentile(depth, 99.7) * 0.45, 0.12)) & (paper - grey > _FAINTEST)
    return lines


def _seams(colours: Floats) -> Mask:
    contrast = _spread(colours, 1, np.maximum) - _spread(colours, 1, np.minimum)
    seams: Mask = contrast.max(axis=2) > _SHARP_EDGE
    return seams


def _spread(image: Floats, reach: int, extreme: np.ufunc) -> Floats:
    """Return the least or the greatest value within reach of each pixel."""
    image = image.astype(np.int16)
    for _ in range(2):
        padded = np.concatenate([image[:1]] * reach + [image] + [image[-1:]] * reach)
        image = extreme.reduce([padded[at : at + len(image)] for at in range(2 * reach + 1)]).swapaxes(0, 1)
    return image.astype(float)


def _border(image: Mask | Floats) -> Floats:
    """Return the pixels just inside the edge, where a screenshot's own border does not reach."""
    inset = min(image.shape[:2]) // 80
    return np.concatenate([image[inset], image[-1 - inset], image[:, inset], image[:, -1 - inset]]).astype(
        float
    )


def _runs(mask: Mask) -> int:
    return int(np.diff(mask, axis=1, prepend=False, append=False).sum()) // 2


def _shapes(mask: Mask) -> BaseGeometry:
    """Return a mask's pixels as polygons, by joining their runs along each row."""
    if _runs(mask) > _MOST_RUNS:
        raise RefusedError(str(_TOO_BUSY))
    rows, columns = np.nonzero(np.diff(mask, axis=1, prepend=False, append=False))
    # The runs overlap a little, so that pixels which meet at a corner are one line.
    runs = shapely.box(columns[::2] - 0.125, rows[::2] - 0.125, columns[1::2] + 0.125, rows[::2] + 1.125)
    parts = [part.simplify(0.75) for part in polygons(shapely.union_all(runs)) if part.area > _SPECK]
    return shapely.union_all(parts)

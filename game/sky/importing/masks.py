"""Filters on arrays of pixels, and converting between masks and shapes."""

from typing import Any

import numpy as np
import shapely
from numpy.typing import NDArray
from PIL import Image, ImageDraw
from shapely.geometry.base import BaseGeometry

from game.sky.outlines import polygons

Mask = NDArray[np.bool_]
Pixels = NDArray[Any]

_SPECK = 12  # Marks of this area or less are dropped.
_MOST_RUNS = 9000  # Joining more runs than this into shapes is too slow.


def grown(image: Pixels, across: int, down: int) -> Pixels:
    """Return the greatest value within reach of each pixel (a dilation)."""
    return _extreme(_extreme(image, down, np.maximum).swapaxes(0, 1), across, np.maximum).swapaxes(0, 1)


def shrunk(image: Pixels, across: int, down: int) -> Pixels:
    """Return the least value within reach of each pixel (an erosion)."""
    return _extreme(_extreme(image, down, np.minimum).swapaxes(0, 1), across, np.minimum).swapaxes(0, 1)


def closed(image: Pixels, reach: int) -> Pixels:
    """Return an image without its narrow dark marks, or a mask without its narrow gaps."""
    margins = [(reach, reach)] * 2 + [(0, 0)] * (image.ndim - 2)
    padded = np.pad(image, margins, "edge")
    return shrunk(grown(padded, reach, reach), reach, reach)[reach:-reach, reach:-reach]


def opened(image: Pixels, across: int, down: int) -> Pixels:
    """Return an image without the bright marks, or a mask without the parts, that are smaller than a box."""
    return grown(shrunk(image, across, down), across, down)


def border(image: Pixels) -> Pixels:
    """Return the pixels just inside the edge, where a screenshot's own border does not reach."""
    inset = min(image.shape[:2]) // 80
    return np.concatenate([image[inset], image[-1 - inset], image[:, inset], image[:, -1 - inset]])


def shapes_of(mask: Mask) -> list[shapely.Polygon]:
    """Return a mask's marks, by joining its runs along each row. A very grainy mask is smoothed first."""
    reach = 0
    while (ends := np.diff(mask, axis=1, prepend=False, append=False)).sum() > 2 * _MOST_RUNS:
        reach += 1
        mask = closed(mask, reach)
    rows, columns = np.nonzero(ends)
    # The runs overlap a little, so that pixels which meet at a corner are one line.
    runs = shapely.box(columns[::2] - 0.125, rows[::2] - 0.125, columns[1::2] + 0.125, rows[::2] + 1.125)
    marks = [part.simplify(0.75) for part in polygons(shapely.union_all(runs)) if part.area > _SPECK]
    return polygons(shapely.GeometryCollection(marks))


def mask_of(shape: BaseGeometry, size: tuple[int, int]) -> Mask:
    """Return the pixels within a shape's outer edges."""
    image = Image.new("1", size)
    for part in polygons(shape):
        ImageDraw.Draw(image).polygon(list(part.exterior.coords), 1)
    return np.asarray(image)


def _extreme(image: Pixels, reach: int, pick: np.ufunc) -> Pixels:
    """Return the extreme within reach down each column. The window doubles, so a long reach costs little."""
    image = np.pad(image, [(reach, reach)] + [(0, 0)] * (image.ndim - 1), "edge")
    window = 1
    while step := min(window, 2 * reach + 1 - window):
        image = pick(image[:-step], image[step:])
        window += step
    return image

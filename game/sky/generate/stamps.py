"""Ready-made shapes."""

from typing import Literal

import numpy as np
import shapely

from game.core.plane import Line, Point
from game.sky.geometry.terrain import Floats
from game.sky.outlines import line_of

Stamp = Literal["circle", "box", "heart", "star", "cloud", "moon"]

_ROUND = np.linspace(0, 2 * np.pi, 72, endpoint=False)
_FINE = np.linspace(0, 2 * np.pi, 192, endpoint=False)


def _polar(angles: Floats, radii: Floats | float) -> Floats:
    return np.stack([np.sin(angles) * radii, -np.cos(angles) * radii], axis=1)


def _heart() -> Floats:
    half = np.concatenate([_polar(np.linspace(-1.2, 2.35, 26), 0.53) + np.array([0.494, 0]), [[0, 1.3]]])
    half[0, 0] = 0
    return np.concatenate([half, half[-2:0:-1] * (-1, 1)])


def _moon() -> Floats:
    crescent = shapely.Point(0, 0).buffer(1).difference(shapely.Point(0.62, -0.2).buffer(0.78))
    return shapely.get_coordinates(crescent)[:-1]


_SHAPES: dict[Stamp, Floats] = {
    "circle": _polar(_ROUND, 1),
    "box": np.array([[-1, -1], [1, -1], [1, 1], [-1, 1]], dtype=float),
    "heart": _heart(),
    "star": _polar(np.arange(10) * np.pi / 5, np.tile([1, 0.52], 5)),
    "cloud": _polar(_FINE, 1 + 0.2 * np.abs(np.sin(4 * _FINE))),
    "moon": _moon(),
}
STAMPS = tuple(_SHAPES)


def stamped(stamp: Stamp, corner: Point, opposite: Point) -> Line:
    """Return a stamp's shape, stretched to fill the box between two corners."""
    shape, low = _SHAPES[stamp], np.minimum(corner, opposite)
    unit = (shape - shape.min(axis=0)) / np.ptp(shape, axis=0)
    return line_of(low + unit * (np.maximum(corner, opposite) - low))

"""Shapes for faces, and the SVG that inks them."""

import re
from functools import cache, lru_cache

import numpy as np
import shapely
from numpy.typing import NDArray
from shapely import Polygon, affinity
from shapely.geometry.base import BaseGeometry

from game.core.plane import Point
from game.ui.theme import INK

Shape = BaseGeometry
Marking = tuple[Shape, str]  # A patch on a part of the face, and the patch's colour.

OUTLINE = 4.2
_SHADE = "#5A2440"
_ALONG = np.linspace(0, 1, 21)[1:, None]
_ROUND = shapely.get_coordinates(shapely.Point(0, 0).buffer(1, 12))


def _curve(path: str) -> NDArray[np.float64]:
    """Return points along an SVG path.

    The path is one M and then any of L, Q and C. Every step has its letter, and its points are written as
    x,y.
    """
    points: list[list[float]] = []
    for step in re.split("[MLQC]", path)[1:]:
        given = [[float(figure) for figure in point.split(",")] for point in step.split()]
        if len(given) == 1:
            points += given
        else:
            controls = np.array([points[-1], *given])[:, None]
            while len(controls) > 1:  # De Casteljau's construction.
                controls = controls[:-1] * (1 - _ALONG) + controls[1:] * _ALONG
            points += controls[0].tolist()
    return np.array(points)


@cache
def patch(path: str) -> Shape:
    """Return the shape that an SVG path encloses."""
    return Polygon(_curve(path)).buffer(0)


def oval(x: float, y: float, across: float, down: float | None = None) -> Shape:
    """Return an ellipse with its middle at (x, y) and these radii. Without `down` it is a circle."""
    return Polygon(_ROUND * (across, down or across) + (x, y))


def flipped(shape: Shape) -> Shape:
    return affinity.scale(shape, -1, 1, origin=(0, 0))


@lru_cache(maxsize=256)
def mirrored(right: Shape | str) -> Shape:
    """Return a shape on the right, or the shape that a path encloses, joined with its mirror image."""
    shape = patch(right) if isinstance(right, str) else right
    return shape.union(flipped(shape))


def moved(shape: Shape, by: Point) -> Shape:
    return affinity.translate(shape, *by)


@cache
def stroke(path: str, width: float) -> Shape:
    """Return the shape of a brush stroke along a path, thinner at its ends."""
    line = _curve(path) @ (1, 1j)  # The points become complex numbers, so that multiplying rotates them.
    swell = 0.3 + 0.2 * np.sin(np.linspace(0, np.pi, len(line)))
    aside = -1j * np.exp(1j * np.angle(np.gradient(line))) * width * swell
    cap = np.exp(1j * np.linspace(0, np.pi, 7)[1:-1])
    rim = np.concatenate(
        [line + aside, line[-1] + aside[-1] * cap, (line - aside)[::-1], line[0] - aside[0] * cap]
    )
    return Polygon(np.column_stack([rim.real, rim.imag])).buffer(0)


def fill(shape: Shape, colour: str, opacity: float = 1) -> str:
    return f'<path d="{_path(shape)}" fill-rule="evenodd" fill="{colour}" fill-opacity="{opacity}"/>'


@lru_cache(maxsize=256)  # A change of mood leaves most of a face as it was.
def ink(shape: Shape, colour: str, *markings: Marking, outline: float = OUTLINE, shade: float = 0) -> str:
    """Return the SVG of an outlined shape, with its markings clipped to it.

    `shade` is the depth of the shadow along its underside.
    """
    coats = [fill(shape.buffer(outline, 5), INK), fill(shape, colour)]
    coats += [fill(marking.intersection(shape), paint) for marking, paint in markings]
    if shade:
        coats.append(fill(shape.difference(moved(shape, (-0.6 * shade, -shade))), _SHADE, 0.16))
    return "".join(coats)


def _path(shape: Shape) -> str:
    rings = map(shapely.get_coordinates, shapely.get_rings(shapely.get_parts(shape)))
    return "".join(("M" + "%.2f,%.2f " * len(ring) + "Z") % tuple(ring.ravel().tolist()) for ring in rings)

"""The lines that a pen followed, from the marks that it left. Everything here is in pixels."""

from collections import Counter

import numpy as np
import shapely
from numpy.typing import NDArray
from shapely.geometry.base import BaseGeometry

from game.sky.outlines import polygons

_AROUND = ((0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1))


def strokes_of(marks: BaseGeometry) -> list[shapely.LineString]:
    """Return lines along the middle of the marks, each from an end or a junction to the next."""
    marks = shapely.MultiPolygon(polygons(marks))
    if marks.is_empty:
        return []
    left, top, right, bottom = (round(edge) for edge in marks.bounds)
    xs, ys = np.meshgrid(np.arange(left - 2, right + 2) + 0.5, np.arange(top - 2, bottom + 2) + 0.5)
    mask = _thinned(np.asarray(shapely.contains_xy(marks, xs, ys)))
    places, width = np.stack([xs.ravel(), ys.ravel()], axis=1), xs.shape[1]
    on, links = np.flatnonzero(mask), []
    for across, down in ((1, 0), (0, 1), (1, 1), (-1, 1)):
        linked = mask[on + across + down * width]
        if across and down:  # Skip a diagonal where two straight steps already join its ends.
            linked &= ~mask[on + across] & ~mask[on + width]
        links.append(np.stack([places[on[linked]], places[on[linked]] + (across, down)], axis=1))
    lines = _merged(list(np.asarray(shapely.linestrings(np.concatenate(links)))))
    return _without_spurs(lines, marks.boundary)


def _thinned(mask: NDArray[np.bool_]) -> NDArray[np.bool_]:
    """Return a mask thinned to one pixel's width by Guo and Hall's method, as a flat array."""
    steps = np.array(_AROUND) @ (1, mask.shape[1])
    flat, before = mask.flatten(), -1
    while before != (before := int(flat.sum())):
        for turn in (0, 4):
            on = np.flatnonzero(flat)
            n, ne, e, se, s, sw, w, nw = flat[np.roll(steps, turn)[:, None] + on]
            crossings = np.sum([~n & (ne | e), ~e & (se | s), ~s & (sw | w), ~w & (nw | n)], axis=0)
            neighbours = np.minimum(
                np.sum([nw | n, ne | e, se | s, sw | w], axis=0),
                np.sum([n | ne, e | se, s | sw, w | nw], axis=0),
            )
            flat[on[(crossings == 1) & (neighbours >= 2) & (neighbours <= 3) & ~((s | sw | ~nw) & w)]] = False
    return flat


def _without_spurs(lines: list[shapely.LineString], edge: BaseGeometry) -> list[shapely.LineString]:
    """Return the lines without the short branches that thinning sends into each bump of a mark's edge."""
    meeting = Counter(line.coords[end] for line in lines for end in (0, -1))

    def is_spur(line: shapely.LineString) -> bool:
        tip, root = sorted((line.coords[0], line.coords[-1]), key=meeting.__getitem__)
        loose = meeting[tip] == 1 and meeting[root] > 1
        return loose and line.length < 40 and line.length < 1.6 * edge.distance(shapely.Point(root)) + 3

    return _merged([line for line in lines if not is_spur(line)])


def lines_in(shape: BaseGeometry) -> list[shapely.LineString]:
    return [part for part in shapely.get_parts(shape) if isinstance(part, shapely.LineString) and part.length]


def _merged(lines: list[shapely.LineString]) -> list[shapely.LineString]:
    return lines_in(shapely.line_merge(shapely.MultiLineString(lines)))

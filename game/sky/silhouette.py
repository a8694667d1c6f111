"""Finding an outline and islands in a picture of a silhouette or of a closed drawing."""

from dataclasses import dataclass

import numpy as np
import shapely
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray
from shapely import affinity
from shapely.geometry.base import BaseGeometry

from game.core.errors import RefusedError
from game.core.plane import Line, Point
from game.sky import seeds
from game.sky.outlines import enclosed, line_of, polygons, ring_of, smoothed
from game.sky.terrain import Floats

Mask = NDArray[np.bool_]

_FAINTEST = 24  # Out of 255. With nothing further than this from its background, a picture is empty.
_MOST_RUNS = 12_000
_MENDED_GAP = 3.0  # In pixels, a loop that misses itself by twice this is closed.
_THICKEST_PEN = 0.018  # Half its width, as a share of the shape's longer side.
_PEN = 8  # Half the widest, in pixels.
_SMALLEST_DRAWING = 0.06  # Of the picture.
_MOST_ISLANDS = 60


@dataclass(frozen=True)
class Tracing:
    outline: Line
    islands: tuple[Line, ...]
    corners: tuple[Point, Point]  # Where the whole picture lies on the sheet.


def trace(pixels: NDArray[np.uint8], sheet: Point) -> Tracing:
    """`pixels` is (rows, columns, RGBA). The shape is made to fill the sheet."""
    ink = _shapes(_pen_lines(pixels))
    loops = _loops(ink)
    if not loops or loops[0].buffer(-_PEN).area < pixels.shape[0] * pixels.shape[1] * _SMALLEST_DRAWING:
        ink = _shapes(_ink(pixels))
        loops = _loops(ink)
    if not loops:
        raise RefusedError("there is no shape in it to trace")
    whole, (left, top, right, bottom) = loops[0], loops[0].bounds
    pen = max(max(right - left, bottom - top) * _THICKEST_PEN, 3)
    if whole.buffer(-pen).area < whole.area / 4:
        raise RefusedError("its line does not close into a shape")
    if ink.intersection(whole).buffer(-pen).area > whole.area / 8:  # Filled in, so its holes are the islands.
        solid = max(polygons(ink.intersection(whole)), key=lambda part: part.area)
        whole, inner = shapely.Polygon(solid.exterior), [shapely.Polygon(hole) for hole in solid.interiors]
    else:
        inner = [loop for loop in loops[1:] if whole.contains(loop) and not loop.buffer(-pen / 2).is_empty]
    scale, (x, y) = seeds.fitting(whole.bounds, sheet, seeds.MARGIN)

    def on_sheet(shape: shapely.Polygon) -> Line:
        ring = affinity.affine_transform(shape.exterior, [scale, 0, 0, scale, x, y])
        return ring_of(
            enclosed(smoothed(line_of(shapely.get_coordinates(ring)), scale * 1.6, closed=True)), 0.1
        )

    inner = [shape for shape in inner if shape.area * scale**2 >= seeds.SMALLEST_ISLAND]
    inner = polygons(shapely.union_all(sorted(inner, key=lambda shape: -shape.area)[:_MOST_ISLANDS]))
    corners = (x, y), (x + pixels.shape[1] * scale, y + pixels.shape[0] * scale)
    return Tracing(on_sheet(whole), tuple(filter(None, map(on_sheet, inner))), corners)


def _loops(ink: BaseGeometry) -> list[shapely.Polygon]:
    mended = ink.buffer(_MENDED_GAP, quad_segs=2).buffer(-_MENDED_GAP, quad_segs=2)
    return sorted((shapely.Polygon(part.exterior) for part in polygons(mended)), key=lambda loop: -loop.area)


def _pen_lines(pixels: NDArray[np.uint8]) -> Mask:
    """What is thin and darker than its surroundings. Shadows and the edge of a photographed sheet are not."""
    grey = 255 - (255 - pixels[..., :3].min(axis=2)) * (pixels[..., 3] / 255)
    paper = grey
    for extreme, axis in ((np.max, 0), (np.max, 1), (np.min, 0), (np.min, 1)):
        padded = np.pad(paper, [(_PEN, _PEN) if each == axis else (0, 0) for each in (0, 1)], "edge")
        paper = extreme(sliding_window_view(padded, 2 * _PEN + 1, axis), axis=-1)
    lines: Mask = paper - grey > np.maximum(paper * 0.3, 2 * _FAINTEST)
    return lines


def _ink(pixels: NDArray[np.uint8]) -> Mask:
    alpha = pixels[..., 3]
    if np.median(_border(alpha)) < 128:
        return alpha > 127
    colours = pixels[..., :3].astype(float)
    away = np.abs(colours - _background(colours)).max(axis=2)
    strongest = np.percentile(away, 99.8)
    ink: Mask = away > max(strongest * 0.4, _FAINTEST)
    return ink


def _background(colours: Floats) -> Floats:
    """The paper's colour everywhere, judged from the picture's edges. A photo of it is lit unevenly."""
    rows, columns = np.indices(colours.shape[:2])
    terms = np.stack([np.ones_like(rows), rows, columns], axis=2).astype(float)
    edge = _border(colours)
    off = np.abs(edge - np.median(edge, axis=0)).max(axis=1)
    paper = off <= max(float(np.median(off)) * 3, _FAINTEST)
    background: Floats = terms @ np.linalg.lstsq(_border(terms)[paper], edge[paper], rcond=None)[0]
    return background


def _border(image: NDArray[np.uint8] | Floats) -> Floats:
    return np.concatenate([image[0], image[-1], image[:, 0], image[:, -1]]).astype(float)


def _shapes(ink: Mask) -> BaseGeometry:
    """The inked pixels as polygons, by joining their runs along each row."""
    rows, columns = np.nonzero(np.diff(ink, axis=1, prepend=False, append=False))
    if len(rows) > 2 * _MOST_RUNS:
        raise RefusedError("it is too busy to trace; a plain silhouette or a bold outline works best")
    runs = shapely.box(columns[::2], rows[::2], columns[1::2], rows[::2] + 1)
    return shapely.union_all(runs).simplify(0.01)

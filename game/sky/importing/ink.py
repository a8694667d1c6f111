"""Telling what is drawn from its paper, and its figures from its scenery. Everything here is in pixels."""

from dataclasses import dataclass

import numpy as np
import shapely
from PIL import Image, ImageFilter
from shapely.geometry.base import BaseGeometry

from game.sky.importing import masks, paper
from game.sky.importing.masks import Mask, Pixels
from game.sky.outlines import filled, largest, polygons

SIDE = 560  # Ink is sought at this many pixels along the longer side.
_FAINTEST, _PLAINEST = 20, 48  # The range, out of 255, of the least difference from the paper that is ink.
_MENDED_GAPS = (8.0, 22.0)  # Half the width of each size of gap in an outline that may be closed.
_MOST_FIGURES = 150
_BOLDEST_RULING = 130  # Bolder lines are a maze.
_STRAY_PIXELS = 20
_HUES = 12


@dataclass(frozen=True, eq=False)
class Drawing:
    """A picture, and what has been found in it."""

    picture: Image.Image  # At its full size.
    size: tuple[int, int]  # The size at which the rest was found.
    ground: tuple[int, ...]  # The colour of the paper.
    ink: Mask
    figures: list[shapely.Polygon]  # Each separate thing with all that it encloses, the largest first.

    @property
    def page(self) -> shapely.Polygon:
        return shapely.box(0, 0, *self.size)


def drawing_in(picture: Image.Image) -> Drawing:
    """Find the ink and the figures in a picture that `paper.scanned` has cleaned."""
    small, zoom = paper.resized(picture, SIDE), SIDE / max(picture.size)
    if zoom > 4:
        small = small.filter(ImageFilter.GaussianBlur(zoom * 0.4))
    colours = np.asarray(small).astype(np.int16)
    ground = _ground(colours)
    depth = np.abs(colours - ground).max(axis=2)
    ink = depth > np.clip(np.percentile(depth, 99.7) * 0.3, _FAINTEST, _PLAINEST)
    ink &= ~_ruling(depth)
    if ground.max() > 140:  # Streaks of paper show through a background that was coloured in.
        paler = colours.min(axis=2) > ground.min() + _FAINTEST
        ink &= ~paler | masks.opened(paler, 2, 2)
    figures = _figures(ink & ~_scenery(small, ink))
    if not figures or figures[0].area < ink.size * 0.02:
        figures = _figures(ink)
    return Drawing(picture, small.size, tuple(ground.tolist()), ink, _unframed(figures, ink))


def _unframed(figures: list[shapely.Polygon], ink: Mask) -> list[shapely.Polygon]:
    """Return the figures inside the largest one if that is only a frame, and otherwise all of them."""
    if not figures or figures[0].area < max(
        ink.size * 0.7, shapely.oriented_envelope(figures[0]).area * 0.93
    ):
        return figures
    size = ink.shape[1], ink.shape[0]
    inside, well_inside = (masks.mask_of(figures[0].buffer(-inset), size) for inset in (9, 12))
    framed = [] if (ink & inside & ~well_inside).sum() > _STRAY_PIXELS else _figures(ink & inside)
    return framed if framed and framed[0].area > ink.size * 0.05 else figures


def _ground(colours: Pixels) -> Pixels:
    """Return the paper's colour: white if the edge shows some, and otherwise the edge's usual colour."""
    edge = masks.border(colours)
    white = edge.min(axis=1) > 240
    usual: Pixels = np.median(edge[white] if white.mean() > 0.08 else edge, axis=0).astype(np.int16)
    return usual


def _ruling(depth: Pixels) -> Mask:
    """Return the printed lines of lined or squared paper, except where something darker crosses them."""
    level, upright = _level_lines(depth), _level_lines(depth.T)
    strength = _strength_of_ruling(level, depth) or _strength_of_ruling(upright, depth.T)
    if not 0 < strength < _BOLDEST_RULING:
        return np.zeros_like(level)
    on_a_line = masks.grown(level | upright.T, 1, 1)
    ruling: Mask = (depth < strength * 1.25) | (on_a_line & (depth < strength * 1.45))
    return ruling & ~masks.opened(depth > _FAINTEST, 3, 3)


def _level_lines(depth: Pixels) -> Mask:
    """Return the thin lines that run across the picture, or nearly so."""
    thin = depth - masks.opened(depth, 0, 2) > _FAINTEST / 2
    long = masks.shrunk(masks.closed(masks.grown(thin, 0, 1), 1), 16, 0)
    lines: Mask = thin & masks.grown(long, 24, 2)
    return lines


def _strength_of_ruling(lines: Mask, depth: Pixels) -> float:
    """Return the depth of lines that cross bare paper all the way down both sides, or 0 if none do."""

    def is_ruled(column: int) -> bool:
        starts = np.flatnonzero(np.diff(lines[:, column]))[::2]
        if len(starts) <= 8 or starts[-1] - starts[0] < len(lines) * 0.6:
            return False
        spacing = np.median(gaps := np.diff(starts))
        is_even = (np.abs(gaps - spacing) <= spacing * 0.2).mean() > 0.7  # Hatching by hand is not.
        return bool(is_even and spacing > 7 and np.median(depth[:, column]) < _FAINTEST)

    width = lines.shape[1]
    left, right = (
        [column for share in shares if is_ruled(column := int(width * share))]
        for shares in ((0.04, 0.1), (0.9, 0.96))
    )
    if not left or not right:
        return 0
    return float(np.percentile(masks.grown(depth, 1, 1)[:, left + right][lines[:, left + right]], 65))


def _scenery(picture: Image.Image, ink: Mask) -> Mask:
    """Return the grass, sea and sky: bands of one colour that run from one side to the other."""
    hue, saturation, value = np.moveaxis(np.asarray(picture.convert("HSV")).astype(np.int16), 2, 0)
    width, height = picture.size
    scenery, coloured = np.zeros_like(ink), ink & (saturation > 25)
    for middle in range(0, 256, 256 // _HUES):
        colour = coloured & (np.abs((hue - middle + 128) % 256 - 128) <= 18)
        if colour.any(axis=0).mean() < 0.8:
            continue
        patches = masks.closed(colour, 7)
        stretches = masks.opened(masks.grown(patches, 0, 3), width // 7, 0)
        for band in masks.shapes_of(stretches):
            left, top, right, bottom = band.bounds
            is_sky = top < height * 0.06 and patches[height // 16].mean() > 0.85
            if right - left > width * 0.88 and (is_sky or bottom - top < height * 0.45):
                reach = height if is_sky and bottom - top > height * 0.3 else 26
                scenery |= masks.grown(colour, 1, 1) & masks.grown(
                    masks.mask_of(band, picture.size), 12, reach
                )
    # What is left in a band's grain is the same crayon, pressed more lightly.
    scenery |= masks.closed(scenery, 3) & ~masks.opened(ink & ~scenery, 1, 1)
    if scenery.any():  # An outline that is drawn over a band is much darker than the band.
        scenery &= value > np.median(value[scenery]) * 0.62
    return scenery


def _figures(ink: Mask) -> list[shapely.Polygon]:
    marks = sorted(masks.shapes_of(masks.closed(ink, 2)), key=lambda mark: -mark.envelope.area)
    whole = filled(shapely.MultiPolygon(marks[:_MOST_FIGURES]))
    return sorted(polygons(_mended(whole)), key=lambda figure: -figure.area)


def _mended(figures: BaseGeometry) -> BaseGeometry:
    """Return the figures with the gaps in an outline closed, where that encloses much more."""
    rough = figures.simplify(1)
    for gap in _MENDED_GAPS:
        swollen = shapely.union_all([part.buffer(gap, quad_segs=4) for part in polygons(rough)])
        holes = filled(swollen).difference(swollen)
        rooms = [room.buffer(gap + 2, quad_segs=4) for room in polygons(holes)]
        enough = largest(figures).area * 0.4
        added = [room for room in rooms if room.difference(figures).area > enough]
        figures = filled(shapely.union_all([figures, *added]))
    return figures

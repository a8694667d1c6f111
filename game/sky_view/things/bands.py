"""The look of rubber bands and their pins."""

import math
from collections.abc import Sequence
from itertools import pairwise

import shapely
from shapely.ops import substring

from game.core.plane import Line, Point, ahead, bearing
from game.sky_view import scribbles
from game.sky_view.sheet import Sheet
from game.sky_view.things import drawing
from game.sky_view.things.look import Look, Show
from game.ui import theme
from game.ui.render.art import Art
from game.ui.render.canvas import Canvas

RUBBER, DARK_RUBBER = "#FF8F45", "#6E2F12"
_MOST_PINS = 8
_QUIVER_REACH = 22.0  # How far along a band it quivers, in millimetres.


def pins_of(band: Line) -> Line:
    return band if len(band) <= _MOST_PINS else (band[0], band[-1])


def _add_bands(art: Art, lines: Sequence[Line], nib: float) -> Art:
    shadows = [drawing.placed(line, (nib * 0.4, nib * 0.8), 1) for line in lines]
    art.lines(shadows, theme.INK, nib * 2.2, opacity=0.18)
    art.lines(lines, DARK_RUBBER, nib * 2.3).lines(lines, RUBBER, nib * 1.55)
    return art.lines(
        [drawing.placed(line, (-nib * 0.15, -nib * 0.3), 1) for line in lines], "#FFD9A8", nib * 0.4
    )


def _add_pins(art: Art, points: Sequence[Point], nib: float) -> Art:
    for (x, y), radius, colour, opacity in (
        ((0.4, 0.8), 2.2, theme.INK, 0.2),
        ((0, 0), 2.2, theme.INK, 1),
        ((0, 0), 1.75, "#98A2BD", 1),
        ((-0.2, -0.25), 1.35, "#DDE3F0", 1),
        ((-0.55, -0.6), 0.55, "#FFFFFF", 1),
    ):
        head = drawing.placed(drawing.circle((0, 0), radius * nib), (x * nib, y * nib), 1)
        art.shapes([drawing.placed(head, point, 1) for point in points], colour, opacity=opacity)
    return art


def _draw_bands(canvas: Canvas, sheet: Sheet) -> None:
    lines, nib, window = list(map(sheet.inked, sheet.sky.bands)), sheet.nib, drawing.window_of(canvas)
    pins = [at for band in sheet.sky.bands for at in sheet.line(pins_of(band)) if window.collidepoint(at)]
    if drawing.crowded(sheet, sheet.sky.bands):
        scribbles.draw_lines(canvas, lines, DARK_RUBBER, nib * 2)
        scribbles.draw_lines(canvas, lines, RUBBER, nib * 1.2)
        scribbles.draw_lines(canvas, [(pin,) for pin in pins], theme.INK, nib * 1.6)
    else:
        canvas.paint(_add_pins(_add_bands(Art(), drawing.seen(canvas, lines), nib), pins, nib))


def _twang(sheet: Sheet, at: Point) -> Show:
    tip = shapely.Point(at)
    band = min(sheet.sky.bands, key=lambda band: tip.distance(shapely.LineString(band)))
    line, pins = shapely.LineString(band), pins_of(band)
    if len(pins) == len(band):
        line = min(map(shapely.LineString, pairwise(band)), key=tip.distance)
    struck = line.project(tip)
    span = substring(line, max(struck - _QUIVER_REACH, 0), struck + _QUIVER_REACH)
    spots = (span.interpolate(step / 16, normalized=True) for step in range(17))
    rest = sheet.line((spot.x, spot.y) for spot in spots)
    across, most = bearing(rest[0], rest[-1]) + math.pi / 2, min(span.length * 0.16, 4) * sheet.mm
    heads = [pin for pin in sheet.line(pins) if min(math.dist(pin, end) for end in (rest[0], rest[-1])) < 12]

    def bowed(by: float) -> list[Point]:
        return [ahead(point, across, by * math.sin(math.pi * step / 16)) for step, point in enumerate(rest)]

    def draw(canvas: Canvas, share: float) -> None:
        swing = most * (1 - share) ** 1.5
        art = Art().shape([*bowed(swing), *reversed(bowed(-swing))], RUBBER, opacity=0.45)
        _add_bands(art, [tuple(bowed(swing * math.cos(share * 38)))], sheet.nib)
        canvas.paint(_add_pins(art, heads, sheet.nib))

    return draw


def _icon(radius: float) -> Art:
    art, centre = Art(), (0, 0)
    band = drawing.placed(((-0.7, -0.15), (0.1, 0.5), (0.7, -0.6)), centre, radius)
    _add_pins(_add_bands(art, [band], radius * 0.13), band[::2], radius * 0.11)
    return art


LOOK = Look("bands", _icon, "twang", _twang, 0.6, raised=_draw_bands)

"""The look of winds: a pale patch with arrows and streaks."""

import cmath
import math
from collections.abc import Iterator, Sequence
from functools import lru_cache

import numpy as np
import shapely

from game.core.plane import Line, Point, ahead, mix
from game.sky.model import Sky
from game.sky.things.winds import Wind
from game.sky_view import wash
from game.sky_view.sheet import Sheet
from game.sky_view.things import drawing, spots
from game.sky_view.things.look import Look, Moment, Mote, Show
from game.ui import theme
from game.ui.motion import part
from game.ui.render import shapes
from game.ui.render.art import Art
from game.ui.render.canvas import Canvas

WIND, PALE_WIND = "#0E8482", "#C9F7EA"
ARROW = 6.0  # Half the length of a wind's arrow, in millimetres.
_LEAST_ARROW = 9  # The least half-length of an arrow in design units, which matters on a small sheet.


def gust(at: Point, angle: float, size: float) -> list[Line]:
    """Return the lines of a wavy arrow with a curl at its tail, reaching `size` either way."""
    shaft = [(step / 8 - 1, 0.11 * math.sin(step * 0.45) * (1 - step / 16) * 1.6) for step in range(17)]
    head = (0.62, -0.3), (1, 0), (0.62, 0.3)
    curl = (-0.8, -0.2), *drawing.fine_arc((-0.15, -0.36), 0.16, 1.5, -2.9)
    return [drawing.placed(line, at, size, angle) for line in (shaft, head, curl)]


def _draw_winds(canvas: Canvas, sheet: Sheet) -> None:
    rings, rough = drawing.rings(sheet, [wind.area for wind in sheet.sky.winds])
    wash.fill(canvas, rings, PALE_WIND, 0.72, rough=rough)
    drawing.draw_edges(canvas, rings, WIND, sheet.nib * 0.4, (sheet.nib * 2.2, sheet.nib * 1.6), rough=rough)
    size = max(ARROW, math.ceil(_LEAST_ARROW / sheet.mm))
    arrows = [
        line
        for spot in _arrow_spots(sheet.sky.winds, sheet.sky.outline, size)
        for line in gust(sheet.at(spot.at), spot.angle, spot.size * sheet.mm)
    ]
    canvas.paint(Art().lines(drawing.seen(canvas, arrows), WIND, sheet.nib * 0.62, opacity=0.9))


@lru_cache(maxsize=16)
def _arrow_spots(winds: tuple[Wind, ...], outline: Line, size: float) -> tuple[spots.Spot, ...]:
    """Return the places for arrows. Where winds overlap, the arrows show their sum, as the tip feels it."""
    areas, sky = [spots.polygon(wind.area) for wind in winds], spots.polygon(outline)
    headings = np.array([cmath.rect(1, math.radians(wind.towards)) for wind in winds])
    found = [
        (number, place, reach)
        for number, (area, heading) in enumerate(zip(areas, headings, strict=True))
        for place, reach in spots.rows(area, sky, heading, size, spots.MOST // len(winds))
    ]
    places = np.array([place for _, place, _ in found], complex)
    under = np.array([spots.holds(area, places) for area in areas]).T
    return tuple(
        spots.Spot((place.real, place.imag), reach, cmath.phase(total))
        for (number, place, reach), blowing in zip(found, under, strict=False)
        if blowing.argmax() == number and abs(total := headings @ blowing) > 0.1
    )


# Cached by sky, whose hash is kept. Its lines would be hashed afresh in every frame.
@lru_cache(maxsize=2)
def _gusts(sky: Sky) -> Sequence[spots.Spot]:
    return _arrow_spots(sky.winds, sky.outline, ARROW)


def _streaks(moment: Moment) -> Iterator[Mote]:
    sky, mm, seconds = moment.sky, moment.mm, moment.seconds
    for number, spot in enumerate(drawing.few(_gusts(sky))):
        share = (seconds / 1.5 + number * drawing.APART) % 1
        beside = ahead(spot.at, spot.angle + math.pi / 2, spot.size * 0.45)
        art = _streak(drawing.stepped(spot.size * mm), round(math.degrees(spot.angle) / 3) * 3)
        yield art, ahead(beside, spot.angle, spot.size * (2 * share - 1)), math.sin(math.pi * share)


@lru_cache(maxsize=64)
def _streak(size: float, degrees: int) -> Art:
    line = drawing.placed(((-0.55, 0), (0.45, 0)), (0, 0), size, math.radians(degrees))
    art = shapes.tapered(Art(), line, theme.blend(WIND, PALE_WIND, 0.45), 0, size * 0.12)
    return art.disc(line[1], size * 0.085, theme.WHITE, WIND, size * 0.03)


def _gust(sheet: Sheet, at: Point) -> Show:
    tip, nib = shapely.Point(at), sheet.nib
    wind = min(sheet.sky.winds, key=lambda wind: tip.distance(shapely.Polygon(wind.area)))
    angle = math.radians(wind.towards)
    lines = gust((0, 0), angle, nib * 7.5)
    art = Art().lines(lines, theme.WHITE, nib * 1.7).lines(lines, WIND, nib * 0.75)

    def draw(canvas: Canvas, share: float) -> None:
        for aside, delay in ((0, 0), (-1, 0.12), (1, 0.24)):
            gone = part(share, delay, delay + 0.76)
            start = ahead(sheet.at(at), angle + math.pi / 2, aside * nib * 6.5)
            canvas.paint(art, ahead(start, angle, nib * mix(-6, 26, gone)), 1.5 * math.sin(math.pi * gone))

    return draw


def _icon(radius: float) -> Art:
    art, centre = Art(), (0, 0)
    art.disc(centre, radius * 0.92, PALE_WIND, WIND, radius * 0.08)
    art.lines(gust((0, radius * 0.1), 0, radius * 0.7), WIND, radius * 0.13)
    return art


LOOK = Look("winds", _icon, "gust", _gust, 0.8, flat=_draw_winds, motes=_streaks)

"""The look of ink blots, which stay wet."""

import math
from collections.abc import Iterator, Sequence
from functools import lru_cache

from game.core.plane import Line, Point, ahead
from game.sky.model import Sky
from game.sky_view import wash
from game.sky_view.sheet import Sheet
from game.sky_view.things import drawing, spots
from game.sky_view.things.look import Look, Moment, Mote, Show
from game.ui.motion import ease_out, part
from game.ui.render import shapes
from game.ui.render.art import Art
from game.ui.render.canvas import Canvas

BLOT, DARK_BLOT, WET_BLOT = "#322C86", "#1A1650", "#A9A6F2"


def splat(radius: float) -> Line:
    """Return the edge of a drop of ink that has fallen on the origin."""
    return tuple(
        ahead(
            (0, 0),
            turn,
            radius
            * (
                0.6
                + (0.3 + 0.1 * math.sin(2 * turn))
                * (0.5 + math.sin(7 * turn + math.sin(3 * turn)) / 2) ** 1.5
            ),
        )
        for turn in (math.tau * step / 112 for step in range(112))
    )


def _draw_blots(canvas: Canvas, sheet: Sheet) -> None:
    rings, rough = drawing.rings(sheet, sheet.sky.blots)
    drawing.draw_edges(canvas, rings, DARK_BLOT, sheet.nib * 0.6, rough=rough)
    wash.fill(canvas, rings, BLOT, rough=rough)
    shines = [
        shapes.arc(sheet.at(spot.at), spot.size * sheet.mm * 0.66, start, end)
        for spot in _shine_spots(sheet.sky.blots, sheet.sky.outline)
        for start, end in ((3.4, 4.3), (4.68, 4.72))
    ]
    canvas.paint(Art().lines(drawing.seen(canvas, shines), WET_BLOT, sheet.nib * 0.8, opacity=0.85))


@lru_cache(maxsize=16)
def _shine_spots(blots: tuple[Line, ...], outline: Line) -> tuple[spots.Spot, ...]:
    """Return the place in each blot that is furthest from its edge."""
    sky = spots.polygon(outline)
    deepest = (spots.deepest(spots.polygon(blot), sky) for blot in blots)
    return tuple(spots.Spot((place.real, place.imag), depth) for found in deepest for place, depth in found)


@lru_cache(maxsize=2)  # Cached by sky, whose hash is kept. Its lines would be hashed afresh in every frame.
def _shiny(sky: Sky) -> Sequence[spots.Spot]:
    return _shine_spots(sky.blots, sky.outline)


def _gleams(moment: Moment) -> Iterator[Mote]:
    for number, spot in enumerate(drawing.few(_shiny(moment.sky))):
        turn = moment.seconds * 0.9 + number
        at = ahead(spot.at, 0.8 + 0.7 * math.sin(turn), spot.size * 0.35)
        yield (
            _gleam(drawing.stepped(min(spot.size, 10) * moment.mm * 0.6)),
            at,
            0.65 + 0.35 * math.sin(turn * 1.7),
        )


@lru_cache(maxsize=32)
def _gleam(radius: float) -> Art:
    return Art().glow((0, 0), radius, WET_BLOT, 0.8)


def _splash(sheet: Sheet, at: Point) -> Show:
    centre, nib = sheet.at(at), sheet.nib

    def draw(canvas: Canvas, share: float) -> None:
        flown = ease_out(share * 1.6)
        crown = drawing.placed(splat(nib * 8), centre, flown)
        art = Art().shape(crown, BLOT, WET_BLOT, nib * 0.5)
        for number in range(13):
            angle, size = number * drawing.GOLDEN_ANGLE, nib * (0.7 + number % 3 * 0.35)
            drop = ahead(centre, angle, nib * (9 + number * 7 % 10) * flown)
            tail = ahead(drop, angle, -size * (1 + 4 * (1 - flown)))
            art.shape([tail, *shapes.arc(drop, size, angle - 2, angle + 2)], BLOT, WET_BLOT, nib * 0.2)
        canvas.paint(art, opacity=1 - part(share, 0.55, 1))

    return draw


def _icon(radius: float) -> Art:
    art, centre = Art(), (0, 0)
    art.shape(splat(radius * 0.92), BLOT, WET_BLOT, radius * 0.07)
    art.line(shapes.arc(centre, radius * 0.34, 3.3, 4.5), WET_BLOT, radius * 0.11)
    return art


LOOK = Look("blots", _icon, "splat", _splash, 0.8, flat=_draw_blots, motes=_gleams)

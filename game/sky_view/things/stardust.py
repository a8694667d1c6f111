"""The look of stardust. It is drawn in every frame and never baked, because strokes gather it."""

import math
from collections.abc import Iterable, Iterator
from functools import lru_cache, partial
from itertools import islice

from game.core.plane import Point, ahead, mix
from game.sky.things.kinds import DUST_RADIUS
from game.sky_view.sheet import Sheet
from game.sky_view.things import drawing
from game.sky_view.things.look import LARGEST_MM, Look, Moment, Mote, Show
from game.ui import theme
from game.ui.motion import ease_out
from game.ui.render.art import Art
from game.ui.render.canvas import Canvas

DUST = "#FFE07A"


def draw(canvas: Canvas, sheet: Sheet, points: Iterable[Point]) -> None:
    radius = max(drawing.stepped(min(sheet.mm, LARGEST_MM) * DUST_RADIUS * 0.85), 4)
    art = _as_a_sticker(radius) if sheet.sky.picture else _stardust(radius)
    for point in points:
        canvas.paint(art, sheet.at(point))


def _add_dust(art: Art, at: Point, radius: float, glow: float = 2) -> Art:
    art.glow(at, radius * glow, theme.GOLD, 0.95)
    art.shape(drawing.sparkle(at, radius), DUST, theme.DARK_GOLD, radius * 0.11).shape(
        drawing.sparkle(at, radius * 0.5), theme.WHITE
    )
    for angle, size in ((-0.8, 0.3), (2.3, 0.22)):
        speck = drawing.sparkle(ahead(at, angle, radius * 0.98), radius * size)
        art.shape(speck, DUST, theme.DARK_GOLD, radius * 0.06)
    return art


@lru_cache(maxsize=8)
def _stardust(radius: float) -> Art:
    return _add_dust(Art(), (0, 0), radius)


@lru_cache(maxsize=8)
def _as_a_sticker(radius: float) -> Art:
    """Return stardust that shows on any picture, even one in yellow crayon: it is edged in ink and white."""
    art = Art().glow((0, 0), radius * 2, theme.GOLD, 0.95)
    specks = [
        (ahead((0, 0), angle, radius * 1.1), radius * size) for angle, size in ((-0.8, 0.36), (2.3, 0.3))
    ]
    sparkles = [drawing.sparkle(at, size) for at, size in (((0, 0), radius * 1.25), *specks)]
    for fill, edge, width in (
        (theme.WHITE, theme.WHITE, 0.5),
        (theme.INK, theme.INK, 0.24),
        (theme.GOLD, theme.GOLD, 0.04),
    ):
        for sparkle in sparkles:
            art.shape(sparkle, fill, edge, radius * width)
    return art.shape(drawing.sparkle((0, 0), radius * 0.6), DUST)


def _twinkles(moment: Moment) -> Iterator[Mote]:
    for at in islice(moment.stardust, drawing.MOST_MOVING):
        # Each is timed by its place, so that gathering one does not jolt the others.
        if (flash := drawing.flash(moment.seconds / 2.2, at[0] + at[1] * 0.37)) > 0:
            yield drawing.glint(round(moment.mm * 3.6 * flash), theme.WHITE, math.pi / 4), at, 1


def _burst(sheet: Sheet, at: Point) -> Show:
    centre, nib = sheet.at(min(sheet.sky.stardust, key=partial(math.dist, at))), sheet.nib

    def draw(canvas: Canvas, share: float) -> None:
        flown = ease_out(share)
        art = Art().disc(centre, nib * mix(3, 15, flown), None, theme.GOLD, nib * 1.6 * (1 - flown))
        art.shape(
            drawing.sparkle(centre, nib * 9 * (1 - flown), flown * 2), theme.WHITE, theme.GOLD, nib * 0.5
        )
        canvas.paint(art, opacity=2 * (1 - flown))
        drawing.sparks(centre, nib, 14, 24, (DUST, theme.DARK_GOLD), canvas, share)

    return draw


def _icon(radius: float) -> Art:
    art, centre = Art(), (0, 0)
    _add_dust(art, centre, radius * 0.9, glow=1.1)
    return art


LOOK = Look("stardust", _icon, "sparkle", _burst, 0.9, motes=_twinkles)

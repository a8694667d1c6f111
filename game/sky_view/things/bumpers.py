"""The look of bumpers: pinball caps in a ring of lamps, which flash and ring when they kick."""

import math
from collections.abc import Iterator
from functools import lru_cache

from game.core.plane import Point, ahead, bearing, mix
from game.sky_view import scribbles
from game.sky_view.sheet import Sheet
from game.sky_view.things import drawing
from game.sky_view.things.look import Look, Moment, Mote, Show
from game.ui import theme
from game.ui.layout import centred
from game.ui.motion import ease_out
from game.ui.render import shapes
from game.ui.render.art import Art
from game.ui.render.canvas import Canvas

# A bumper's ring, and the shade of its lower side.
_RINGS = (("#F0435A", "#9C1F45"), ("#1FB5C9", "#136A94"), ("#A55BE8", "#5A2CA0"))
_LAMP, _LIT, _CAP = "#FFE08A", "#FFF9DC", "#FFFDF6"
_BOLT = ((0.35, -1), (-0.6, 0.18), (-0.08, 0.18), (-0.35, 1), (0.6, -0.22), (0.08, -0.22))
_LAMPS = 10
_LAMP_RING, _LAMP_SIZE = 0.77, 0.095  # As shares of the bumper's radius.
_LAMPS_A_SECOND = 4
_LARGEST_FLASH = 120  # In design units. A wider bumper is too slow to draw in every frame.
_FLASH_STEPS = 8  # A flash fades in steps, so that its sprites are few.


def _lamp_at(centre: Point, radius: float, lamp: int) -> Point:
    return ahead(centre, (lamp / _LAMPS - 0.25) * math.tau, radius * _LAMP_RING)


def _add_bumper(art: Art, at: Point, radius: float, number: int, nib: float) -> Art:
    ring, shade = _RINGS[number % len(_RINGS)]
    art.disc(ahead(at, 1.1, nib * 1.1), radius, theme.INK, opacity=0.22)
    art.disc(at, radius, shade).disc(ahead(at, 1.1, -radius * 0.05), radius * 0.93, ring)
    lamps = [drawing.circle(_lamp_at(at, radius, lamp), radius * _LAMP_SIZE) for lamp in range(_LAMPS)]
    art.shapes(lamps, _LAMP).disc(ahead(at, 1.1, radius * 0.07), radius * 0.58, shade)
    art.disc(at, radius * 0.56, _CAP, theme.INK, nib * 0.4)
    art.shape(drawing.placed(_BOLT, at, radius * 0.46), ring, shade, radius * 0.035)
    art.line(shapes.arc(at, radius * 0.92, 3.5, 4.4), theme.WHITE, radius * 0.05, opacity=0.7)
    return art.disc(at, radius, None, theme.INK, nib * 0.85)


def _draw_bumpers(canvas: Canvas, sheet: Sheet) -> None:
    window, covered = drawing.window_of(canvas), 0.0
    for number, bumper in enumerate(sheet.sky.bumpers):
        at, radius = sheet.at(bumper.at), bumper.radius * sheet.mm
        if not (seen := window.clip(centred(at, 2 * radius, 2 * radius))):
            continue
        if (covered := covered + seen.w * seen.h) < window.w * window.h:
            canvas.paint(_add_bumper(Art(), at, radius, number, sheet.nib))
        else:
            scribbles.fill(canvas, drawing.circle(at, radius), _RINGS[number % len(_RINGS)][0])
            scribbles.draw_lines(canvas, [drawing.circle(at, radius)], theme.INK, sheet.nib)


def _chasing_lights(moment: Moment) -> Iterator[Mote]:
    for number, bumper in enumerate(drawing.few(moment.sky.bumpers)):
        lamp = int(moment.seconds * _LAMPS_A_SECOND) + number * 3
        light = _light(drawing.stepped(min(bumper.radius, 15) * moment.mm * _LAMP_SIZE))
        for opposite in (0, _LAMPS // 2):
            yield light, _lamp_at(bumper.at, bumper.radius, lamp + opposite), 1


@lru_cache(maxsize=16)
def _light(radius: float) -> Art:
    return Art().disc((0, 0), radius * 2, _LIT, opacity=0.45).disc((0, 0), radius * 1.15, theme.WHITE)


def _kick(sheet: Sheet, at: Point) -> Show:
    bumper = min(sheet.sky.bumpers, key=lambda bumper: math.dist(bumper.at, at) - bumper.radius)
    centre, radius = sheet.at(bumper.at), bumper.radius * sheet.mm
    struck = ahead(centre, bearing(bumper.at, at), radius)

    def draw(canvas: Canvas, share: float) -> None:
        if radius < _LARGEST_FLASH:
            canvas.paint(_flash(round(radius), int(share * _FLASH_STEPS) / _FLASH_STEPS), centre)
        drawing.sparks(struck, sheet.nib, 6, 14, (_LAMP, theme.DARK_GOLD), canvas, share)

    return draw


@lru_cache(maxsize=64)
def _flash(radius: int, share: float) -> Art:
    """Return the glow of a bumper that has just kicked, inside a burst of spreading rays."""
    near, far = (radius * mix(start, end, ease_out(share)) for start, end in ((1.1, 1.75), (1.5, 1.85)))
    turns = (ray * math.tau / 12 for ray in range(12))
    rays = [(ahead((0, 0), turn, near), ahead((0, 0), turn, far)) for turn in turns]
    art = Art().disc((0, 0), radius * mix(1.18, 1, share), _LIT, opacity=0.8 * (1 - share) ** 2)
    art.lines(rays, theme.DARK_GOLD, radius * 0.17, opacity=1 - share**2)
    return art.lines(rays, _LAMP, radius * 0.1, opacity=1 - share**2)


def _icon(radius: float) -> Art:
    return _add_bumper(Art(), (0, 0), radius * 0.82, 0, radius * 0.08)


LOOK = Look(
    "bumpers",
    _icon,
    "ding-do",
    _kick,
    0.5,
    raised=_draw_bumpers,
    motes=_chasing_lights,
    later_sounds=("ding-re", "ding-mi", "ding-sol", "ding-top"),
)

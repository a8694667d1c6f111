"""How each thing on the paper answers when the pencil's tip meets it."""

import math
from collections.abc import Callable
from functools import partial
from itertools import pairwise

import shapely
from shapely.ops import substring

from game.core.plane import Point, ahead, bearing, mix
from game.sky.things.kinds import HOLE_RADIUS, ORBIT, Key
from game.sky_view.sheet import Sheet
from game.sky_view.things import icons, looks
from game.ui import theme
from game.ui.app import App
from game.ui.motion import Beat, ease_out, part
from game.ui.render import shapes
from game.ui.render.art import Art
from game.ui.render.canvas import Canvas

_Show = Callable[[Canvas, float], None]

_QUIVER_REACH = 22.0  # How far along a band it quivers, in millimetres.
_LARGEST_PULSE = 600  # Design units. A wider ring is too dear to draw in every frame.
_SCATTER = 2.4  # The golden angle, which spreads any number of sparks evenly.


def react(app: App, sheet: Sheet, key: Key, at: Point) -> Beat:
    """To linger. With reduced motion only its sound is left."""
    sound, seconds, show = REACTIONS[key]
    draw = show(sheet, at) if getattr(sheet.sky, key) else None
    return Beat(seconds, draw, partial(app.sound.play, sound, at=sheet.at(at)), dizzy=True)


def _twang(sheet: Sheet, at: Point) -> _Show:
    tip = shapely.Point(at)
    band = min(sheet.sky.bands, key=lambda band: tip.distance(shapely.LineString(band)))
    line, pins = shapely.LineString(band), looks.pins_of(band)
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
        art = Art().shape([*bowed(swing), *reversed(bowed(-swing))], looks.RUBBER, opacity=0.45)
        looks.bands(art, [tuple(bowed(swing * math.cos(share * 38)))], sheet.nib)
        canvas.paint(looks.pins(art, heads, sheet.nib), keep=False)

    return draw


def _glints(sheet: Sheet, at: Point) -> _Show:
    return partial(_sparks, sheet.at(at), sheet.nib, 9, 17, (theme.WHITE, looks.DARK_WAX))


def _gust(sheet: Sheet, at: Point) -> _Show:
    tip, nib = shapely.Point(at), sheet.nib
    wind = min(sheet.sky.winds, key=lambda wind: tip.distance(shapely.Polygon(wind.area)))
    angle = math.radians(wind.towards)
    lines = looks.gust((0, 0), angle, nib * 7.5)
    art = Art().lines(lines, theme.WHITE, nib * 1.7).lines(lines, looks.WIND, nib * 0.75)

    def draw(canvas: Canvas, share: float) -> None:
        for aside, delay in ((0, 0), (-1, 0.12), (1, 0.24)):
            gone = part(share, delay, delay + 0.76)
            start = ahead(sheet.at(at), angle + math.pi / 2, aside * nib * 6.5)
            canvas.paint(art, ahead(start, angle, nib * mix(-6, 26, gone)), 1.5 * math.sin(math.pi * gone))

    return draw


def _pulse(sheet: Sheet, at: Point) -> _Show:
    planet = min(sheet.sky.planets, key=lambda planet: math.dist(planet.at, at) / planet.radius)
    centre, radius = sheet.at(planet.at), planet.radius * sheet.mm
    sky = shapely.clip_by_rect(
        shapely.make_valid(shapely.Polygon(sheet.line(sheet.sky.outline))),
        *sheet.bleed.topleft,
        *sheet.bleed.bottomright,
    )

    def draw(canvas: Canvas, share: float) -> None:
        art = Art()
        for delay in (0, 0.3):
            fallen = part(share, delay, delay + 0.7)
            if 0 < fallen < 1 and (reach := radius * mix(ORBIT, 1.1, fallen**1.5)) < _LARGEST_PULSE:
                arcs = shapely.get_parts(sky.intersection(shapely.LineString(looks.circle(centre, reach))))
                lines = [shapely.get_coordinates(arc).tolist() for arc in arcs if arc.length]
                art.lines(lines, looks.PULL, sheet.nib * 1.3, opacity=0.8 * math.sin(math.pi * fallen))
        canvas.paint(art, keep=False)

    return draw


def _splash(sheet: Sheet, at: Point) -> _Show:
    centre, nib = sheet.at(at), sheet.nib

    def draw(canvas: Canvas, share: float) -> None:
        flown = ease_out(share * 1.6)
        crown = looks.placed(icons.splat(nib * 8), centre, flown)
        art = Art().shape(crown, looks.BLOT, looks.WET_BLOT, nib * 0.5)
        for number in range(13):
            angle, size = number * _SCATTER, nib * (0.7 + number % 3 * 0.35)
            drop = ahead(centre, angle, nib * (9 + number * 7 % 10) * flown)
            tail = ahead(drop, angle, -size * (1 + 4 * (1 - flown)))
            art.shape(
                [tail, *shapes.arc(drop, size, angle - 2, angle + 2)], looks.BLOT, looks.WET_BLOT, nib * 0.2
            )
        canvas.paint(art, opacity=1 - part(share, 0.55, 1), keep=False)

    return draw


def _jump(sheet: Sheet, at: Point) -> _Show:
    holes, radius = sheet.sky.holes, HOLE_RADIUS * sheet.mm
    number = min(range(len(holes)), key=lambda number: math.dist(holes[number], at))
    colour = looks.collar_of(number // 2)
    mouth, twin = sheet.at(holes[number]), sheet.at(holes[number ^ 1])

    def draw(canvas: Canvas, share: float) -> None:
        if (swallowed := part(share, 0, 0.55)) < 1:
            art = looks.swirl(radius * mix(3.6, 1, swallowed), swallowed * 5, colour)
            canvas.paint(art, mouth, 3 * (1 - swallowed), keep=False)
        if spat := part(share, 0.1, 1):
            ring = Art().disc(
                twin, radius * mix(1, 3.2, ease_out(spat)), None, colour, radius * 0.45 * (1 - spat)
            )
            canvas.paint(ring, opacity=1.5 * (1 - spat), keep=False)
            _sparks(twin, sheet.nib, 8, 20, (colour, theme.INK), canvas, spat)

    return draw


def _burst(sheet: Sheet, at: Point) -> _Show:
    centre, nib = sheet.at(min(sheet.sky.stardust, key=partial(math.dist, at))), sheet.nib

    def draw(canvas: Canvas, share: float) -> None:
        flown = ease_out(share)
        art = Art().disc(centre, nib * mix(3, 15, flown), None, theme.GOLD, nib * 1.6 * (1 - flown))
        art.shape(looks.sparkle(centre, nib * 9 * (1 - flown), flown * 2), theme.WHITE, theme.GOLD, nib * 0.5)
        canvas.paint(art, opacity=2 * (1 - flown), keep=False)
        _sparks(centre, nib, 14, 24, (looks.DUST, theme.DARK_GOLD), canvas, share)

    return draw


def _sparks(
    centre: Point,
    nib: float,
    count: int,
    reach: float,
    colours: tuple[str, str],
    canvas: Canvas,
    share: float,
) -> None:
    """`reach` is in nibs, and `colours` are the fill and the edge."""
    art = Art()
    for number in range(count):
        at = ahead(centre, number * _SCATTER, nib * reach * mix(0.4, 1, number / count) * ease_out(share))
        size = nib * (2.4 + number % 3 * 0.8) * math.sin(math.pi * share**0.5)
        art.shape(looks.sparkle(at, size, share * 2), *colours, size * 0.1)
    canvas.paint(art, keep=False)


# Each kind's sound, seconds and show.
REACTIONS: dict[Key, tuple[str, float, Callable[[Sheet, Point], _Show]]] = {
    "bands": ("twang", 0.6, _twang),
    "wax": ("glide", 0.7, _glints),
    "winds": ("gust", 0.8, _gust),
    "planets": ("swing", 0.9, _pulse),
    "blots": ("splat", 0.8, _splash),
    "wormholes": ("warp", 0.8, _jump),
    "stardust": ("sparkle", 0.9, _burst),
}

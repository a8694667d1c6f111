"""The look of planets, their orbits and their moons."""

import math
from collections.abc import Iterator
from functools import lru_cache

import shapely

from game.core.plane import Line, Point, ahead, mix
from game.sky.things.planets import ORBIT
from game.sky_view import scribbles, wash
from game.sky_view.sheet import Sheet
from game.sky_view.things import drawing
from game.sky_view.things.look import Look, Moment, Mote, Show
from game.ui import theme
from game.ui.layout import centred
from game.ui.motion import part
from game.ui.render import shapes
from game.ui.render.art import Art
from game.ui.render.canvas import Canvas

PULL, PALE_PULL = "#6A4FC0", "#C3B2F7"
# A planet's ground, belts and shade.
_WORLDS = (
    ("#F9B785", "#E2647E", "#7A2F78"),
    ("#8FDDE8", "#3E8FD8", "#2B3A8F"),
    ("#FBE08C", "#E8963A", "#96402A"),
    ("#DDB8F7", "#9B6BDD", "#45308F"),
)
_BELTS = (-0.72, -0.56), (-0.3, -0.02), (0.2, 0.3), (0.5, 0.74)
_TILT = -0.35
_LARGEST_PULSE = 600  # In design units. A wider ring is too slow to draw in every frame.


def _add_planet(art: Art, at: Point, radius: float, number: int, nib: float) -> Art:
    ground, belts, shade = _WORLDS[number % len(_WORLDS)]
    art.disc(at, radius, ground)
    art.shapes([drawing.placed(_belt(*belt), at, radius, _TILT) for belt in _BELTS], belts, opacity=0.8)
    for depth in (0.25, 0.5, 0.75):
        limb = [
            (math.cos(turn), math.sin(turn)) for turn in (math.pi * (step / 40 - 0.5) for step in range(41))
        ]
        dusk = [(x * depth, y) for x, y in reversed(limb)]
        art.shape(drawing.placed([*limb, *dusk], at, radius, 0.75), shade, opacity=0.2)
    art.line(shapes.arc(at, radius * 0.76, 3.5, 4.35), theme.WHITE, radius * 0.12, opacity=0.85)
    return art.disc(at, radius, None, theme.INK, nib * 0.85)


def _belt(top: float, bottom: float) -> Line:
    """Return the belt between two latitudes of a globe of radius 1, seen from a little above."""

    def parallel(y: float) -> list[Point]:
        half = math.sqrt(1 - y * y)
        return [(half * step / 12, y + 0.16 * half * (1 - (step / 12) ** 2)) for step in range(-12, 13)]

    return *parallel(top), *reversed(parallel(bottom))


def _draw_orbits(canvas: Canvas, sheet: Sheet) -> None:
    nib, planets = (
        sheet.nib,
        [(sheet.at(planet.at), planet.radius * sheet.mm) for planet in sheet.sky.planets],
    )
    rough = drawing.crowded(
        sheet, [drawing.circle(planet.at, planet.radius * ORBIT) for planet in sheet.sky.planets]
    )
    for radii in (ORBIT,) if rough else (ORBIT, 2.6, 1.75):
        rings = [drawing.circle(at, radius * radii) for at, radius in planets]
        wash.fill(canvas, rings, PALE_PULL, 0.3, rough=rough)
        width, dash = (0.5, (nib * 2.4, nib * 1.5)) if radii == ORBIT else (0.36, (nib * 0.1, nib * 1.5))
        drawing.draw_edges(canvas, rings, PULL, nib * width, dash, rough=rough)
    inward = [
        drawing.placed(
            ((1, -1), (0, 0), (1, 1)), ahead(at, angle, radius * 2.95), min(radius * 0.2, nib * 2), angle
        )
        for at, radius in planets
        for angle in (math.tau * (step + 0.5) / 8 for step in range(8))
    ]
    canvas.paint(Art().lines(drawing.seen(canvas, inward), PULL, nib * 0.45, opacity=0.75))


def _draw_planets(canvas: Canvas, sheet: Sheet) -> None:
    window, covered = drawing.window_of(canvas), 0.0
    for number, planet in enumerate(sheet.sky.planets):
        at, radius = sheet.at(planet.at), planet.radius * sheet.mm
        if not (seen := window.clip(centred(at, 2 * radius, 2 * radius))):
            continue
        if (covered := covered + seen.w * seen.h) < 3 * window.w * window.h:
            canvas.paint(_add_planet(Art(), at, radius, number, sheet.nib))
        else:
            scribbles.fill(canvas, drawing.circle(at, radius), PULL)
            scribbles.draw_lines(canvas, [drawing.circle(at, radius)], theme.INK, sheet.nib)


def _moons(moment: Moment) -> Iterator[Mote]:
    sky, mm, seconds = moment.sky, moment.mm, moment.seconds
    for number, planet in enumerate(drawing.few(sky.planets)):
        angle = seconds * 3 / math.sqrt(planet.radius + 2) + number * drawing.APART * math.tau
        for behind in (3, 2, 1, 0):
            at = ahead(planet.at, angle - behind * 0.11, planet.radius * 1.75)
            yield _moon(mm * (0.55 - 0.08 * behind if behind else 0.95)), at, 1 - behind * 0.25


@lru_cache(maxsize=16)
def _moon(radius: float) -> Art:
    return Art().disc((0, 0), radius, theme.WHITE, PULL, radius * 0.35)


def _pulse(sheet: Sheet, at: Point) -> Show:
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
                arcs = shapely.get_parts(sky.intersection(shapely.LineString(drawing.circle(centre, reach))))
                lines = [shapely.get_coordinates(arc).tolist() for arc in arcs if arc.length]
                art.lines(lines, PULL, sheet.nib * 1.3, opacity=0.8 * math.sin(math.pi * fallen))
        canvas.paint(art)

    return draw


def _icon(radius: float) -> Art:
    art, centre = Art(), (0, 0)
    art.disc(centre, radius * 0.92, PALE_PULL, opacity=0.35)
    dash = radius * 0.26, radius * 0.22
    art.line(drawing.circle(centre, radius * 0.92), "#917AE0", radius * 0.08, dash=dash)
    _add_planet(art, centre, radius * 0.58, 0, radius * 0.08)
    return art


LOOK = Look("planets", _icon, "swing", _pulse, 0.9, flat=_draw_orbits, raised=_draw_planets, motes=_moons)

"""The things that stay on a sheet. Only what the canvas shows is drawn, and a crowd is drawn plainly."""

import math
from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING

import shapely
from pygame import FRect

from game.core.plane import Line, Point, ahead
from game.sky.things.kinds import HOLE_RADIUS, ORBIT
from game.sky_view import scribbles, wash
from game.sky_view.things import looks
from game.sky_view.things import spots as thing_spots
from game.ui import theme
from game.ui.layout import centred
from game.ui.render import shapes
from game.ui.render.art import Art
from game.ui.render.canvas import Canvas

if TYPE_CHECKING:
    from game.sky_view.sheet import Sheet

ARROW = 6.0  # Half the length of a wind's arrow, in millimetres.
_LEAST_ARROW = 9  # The same in design units, on a small sheet.
_PASSES = 3  # A thing's line is drawn about this many times over.


def draw_flat(canvas: Canvas, sheet: "Sheet") -> None:
    """What lies in the paper, and is cut to the sky."""
    for draw, present in (
        (_draw_wax, sheet.sky.wax),
        (_draw_winds, sheet.sky.winds),
        (_draw_orbits, sheet.sky.planets),
        (_draw_blots, sheet.sky.blots),
    ):
        if present:
            draw(canvas, sheet)


def draw_raised(canvas: Canvas, sheet: "Sheet") -> None:
    """What lies over the sky's own lines."""
    _draw_planets(canvas, sheet)
    window, radius = _window(canvas), HOLE_RADIUS * sheet.mm
    for pair, holes in enumerate(sheet.sky.wormholes):
        for at in sheet.line(holes):
            if window.colliderect(centred(at, radius * 3, radius * 3)):
                canvas.paint(looks.hole(Art(), at, radius, pair), keep=False)
    _draw_bands(canvas, sheet)


def _draw_wax(canvas: Canvas, sheet: "Sheet") -> None:
    rings, rough = _rings(sheet, sheet.sky.wax)
    # The edges go first, so that patches which overlap become one.
    _draw_edges(canvas, rings, looks.DARK_WAX, sheet.nib * 0.8, rough=rough)
    wash.crayon(canvas, sheet, rings, (looks.PALE_WAX, looks.WAX), rough=rough)
    spots, window = thing_spots.in_wax(sheet.sky.wax, sheet.sky.outline)[::2], _window(canvas)
    glints = [
        looks.sparkle(at, sheet.nib * 2.6) for spot in spots if window.collidepoint(at := sheet.at(spot.at))
    ]
    canvas.paint(Art().shapes(glints, "#FFFFFF"), keep=False)


def _draw_winds(canvas: Canvas, sheet: "Sheet") -> None:
    rings, rough = _rings(sheet, [wind.area for wind in sheet.sky.winds])
    wash.fill(canvas, rings, looks.PALE_WIND, 0.72, rough=rough)
    _draw_edges(canvas, rings, looks.WIND, sheet.nib * 0.4, (sheet.nib * 2.2, sheet.nib * 1.6), rough=rough)
    size = max(ARROW, math.ceil(_LEAST_ARROW / sheet.mm))
    arrows = [
        line
        for spot in thing_spots.in_winds(sheet.sky.winds, sheet.sky.outline, size)
        for line in looks.gust(sheet.at(spot.at), spot.angle, spot.size * sheet.mm)
    ]
    canvas.paint(Art().lines(_seen(canvas, arrows), looks.WIND, sheet.nib * 0.62, opacity=0.9), keep=False)


def _draw_orbits(canvas: Canvas, sheet: "Sheet") -> None:
    nib, planets = (
        sheet.nib,
        [(sheet.at(planet.at), planet.radius * sheet.mm) for planet in sheet.sky.planets],
    )
    rough = _crowded(sheet, [looks.circle(planet.at, planet.radius * ORBIT) for planet in sheet.sky.planets])
    for radii in (ORBIT,) if rough else (ORBIT, 2.6, 1.75):
        rings = [looks.circle(at, radius * radii) for at, radius in planets]
        wash.fill(canvas, rings, looks.PALE_PULL, 0.3, rough=rough)
        width, dash = (0.5, (nib * 2.4, nib * 1.5)) if radii == ORBIT else (0.36, (nib * 0.1, nib * 1.5))
        _draw_edges(canvas, rings, looks.PULL, nib * width, dash, rough=rough)
    inward = [
        looks.placed(
            ((1, -1), (0, 0), (1, 1)), ahead(at, angle, radius * 2.95), min(radius * 0.2, nib * 2), angle
        )
        for at, radius in planets
        for angle in (math.tau * (step + 0.5) / 8 for step in range(8))
    ]
    canvas.paint(Art().lines(_seen(canvas, inward), looks.PULL, nib * 0.45, opacity=0.75), keep=False)


def _draw_blots(canvas: Canvas, sheet: "Sheet") -> None:
    rings, rough = _rings(sheet, sheet.sky.blots)
    _draw_edges(canvas, rings, looks.DARK_BLOT, sheet.nib * 0.6, rough=rough)
    wash.fill(canvas, rings, looks.BLOT, rough=rough)
    shines = [
        shapes.arc(sheet.at(spot.at), spot.size * sheet.mm * 0.66, start, end)
        for spot in thing_spots.in_blots(sheet.sky.blots, sheet.sky.outline)
        for start, end in ((3.4, 4.3), (4.68, 4.72))
    ]
    canvas.paint(
        Art().lines(_seen(canvas, shines), looks.WET_BLOT, sheet.nib * 0.8, opacity=0.85), keep=False
    )


def _draw_planets(canvas: Canvas, sheet: "Sheet") -> None:
    window, covered = _window(canvas), 0.0
    for number, planet in enumerate(sheet.sky.planets):
        at, radius = sheet.at(planet.at), planet.radius * sheet.mm
        if not (seen := window.clip(centred(at, 2 * radius, 2 * radius))):
            continue
        if (covered := covered + seen.w * seen.h) < 3 * window.w * window.h:
            canvas.paint(looks.planet(Art(), at, radius, number, sheet.nib), keep=False)
        else:
            scribbles.fill(canvas, looks.circle(at, radius), looks.PULL)
            scribbles.draw_lines(canvas, [looks.circle(at, radius)], theme.INK, sheet.nib)


def _draw_bands(canvas: Canvas, sheet: "Sheet") -> None:
    lines, nib, window = list(map(sheet.inked, sheet.sky.bands)), sheet.nib, _window(canvas)
    pins = [
        at for band in sheet.sky.bands for at in sheet.line(looks.pins_of(band)) if window.collidepoint(at)
    ]
    if _crowded(sheet, sheet.sky.bands):
        scribbles.draw_lines(canvas, lines, looks.DARK_RUBBER, nib * 2)
        scribbles.draw_lines(canvas, lines, looks.RUBBER, nib * 1.2)
        scribbles.draw_lines(canvas, [(pin,) for pin in pins], theme.INK, nib * 1.6)
    else:
        canvas.paint(looks.pins(looks.bands(Art(), _seen(canvas, lines), nib), pins, nib), keep=False)


def _rings(sheet: "Sheet", areas: Sequence[Line]) -> tuple[list[Line], bool]:
    """Closed and on the stage, and whether they are too much to draw finely."""
    return [sheet.inked((*area, area[0])) for area in areas], _crowded(sheet, areas)


def _crowded(sheet: "Sheet", lines: Sequence[Line]) -> bool:
    return sheet.swamped_by([*lines] * _PASSES)


def _draw_edges(
    canvas: Canvas,
    rings: Sequence[Line],
    colour: str,
    width: float,
    dash: Point | None = None,
    *,
    rough: bool,
) -> None:
    if rough:
        scribbles.draw_lines(canvas, rings, colour, width)
    else:
        canvas.paint(Art().lines(_seen(canvas, rings), colour, width, dash=dash), keep=False)


def _window(canvas: Canvas) -> FRect:
    """The part of the stage that the canvas shows, and a margin for the width of a line."""
    clip = canvas.surface.get_clip()
    return FRect(canvas.to_stage(clip.topleft), (clip.w / canvas.scale, clip.h / canvas.scale)).inflate(
        40, 40
    )


def _seen(canvas: Canvas, lines: Iterable[Line]) -> list[Line]:
    window, whole = _window(canvas), shapely.MultiLineString([line for line in lines if len(line) > 1])
    parts = shapely.get_parts(shapely.clip_by_rect(whole, *window.topleft, *window.bottomright))
    return [tuple(map(tuple, shapely.get_coordinates(part).tolist())) for part in parts]

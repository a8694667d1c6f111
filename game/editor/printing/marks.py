"""A sky in marks that read without colour, on a page whose units are millimetres with y down."""

import math
from collections.abc import Iterable, Sequence

import numpy as np
import shapely
from msgspec.structs import replace
from reportlab.lib.colors import Color, HexColor, Whiter, white
from reportlab.pdfgen.canvas import Canvas

from game.core.plane import Line, Point, ahead, between, bounds
from game.sky.generate import seeds
from game.sky.generate.stamps import stamped
from game.sky.geometry.outlines import land_of
from game.sky.model import DOT_LETTERS, Planet, Sky, Wind
from game.sky.things import patches
from game.sky.things.kinds import DUST_RADIUS, HOLE_RADIUS, Key

INK = HexColor("#2B2F45")
SANS = "SourceSansPro"
_GOLD, _WAX, _WIND, _BAND = map(HexColor, ("#F2B632", "#8F5F00", "#14756F", "#F0A060"))
_BLOT = HexColor("#A9ACC4")  # Pale enough to show a pencil's line.
_MOST_MARKS = 40  # Across a patch.
_BOX = stamped("box", (-7, -4), (7, 4))
_SAMPLES: dict[Key, tuple[object, ...]] = {
    "bands": (((-6, 2), (6, -2)),),
    "wax": (_BOX,),
    "winds": (Wind(_BOX, 0),),
    "planets": (Planet((0, 0), 3.5),),
    "blots": (patches.edge_of(patches.splat([(0, 0)], 3.2)),),
    "wormholes": (((0, 0), (0, 0)),),
    "stardust": ((0, 0),),
}


def draw_sky(page: Canvas, sky: Sky) -> None:
    _draw_patches(page, sky)
    page.setStrokeColor(HexColor(sky.tint))
    _trace(page, sky.doodles, 0.3)
    page.setStrokeColor(INK)
    for island in land_of(sky.outline, sky.islands):
        rings = [ring.coords for ring in shapely.get_rings(island)]
        _trace(page, rings, 0.6, closed=True, fill=Whiter(HexColor(sky.tint), 0.3))
    _trace(page, [sky.outline], 0.6, closed=True)
    _trace(page, sky.walls, 0.7)
    _draw_raised(page, sky)
    (x, y), radius = sky.star.at, sky.star.radius
    star = stamped("star", (x - radius * 0.9, y - radius * 0.95), (x + radius * 0.9, y + radius * 0.78))
    _trace(page, [star], 0.2, closed=True, fill=_GOLD)
    page.setLineWidth(0.4)
    page.circle(x, y, radius)
    for letter, (x, y) in zip(DOT_LETTERS, sky.starts, strict=False):
        _disc(page, (x, y), 0.8, INK)
        _write(page, letter, (x - 3.4, y))


def draw_sample(page: Canvas, key: Key) -> None:
    """About the origin, within 14 by 9 mm."""
    sky = replace(seeds.blank(), **{key: _SAMPLES[key]})
    _draw_patches(page, sky)
    _draw_raised(page, sky)


def _draw_patches(page: Canvas, sky: Sky) -> None:
    """Wax is dotted, a wind has arrows, and a blot is grey with a scribble."""
    page.saveState()
    page.setStrokeColor(_WAX)
    for area in sky.wax:
        _trace(page, [area], 0.2, closed=True)
        _trace(page, [[at] for at in _spread(area, 2.4, 0.5)], 0.45)
    page.setStrokeColor(_WIND)
    for wind in sky.winds:
        angle, box = math.radians(wind.towards), bounds(wind.area)
        for at in _spread(wind.area, 9, 3) or [between(box[:2], box[2:], 0.5)]:
            tip = ahead(at, angle, 2.8)
            head = [ahead(tip, angle + 2.6, 2), tip, ahead(tip, angle - 2.6, 2)]
            _trace(page, [[ahead(tip, angle, -5.6), tip], head], 0.3)
    page.setDash([1.4, 1.2])
    _trace(page, [wind.area for wind in sky.winds], 0.25, closed=True)
    page.setDash([])
    page.setStrokeColor(INK)
    for blot in sky.blots:
        _trace(page, [blot], 0.15, closed=True, fill=_BLOT)
        spots = _spread(blot, 2.6, 1)
        _trace(
            page,
            [[ahead(at, angle, way) for way in (-0.6, 0.6)] for at in spots for angle in (0.8, -0.8)],
            0.15,
        )
    page.restoreState()


def _draw_raised(page: Canvas, sky: Sky) -> None:
    for colour, width in ((INK, 1.3), (_BAND, 0.7)):
        page.setStrokeColor(colour)
        _trace(page, sky.bands, width)
    page.setStrokeColor(INK)
    page.setLineWidth(0.35)
    for pin in (band[end] for band in sky.bands for end in (0, -1)):
        _disc(page, pin, 1.2, white)
    for planet in sky.planets:
        (x, y), radius = planet.at, planet.radius
        page.setLineWidth(0.6)
        _disc(page, planet.at, radius, HexColor("#F3D9E4"))
        belts = [
            [
                (
                    x + radius * 0.94 * math.cos(n * math.pi / 12),
                    y + radius * (drop + 0.2 * math.sin(n * math.pi / 12)),
                )
                for n in range(13)
            ]
            for drop in (-0.3, 0.25)
        ]
        _trace(page, belts, 0.25)
    for number, hole in enumerate(sky.holes):
        page.setLineWidth(0.3)
        _disc(page, hole, HOLE_RADIUS, white)
        _disc(page, hole, HOLE_RADIUS - 1.1, INK)
        _write(page, str(number // 2 + 1), hole, white)
    for dust in sky.stardust:
        _trace(page, [seeds.sparkle(dust, 2.8)], 0.25, closed=True, fill=_GOLD)
        page.setDash([0.1, 0.8])
        page.circle(*dust, DUST_RADIUS)
        page.setDash([])


def _spread(area: Line, gap: float, margin: float) -> list[Point]:
    """Staggered places all over an area."""
    shape = shapely.Polygon(area)
    left, top, right, bottom = shape.bounds
    gap = max(gap, math.sqrt((right - left) * (bottom - top)) / _MOST_MARKS)
    columns, rows = (
        np.arange(-(count := int(span / gap) + 1), count + 1) for span in (right - left, bottom - top)
    )
    across, down = np.meshgrid(columns, rows)
    places = np.stack([across + down % 2 / 2, down * 0.85], axis=-1).reshape(-1, 2) * gap
    places += (left + right) / 2, (top + bottom) / 2
    return [(x, y) for x, y in places[shapely.contains_xy(shape.buffer(-margin), places)].tolist()]


def _trace(
    page: Canvas,
    lines: Iterable[Sequence[Sequence[float]]],
    width: float,
    *,
    closed: bool = False,
    fill: Color | None = None,
) -> None:
    path, lines = page.beginPath(), list(lines)
    for line in lines:
        path.moveTo(*line[0])
        for point in line[1:] or line:
            path.lineTo(*point)
        if closed:
            path.close()
    page.setLineWidth(width)
    page.setFillColor(fill or white)
    if lines:
        page.drawPath(path, fill=fill is not None)


def _disc(page: Canvas, at: Point, radius: float, fill: Color) -> None:
    page.setFillColor(fill)
    page.circle(*at, radius, fill=1)


def _write(page: Canvas, text: str, centre: Point, colour: Color = INK) -> None:
    page.saveState()
    page.transform(1, 0, 0, -1, *centre)
    page.setFillColor(colour)
    page.setFont(SANS, 4.5)
    page.drawCentredString(0, -1.5, text)
    page.restoreState()

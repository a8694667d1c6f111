"""A sky in marks that read without colour, on a page whose units are millimetres with y down."""

import math
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager

import numpy as np
import shapely
from reportlab.lib.colors import Color, HexColor, Whiter, white
from reportlab.pdfgen.canvas import Canvas

from game.core.plane import Line, Point
from game.sky.generate import seeds
from game.sky.generate.stamps import stamped
from game.sky.model import DOT_LETTERS, KINDS, Sky
from game.sky.outlines import land_of, polygons
from game.sky.painting.areas import shape_of
from game.sky.things.kinds import Key
from game.sky.things.surroundings import PRINT_GOLD, PRINT_INK

INK = HexColor(PRINT_INK)
SANS = "SourceSansPro"
_GOLD = HexColor(PRINT_GOLD)
_PAINT_STRENGTH = 0.45
_MOST_MARKS = 40  # The most marks that are drawn across one patch.


def draw_sky(page: Canvas, sky: Sky) -> None:
    _draw_paints(page, sky)
    _draw_things(page, sky, areas=True)
    page.setStrokeColor(HexColor(sky.tint))
    _trace(page, sky.doodles, 0.3)
    page.setStrokeColor(INK)
    for island in land_of(sky.outline, sky.islands):
        rings = [ring.coords for ring in shapely.get_rings(island)]
        _trace(page, rings, 0.6, closed=True, fill=Whiter(HexColor(sky.tint), 0.3))
    _trace(page, [sky.outline], 0.6, closed=True)
    _trace(page, sky.walls, 0.7)
    _draw_things(page, sky, areas=False)
    (x, y), radius = sky.star.at, sky.star.radius
    star = stamped("star", (x - radius * 0.9, y - radius * 0.95), (x + radius * 0.9, y + radius * 0.78))
    _trace(page, [star], 0.2, closed=True, fill=_GOLD)
    page.setLineWidth(0.4)
    page.circle(x, y, radius)
    for letter, (x, y) in zip(DOT_LETTERS, sky.starts, strict=False):
        _disc(page, (x, y), 0.8, INK)
        _write(page, letter, (x - 3.4, y))


def _draw_paints(page: Canvas, sky: Sky) -> None:
    """Draw the paints within the outline, pale enough for a pencil. Scenery is left out, to spare ink."""
    for paint in sky.paints:
        if not paint.behind:
            colour = Whiter(HexColor(paint.colour), _PAINT_STRENGTH)
            page.setStrokeColor(colour)
            for piece in polygons(shape_of(paint.area) & shape_of(sky.outline)):
                _trace(
                    page, [ring.coords for ring in shapely.get_rings(piece)], 0.1, closed=True, fill=colour
                )


def draw_sample(page: Canvas, key: Key) -> None:
    """Draw one thing of a kind round the origin, within 14 by 9 mm."""
    KINDS[key].print(_PagePen(page), [KINDS[key].sample])


def _draw_things(page: Canvas, sky: Sky, *, areas: bool) -> None:
    """Draw either the areas, which lie under the sky's lines, or all other things."""
    for kind, things in sky.things:
        if (kind.shape == "area") == areas:
            kind.print(_PagePen(page), things)


class _PagePen:
    """The `Pen` with which kinds of thing print themselves on a PDF page."""

    def __init__(self, page: Canvas) -> None:
        self._page = page

    def lines(self, lines: Iterable[Line], width: float, colour: str = PRINT_INK) -> None:
        with self._stroking(colour):
            _trace(self._page, lines, width)

    def rings(
        self,
        rings: Iterable[Line],
        width: float,
        colour: str = PRINT_INK,
        *,
        fill: str = "",
        dash: Sequence[float] = (),
    ) -> None:
        with self._stroking(colour, dash):
            _trace(self._page, rings, width, closed=True, fill=HexColor(fill) if fill else None)

    def disc(
        self, at: Point, radius: float, width: float, fill: str = "", dash: Sequence[float] = ()
    ) -> None:
        with self._stroking(PRINT_INK, dash):
            self._page.setLineWidth(width)
            if fill:
                _disc(self._page, at, radius, HexColor(fill))
            else:
                self._page.circle(*at, radius)

    def write(self, text: str, centre: Point, colour: str = PRINT_INK) -> None:
        _write(self._page, text, centre, HexColor(colour))

    def sparkle(self, at: Point, radius: float) -> None:
        self.rings([seeds.sparkle(at, radius)], 0.25, fill=PRINT_GOLD)

    def spread(self, area: Line, gap: float, margin: float) -> list[Point]:
        """Return staggered places all over an area."""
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

    @contextmanager
    def _stroking(self, colour: str, dash: Sequence[float] = ()) -> Iterator[None]:
        self._page.saveState()
        self._page.setStrokeColor(HexColor(colour))
        self._page.setDash(list(dash))
        yield
        self._page.restoreState()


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

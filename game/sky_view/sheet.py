"""A sky on its sheet of paper, and the way between millimetres and the stage."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

import numpy as np
import shapely
from pygame import FRect, Surface

from game.core.plane import Line, Point
from game.core.words import _
from game.sky.geometry.outlines import land_of
from game.sky.model import Sky
from game.sky_view import scribbles, wash
from game.sky_view.things import layers, live
from game.ui import theme
from game.ui.layout import centred
from game.ui.render import backdrops, shapes
from game.ui.render.art import Art
from game.ui.render.canvas import Canvas

_HATCH_GAP = 9.0
_WIDEST_GLOW = 120
_BOLDEST_AT = 2000  # Zoomed in further, the lines grow no wider.


@dataclass(frozen=True, eq=False)
class Sheet:
    sky: Sky
    rect: FRect
    mm: float  # Design units in a millimetre.
    corner: Point  # The sky's coordinates of the paper's top left corner.

    @classmethod
    def fitted(cls, sky: Sky, room: FRect) -> "Sheet":
        left, top, right, bottom = sky.sheet
        mm = min(room.w / (right - left), room.h / (bottom - top))
        return cls(sky, centred(room.center, (right - left) * mm, (bottom - top) * mm), mm, (left, top))

    def at(self, point: Point) -> Point:
        return self.rect.x + (point[0] - self.corner[0]) * self.mm, self.rect.y + (
            point[1] - self.corner[1]
        ) * self.mm

    def line(self, points: Iterable[Point]) -> Line:
        return tuple(map(self.at, points))

    def simplified(self, line: Line) -> Line:
        """On the stage, without the points that make no difference there. Each is slow to draw."""
        if len(line) < 3:
            return self.line(line)
        plain = shapely.simplify(shapely.linestrings(line), 0.3 / self.mm, preserve_topology=False)
        return self.line(shapely.get_coordinates(plain).tolist())

    def under(self, pointer: Point) -> Point:
        x, y = pointer[0] - self.rect.x, pointer[1] - self.rect.y
        return x / self.mm + self.corner[0], y / self.mm + self.corner[1]

    @property
    def nib(self) -> float:
        """The width of an inked line: thinner on a small sheet, though not in proportion."""
        return 0.9 + min(self.rect.w, _BOLDEST_AT) / 450

    @property
    def bleed(self) -> FRect:
        """With room for the width of a line along the paper's very edge."""
        return self.rect.inflate(20, 20)

    def draw(self, canvas: Canvas, stardust: Iterable[Point] | None = None) -> None:
        """Dear to draw, so bake it into a layer."""
        backdrops.paper(canvas, self.rect, 10)
        self.draw_sky(canvas, stardust)

    def draw_sky(self, canvas: Canvas, stardust: Iterable[Point] | None = None) -> None:
        """With all of the sky's stardust, unless told which is left."""
        canvas.put(self.baked_lines(canvas), canvas.to_pixel(self.bleed.topleft))
        self.draw_star(canvas)
        live.draw_stardust(canvas, self, self.sky.stardust if stardust is None else stardust)

    def baked_lines(self, canvas: Canvas) -> Surface:
        return canvas.baked_by_job(("lines", self.sky, *self.rect), self.draw_lines, self.bleed)

    def draw_lines(self, canvas: Canvas) -> None:
        """Everything that stays as it is through a race, but for the star."""
        art, outline = Art(), self.inked(self.sky.outline)
        self._draw_paints(canvas, behind=True)
        with wash.inside(canvas, self, outline, rough=self._scribbled) as ground:
            self._draw_paints(ground, behind=False)
            layers.draw_flat(ground, self)
        if self._scribbled:
            scribbles.draw_lines(canvas, [(*outline, outline[0])], theme.INK, self.nib)
        else:
            art.shape(outline, None, self.sky.tint, self.nib * 3.4, opacity=0.25)
            art.shape(outline, None, theme.INK, self.nib)
        self.draw_contents(canvas, art)
        layers.draw_raised(canvas, self)

    def _draw_paints(self, canvas: Canvas, *, behind: bool) -> None:
        art, paints = Art(), [paint for paint in self.sky.paints if paint.behind == behind]
        if self.swamped_by([paint.area for paint in paints]):
            return
        for paint in paints:
            edge = theme.blend(paint.colour, theme.INK, 0.14)
            art.shape(self.inked(paint.area), paint.colour, edge, self.nib * 0.35)
        canvas.paint(art, keep=False)

    def draw_contents(self, canvas: Canvas, art: Art) -> None:
        """The islands, walls and doodles, over what `art` holds already: one picture is quicker than two."""
        doodles, colour = self.sky.doodles, theme.blend(self.sky.tint, theme.INK, 0.2)
        if self._scribbled:
            self._scribble_solids(canvas)
        else:
            self._add_solids(art)
        if not (swamped := self.swamped_by(doodles)):
            self._add_doodles(art, colour)
        canvas.paint(art, keep=False)
        if swamped:
            scribbles.draw_lines(canvas, list(map(self.line, doodles)), colour, self.nib * 0.5)
            # Again, or the doodles would hide what blocks.
            shores = [(*ring, ring[0]) for ring in (self.sky.outline, *self.sky.islands)]
            scribbles.draw_lines(
                canvas, list(map(self.line, (*shores, *self.sky.walls))), theme.INK, self.nib
            )

    def swamped_by(self, lines: Sequence[Line]) -> bool:
        return scribbles.too_much_ink(lines, max(self.rect.size) / self.mm)

    @property
    def _scribbled(self) -> bool:
        return self.swamped_by((self.sky.outline, *self.sky.islands, *self.sky.walls))

    def _scribble_solids(self, canvas: Canvas) -> None:
        islands = [self.line((*island, island[0])) for island in self.sky.islands]
        # Shores first, so that those which lie inland are covered.
        scribbles.draw_lines(canvas, islands, theme.INK, self.nib * 1.6)
        for island in islands:
            scribbles.fill(canvas, island, theme.blend(theme.PAPER, self.sky.tint, 0.6))
        scribbles.draw_lines(canvas, list(map(self.line, self.sky.walls)), theme.INK, self.nib * 1.15)

    def _add_doodles(self, art: Art, colour: str) -> None:
        for doodle in self.sky.doodles:
            if len(doodle) == 1:
                art.disc(self.at(doodle[0]), self.nib * 0.6, colour)
            else:
                art.line(self.inked(doodle), colour, self.nib * 0.5, opacity=0.8)

    def _add_solids(self, art: Art) -> None:
        tint = self.sky.tint
        for island in land_of(self.inked(self.sky.outline), list(map(self.inked, self.sky.islands))):
            shore, *lakes = (shapely.get_coordinates(ring).tolist() for ring in shapely.get_rings(island))
            art.shape(shore, theme.blend(theme.PAPER, tint, 0.62), holes=lakes)
            for stripe in _hatching(island, _HATCH_GAP * self.nib / 3.7):
                art.line(stripe, theme.blend(tint, theme.INK, 0.55), self.nib * 0.35, opacity=0.7)
            art.shape(shore, None, theme.INK, self.nib, holes=lakes)
        for wall in self.sky.walls:
            art.line(self.inked(wall), theme.INK, self.nib * 1.15)

    def draw_star(self, canvas: Canvas) -> None:
        radius = round(min(self.sky.star.radius * self.mm, self.rect.h / 2), 1)
        glow = min(radius + 50 * self.nib / 3.7, _WIDEST_GLOW)  # In few sizes, since a gradient is dear.
        canvas.paint(Art().glow((0, 0), glow // 8 * 8, theme.GOLD, 0.9), self.at(self.sky.star.at))
        art = Art()
        art.disc((0, 0), radius, theme.blend(theme.GOLD, theme.WHITE, 0.6), theme.GOLD, self.nib * 0.5)
        shapes.gold_star(art, (0, 0), max(radius * 1.05, 9))
        canvas.paint(art, self.at(self.sky.star.at), keep=radius < 150)

    def draw_scale(self, canvas: Canvas) -> None:
        x, y, end = self.rect.x + 22, self.rect.bottom - 22, self.rect.x + 22 + 20 * self.mm
        bar = [(x, y - 6), (x, y + 6), (x, y), (end, y), (end, y - 6), (end, y + 6)]
        canvas.paint(Art().line(bar, theme.FAINT_INK, 2))
        canvas.text(_("2 cm"), (end + 10, y - 1), theme.SMALL, theme.FAINT_INK)

    def inked(self, points: Line) -> Line:
        """On the stage, without detail that is too fine to see."""
        line = shapely.linestrings((np.array(points) - self.corner) * self.mm + self.rect.topleft)
        plain = shapely.get_coordinates(shapely.simplify(line, 0.12, preserve_topology=False)).tolist()
        return tuple(map(tuple, plain)) if len(plain) > 3 else self.line(points)


def _hatching(island: shapely.Polygon, gap: float) -> list[Line]:
    left, top, right, bottom = island.bounds
    height = bottom - top
    xs = (left + step * gap * 1.41 for step in range(int((right - left + height) / gap / 1.41) + 1))
    stripes = island.intersection(shapely.MultiLineString([[(x, top), (x - height, bottom)] for x in xs]))
    return [tuple(stripe.coords) for stripe in shapely.get_parts(stripes) if stripe.length]

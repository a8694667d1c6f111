"""Painting a sky on its sheet: the paper, the wash, the lines, the things and the star."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import TYPE_CHECKING

import shapely

from game.core.plane import Line, Point
from game.sky.model import Paint
from game.sky.outlines import land_of
from game.sky.painting.areas import rings_of, shape_of
from game.sky_view import artwork, scribbles, wash
from game.sky_view.sheet import Sheet
from game.sky_view.things import stardust as stardust_look
from game.sky_view.things.looks import looks_on
from game.ui import theme
from game.ui.render import backdrops, shapes
from game.ui.render.art import Art
from game.ui.render.canvas import Canvas

if TYPE_CHECKING:
    from PIL.Image import Image

_FADED = 0.42  # The share of its strength that a faded doodle keeps.
_FLAT_ON_A_PICTURE = 0.78  # The opacity of wax, wind and ink, so that a picture shows through them.
_HATCH_GAP = 9.0
_MUCH = 0.4
_RIM_WIDTHS = (4, 6, 9, 12, 16)  # In nibs.
_WIDEST_GLOW = 120


@dataclass(frozen=True)
class Painter:
    sheet: Sheet
    faded: bool = False  # Whether the doodles are faint, as they are once paths have been drawn.

    @property
    def can_fade(self) -> bool:
        """Whether there are doodles to fade. Those on a picture stay, as they must stand out from it."""
        return bool(self.sheet.sky.doodles) and not self.sheet.sky.picture

    @property
    def _faint(self) -> bool:
        return self.faded and self.can_fade

    def draw(self, canvas: Canvas, stardust: Iterable[Point] | None = None) -> None:
        """Draw the paper and the sky. This is slow, so bake it into a layer."""
        backdrops.paper(canvas, self.sheet.rect, 10)
        self.draw_sky(canvas, stardust)

    def draw_sky(self, canvas: Canvas, stardust: Iterable[Point] | None = None) -> None:
        """Draw the sky without its paper. `stardust` is what is left to gather, and None means all of it."""
        key = "lines", self.sheet.sky, self._faint, *self.sheet.rect
        canvas.slow_layer(key, self.draw_lines, self.sheet.bleed)
        self.draw_star(canvas)
        stardust_look.draw(canvas, self.sheet, self.sheet.sky.stardust if stardust is None else stardust)

    def draw_lines(self, canvas: Canvas) -> None:
        """Draw everything that stays unchanged through a race, except the star."""
        outline = self.sheet.inked(self.sheet.sky.outline)
        if image := artwork.placed(canvas, self.sheet):
            self._draw_on_picture(canvas, image, outline)
            return
        self._draw_paints(canvas, behind=True)
        with wash.inside(canvas, self.sheet, outline, rough=self._scribbled) as ground:
            self._draw_paints(ground, behind=False)
            self._draw_flat_things(ground)
        art = Art()
        if self._scribbled:
            scribbles.draw_lines(canvas, [(*outline, outline[0])], theme.INK, self.sheet.nib)
        else:
            art.shape(outline, None, self.sheet.sky.tint, self.sheet.nib * 3.4, opacity=0.25)
            art.shape(outline, None, theme.INK, self.sheet.nib)
        self.draw_contents(canvas, art)
        self._draw_raised_things(canvas)

    def _draw_on_picture(self, canvas: Canvas, image: "Image", outline: Line) -> None:
        artwork.draw_surroundings(canvas, self.sheet, image)
        self._draw_paints(canvas, behind=True)
        artwork.draw_sticker(canvas, self.sheet, image, outline, rough=self._scribbled)
        with wash.cut_out(canvas, outline, rough=self._scribbled) as ground:
            self._draw_paints(ground, behind=False)
            with artwork.haloed(ground, self.sheet, _FLAT_ON_A_PICTURE) as marks:
                self._draw_flat_things(marks)
        if self._scribbled:
            scribbles.draw_lines(canvas, [(*outline, outline[0])], theme.INK, self.sheet.nib)
        else:
            canvas.paint(Art().shape(outline, None, theme.INK, self.sheet.nib))
        with artwork.haloed(canvas, self.sheet) as marks:
            self.draw_contents(marks, Art())
        with artwork.haloed(canvas, self.sheet, raised=True) as marks:
            self._draw_raised_things(marks)

    def _draw_flat_things(self, canvas: Canvas) -> None:
        for look in looks_on(self.sheet.sky):
            if look.flat:
                look.flat(canvas, self.sheet)

    def _draw_raised_things(self, canvas: Canvas) -> None:
        for look in looks_on(self.sheet.sky):
            if look.raised:
                look.raised(canvas, self.sheet)

    def _draw_paints(self, canvas: Canvas, *, behind: bool) -> None:
        art, paints = Art(), [paint for paint in self.sheet.sky.paints if paint.behind == behind]
        if self.sheet.is_too_dense([paint.area for paint in paints]):
            for paint in paints:
                scribbles.fill(canvas, self.sheet.line(paint.area), paint.colour)
            return
        for paint in paints:
            edge = theme.blend(paint.colour, theme.INK, 0.14)
            rim, *holes = map(self.sheet.inked, rings_of(paint.area))
            art.shape(rim, paint.colour, edge, self.sheet.nib * 0.35, holes=holes)
        if paints and not behind:
            self._add_rim(art, max(paints, key=lambda paint: shape_of(paint.area).area))
        canvas.paint(art)

    def _add_rim(self, art: Art, paint: Paint) -> None:
        """Pool a paint's colour along the outline as the wash does, if the paint hides much of the wash."""
        outline = self.sheet.sky.outline
        if not self._scribbled and shape_of(paint.area).area > shape_of(outline).area * _MUCH:
            edge, deeper = self.sheet.inked(outline), theme.blend(paint.colour, theme.INK, 0.5)
            for nibs in _RIM_WIDTHS:
                art.shape(edge, None, deeper, self.sheet.nib * nibs, opacity=0.06)

    def draw_contents(self, canvas: Canvas, art: Art) -> None:
        """Draw the islands, walls and doodles over what `art` holds, as one picture is quicker than two."""
        doodles, colour = self.sheet.sky.doodles, theme.blend(self.sheet.sky.tint, theme.INK, 0.2)
        if self._scribbled:
            self._scribble_solids(canvas)
        else:
            self._add_solids(art)
        if not (swamped := self.sheet.is_too_dense(doodles)):
            self._add_doodles(art, colour)
        canvas.paint(art)
        if swamped:
            colour = theme.blend(theme.PAPER, colour, _FADED) if self._faint else colour
            scribbles.draw_lines(canvas, list(map(self.sheet.line, doodles)), colour, self.sheet.nib * 0.5)
            # Draw the shores and walls again, or the doodles would hide them.
            shores = [(*ring, ring[0]) for ring in (self.sheet.sky.outline, *self.sheet.sky.islands)]
            scribbles.draw_lines(
                canvas,
                list(map(self.sheet.line, (*shores, *self.sheet.sky.walls))),
                theme.INK,
                self.sheet.nib,
            )

    @property
    def _scribbled(self) -> bool:
        return self.sheet.is_too_dense(
            (self.sheet.sky.outline, *self.sheet.sky.islands, *self.sheet.sky.walls)
        )

    def _scribble_solids(self, canvas: Canvas) -> None:
        islands = [self.sheet.line((*island, island[0])) for island in self.sheet.sky.islands]
        # Shores are drawn first, so that those which lie inland are covered.
        scribbles.draw_lines(canvas, islands, theme.INK, self.sheet.nib * 1.6)
        for island in islands:
            scribbles.fill(canvas, island, theme.blend(theme.PAPER, self.sheet.sky.tint, 0.6))
        scribbles.draw_lines(
            canvas, list(map(self.sheet.line, self.sheet.sky.walls)), theme.INK, self.sheet.nib * 1.15
        )

    def _add_doodles(self, art: Art, colour: str) -> None:
        strength = _FADED if self._faint else 1
        for doodle in self.sheet.sky.doodles:
            if len(doodle) == 1:
                art.disc(self.sheet.at(doodle[0]), self.sheet.nib * 0.6, colour, opacity=strength)
            else:
                art.line(self.sheet.inked(doodle), colour, self.sheet.nib * 0.5, opacity=0.8 * strength)

    def _add_solids(self, art: Art) -> None:
        tint = self.sheet.sky.tint
        for island in land_of(
            self.sheet.inked(self.sheet.sky.outline), list(map(self.sheet.inked, self.sheet.sky.islands))
        ):
            shore, *lakes = (shapely.get_coordinates(ring).tolist() for ring in shapely.get_rings(island))
            art.shape(shore, theme.blend(theme.PAPER, tint, 0.62), holes=lakes)
            for stripe in _hatching(island, _HATCH_GAP * self.sheet.nib / 3.7):
                art.line(stripe, theme.blend(tint, theme.INK, 0.55), self.sheet.nib * 0.35, opacity=0.7)
            art.shape(shore, None, theme.INK, self.sheet.nib, holes=lakes)
        for wall in self.sheet.sky.walls:
            art.line(self.sheet.inked(wall), theme.INK, self.sheet.nib * 1.15)

    def draw_star(self, canvas: Canvas) -> None:
        radius = round(min(self.sheet.sky.star.radius * self.sheet.mm, self.sheet.rect.h / 2), 1)
        glow = min(
            radius + 50 * self.sheet.nib / 3.7, _WIDEST_GLOW
        )  # The glow comes in few sizes, because a gradient is slow to draw.
        canvas.paint(
            Art().glow((0, 0), glow // 8 * 8, theme.GOLD, 0.9), self.sheet.at(self.sheet.sky.star.at)
        )
        art = Art()
        if self.sheet.sky.picture:  # Gold alone would be lost on yellow crayon.
            art.disc((0, 0), radius + self.sheet.nib, theme.WHITE, theme.INK, self.sheet.nib * 0.45)
        art.disc((0, 0), radius, theme.blend(theme.GOLD, theme.WHITE, 0.6), theme.GOLD, self.sheet.nib * 0.5)
        shapes.gold_star(art, (0, 0), max(radius * 1.05, 9))
        canvas.paint(art, self.sheet.at(self.sheet.sky.star.at))


def _hatching(island: shapely.Polygon, gap: float) -> list[Line]:
    left, top, right, bottom = island.bounds
    height = bottom - top
    xs = (left + step * gap * 1.41 for step in range(int((right - left + height) / gap / 1.41) + 1))
    stripes = island.intersection(shapely.MultiLineString([[(x, top), (x - height, bottom)] for x in xs]))
    return [tuple(stripe.coords) for stripe in shapely.get_parts(stripes) if stripe.length]

"""The cone: everywhere that a stroke might go, bent by whatever lies on the paper."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import pairwise

from game.core.plane import Line, Point
from game.flicking.forecast import RAYS, Cone, cone_of
from game.flicking.outlines import Outline, outlines
from game.flicking.pencils import LENGTH_WOBBLE, SKIP_BETWEEN, Aim, HeldPencil
from game.sky.sliding.ground import Ground
from game.sky_view.sheet import Sheet
from game.ui import theme
from game.ui.render.art import Art
from game.ui.render.canvas import Canvas


def draw_reach(
    canvas: Canvas, sheet: Sheet, ground: Ground, dot: Point, hand: HeldPencil, aim: Aim, colour: str
) -> None:
    """Draw the cone of an aim from a dot, with the swaying line if the aim is timed."""
    draw_cone(canvas, sheet, cone_of(ground, dot, hand, aim.angle, aim.pressure), aim, colour)


def draw_cone(canvas: Canvas, sheet: Sheet, cone: Cone, aim: Aim, colour: str, opacity: float = 1) -> None:
    look = _lucky if aim.phase is None else _timed
    for art in look(sheet, cone, colour):
        canvas.paint(art, opacity=opacity)
    if aim.phase is not None:
        rough = abs(aim.sway) > 1 - cone.risk
        for leg in cone.line_at(aim.sway):
            canvas.paint(_swaying_line(sheet, leg, colour, rough=rough), opacity=opacity)


def _swaying_line(sheet: Sheet, leg: Line, colour: str, *, rough: bool) -> Art:
    line = sheet.simplified(leg)
    art = Art().line(line, theme.WHITE, 7, opacity=0.8)
    art.line(line, theme.FAINT_INK if rough else colour, 3.5, dash=(5, 9) if rough else None)
    return art.disc(
        line[-1], 6, theme.WHITE if rough else colour, theme.FAINT_INK if rough else theme.WHITE, 2
    )


@lru_cache(maxsize=2)
def _timed(sheet: Sheet, cone: Cone, colour: str) -> list[Art]:
    """Return a timed flick's cone: bright in the middle, and grey where letting go would skip."""
    rays, reach, arts = cone.rays, cone.reach, [Art(), Art()]
    smooth = range(cone.ray_at(cone.risk - 1), cone.ray_at(1 - cone.risk) + 1)
    sides = [side for side in (range(smooth[0] + 1), range(smooth[-1], RAYS)) if len(side) > 1]
    scratches = [rays.corners(ray, reach) for side in sides for ray in side[::3]]
    covered = outlines(rays, [smooth, *sides], 0, reach)
    rough, clean = _rings(
        sheet, *([each for each in covered if (each.bundle is smooth) == wanted] for wanted in (False, True))
    )
    for leg, art in enumerate(arts):
        lines = sheet.all_simplified(
            [legs[leg] for legs in scratches if leg < len(legs) and len(legs[leg]) > 1]
        )
        _add_veil(art, sheet, rough[leg] + clean[leg])
        art.shapes(rough[leg], theme.FAINT_INK, opacity=0.3)
        art.lines(lines[::2], theme.FAINT_INK, 1.5, opacity=0.6, dash=(9, 6))
        art.lines(lines[1::2], theme.FAINT_INK, 1.5, opacity=0.6, dash=(4, 9))
        art.shapes(clean[leg], theme.blend(colour, theme.WHITE, 0.92), opacity=0.65)
        art.lines(clean[leg], colour, 3)
    for art, line in zip(arts, cone.middle, strict=False):
        art.line(sheet.simplified(line), colour, 1.5, opacity=0.45)
    return arts


@lru_cache(maxsize=2)
def _lucky(sheet: Sheet, cone: Cone, colour: str) -> list[Art]:
    """Return a lucky flick's cone. The part that a skip would lose pales as a skip grows likely."""
    rims = [cone.reach * share for share in (0, SKIP_BETWEEN[0], 1 - LENGTH_WOBBLE, 1 + LENGTH_WOBBLE)]
    opacities, arts = (0.3, 0.3 * (1 - cone.risk) ** 1.5, 0.5 * (1 - cone.risk)), [Art(), Art()]
    spans = (0, rims[-1]), *pairwise(rims)
    whole, *bands = _rings(sheet, *(outlines(cone.rays, [range(RAYS)], near, far) for near, far in spans))
    for art, rings in zip(arts, whole, strict=True):
        _add_veil(art, sheet, rings)
    for band, opacity in zip(bands, opacities, strict=True):
        for art, rings in zip(arts, band, strict=True):
            art.shapes(rings, colour, opacity=opacity)
    for art, rings in zip(arts, whole, strict=True):
        art.lines(rings, colour, 1.6, opacity=0.7, dash=(7, 7) if cone.risk else None)
    return arts


def _add_veil(art: Art, sheet: Sheet, rings: list[Line]) -> None:
    """Pale the sky's picture under a cone, whose thin colour would be lost on a dark or busy one."""
    if sheet.sky.picture:
        art.shapes(rings, theme.WHITE, opacity=0.7)


def _rings(sheet: Sheet, *groups: Sequence[Outline]) -> Iterator[list[list[Line]]]:
    """Yield each group's outlines, all wound the same way, in two lists: before any wormhole, and beyond."""
    lines = iter(sheet.all_simplified([outline.corners for group in groups for outline in group]))
    for group in groups:
        rings: list[list[Line]] = [[], []]
        for outline, ring in zip(group, lines, strict=False):
            area = sum(x0 * y1 - x1 * y0 for (x0, y0), (x1, y1) in pairwise(ring))
            rings[outline.beyond].append(ring if area > 0 else ring[::-1])
        yield rings

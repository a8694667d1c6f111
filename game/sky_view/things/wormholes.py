"""The look of wormholes: punched holes whose collars and marks tell the pairs apart."""

import math
from collections.abc import Iterator
from functools import lru_cache

from game.core.plane import Line, Point, ahead, mix
from game.sky.things.kinds import HOLE_RADIUS
from game.sky_view.sheet import Sheet
from game.sky_view.things import drawing
from game.sky_view.things.look import Look, Moment, Mote, Show
from game.ui import theme
from game.ui.layout import centred
from game.ui.motion import ease_out, part
from game.ui.render import shapes
from game.ui.render.art import Art
from game.ui.render.canvas import Canvas

# Seven colours and eight marks, so that no two pairs of holes have both alike.
_COLLARS = "#F0509E", "#22C3E6", "#8FD130", "#FF9430", "#A583FF", "#F5D327", "#FF6257"
_MARKS: tuple[Line, ...] = (
    (*drawing.fine_arc((0.1, 0), 1, 0.9, 5.38), *drawing.fine_arc((0.68, 0), 0.78, 4.76, 1.52)),  # A moon.
    ((0.35, -1.15), (-0.75, 0.2), (-0.1, 0.2), (-0.35, 1.15), (0.75, -0.25), (0.1, -0.25)),  # A bolt.
    (
        *drawing.fine_arc((-0.48, -0.3), 0.52, 2.4, 5.9),
        *drawing.fine_arc((0.48, -0.3), 0.52, 3.52, 7.02),
        (0, 1),
    ),  # A heart.
    shapes.star_points((0, 0), 1.15),
    ((0, -1.15), *drawing.fine_arc((0, 0.3), 0.7, -0.5, 3.64)),  # A drop.
    ((-0.8, -0.9), (0.8, -0.9), (-0.8, 0.9), (0.8, 0.9)),  # An hourglass.
    ((-1, -0.7), (-0.45, 0), (0, -0.9), (0.45, 0), (1, -0.7), (0.8, 0.7), (-0.8, 0.7)),  # A crown.
    ((0, -1.1), (0.9, 0), (0.33, 0), (0.33, 1), (-0.33, 1), (-0.33, 0), (-0.9, 0)),  # An arrow.
)
_SWIRL_FRAMES = 20


def collar_of(pair: int) -> str:
    return _COLLARS[pair % len(_COLLARS)]


def _add_hole(art: Art, at: Point, radius: float, pair: int) -> Art:
    """Add a hole that shows the night. Its collar gains teeth each time that the pairs' marks repeat."""
    colour, teeth = collar_of(pair), 8 + 2 * (pair // len(_MARKS))
    art.disc(at, radius * 1.42, colour, opacity=0.25)
    arcs = [
        shapes.arc(at, radius * 1.3, math.tau * i / teeth, math.tau * (i + 0.5) / teeth) for i in range(teeth)
    ]
    art.lines(arcs, theme.blend(colour, theme.INK, 0.25), radius * 0.11)
    art.disc(at, radius * 1.06, theme.NIGHT, colour, radius * 0.16)
    art.disc(at, radius * 0.8, theme.blend(theme.NIGHT, colour, 0.2))
    light = theme.blend(colour, theme.WHITE, 0.55)
    return art.shape(
        drawing.placed(_MARKS[pair % len(_MARKS)], at, radius * 0.46), light, light, radius * 0.04
    )


def swirl(radius: float, turn: float, colour: str) -> Art:
    """Return a swirl of three arms, which lie between a hole's mark and its edge."""
    art = Art()
    for arm in range(3):
        start = turn + arm * math.tau / 3
        line = [ahead((0, 0), start + step * 0.17, radius * (0.93 - step * 0.033)) for step in range(10)]
        shapes.tapered(art, line, colour, radius * 0.01, radius * 0.09)
    return art


def _draw_holes(canvas: Canvas, sheet: Sheet) -> None:
    window, radius = drawing.window_of(canvas), HOLE_RADIUS * sheet.mm
    for pair, holes in enumerate(sheet.sky.wormholes):
        for at in sheet.line(holes):
            if window.colliderect(centred(at, radius * 3, radius * 3)):
                canvas.paint(_add_hole(Art(), at, radius, pair))


def _swirls(moment: Moment) -> Iterator[Mote]:
    art = _swirl(HOLE_RADIUS * moment.full_mm, int(moment.seconds * 24) % _SWIRL_FRAMES)
    for hole in drawing.few(moment.sky.holes):
        yield art, hole, 0.75


@lru_cache(maxsize=2 * _SWIRL_FRAMES)
def _swirl(radius: float, frame: int) -> Art:
    return swirl(radius, math.tau / 3 * frame / _SWIRL_FRAMES, theme.MIST)


def _jump(sheet: Sheet, at: Point) -> Show:
    holes, radius = sheet.sky.holes, HOLE_RADIUS * sheet.mm
    number = min(range(len(holes)), key=lambda number: math.dist(holes[number], at))
    colour = collar_of(number // 2)
    mouth, twin = sheet.at(holes[number]), sheet.at(holes[number ^ 1])

    def draw(canvas: Canvas, share: float) -> None:
        if (swallowed := part(share, 0, 0.55)) < 1:
            art = swirl(radius * mix(3.6, 1, swallowed), swallowed * 5, colour)
            canvas.paint(art, mouth, 3 * (1 - swallowed))
        if spat := part(share, 0.1, 1):
            ring = Art().disc(
                twin, radius * mix(1, 3.2, ease_out(spat)), None, colour, radius * 0.45 * (1 - spat)
            )
            canvas.paint(ring, opacity=1.5 * (1 - spat))
            drawing.sparks(twin, sheet.nib, 8, 20, (colour, theme.INK), canvas, spat)

    return draw


def _icon(radius: float) -> Art:
    art, centre = Art(), (0, 0)
    _add_hole(art, centre, radius * 0.7, 0)
    return art


LOOK = Look("wormholes", _icon, "warp", _jump, 0.8, raised=_draw_holes, motes=_swirls)

"""Ink blots, in which a stroke must not end."""

import math
from collections.abc import Sequence

from shapely.geometry.base import BaseGeometry

from game.core.plane import Line, Point, ahead
from game.core.words import N_
from game.sky.things import patches
from game.sky.things.kinds import Scatter
from game.sky.things.shapes import PlainAreaKind
from game.sky.things.surroundings import Pen, Route

_PRINTED = "#A9ACC4"  # This grey is pale enough to show a pencil's line.


class Blots(PlainAreaKind):
    key = "blots"
    name = N_("Ink blot")
    help = N_("A stroke may cross ink, but is lost if it ends there.")
    laying_help = N_("Click or drag to spill some ink")
    print_help = N_("Rub out a stroke that ends in ink, unless it touched the star. Your dot stays.")
    crosses_itself = N_("The edge of this blot crosses itself")
    most = 200
    role = "trap"
    on_real_paper = True
    sample = patches.edge_of(patches.splat([(0, 0)], 3.2))
    scatter = Scatter(turn=6, fewest=3, most=4)

    def brushed(self, path: Sequence[Point]) -> BaseGeometry:
        return patches.splat(path)

    def scattered(self, route: Route, along: float) -> Line | None:
        if not (at := route.spot(along, (0, 6, 12), 11, 13)):
            return None
        smear = ahead(at, route.heading(along) + math.pi / 2, route.luck.uniform(-4, 4))
        return patches.edge_of(patches.splat([at, smear], route.luck.uniform(6, 7.5)))

    def print(self, pen: Pen, things: Sequence[Line]) -> None:
        for blot in things:
            pen.rings([blot], 0.15, fill=_PRINTED)
            spots = pen.spread(blot, 2.6, 1)
            pen.lines(
                [(ahead(at, angle, -0.6), ahead(at, angle, 0.6)) for at in spots for angle in (0.8, -0.8)],
                0.15,
            )

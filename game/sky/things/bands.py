"""Rubber bands, which the tip bounces off."""

from collections.abc import Sequence

from game.core.plane import Line
from game.core.words import N_
from game.sky.things.kinds import Scatter
from game.sky.things.shapes import OpenLineKind
from game.sky.things.surroundings import PRINT_WHITE, Pen, Route


class Bands(OpenLineKind):
    key = "bands"
    name = N_("Rubber band")
    help = N_("A stroke bounces off a rubber band.")
    laying_help = N_("Stretch a rubber band from pin to pin")
    print_help = N_("It cannot bounce a real pencil, so treat it as a wall.")
    most = 200
    role = "rebound"
    scatter = Scatter(turn=5, fewest=3, most=4)

    def scattered(self, route: Route, along: float) -> Line | None:
        """Lay a band beside the route, for a bank shot round the bend."""
        return route.line(along, (24, 18, 13), route.luck.uniform(13, 19))

    def print(self, pen: Pen, things: Sequence[Line]) -> None:
        pen.lines(things, 1.3)
        pen.lines(things, 0.7, "#F0A060")
        for pin in (band[end] for band in things for end in (0, -1)):
            pen.disc(pin, 1.2, 0.35, PRINT_WHITE)

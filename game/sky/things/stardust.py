"""Stardust, which a passing stroke gathers."""

from collections.abc import Sequence

from game.core.plane import Point
from game.core.words import N_
from game.sky.things.kinds import DUST_RADIUS, Scatter
from game.sky.things.shapes import PointKind
from game.sky.things.surroundings import Pen, Route


class Stardust(PointKind):
    key = "stardust"
    name = N_("Stardust")
    help = N_("Pass stardust to gather it. In a race it earns an obstacle.")
    laying_help = N_("Click, or drag to sprinkle stardust")
    print_help = N_(
        "The first stroke within {reach:g} mm of it earns one more obstacle. Cross it out.", reach=DUST_RADIUS
    )
    outside_the_sky = N_("This stardust is outside the sky")
    on_a_blot = N_("This stardust is on a blot")
    most = 200
    role = "prize"
    on_real_paper = True
    scatter = Scatter(turn=7, fewest=3, most=4, slight=True)

    def scattered(self, route: Route, along: float) -> Point | None:
        return route.spot(along, (route.luck.uniform(14, 24), 12, 8), 5, 12)

    def print(self, pen: Pen, things: Sequence[Point]) -> None:
        for dust in things:
            pen.sparkle(dust, 2.8)
            pen.disc(dust, DUST_RADIUS, 0.25, dash=(0.1, 0.8))

"""Wormholes: pairs of holes, each of which leads to the other."""

from collections.abc import Sequence

from game.core.words import N_
from game.sky.things.kinds import HOLE_RADIUS, Scatter
from game.sky.things.shapes import Pair, PairKind
from game.sky.things.surroundings import PRINT_INK, PRINT_WHITE, Pen, Route


class Wormholes(PairKind):
    key = "wormholes"
    name = N_("Wormhole")
    help = N_("A stroke that enters a wormhole leaves by its twin.")
    laying_help = N_("Drag from one hole to its twin")
    print_help = N_("If a stroke enters one, move your dot to the other hole with the same mark.")
    outside_the_sky = N_("This wormhole is outside the sky")
    on_a_line = N_("This wormhole is on a line")
    on_a_blot = N_("This wormhole is on a blot")
    most = 50
    role = "jump"
    on_real_paper = True
    scatter = Scatter(turn=2, fewest=1, most=1, slight=True)

    def scattered(self, route: Route, along: float) -> Pair | None:
        return route.shortcut()

    def print(self, pen: Pen, things: Sequence[Pair]) -> None:
        for number, pair in enumerate(things, 1):
            for hole in pair:
                pen.disc(hole, HOLE_RADIUS, 0.3, PRINT_WHITE)
                pen.disc(hole, HOLE_RADIUS - 1.1, 0.3, PRINT_INK)
                pen.write(str(number), hole, PRINT_WHITE)

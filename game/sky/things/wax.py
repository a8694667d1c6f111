"""Wax, on which the tip slides further."""

from collections.abc import Sequence

from game.core.plane import Line
from game.core.words import N_
from game.sky.things.kinds import Scatter
from game.sky.things.shapes import PlainAreaKind
from game.sky.things.surroundings import Forces, Pen, Route

_COST = 0.35
_PRINTED = "#8F5F00"


class Wax(PlainAreaKind):
    key = "wax"
    name = N_("Wax")
    help = N_("A stroke slides three times as far on wax.")
    laying_help = N_("Drag to spread the wax")
    print_help = N_("It cannot speed a real pencil, so ignore it.")
    crosses_itself = N_("The edge of this wax crosses itself")
    most = 100
    scatter = Scatter(turn=4, fewest=2, most=2, lost_on_yellow=True)

    def add_forces(self, forces: Forces, things: Sequence[Line]) -> None:
        forces.cost[forces.covered(things)] *= _COST

    def scattered(self, route: Route, along: float) -> Line | None:
        """Lay wax on the outside of a bend, so that the longer way may be the quicker."""
        return route.patch(along, (20, 12, 4), 32, self.brush)

    def print(self, pen: Pen, things: Sequence[Line]) -> None:
        for area in things:
            pen.rings([area], 0.2, _PRINTED)
            pen.lines([(at,) for at in pen.spread(area, 2.4, 0.5)], 0.45, _PRINTED)

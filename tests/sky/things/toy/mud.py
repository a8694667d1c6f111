"""Mud: a toy kind of thing, which slows the tip."""

from game.core.words import N_
from game.sky.things.shapes import PlainAreaKind


class Mud(PlainAreaKind):
    key = "mud"
    name = N_("Mud")
    help = N_("A stroke goes half as far in mud.")
    laying_help = N_("Drag to spread the mud")
    print_help = N_("It cannot slow a real pencil, so ignore it.")
    crosses_itself = N_("The edge of this mud crosses itself")
    most = 3

    def add_forces(self, forces, things):
        forces.cost[forces.covered(things)] *= 2

    def print(self, pen, things):
        for area in things:
            pen.rings([area], 0.2, fill="#663300")
            pen.write("squelch", area[0])

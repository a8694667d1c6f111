"""Bumpers: round islands that kick the tip away, with more reach than it had."""

import math
from collections.abc import Sequence

from game.core.plane import ahead
from game.core.words import N_
from game.sky.things.kinds import Scatter
from game.sky.things.shapes import Disc, DiscKind
from game.sky.things.surroundings import PRINT_WHITE, Pen, Route


class Bumpers(DiscKind):
    key = "bumpers"
    name = N_("Bumper")
    help = N_("A bumper kicks a stroke further, up to five times.")
    laying_help = N_("Click for a bumper, or drag it to any size")
    grip_help = N_("Drag the bumper, or size it by its knob")
    print_help = N_("It cannot kick a real pencil, so treat it as an island.")
    most = 100
    role = "kick"
    scatter = Scatter(turn=0, fewest=3, most=5)

    def scattered(self, route: Route, along: float) -> Disc | None:
        """Set a bumper beside the route, where a glancing stroke is kicked onward."""
        radius = route.luck.randint(6, 8)
        at = route.spot(along, (13, 18, 24), radius + 6, radius + 8)
        return Disc(at, radius) if at else None

    def print(self, pen: Pen, things: Sequence[Disc]) -> None:
        turns = [step * math.tau / 10 for step in range(10)]
        for bumper in things:
            at, radius = bumper.at, bumper.radius
            pen.disc(at, radius, 0.6, "#F8A096")
            pen.lines([(ahead(at, turn, radius * 0.6), ahead(at, turn, radius)) for turn in turns], 0.25)
            pen.disc(at, radius * 0.6, 0.35, PRINT_WHITE)
            pen.sparkle(at, radius * 0.45)

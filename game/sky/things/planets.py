"""Planets: round islands that a passing stroke swings round."""

import math
from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from game.core.words import N_
from game.sky.things.kinds import Scatter
from game.sky.things.shapes import (
    Disc,
    DiscKind,
)
from game.sky.things.surroundings import Forces, Pen, Route

ORBIT = 3.5  # How far a planet pulls, in its own radii.
_TURN, _COST = 1.7, 0.6


class Planets(DiscKind):
    key = "planets"
    name = N_("Planet")
    help = N_("A stroke that passes near a planet swings round it.")
    laying_help = N_("Click for a planet, or drag it to any size")
    grip_help = N_("Drag the planet, or size it by its knob")
    print_help = N_("It cannot pull a real pencil, so treat it as an island.")
    most = 100
    role = "island"
    reach = ORBIT
    scatter = Scatter(turn=1, fewest=2, most=2)

    def add_forces(self, forces: Forces, things: Sequence[Disc]) -> None:
        pull = np.zeros((2, forces.across, forces.down), np.float32)
        orbited = np.zeros(pull.shape[1:], bool)
        for planet in things:
            centre, reach = complex(*planet.at) - forces.corner, ORBIT * planet.radius
            columns, xs = _cells_near(centre.real, reach, forces.across)
            rows, ys = _cells_near(centre.imag, reach, forces.down)
            squared = np.maximum(xs[:, None] ** 2 + ys**2, planet.radius**2)
            inside = squared < reach**2
            strength = _TURN * planet.radius / (squared * np.sqrt(squared)) * inside
            orbited[columns, rows] |= inside
            pull[0, columns, rows] += strength * xs[:, None]
            pull[1, columns, rows] += strength * ys
        forces.pull += pull[0] + 1j * pull[1].astype(float)
        forces.cost[orbited] *= _COST

    def scattered(self, route: Route, along: float) -> Disc | None:
        radius = route.luck.randint(6, 9)
        at = route.spot(along, (0, 10, 18, 26), radius + 11, radius + 12)
        return Disc(at, radius) if at else None

    def print(self, pen: Pen, things: Sequence[Disc]) -> None:
        turns = [step * math.pi / 12 for step in range(13)]
        for planet in things:
            (x, y), radius = planet.at, planet.radius
            pen.disc(planet.at, radius, 0.6, "#F3D9E4")
            belts = [
                tuple(
                    (x + radius * 0.94 * math.cos(turn), y + radius * (drop + 0.2 * math.sin(turn)))
                    for turn in turns
                )
                for drop in (-0.3, 0.25)
            ]
            pen.lines(belts, 0.25)


def _cells_near(centre: float, reach: float, count: int) -> tuple[slice, NDArray[np.float32]]:
    """Return the cells along one axis within reach of a centre, and the offset from each cell to it."""
    near = slice(max(int(centre - reach), 0), max(int(centre + reach) + 1, 0))
    return near, (centre - 0.5 - np.arange(count)[near]).astype(np.float32)

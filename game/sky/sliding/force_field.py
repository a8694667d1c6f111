"""How the things on the paper act on the tip. None adds speed.

Each thing turns the tip, or changes what a millimetre costs.
Places and unit headings are complex numbers here, and y is down, so a positive turn is clockwise.
"""

from functools import lru_cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from game.sky.geometry.terrain import Floats
from game.sky.model import Sky
from game.sky.things.kinds import Kind
from game.sky.things.surroundings import Forces

Complex = NDArray[np.complex128]
_Box = tuple[float, float, float, float]

# The least cost and the most radians per millimetre, however things overlap.
CHEAPEST, _SHARPEST = 0.3, 0.4
_TAILWIND_HELP = 0.6  # The share of the cost that a full tailwind saves.
_Things = tuple[tuple[Kind[Any], tuple[Any, ...]], ...]


class ForceField:
    """The combined effect of a sky's things on the tip.

    It is kept in millimetre cells, so a step costs the same however many things there are.
    """

    def __init__(self, things: _Things, box: _Box) -> None:
        forces = Forces(box)
        for kind, of_kind in things:
            kind.add_forces(forces, of_kind)
        self._corner, self._down = forces.corner, forces.down
        self._pull = (forces.pull / np.maximum(abs(forces.pull) / _SHARPEST, 1)).ravel()
        self._cost, self._help = forces.cost.ravel(), (forces.cost * forces.tailwind * _TAILWIND_HELP).ravel()

    def turn_and_cost(self, places: Complex, headings: Complex) -> tuple[Floats, Floats]:
        """Return the radians that the tip turns, and the reach that it spends, per millimetre onward."""
        offsets, back = places - self._corner, headings.conjugate()
        cells = offsets.real.astype(np.intp) * self._down + offsets.imag.astype(np.intp)
        cost = self._cost.take(cells, mode="clip") - (self._help.take(cells, mode="clip") * back).real
        turn = (self._pull.take(cells, mode="clip") * back).imag
        return turn, np.maximum(cost, CHEAPEST)

    def turn_and_cost_at(self, place: complex, heading: complex) -> tuple[float, float]:
        """Return `turn_and_cost` for a single tip, for which arrays would be ten times as slow."""
        offset, back = place - self._corner, heading.conjugate()
        cell = min(max(int(offset.real) * self._down + int(offset.imag), 0), len(self._cost) - 1)
        cost = self._cost.item(cell) - (self._help.item(cell) * back).real
        return (self._pull.item(cell) * back).imag, max(cost, CHEAPEST)


def force_field_of(sky: Sky, box: _Box) -> ForceField | None:
    """Return the field within a box, or None for a sky on which every stroke runs straight."""
    things = tuple((kind, of_kind) for kind, of_kind in sky.things if kind.has_forces)
    return _cached_field(things, box) if things else None


_cached_field = lru_cache(maxsize=2)(ForceField)  # A field takes some megabytes.

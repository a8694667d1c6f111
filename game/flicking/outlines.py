"""The polygons that a cone's rays cover, however the things on the paper bend, fold and part them."""

import math
from collections.abc import Sequence
from itertools import groupby, pairwise
from typing import NamedTuple

import numpy as np

from game.sky.geometry.terrain import Floats
from game.sky.sliding.contacts import flat
from game.sky.sliding.force_field import Complex
from game.sky.sliding.rays import Rays

# Neighbouring rays have parted if their ends are more millimetres apart, and their headings more radians.
_PARTED_ENDS, _PARTED_HEADINGS = 6, 0.25
_HAIR = 1e-6


class Outline(NamedTuple):
    bundle: range  # The bundle of rays that the polygon covers a part of.
    beyond: bool  # Whether it lies beyond a wormhole.
    corners: Complex  # The last is the same as the first.


def outlines(rays: Rays, bundles: Sequence[range], near: float, far: float) -> list[Outline]:
    """Return polygons that cover each bundle of rays between two reaches.

    A ray folds at a band or a bumper and breaks at a hole, so each stretch between those has
    polygons of its own.
    """
    count, turns = len(rays.spent), np.sort(np.vstack([rays.bounces, rays.jumps, rays.kicks.T]), axis=0)
    nearest, farthest = rays.to_spend(np.array([near, far])).T
    marks = np.clip(np.vstack([np.zeros(count), turns, np.full(count, math.inf)]), nearest, farthest)
    covered = []
    firsts, lasts = np.split(flat(rays.along(np.vstack([marks[:-1] + _HAIR, marks[1:] - _HAIR]).T)).T, 2)
    for (starts, ends), first, last in zip(pairwise(marks), firsts, lasts, strict=True):
        if (starts < ends).any():
            stretches = _Stretches(rays, starts, ends, first, last)
            for bundle in bundles:
                for together in stretches.side_by_side(bundle):
                    beyond = bool(stretches.beyond[together[0]])
                    covered.append(Outline(bundle, beyond, stretches.around(together)))
    return covered


class _Stretches:
    """One stretch of every ray, from the reach spent in `starts` to that in `ends`.

    `firsts` and `lasts` are the places at which the stretches begin and end.
    """

    def __init__(self, rays: Rays, starts: Floats, ends: Floats, firsts: Complex, lasts: Complex) -> None:
        self.beyond, self._there, self._places = rays.jumps <= starts, starts < ends, rays.places
        self._firsts, self._lasts = firsts, lasts
        limits = np.minimum(ends, rays.spent[:, -1])
        self._passed = (rays.spent > starts[:, None]) & (rays.spent < limits[:, None])
        last_corners = rays.places[np.arange(len(ends)), -1 - self._passed[:, ::-1].argmax(axis=1)]
        headings = self._lasts - np.where(self._passed.any(axis=1), last_corners, self._firsts)
        veered = abs(np.angle(headings[:-1] * headings[1:].conjugate())) > _PARTED_HEADINGS
        parted = veered & (abs(lasts[1:] - lasts[:-1]) > _PARTED_ENDS)
        parted |= (self.beyond[1:] != self.beyond[:-1]) | (self._there[1:] != self._there[:-1])
        self._groups = [0, *parted.cumsum().tolist()]

    def side_by_side(self, bundle: range) -> list[list[int]]:
        """Group a bundle's neighbouring rays, splitting wherever a planet or a pin sends them far apart."""
        groups = (list(group) for _, group in groupby(bundle, self._groups.__getitem__))
        return [group for group in groups if self._there[group[0]]]

    def around(self, together: list[int]) -> Complex:
        """Return the way out along the first of these rays, across their ends, and back along the last."""
        out, back = (self._places[ray][self._passed[ray]] for ray in (together[0], together[-1]))
        firsts = self._firsts[together]
        return np.concatenate([firsts[:1], out, self._lasts[together], back[::-1], firsts[::-1]])

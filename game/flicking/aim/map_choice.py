"""Which way map a computer steers by."""

import math

import numpy as np

from game.core.tasks import Task
from game.flicking.aim.fan import Sight, fan_from
from game.flicking.aim.lattice import FINE, WARY
from game.flicking.aim.way_map import UNREACHED, WayMap, way_map_of
from game.flicking.paths import Path
from game.flicking.pencils import HeldPencil
from game.flicking.position import Position

_PATIENCE = 8
_NOWHERE = 8.0


def way_map_for(position: Position, hand: HeldPencil) -> Task[WayMap]:
    """Return the usual map, unless it shows no way from the dot or has led the path nowhere."""
    path = position.paths[position.seat]
    way_map = yield from way_map_of(position.sky, position.obstacle_lines)
    if (
        not _shows(way_map, path)
        and (yield from fan_from(way_map, path.dot, hand, Sight(90, 3.0))).off_the_map
    ):
        # The only way on is through a passage that slips between the map's nodes.
        return (yield from way_map_of(position.sky, position.obstacle_lines, FINE))
    if _stalled(path):
        # The map leads into a slit that no pencil gets through.
        wary = yield from way_map_of(position.sky, position.obstacle_lines, WARY)
        return wary if _shows(wary, path) else way_map
    return way_map


def _shows(way_map: WayMap, path: Path) -> bool:
    return bool(way_map.distance(np.array(path.dot)) < UNREACHED)


def _stalled(path: Path) -> bool:
    """Whether this path has ever gone nowhere for many strokes on end."""
    ends = [stroke[-1] for stroke in path.strokes[-200:]]
    return any(
        all(math.dist(ends[first], end) < _NOWHERE for end in ends[first : first + _PATIENCE])
        for first in range(len(ends) - _PATIENCE + 1)
    )

"""Every place that a ship can lie, as arrays: for shuffling fleets, and for reasoning about hidden ones."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from random import Random

import numpy as np
from numpy.typing import NDArray

from game.core.tasks import Task
from game.games.battleship.rules import Waters
from game.games.battleship.ships import (
    BOXES,
    FLEET,
    GRID,
    SIZES,
    Box,
    Options,
    Ship,
    beside,
    clearance,
    joined,
    straight,
)

Grid = NDArray[np.float32]
_INDEX = {box: index for index, box in enumerate(BOXES)}
_TRIES_AT_ONCE = 4000
_ROUNDS = 6
# Allows for the other ships crowding each other too. It was fitted to where random fleets really lie.
_CROWDING = 1.6
# Where ships may touch, a placement is this much likelier for each further hit that it explains.
_WEIGHT_PER_HIT = 40.0


def _mask(boxes: frozenset[Box]) -> Grid:
    mask = np.zeros(len(BOXES), np.float32)
    mask[[_INDEX[box] for box in boxes]] = 1
    return mask


@dataclass(frozen=True)
class Placements:
    """Every legal position of a single ship, with the boxes that it covers and those that it keeps clear."""

    ships: list[Ship]
    sizes: NDArray[np.intp]
    covers: Grid  # (placements, boxes)
    clearances: Grid
    clashes: Grid  # (placements, placements)

    def possible(self, waters: Waters) -> NDArray[np.bool_]:
        """Return a mask of the placements where a ship still afloat could lie, given the shots so far."""
        closed = waters.misses.union(*waters.sunk, *(clearance(ship, waters.options) for ship in waters.sunk))
        hits = _mask(waters.hits)
        fits: NDArray[np.bool_] = (self.covers @ _mask(closed) + self.clearances @ hits == 0) & (
            self.covers @ hits < self.sizes
        )
        return fits & np.isin(self.sizes, list(waters.afloat))


@cache
def every_placement(options: Options) -> Placements:
    shapes = joined if options.any_shape else straight
    ships = [ship for size in SIZES for ship in sorted(shapes(size), key=sorted)]
    covers = np.array([_mask(ship) for ship in ships])
    clearances = np.array([_mask(clearance(ship, options)) for ship in ships])
    return Placements(
        ships,
        np.array(list(map(len, ships))),
        covers,
        clearances,
        np.minimum((covers + clearances) @ covers.T, 1),
    )


def random_fleet(options: Options, luck: Random) -> Task[tuple[Ship, ...]]:
    """Return a random fleet, with every legal fleet equally likely.

    Whole fleets are drawn, thousands at once, until one fits. Adding ships one by one to those already placed
    would favour some fleets, and can reach a dead end.
    """
    table, draws = every_placement(options), np.random.default_rng(luck.getrandbits(64))
    anywhere = np.ones(len(table.ships), np.bool_)
    while True:
        if fleet := _draw(table, FLEET, anywhere, draws):
            return fleet
        yield


def random_rest(
    options: Options, placed: Collection[Ship], sizes: Sequence[int], luck: Random
) -> Task[tuple[Ship, ...] | None]:
    """Return random ships of these sizes, longest first, that fit round the `placed` ones, or None."""
    if not placed:
        return (yield from random_fleet(options, luck))
    table, draws = every_placement(options), np.random.default_rng(luck.getrandbits(64))
    clear = (table.covers + table.clearances) @ _mask(frozenset[Box]().union(*placed)) == 0
    return _draw(table, sizes, clear, draws) or _search(
        table, sizes, draws.permutation(np.flatnonzero(clear))
    )


def _draw(
    table: Placements, sizes: Sequence[int], clear: NDArray[np.bool_], draws: np.random.Generator
) -> tuple[Ship, ...] | None:
    """Try a batch of random fleets among the `clear` placements, and return the first legal one, or None."""
    fleets = np.empty((_TRIES_AT_ONCE, 0), np.intp)
    for size in sizes:
        if not len(choices := np.flatnonzero(clear & (table.sizes == size))):
            return None
        added = draws.choice(choices, (len(fleets), 1))
        fleets = np.hstack([fleets, added])[~table.clashes[fleets, added].any(axis=1)]
    return tuple(table.ships[index] for index in fleets[0]) if len(fleets) else None


def _search(table: Placements, sizes: Sequence[int], clear: NDArray[np.intp]) -> tuple[Ship, ...] | None:
    """Find room for the ships by trying every way, for a grid so full that random tries fail."""
    if not sizes:
        return ()
    for index in clear[table.sizes[clear] == sizes[0]]:
        rest = _search(table, sizes[1:], clear[table.clashes[index, clear] == 0])
        if rest is not None:
            return table.ships[index], *rest
        clear = clear[clear != index]  # This placement would fail for another ship of the same size too.
    return None


@lru_cache(maxsize=8)
def proven_empty(waters: Waters) -> frozenset[Box]:
    """Return the unshot boxes that must be empty, as they touch a sunk ship or a hit one however it lies."""
    empty = frozenset[Box]().union(*(clearance(ship, waters.options) for ship in waters.sunk))
    if waters.hits:
        table = every_placement(waters.options)
        possible = table.possible(waters)
        for hit in waters.hits:
            always = table.clearances[possible & (table.covers[:, _INDEX[hit]] > 0)].all(axis=0)
            empty |= {BOXES[index] for index in np.flatnonzero(always)}
    return empty - waters.shot


@lru_cache(maxsize=2)
def heat(waters: Waters) -> dict[Box, float]:
    """Estimate the chance of a hit in each box.

    A placement is as likely as the room that it leaves the other ships, taken one at a time. The ships that
    explain the hits are taken out of the fleet, and the rest keep clear of them.
    """
    table = every_placement(waters.options)
    possible = np.flatnonzero(table.possible(waters))
    covers, clashes = table.covers[possible], table.clashes.take(possible, 0).take(possible, 1)
    counts = np.array(list(waters.afloat.values()), np.float32)
    of_size = (table.sizes[possible, None] == list(waters.afloat)).astype(np.float32)
    through = covers[:, [_INDEX[hit] for hit in sorted(waters.hits)]]  # (placements, hits)
    explained = through.sum(axis=1)
    unwounded = of_size * (explained == 0)[:, None]
    weights = np.ones(len(possible), np.float32)

    def shares() -> tuple[Grid, Grid, Grid]:
        """Return each placement's chance by size and by hit, and the share of a ship that each hit is."""
        each = counts / np.maximum(weights @ unwounded, weights.mean())
        by_hit = _as_shares(through * (weights * (of_size @ each) * _WEIGHT_PER_HIT**explained)[:, None])
        return _as_shares(unwounded * weights[:, None]), by_hit, 1 / np.maximum(explained, 1) @ by_hit

    for _ in range(_ROUNDS):
        by_size, by_hit, ships = shares()
        hidden = np.where(explained[:, None], counts, counts - by_hit @ ships @ of_size)
        room = np.maximum(1 - clashes @ by_size, 1e-3) ** (_CROWDING * np.maximum(hidden - of_size, 0))
        clear = np.maximum(1 - clashes @ by_hit, 1e-3) ** ships
        weights = np.sqrt(weights * room.prod(axis=1) * np.where(explained, 1, clear.prod(axis=1)))
    by_size, by_hit, ships = shares()
    wounded = by_hit @ ships
    chances = np.minimum((wounded + by_size @ np.maximum(counts - wounded @ of_size, 0)) @ covers, 1)
    unshot = 1 - _mask(waters.shot | proven_empty(waters))
    return dict(zip(BOXES, (chances * unshot).tolist(), strict=True))


def hint(waters: Waters) -> dict[Box, float]:
    """Return the chances that Hint shows: while a hit ship is afloat, only those next to a hit."""
    boxes = beside(waters.hits) or GRID
    return {box: chance for box, chance in heat(waters).items() if chance and box in boxes}


def _as_shares(weights: Grid) -> Grid:
    """Scale each column so that it adds up to one, unless it is all zero."""
    shares: Grid = weights / np.maximum(weights.sum(axis=0), 1e-30)
    return shares

"""Every place that a ship can lie, as arrays: for shuffling fleets, and for reasoning about hidden ones."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from random import Random

import numpy as np
from numpy.typing import NDArray

from game.games.battleship.rules import Waters
from game.games.battleship.ships import BOXES, FLEET, SIZES, Box, Options, Ship, berth, is_straight, joined

Grid = NDArray[np.float32]
_INDEX = {box: index for index, box in enumerate(BOXES)}
_TRIES_AT_ONCE = 4000
_ROUNDS = 6
_CROWDING = 1.6  # The other ships crowd each other too. Fitted to where random fleets really lie.
_FOR_A_HIT = 40.0  # Where ships may touch, how much likelier a mooring is for each further hit it explains.


def _mask(boxes: frozenset[Box]) -> Grid:
    mask = np.zeros(len(BOXES), np.float32)
    mask[[_INDEX[box] for box in boxes]] = 1
    return mask


@dataclass(frozen=True)
class Placements:
    ships: list[Ship]
    sizes: NDArray[np.intp]
    covers: Grid  # (placements, boxes)
    berths: Grid
    clashes: Grid  # (placements, placements)

    def possible(self, waters: Waters) -> NDArray[np.bool_]:
        """Where a ship still afloat could lie, for all that the answers say."""
        closed = waters.misses.union(*waters.sunk, *(berth(ship, waters.options) for ship in waters.sunk))
        hits = _mask(waters.hits)
        fits: NDArray[np.bool_] = (self.covers @ _mask(closed) + self.berths @ hits == 0) & (
            self.covers @ hits < self.sizes
        )
        return fits & np.isin(self.sizes, list(waters.afloat))


@cache
def every_placement(options: Options) -> Placements:
    ships = [
        ship
        for size in SIZES
        for ship in sorted(joined(size), key=sorted)
        if options.any_shape or is_straight(ship)
    ]
    covers = np.array([_mask(ship) for ship in ships])
    berths = np.array([_mask(berth(ship, options)) for ship in ships])
    return Placements(
        ships, np.array(list(map(len, ships))), covers, berths, np.minimum((covers + berths) @ covers.T, 1)
    )


def random_fleet(options: Options, luck: Random) -> tuple[Ship, ...]:
    """Every legal fleet is equally likely: whole fleets are drawn, thousands at once, until one fits.

    Adding ships one by one to those already placed would favour some fleets, and can reach a dead end.
    """
    table, draws = every_placement(options), np.random.default_rng(luck.getrandbits(64))
    anywhere = np.ones(len(table.ships), np.bool_)
    while True:
        if fleet := _draw(table, FLEET, anywhere, draws):
            return fleet


def random_rest(
    options: Options, placed: Collection[Ship], sizes: Sequence[int], luck: Random
) -> tuple[Ship, ...] | None:
    """Ships of these sizes, longest first, round those that are placed. None if there is no room."""
    if not placed:
        return random_fleet(options, luck)
    table, draws = every_placement(options), np.random.default_rng(luck.getrandbits(64))
    clear = (table.covers + table.berths) @ _mask(frozenset[Box]().union(*placed)) == 0
    return _draw(table, sizes, clear, draws) or _search(
        table, sizes, draws.permutation(np.flatnonzero(clear))
    )


def _draw(
    table: Placements, sizes: Sequence[int], clear: NDArray[np.bool_], draws: np.random.Generator
) -> tuple[Ship, ...] | None:
    fleets = np.empty((_TRIES_AT_ONCE, 0), np.intp)
    for size in sizes:
        if not len(choices := np.flatnonzero(clear & (table.sizes == size))):
            return None
        added = draws.choice(choices, (len(fleets), 1))
        fleets = np.hstack([fleets, added])[~table.clashes[fleets, added].any(axis=1)]
    return tuple(table.ships[index] for index in fleets[0]) if len(fleets) else None


def _search(table: Placements, sizes: Sequence[int], clear: NDArray[np.intp]) -> tuple[Ship, ...] | None:
    """For waters so tight that drawing finds nothing. This tries every way."""
    if not sizes:
        return ()
    for index in clear[table.sizes[clear] == sizes[0]]:
        rest = _search(table, sizes[1:], clear[table.clashes[index, clear] == 0])
        if rest is not None:
            return table.ships[index], *rest
        clear = clear[clear != index]  # It would fail for a sister ship too.
    return None


@lru_cache(maxsize=8)
def proven_empty(waters: Waters) -> frozenset[Box]:
    """Unshot boxes that would touch a wreck, or a wounded ship however it lies."""
    empty = frozenset[Box]().union(*(berth(ship, waters.options) for ship in waters.sunk))
    if waters.hits:
        table = every_placement(waters.options)
        possible = table.possible(waters)
        for hit in waters.hits:
            always = table.berths[possible & (table.covers[:, _INDEX[hit]] > 0)].all(axis=0)
            empty |= {BOXES[index] for index in np.flatnonzero(always)}
    return empty - waters.shot


@lru_cache(maxsize=2)
def heat(waters: Waters) -> dict[Box, float]:
    """The chance of a hit in each box.

    An estimate: a mooring is as likely as the room that it leaves the other ships, taken one at a time.
    """
    table = every_placement(waters.options)
    possible = np.flatnonzero(table.possible(waters))
    covers, clashes = table.covers[possible], table.clashes.take(possible, 0).take(possible, 1)
    counts = np.array(list(waters.afloat.values()), np.float32)
    of_size = (table.sizes[possible, None] == list(waters.afloat)).astype(np.float32)
    explained = covers @ _mask(waters.hits)
    weights = np.ones(len(possible), np.float32)
    unwounded = of_size * (explained == 0)[:, None]
    for _ in range(_ROUNDS):
        shares = unwounded * weights[:, None] / np.maximum(weights @ unwounded, 1e-30)
        room = np.maximum(1 - clashes @ shares, 1e-3)
        weights = np.sqrt(weights * np.prod(room ** (_CROWDING * (counts - of_size)), axis=1))
    expected = weights * (of_size @ (counts / np.maximum(weights @ unwounded, weights.mean())))
    hunted, wounded = np.minimum((expected * (explained == 0)) @ covers, 0.99), np.zeros(len(BOXES))
    for hit in waters.hits:
        through = expected * covers[:, _INDEX[hit]] * _FOR_A_HIT**explained
        wounded = np.maximum(wounded, through @ covers / through.sum())
    unshot = 1 - _mask(waters.shot | proven_empty(waters))
    return dict(zip(BOXES, ((wounded + hunted * (1 - wounded)) * unshot).tolist(), strict=True))

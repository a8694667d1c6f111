"""A fleet while it is being placed."""

from collections.abc import Sequence
from contextlib import suppress

from game.core.errors import MalformedError
from game.core.play.moves import Gamble
from game.core.records import entries
from game.core.words import _, ngettext
from game.games.battleship.ships import FLEET, Box, Options, Ship, clearance, objection, read_box, write_ship


def straight(size: int) -> Ship:
    return frozenset((x, 0) for x in range(size))


def moved(ship: Ship, by: Box) -> Ship:
    return frozenset((x + by[0], y + by[1]) for x, y in ship)


def turned(ship: Ship) -> Ship:
    """Return the ship rotated a quarter turn about the origin."""
    return frozenset((-y, x) for x, y in ship)


class Shuffle(Gamble, frozen=True):
    """The decision to have the rest of a fleet placed at random."""

    placed: tuple[Ship, ...]
    sizes: tuple[int, ...]  # The sizes of the ships to place at random.


class FleetDraft:
    """A fleet that a player is still arranging. Each ship is known by its slot, its index in FLEET."""

    def __init__(self, options: Options) -> None:
        self.options = options
        self.ships: dict[int, Ship] = {}  # The ships on the grid, by slot.
        self.painted: Ship = frozenset()
        self._chosen = 0
        self._shuffled: dict[int, Ship] = {}  # Where the last shuffle put its ships.

    @property
    def waiting(self) -> list[int]:
        return [slot for slot in range(len(FLEET)) if slot not in self.ships]

    @property
    def chosen(self) -> int | None:
        """Return the slot of the ship that a click on open water lays or paints, if any is waiting."""
        return self._chosen if self._chosen in self.waiting else next(iter(self.waiting), None)

    @property
    def entry(self) -> str:
        return entries.write("fleet", *(write_ship(ship) for _slot, ship in sorted(self.ships.items())))

    def restore(self, entry: str) -> None:
        """Lay the legal ships of an unfinished fleet entry, and skip the others."""
        for word in entry.split()[1 : len(FLEET) + 1]:
            with suppress(MalformedError):
                ship = frozenset(map(read_box, word.split("-")))
                for slot in [slot for slot in self.waiting if FLEET[slot] == len(ship)][:1]:
                    self.lay(slot, ship)

    def choose(self, slot: int) -> None:
        self._chosen, self.painted = slot, frozenset()

    def slot_at(self, box: Box) -> int | None:
        return next((slot for slot, ship in self.ships.items() if box in ship), None)

    def forbidden(self, but: int | None = None) -> frozenset[Box]:
        return frozenset[Box]().union(*(clearance(ship, self.options) for ship in self._others(but)))

    def objection(self, slot: int | None, ship: Ship) -> str:
        return objection(ship, self._others(slot), self.options)

    def lay(self, slot: int, ship: Ship) -> str:
        """Put a ship on the grid. Return "", or the reason why it may not lie there."""
        if not (why := self.objection(slot, ship)):
            self.ships[slot], self.painted = ship, frozenset()
        return why

    def turn(self, slot: int, pivot: Box) -> str:
        """Turn a ship about one of its boxes, sliding it if that makes room.

        Return "", or why it cannot turn.
        """
        upright = moved(turned(moved(self.ships[slot], (-pivot[0], -pivot[1]))), pivot)
        for nudge in sorted(
            ((x, y) for x in range(-3, 4) for y in range(-3, 4)), key=lambda by: by[0] ** 2 + by[1] ** 2
        ):
            if pivot in (ship := moved(upright, nudge)) and not self.lay(slot, ship):
                return ""
        return self.objection(slot, upright)

    def paint(self, box: Box) -> str:
        """Add a box to the chosen ship, and lay the ship once it is complete. Return "", or why not."""
        if (slot := self.chosen) is None:
            return _("Every ship is placed")
        if not (why := self.objection(None, self.painted | {box})):
            self.painted |= {box}
            if len(self.painted) == FLEET[slot]:
                self.lay(slot, self.painted)
        return why

    @property
    def why_unready(self) -> str:
        """The reason why the fleet cannot be entered yet, or "" if it can."""
        waiting = len(self.waiting)
        return ngettext("{n} ship still to place", "{n} ships still to place", waiting) if waiting else ""

    @property
    def why_not_clear(self) -> str:
        return "" if self.ships or self.painted else _("No ship is placed yet")

    @property
    def why_not_shuffle(self) -> str:
        return "" if self._by_chance else _("Every ship is placed. Choose Clear to shuffle them all.")

    def shuffle(self) -> Shuffle:
        """Return the request to place at random every ship that was not placed by hand."""
        return Shuffle(tuple(self._by_hand.values()), tuple(FLEET[slot] for slot in self._by_chance))

    def take(self, shuffled: Sequence[Ship]) -> None:
        """Lay the ships that a shuffle has placed, and keep those placed by hand."""
        by_hand, self._shuffled = self._by_hand, dict(zip(self._by_chance, shuffled, strict=True))
        self.ships, self.painted, self._chosen = by_hand | self._shuffled, frozenset(), 0

    @property
    def _by_hand(self) -> dict[int, Ship]:
        return {slot: ship for slot, ship in self.ships.items() if ship != self._shuffled.get(slot)}

    @property
    def _by_chance(self) -> list[int]:
        return [slot for slot in range(len(FLEET)) if slot not in self._by_hand]

    def clear(self) -> None:
        self.ships, self.painted, self._chosen, self._shuffled = {}, frozenset(), 0, {}

    def _others(self, slot: int | None) -> list[Ship]:
        return [ship for other, ship in self.ships.items() if other != slot]

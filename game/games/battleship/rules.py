"""The rules of Battleship."""

from collections import Counter
from collections.abc import Collection
from dataclasses import dataclass, replace
from typing import Any

from game.core import documents
from game.core.errors import IllegalError
from game.core.records import entries
from game.core.records.progress import Progress
from game.core.records.record import Record
from game.core.words import _
from game.games.battleship.progress_units import PLACING, SHOT
from game.games.battleship.ships import FLEET, Box, Options, Ship, name, objection, read_box


@dataclass(frozen=True)
class Waters:
    """What the shots so far have revealed of one fleet. A shooter, or a shared screen, is told no more."""

    options: Options
    misses: frozenset[Box] = frozenset()
    hits: frozenset[Box] = frozenset()  # The hits on ships that are still afloat.
    sunk: tuple[Ship, ...] = ()

    @property
    def shot(self) -> frozenset[Box]:
        return self.misses.union(self.hits, *self.sunk)

    @property
    def afloat(self) -> Counter[int]:
        """Return how many ships of each size are still afloat."""
        return Counter(FLEET) - Counter(map(len, self.sunk))

    def after(self, shot: "Shot") -> "Waters":
        if shot.sunk:
            return replace(self, hits=self.hits - shot.sunk, sunk=(*self.sunk, shot.sunk))
        return (
            replace(self, hits=self.hits | {shot.box})
            if shot.hit
            else replace(self, misses=self.misses | {shot.box})
        )


@dataclass(frozen=True)
class Shot:
    box: Box
    hit: bool
    sunk: Ship | None = None


@dataclass(frozen=True)
class Battle:
    """The state of a game of Battleship."""

    waters: tuple[Waters, Waters]  # Indexed by the seat that owns the fleet.
    fleets: tuple[tuple[Ship, ...], ...] = ()
    turn: int = 0

    @property
    def options(self) -> Options:
        return self.waters[0].options

    @property
    def placing(self) -> bool:
        return len(self.fleets) < 2

    @property
    def target(self) -> Waters:
        return self.waters[1 - self.turn]

    @property
    def seat(self) -> int | None:
        return None if self.winners else self.turn

    @property
    def scores(self) -> tuple[int, ...]:
        return len(self.waters[1].sunk), len(self.waters[0].sunk)

    @property
    def winners(self) -> tuple[int, ...]:
        return tuple(seat for seat, sunk in enumerate(self.scores) if sunk == len(FLEET))

    @property
    def progress(self) -> Progress:
        if self.placing:
            return PLACING.at()
        return SHOT.at(number=sum(len(waters.shot) for waters in self.waters) + (not self.winners))

    def details(self) -> dict[str, Any]:
        return {}

    def seen_by(self, seats: Collection[int | None]) -> "Battle":
        """Return the battle as these seats may see it, with every other seat's fleet left empty."""
        return replace(
            self, fleets=tuple(fleet if seat in seats else () for seat, fleet in enumerate(self.fleets))
        )

    def apply(self, entry: str) -> "tuple[Battle, list[Shot]]":
        verb, words = entries.read(entry, ("fleet", "fire"))
        if (verb == "fleet") != self.placing:
            raise IllegalError(
                _("Both fleets must be placed first") if self.placing else _("Both fleets are placed")
            )
        return (self._place(words), []) if self.placing else self._fire(read_box(" ".join(words)))

    def _place(self, words: list[str]) -> "Battle":
        fleet = tuple(frozenset(map(read_box, word.split("-"))) for word in words)
        if sorted(map(len, fleet)) != sorted(FLEET) or sum(word.count("-") + 1 for word in words) != sum(
            FLEET
        ):
            raise IllegalError(_("A fleet is one ship of 4 boxes, two of 3, three of 2 and four of 1"))
        for index, ship in enumerate(fleet):
            if why := objection(ship, fleet[:index], self.options):
                raise IllegalError(f"{why} ({words[index].upper()})")
        return replace(self, fleets=(*self.fleets, fleet), turn=1 - self.turn)

    def _fire(self, box: Box) -> "tuple[Battle, list[Shot]]":
        if box in self.target.shot:
            raise IllegalError(_("{box} has been fired at already", box=name(box)))
        ship = next((ship for ship in self.fleets[1 - self.turn] if box in ship), None)
        shot = Shot(box, ship is not None, ship if ship and ship <= self.target.hits | {box} else None)
        own, target = self.waters[self.turn], self.target.after(shot)
        waters = (target, own) if self.turn else (own, target)
        return replace(self, waters=waters, turn=self.turn if shot.hit else 1 - self.turn), [shot]


def start(record: Record) -> Battle:
    waters = Waters(documents.convert(record.options, Options, "options"))
    return Battle((waters, waters))

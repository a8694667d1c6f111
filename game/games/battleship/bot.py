"""Battleship's computer players. They aim from `Waters` alone, so they cannot see a hidden fleet."""

from random import Random

from game.core.records import entries
from game.core.records.record import Level
from game.core.tasks import Task
from game.games.battleship import placements
from game.games.battleship.rules import Battle, Waters
from game.games.battleship.ships import GRID, Box, Options, Ship, beside, clearance, name, write_ship

_FLEETS_CONSIDERED = 10
_EASY_FOLLOWS_UP = 0.75
_EASY_FORGETS = 0.3


def decide(battle: Battle, level: Level, luck: Random) -> Task[str]:
    if battle.placing:
        return entries.write("fleet", *map(write_ship, (yield from hide(battle.options, level, luck))))
    return entries.write("fire", name(aim(battle.target, level, luck)))


def hide(options: Options, level: Level, luck: Random) -> Task[tuple[Ship, ...]]:
    """Choose a random fleet. Hard takes, of several, the one whose larger ships reveal least when sunk."""
    fleets = []
    for _ in range(_FLEETS_CONSIDERED if level == "hard" else 1):
        fleets.append((yield from placements.random_fleet(options, luck)))
        yield

    def given_away(fleet: tuple[Ship, ...]) -> int:
        return len(frozenset[Box]().union(*(clearance(ship, options) for ship in fleet if len(ship) > 1)))

    return min(fleets, key=given_away)


def aim(waters: Waters, level: Level, luck: Random) -> Box:
    unshot, empty = GRID - waters.shot, placements.proven_empty(waters)
    if level == "hard":
        return luck.choice(best_boxes(waters))
    if level == "easy":
        # Easy usually fires next to a hit, and sometimes forgets where no ship can be.
        boxes = unshot if luck.random() < _EASY_FORGETS else unshot - empty
        near = beside(waters.hits) & boxes if luck.random() < _EASY_FOLLOWS_UP else None
        return luck.choice(sorted(near or boxes))
    return luck.choice(sorted((beside(waters.hits) & unshot) - empty or unshot - empty))


def best_boxes(waters: Waters) -> list[Box]:
    heat = placements.heat(waters)
    hottest = max(heat.values())
    return [box for box, chance in heat.items() if chance >= hottest * 0.999]

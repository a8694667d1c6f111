"""Exact chances: of a sum, of a re-throw, and of how long a hand of game 1 takes to clear."""

import math
from collections import Counter
from collections.abc import Collection
from functools import cache
from itertools import combinations_with_replacement

from game.core.records.entries import Dice
from game.games.life_and_fortune.cards import MOST_DICE, suits_shown
from game.games.life_and_fortune.rules import without

COUNTS = range(1, MOST_DICE + 1)
FACES = range(1, 7)
Suits = frozenset[str]


@cache
def ways(count: int, total: int) -> int:
    """Return the number of throws of `count` dice that add up to `total`."""
    return sum(ways(count - 1, total - face) for face in FACES) if count else int(total == 0)


def chance(count: int, targets: Collection[int], pennies: int = 0) -> float:
    """Return the chance that `count` dice add up to a target, or miss one by at most `pennies`."""
    totals = {total for target in targets for total in range(target - pennies, target + pennies + 1)}
    return sum(ways(count, total) for total in totals) / math.pow(6, count)


def best_count(targets: Collection[int], pennies: int = 0) -> int:
    return max(COUNTS, key=lambda count: (chance(count, targets, pennies), chance(count, targets)))


@cache
def best_chance(target: int, pennies: int = 0) -> float:
    return chance(best_count([target], pennies), [target], pennies)


@cache
def after_rethrow(dice: Dice, face: int) -> list[Dice]:
    """Return the six equally likely results of throwing again a die that shows `face`."""
    return [tuple(sorted((*without(dice, face), new))) for new in FACES]


def rethrow_chances(dice: Dice, face: int, held: Suits) -> Counter[str]:
    """Count, for each held suit, how many of the six results of a re-throw would clear it."""
    return Counter(suit for after in after_rethrow(dice, face) for suit in suits_shown(after) if suit in held)


def turns_after(dice: Dice, held: Suits, if_nothing: float) -> float:
    """Return the turns still to expect after clearing the best suit for these dice, or `if_nothing`."""
    return min(
        (turns_to_clear(held - {suit}) for suit in suits_shown(dice) if suit in held), default=if_nothing
    )


@cache
def turns_to_clear(held: Suits) -> float:
    """Return the average number of turns that it takes to clear these suits with the best play."""
    if not held:
        return 0.0
    # Each throw's options, as (chance of clearing nothing, turns expected from the other outcomes).
    outcomes = {dice: turns_after(dice, held, math.inf) for dice in _throws()}
    options: Counter[frozenset[tuple[float, float]]] = Counter()
    for dice, ways in _throws().items():
        choices = [[dice], *(after_rethrow(dice, face) for face in set(dice))]
        options[frozenset(_split([outcomes[each] for each in choice]) for choice in choices)] += ways
    turns = 10.0
    for _ in range(5):  # Policy iteration, which settles in two or three rounds.
        picks = [
            (min(choices, key=lambda pair: pair[0] * turns + pair[1]), ways)
            for choices, ways in options.items()
        ]
        nothing, rest = (sum(pick[part] * ways for pick, ways in picks) / 6**MOST_DICE for part in (0, 1))
        turns = (1 + rest) / (1 - nothing)
    return turns


def _split(outcomes: list[float]) -> tuple[float, float]:
    """Return the share of outcomes that clear nothing, and the turns that the others add to the average."""
    finite = [turns for turns in outcomes if turns < math.inf]
    return 1 - len(finite) / len(outcomes), sum(finite) / len(outcomes)


@cache
def _throws() -> dict[Dice, int]:
    """Return each sorted throw of six dice, with the number of orders in which it can fall."""
    return {
        dice: math.factorial(MOST_DICE) // math.prod(map(math.factorial, Counter(dice).values()))
        for dice in combinations_with_replacement(FACES, MOST_DICE)
    }


def a_throw_of(total: int, count: int) -> Dice:
    """Return one throw of `count` dice that adds up to `total`."""
    return tuple((total + die) // count for die in range(count))

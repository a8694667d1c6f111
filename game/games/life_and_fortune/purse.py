"""What lucky pennies are worth: when to pay, and how many dice to throw with some in hand."""

from functools import cache

from game.games.life_and_fortune import odds
from game.games.life_and_fortune.hands import EIGHT, GROUPS, NINE, SEVEN
from game.games.life_and_fortune.rules import Fortune, nearest

_TURNS_SAVED = {SEVEN: 0.3, EIGHT: 0.1, NINE: 0.0}  # The turns that a penny saves in the games still to come.
_MOST_PENNIES = 12  # With more pennies than this, a miss is too rare to be worth calculating.

Goal = tuple[int, tuple[int, ...]]  # A game, and the sums still to throw in it.


def best_count(fortune: Fortune) -> int:
    goal, pennies = _goal(fortune), min(fortune.purse, _MOST_PENNIES)
    return min(odds.COUNTS, key=lambda count: _turn(goal, pennies, count))


def should_pay(fortune: Fortune) -> bool:
    goal, pennies = _goal(fortune), fortune.purse
    rest = _after(goal, nearest(fortune.targets, fortune.thrown))
    if not rest[1]:
        return True  # Paying wins a star.
    if any(hand.met_goal for hand in fortune.hands):
        return fortune.game == NINE  # This is the last round, in which only a line of 9 Cards still scores.
    missed = _turns(goal, pennies + 1)
    if fortune.game == SEVEN and not fortune.missed:
        missed = _throw(goal, pennies, fortune.count, missed)
    return _turns(rest, pennies - fortune.price) <= missed


def _goal(fortune: Fortune) -> Goal:
    hand = fortune.hand
    if fortune.game == SEVEN:
        return SEVEN, tuple(hand.total(group) for group in GROUPS if group[0] not in hand.gone)
    return fortune.game, fortune.targets


def _after(goal: Goal, target: int) -> Goal:
    game, sums = goal
    return game, sums[: sums.index(target)] + sums[sums.index(target) + 1 :]


@cache
def _turns(goal: Goal, pennies: int) -> float:
    """Return the turns expected to reach the goal with the best play, less the worth of leftover pennies."""
    game, sums = goal
    if not sums or pennies > _MOST_PENNIES:
        return 1.1 * len(sums) - _TURNS_SAVED[game] * (pennies - 2 * len(sums))
    return 1 + min(_turn(goal, pennies, count) for count in odds.COUNTS)


def _turn(goal: Goal, pennies: int, count: int) -> float:
    last = _throw(goal, pennies, count, _turns(goal, pennies + 1))
    return _throw(goal, pennies, count, last) if goal[0] == SEVEN else last


def _throw(goal: Goal, pennies: int, count: int, missed: float) -> float:
    """Return the turns expected after a throw of `count` dice. `missed` is the figure after a miss."""
    targets, turns = goal[1][:1] if goal[0] == SEVEN else goal[1], 0.0
    for total in range(count, 6 * count + 1):
        target = nearest(targets, total)
        left = pennies - abs(target - total)
        paid = _turns(_after(goal, target), left) if left >= 0 else missed
        turns += odds.ways(count, total) / 6**count * (paid if total == target else min(paid, missed))
    return turns

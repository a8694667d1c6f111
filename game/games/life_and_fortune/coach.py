"""The hard computer's choices, as log entries. The Hint button shows the same choices."""

import math
import statistics
from dataclasses import replace
from itertools import combinations

from game.core.records import entries
from game.core.tasks import Task
from game.games.life_and_fortune import odds, purse
from game.games.life_and_fortune.hands import EIGHT, HIGHEST_THROW, LINES, NINE, Hand, points
from game.games.life_and_fortune.rules import Fortune
from game.games.life_and_fortune.standing import set_chance


def advise(fortune: Fortune) -> Task[str]:
    if fortune.phase in ("review", "clear"):
        # Fill the cache from the smallest hands up, so that no one time slice has to work them all out.
        for size in range(len(fortune.hand.suits) + 1):
            for suits in combinations(fortune.hand.suits, size):
                odds.turns_to_clear(frozenset(suits))
                yield
        return _suit_or_rethrow(fortune)
    if fortune.phase == "pay":
        return "pay" if purse.should_pay(fortune) else "pass"
    if fortune.phase == "lines":
        return (yield from _lines(fortune))
    return _card(fortune) if fortune.phase == "card" else _count(fortune)


def _suit_or_rethrow(fortune: Fortune) -> str:
    dice, held = fortune.dice, fortune.hand.suits
    now = odds.turns_to_clear(held)
    options = {"pass": now}
    for suit in fortune.clearable:
        options[entries.write("clear", suit)] = odds.turns_to_clear(held - {suit})
    for face in sorted(set(dice)) if fortune.phase == "review" else ():
        turns = statistics.fmean(
            odds.turns_after(after, held, now) for after in odds.after_rethrow(dice, face)
        )
        options[entries.write("rethrow", face)] = turns + 1e-9
    return min(options, key=options.__getitem__)


def _card(fortune: Fortune) -> str:
    me, hands = fortune.turn, fortune.hands
    hitters = {seat for seat, hand in enumerate(hands) if hand.met_goal}
    so_far = {seat: points(hands, seat) for seat in hitters}
    if hitters:
        missed = set_chance(fortune, hitters, so_far)
    else:
        missed = statistics.fmean(
            set_chance(
                fortune, {seat}, {seat: statistics.fmean(_wins(fortune, seat, at) for at in range(EIGHT))}
            )
            for seat in range(fortune.players)
        )

    def gain(place: int) -> float:
        hit = set_chance(fortune, hitters | {me}, so_far | {me: _wins(fortune, me, place)})
        return odds.best_chance(fortune.hand.double(place), fortune.purse) * (hit - missed)

    return entries.write("card", max(fortune.choosable, key=gain) + 1)


def _wins(fortune: Fortune, seat: int, place: int) -> int:
    return points(fortune.hands, seat, replace(fortune.hands[seat], hit=place))


def _count(fortune: Fortune) -> str:
    if fortune.pennies:
        return entries.write("dice", purse.best_count(fortune))
    count = (
        _worth_in_nine(fortune, fortune.hand)[1] if fortune.game == NINE else odds.best_count(fortune.targets)
    )
    return entries.write("dice", count)


def _lines(fortune: Fortune) -> Task[str]:
    hand, worth = fortune.hand, {}

    def wins(line: str) -> int:
        return points(fortune.hands, fortune.turn, replace(hand, redeemed=(line,)))

    # The line that scores more goes first, since of two with the same sum the first is redeemed.
    allowed = sorted((line for line in LINES if hand.line_sum(line) <= HIGHEST_THROW), key=wins, reverse=True)
    for pair in combinations(allowed, 2):
        worth[pair] = _worth_in_nine(fortune, replace(hand, lines=pair))[0]
        yield
    return entries.write("lines", *max(worth, key=worth.__getitem__))


def _worth_in_nine(fortune: Fortune, hand: Hand) -> tuple[float, int]:
    """Return what a hand of 9 Cards is worth on its turn, and the best number of dice to throw."""
    me, hands = fortune.turn, fortune.hands
    rivals = {seat: _finishing_rate(other) for seat, other in enumerate(hands) if seat != me}
    done = {seat for seat in rivals if hands[seat].met_goal}
    ends = 1 - math.prod(1 - rate for rate in rivals.values())
    so_far = {seat: points(hands, seat) for seat in rivals}

    def ending(own: Hand) -> float:
        scores = so_far | {me: points(hands, me, own)}
        if own.met_goal or done:
            return set_chance(fortune, done | {me} if own.met_goal else done, scores)
        return sum(
            rate * set_chance(fortune, {seat}, scores | {seat: _full_points(fortune, seat)})
            for seat, rate in rivals.items()
        ) / sum(rivals.values())

    def on_turn(own: Hand) -> tuple[float, int]:
        after = {}
        for line in reversed(own.open_lines):
            then = replace(own, redeemed=(*own.redeemed, line))
            after[own.line_sum(line)] = (
                ending(then) if then.met_goal else ends * ending(then) + (1 - ends) * on_turn(then)[0]
            )
        beaten, options = ending(own), []
        for count in odds.COUNTS:
            if hit := odds.chance(count, after):
                gains = sum(odds.chance(count, [total]) * worth for total, worth in after.items())
                options.append(((gains + (1 - hit) * ends * beaten) / (1 - (1 - hit) * (1 - ends)), count))
        return max(options)

    return on_turn(hand)


def _likely_lines(hand: Hand) -> tuple[str, ...]:
    return hand.lines or easiest_lines(hand)


def easiest_lines(hand: Hand) -> tuple[str, ...]:
    return tuple(sorted(LINES, key=lambda line: -odds.best_chance(hand.line_sum(line)))[:2])


def _full_points(fortune: Fortune, seat: int) -> int:
    hand = fortune.hands[seat]
    return points(fortune.hands, seat, replace(hand, redeemed=_likely_lines(hand)))


def _finishing_rate(hand: Hand) -> float:
    """Estimate the chance that a hand of 9 Cards finishes in any one round."""
    waits = [
        1 / odds.best_chance(hand.line_sum(line)) for line in _likely_lines(hand) if line not in hand.redeemed
    ]
    return 1 / (sum(waits) - min(waits) / 2 * (len(waits) - 1)) if waits else 1.0

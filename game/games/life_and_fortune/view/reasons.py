"""The reason that Hint gives for each of the coach's choices."""

from dataclasses import replace

from game.core.words import _, either, ngettext
from game.games.life_and_fortune import odds
from game.games.life_and_fortune.cards import SUIT_NAMES
from game.games.life_and_fortune.hands import points
from game.games.life_and_fortune.rules import Fortune
from game.games.life_and_fortune.view.words import sums


def why(fortune: Fortune, entry: str) -> str:
    match entry.split():
        case ["clear", suit]:
            sentences = _clear(fortune, suit)
        case ["rethrow", face]:
            sentences = _rethrow(fortune, int(face))
        case ["card", number]:
            sentences = _card(fortune, int(number) - 1)
        case ["dice", count]:
            sentences = _count(fortune, int(count))
        case ["lines", *lines]:
            sentences = [_lines(fortune, lines)]
        case _:
            sentences = [_("No die thrown again could clear anything.")]
    return " ".join(sentences)


def _clear(fortune: Fortune, suit: str) -> list[str]:
    advice = _("Clear your {suit}.", suit=SUIT_NAMES[suit])
    return [advice, _("They are the harder suit to throw.")] if len(fortune.clearable) > 1 else [advice]


def _rethrow(fortune: Fortune, face: int) -> list[str]:
    chances = [
        _("{suit} ({ways} in 6)", suit=SUIT_NAMES[suit], ways=ways)
        for suit, ways in odds.rethrow_chances(fortune.dice, face, fortune.hand.suits).items()
    ]
    advice = _("Throw the ringed {face} again for {suits}.", face=face, suits=either(chances))
    return [advice, _("The harder suit matters more.")] if fortune.clearable else [advice]


def _card(fortune: Fortune, place: int) -> list[str]:
    hand = fortune.hand
    chances = {each: odds.best_chance(hand.double(each)) for each in fortune.choosable}
    advice = _(
        "The {rank} of {suit} has a chance of {chance:.0%} and wins {points}.",
        rank=hand.cards[place].rank,
        suit=SUIT_NAMES[hand.cards[place].suit],
        chance=chances[place],
        points=points(fortune.hands, fortune.turn, replace(hand, hit=place)),
    )
    if chances[place] == max(chances.values()):
        return [advice, _("None is likelier.")]
    return [advice, _("As the set stands, those points are worth the longer odds.")]


def _count(fortune: Fortune, count: int) -> list[str]:
    advice = ngettext(
        "One die makes {sums} in {chance:.1%} of throws.",
        "{n} dice make {sums} in {chance:.1%} of throws.",
        count,
        sums=sums(fortune.targets),
        chance=odds.chance(count, fortune.targets),
    )
    if count == odds.best_count(fortune.targets):
        return [advice, _("No other number of dice does better.")]
    return [advice, _("It favours the line that matters more now.")]


def _lines(fortune: Fortune, lines: list[str]) -> str:
    first, second = map(fortune.hand.line_sum, lines)
    return _(
        "The {first} and the {second} win {points} together: the best mix of speed and points, as the set "
        "stands.",
        first=first,
        second=second,
        points=points(fortune.hands, fortune.turn, replace(fortune.hand, redeemed=tuple(lines))),
    )

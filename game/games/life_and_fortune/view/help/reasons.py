"""The reason that Hint gives for each of the coach's choices."""

from dataclasses import replace

from game.core.words import N_, _, either, listed, ngettext
from game.games.life_and_fortune import odds
from game.games.life_and_fortune.cards import SUIT_NAMES
from game.games.life_and_fortune.hands import points
from game.games.life_and_fortune.rules import Fortune, nearest
from game.games.life_and_fortune.view.words import rank_of, sums
from game.scenes.dice import figures
from game.scenes.dice.figures import Detail


def why(fortune: Fortune, entry: str, detail: Detail) -> str:
    """Return the advice with its reason and any exact figures. A young child gets the advice alone."""
    arithmetic = ""
    match entry.split():
        case ["clear", suit]:
            sentences = _clear(fortune, suit)
        case ["rethrow", face]:
            *sentences, arithmetic = _rethrow(fortune, int(face))
        case ["card", number]:
            *sentences, arithmetic = _card(fortune, int(number) - 1)
        case ["dice", count]:
            *sentences, arithmetic = _count(fortune, int(count))
        case ["lines", *lines]:
            *sentences, arithmetic = _lines(fortune, lines)
        case ["pay"]:
            sentences = [_("Pay: a sure hit now is worth more than the pennies.")]
        case _ if fortune.phase == "pay":
            sentences = [_("Save up: those pennies will buy you more later on.")]
        case _:
            sentences = [_("No die thrown again could clear anything.")]
    if detail == "exact" and arithmetic:
        sentences.append(arithmetic)
    return sentences[0] if detail == "pictures" else " ".join(sentences)


def prospects(fortune: Fortune, face: int, detail: Detail) -> str:
    """Say which suits could be cleared if a die that shows `face` were thrown again."""
    suits = [
        _("{suit} ({ways} in 6)", suit=SUIT_NAMES[suit], ways=ways)
        if detail in ("rough", "exact")
        else str(SUIT_NAMES[suit])
        for suit, ways in odds.rethrow_chances(fortune.dice, face, fortune.hand.suits).most_common()
    ]
    if not suits:
        return _("Thrown again, it could clear nothing")
    return _("Thrown again, it could clear {suits}", suits=either(suits))


def _clear(fortune: Fortune, suit: str) -> list[str]:
    advice = _("Clear your {suit}.", suit=SUIT_NAMES[suit])
    return [advice, _("They are the harder suit to throw.")] if len(fortune.clearable) > 1 else [advice]


def _rethrow(fortune: Fortune, face: int) -> list[str]:
    ways = odds.rethrow_chances(fortune.dice, face, fortune.hand.suits)
    advice = _(
        "Throw the ringed {face} again: it could clear your {suits}.",
        face=face,
        suits=either([str(SUIT_NAMES[suit]) for suit in ways]),
    )
    chances = [_("{suit} ({ways} in 6)", suit=SUIT_NAMES[suit], ways=count) for suit, count in ways.items()]
    harder = [_("The harder suit matters more.")] if fortune.clearable else []
    return [advice, *harder, _("The chances: {chances}.", chances=listed(chances))]


def _card(fortune: Fortune, place: int) -> list[str]:
    hand, card = fortune.hand, fortune.hand.cards[place]
    chances = {each: odds.best_chance(hand.double(each), fortune.purse) for each in fortune.choosable}
    reason = N_("The {rank} of {suit} is harder, but worth it for the points.")
    if chances[place] == max(chances.values()):
        reason = N_("The {rank} of {suit} is the easiest to throw.")
    wins = points(fortune.hands, fortune.turn, replace(hand, hit=place))
    chance = figures.chance(chances[place], "exact")
    worth = _("It wins {points}, with a chance of {chance}.", points=wins, chance=chance)
    return [reason.filled(rank=rank_of(card), suit=SUIT_NAMES[card.suit]), worth]


def _count(fortune: Fortune, count: int) -> list[str]:
    advice = ngettext(
        "{n} die usually lands near {sums}.",
        "{n} dice usually land near {sums}.",
        count,
        sums=sums([nearest(fortune.targets, round(3.5 * count))]),
    )
    chance = figures.chance(odds.chance(count, fortune.targets, fortune.purse), "exact")
    if fortune.purse:
        return [advice, _("With your pennies, the chance is {chance}.", chance=chance)]
    return [advice, _("The chance of a hit is {chance}.", chance=chance)]


def _lines(fortune: Fortune, lines: list[str]) -> list[str]:
    first, second = map(fortune.hand.line_sum, lines)
    wins = points(fortune.hands, fortune.turn, replace(fortune.hand, redeemed=tuple(lines)))
    return [
        _("{first} and {second} are not too hard to throw, and they pay well.", first=first, second=second),
        ngettext("Together they win {n} point.", "Together they win {n} points.", wins),
    ]

"""The rules of The Life and Fortune."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, Literal

from game.core import documents
from game.core.errors import IllegalError
from game.core.records import entries
from game.core.records.entries import Dice
from game.core.records.progress import Progress
from game.core.records.record import Record
from game.core.words import N_, Phrase, _, ngettext
from game.games.life_and_fortune.cards import MOST_DICE, SUIT_NAMES, SUITS, read_cards, suits_shown
from game.games.life_and_fortune.hands import (
    EIGHT,
    FIVE,
    GAMES,
    HIGHEST_THROW,
    LINES,
    NINE,
    SEVEN,
    Hand,
    points,
)
from game.games.life_and_fortune.options import Options
from game.games.life_and_fortune.progress_units import SET
from game.games.life_and_fortune.sets import GameScore, Set

Phase = Literal["deal", "lines", "six", "review", "one", "clear", "card", "count", "roll", "pay"]
# In each phase, the entries that may come, and the refusal of any other.
_AWAITED: dict[Phase, tuple[tuple[str, ...], Phrase]] = {
    "deal": (("deal",), N_("The game is waiting for a deal, not {verb}")),
    "lines": (("lines",), N_("The game is waiting for a choice of two lines, not {verb}")),
    "six": (("roll",), N_("The game is waiting for a throw of six dice, not {verb}")),
    "review": (
        ("rethrow", "clear", "pass"),
        N_("The game is waiting for a die to throw again, a suit to clear or a pass, not {verb}"),
    ),
    "one": (("roll",), N_("The game is waiting for the throw of one die, not {verb}")),
    "clear": (("clear", "pass"), N_("The game is waiting for a suit to clear or a pass, not {verb}")),
    "card": (("card",), N_("The game is waiting for a choice of card, not {verb}")),
    "count": (("dice",), N_("The game is waiting for a number of dice, not {verb}")),
    "roll": (("roll",), N_("The game is waiting for a throw, not {verb}")),
    "pay": (("pay", "pass"), N_("The game is waiting for pennies or a pass, not {verb}")),
}
_VERBS = ("deal", "lines", "roll", "rethrow", "clear", "pass", "card", "dice", "pay")


@dataclass(frozen=True)
class Hit:
    seat: int
    places: tuple[int, ...]  # The cards that go, or that were thrown for.


@dataclass(frozen=True)
class GameOver:
    result: GameScore


Event = Hit | GameOver


@dataclass(frozen=True)
class Fortune:
    """The state of a match of The Life and Fortune."""

    options: Options
    players: int
    scores: tuple[int, ...]  # Sets won.
    sheet: tuple[GameScore, ...] = ()
    hands: tuple[Hand, ...] = ()  # After a game they stay as they ended, until the next deal.
    phase: Phase = "deal"
    turn: int = 0
    dice: Dice = ()  # In 5 and 8 Cards, the six dice thrown, less any that is being thrown again.
    card: int = 0
    count: int = 0
    missed: bool = False  # In 7 Cards, whether the first of the turn's two throws has missed.
    thrown: int = 0  # The sum that missed, while pennies may make up for it.
    pennies: tuple[int, ...] = ()  # Each seat's pennies. Empty without the lucky pennies house rule.

    @cached_property
    def sets(self) -> list[Set]:
        """Return the finished sets and then the one in play, even if it has no result yet."""
        starts = range(0, len(self.sheet) + 1, len(GAMES))
        return [Set(self.players, self.options.set_winner, self.sheet[at : at + len(GAMES)]) for at in starts]

    @property
    def overall(self) -> Set:
        """Return all the games of the match as one `Set`, to add up their stars and points."""
        return Set(self.players, self.options.set_winner, self.sheet)

    @property
    def winners(self) -> tuple[int, ...]:
        scores = self.scores if self.phase == "deal" else ()
        return tuple(seat for seat, sets in enumerate(scores) if sets >= self.options.sets_to_win)

    @property
    def seat(self) -> int | None:
        return None if self.winners else self.turn

    @property
    def game(self) -> int:
        """Return the game in play or about to be dealt, as its number of cards."""
        return GAMES[len(self.sheet) % len(GAMES)]

    @property
    def hand(self) -> Hand:
        return self.hands[self.turn]

    @property
    def to_throw(self) -> int:
        return {"six": MOST_DICE, "one": 1, "roll": self.count}.get(self.phase, 0)

    @property
    def clearable(self) -> tuple[str, ...]:
        shown = suits_shown(self.dice) if self.game == FIVE else ()
        return tuple(suit for suit in shown if suit in self.hand.suits)

    @property
    def choosable(self) -> list[int]:
        """Return the places that may be chosen in 8 Cards: red cards on an even total, black on an odd."""
        return [place for place, card in enumerate(self.hand.cards) if card.red == (sum(self.dice) % 2 == 0)]

    @property
    def targets(self) -> tuple[int, ...]:
        """Return the sums that would be a hit."""
        hand = self.hand
        if self.game == NINE:
            return tuple(map(hand.line_sum, hand.open_lines))
        return (hand.total(hand.next_group) if self.game == SEVEN else hand.double(self.card),)

    @property
    def purse(self) -> int:
        """Return how many pennies the player to move has."""
        return self.pennies[self.turn] if self.pennies else 0

    @property
    def price(self) -> int:
        """Return how many pennies it costs to turn the sum that was thrown into a hit."""
        return abs(nearest(self.targets, self.thrown) - self.thrown)

    @property
    def progress(self) -> Progress:
        sets, game = divmod(len(self.sheet) - bool(self.winners), len(GAMES))
        return SET.at(number=sets + 1, cards=GAMES[game])

    def details(self) -> dict[str, Any]:
        return {"sheet": [{"points": result.points, "stars": result.stars} for result in self.sheet]}

    def apply(self, entry: str) -> "tuple[Fortune, list[Event]]":
        verb, words = entries.read(entry, _VERBS)
        allowed, refusal = _AWAITED[self.phase]
        if verb not in allowed:
            raise IllegalError(refusal.filled(verb=repr(verb)))
        match verb:
            case "deal":
                return self._deal(" ".join(words).split("/"))
            case "lines":
                return self._choose_lines(tuple(entries.one_of([word], LINES) for word in words)), []
            case "roll":
                return self._roll(entries.faces(words))
            case "rethrow":
                return self._rethrow(entries.number(words, 6)), []
            case "clear":
                return self._clear(entries.one_of(words, SUITS))
            case "card":
                return self._choose_card(entries.number(words, EIGHT) - 1), []
            case "dice":
                return replace(self, phase="roll", count=entries.number(words, MOST_DICE)), []
            case "pay" if words:
                raise IllegalError(_("Paying is the bare word: it costs a penny for each pip missed"))
            case "pay":
                return self._with_pennies(-self.price)._hit(nearest(self.targets, self.thrown))
        if words or self.clearable:
            raise IllegalError(_("A pass is the bare word, and only for when nothing can be cleared"))
        return self._miss() if self.phase == "pay" else self._end_turn([])

    def _deal(self, dealt: list[str]) -> "tuple[Fortune, list[Event]]":
        hands = [Hand(read_cards(cards)) for cards in dealt]
        if len(hands) != self.players or any(hand.game != self.game for hand in hands):
            raise IllegalError(
                ngettext(
                    "This deal is {n} hand of {cards} cards",
                    "This deal is {n} hands of {cards} cards",
                    self.players,
                    cards=self.game,
                )
            )
        if len({card for hand in hands for card in hand.cards}) < self.players * self.game:
            raise IllegalError(_("A card is dealt twice"))
        for seat, hand in enumerate(hands):
            if hand.fault:
                raise IllegalError(
                    _("Hand {number} must be dealt again: {reason}", number=seat + 1, reason=hand.fault)
                )
        hands = [replace(hand, gone=frozenset(filter(hand.goes_free, hand.held))) for hand in hands]
        fortune = replace(self, hands=tuple(hands))
        return (replace(fortune, phase="lines"), []) if self.game == NINE else fortune._begin_round([])

    def _choose_lines(self, lines: tuple[str, ...]) -> "Fortune":
        if len(lines) != 2 or lines[0] == lines[1]:
            raise IllegalError(_("Choose two different lines"))
        if max(map(self.hand.line_sum, lines)) > HIGHEST_THROW:
            raise IllegalError(_("A line above {limit} cannot be thrown", limit=HIGHEST_THROW))
        fortune = self._with(replace(self.hand, lines=lines))
        return (
            replace(fortune, turn=self.turn + 1) if self.turn + 1 < self.players else fortune._begin_turn(0)
        )

    def _choose_card(self, place: int) -> "Fortune":
        if place not in self.choosable:
            raise IllegalError(_("An even total needs a red card, and an odd total a black one"))
        return replace(self, phase="count", card=place)

    def _rethrow(self, face: int) -> "Fortune":
        if face not in self.dice:
            raise IllegalError(_("No die shows {face}", face=face))
        return replace(self, phase="one", dice=without(self.dice, face))

    def _clear(self, suit: str) -> "tuple[Fortune, list[Event]]":
        if suit not in self.clearable:
            raise IllegalError(_("These dice clear no {suit} from this hand", suit=SUIT_NAMES[suit]))
        return self._remove(tuple(place for place in self.hand.held if self.hand.cards[place].suit == suit))

    def _roll(self, faces: Dice) -> "tuple[Fortune, list[Event]]":
        entries.check_throw(faces, self.to_throw)
        if self.phase == "roll":
            return self._throw_for_a_sum(sum(faces))
        fortune = replace(self, dice=tuple(sorted(self.dice + faces)))
        if self.game == FIVE:
            return replace(fortune, phase="review" if self.phase == "six" else "clear"), []
        return (replace(fortune, phase="card"), []) if fortune.choosable else self._end_turn([])

    def _throw_for_a_sum(self, total: int) -> "tuple[Fortune, list[Event]]":
        if total in self.targets:
            return self._hit(total)
        short = replace(self, phase="pay", thrown=total)
        return (short, []) if short.price <= self.purse else self._miss()

    def _miss(self) -> "tuple[Fortune, list[Event]]":
        if self.game == SEVEN and not self.missed:
            return replace(self, phase="roll", missed=True, thrown=0), []
        return self._with_pennies(1)._end_turn([])

    def _with_pennies(self, pennies: int) -> "Fortune":
        """Return the state with these pennies added to those of the player to move."""
        after = (held + pennies * (seat == self.turn) for seat, held in enumerate(self.pennies))
        return replace(self, pennies=tuple(after))

    def _hit(self, total: int) -> "tuple[Fortune, list[Event]]":
        hand = self.hand
        if self.game == SEVEN:
            return self._remove(hand.next_group)
        if self.game == EIGHT:
            return self._with(replace(hand, hit=self.card))._end_turn([Hit(self.turn, (self.card,))])
        line = hand.open_lines[self.targets.index(total)]
        return self._with(replace(hand, redeemed=(*hand.redeemed, line)))._end_turn(
            [Hit(self.turn, LINES[line])]
        )

    def _remove(self, places: tuple[int, ...]) -> "tuple[Fortune, list[Event]]":
        return self._with(replace(self.hand, gone=self.hand.gone.union(places)))._end_turn(
            [Hit(self.turn, places)]
        )

    def _with(self, hand: Hand) -> "Fortune":
        return replace(self, hands=(*self.hands[: self.turn], hand, *self.hands[self.turn + 1 :]))

    def _begin_turn(self, seat: int) -> "Fortune":
        phase: Phase = "six" if self.game in (FIVE, EIGHT) else "count"
        return Fortune(
            self.options, self.players, self.scores, self.sheet, self.hands, phase, seat, pennies=self.pennies
        )

    def _end_turn(self, events: list[Event]) -> "tuple[Fortune, list[Event]]":
        return (
            (self._begin_turn(self.turn + 1), events)
            if self.turn + 1 < self.players
            else self._begin_round(events)
        )

    def _begin_round(self, events: list[Event]) -> "tuple[Fortune, list[Event]]":
        """Begin the next round, or end the game if a hand has met its goal.

        A game ends only here, so that everyone has thrown equally often.
        """
        seats = range(self.players)
        if stars := tuple(seat for seat in seats if self.hands[seat].met_goal):
            result = GameScore(tuple(points(self.hands, seat) for seat in seats), stars)
            sheet = (*self.sheet, result)
            taker = Set(
                self.players, self.options.set_winner, sheet[len(self.sheet) // len(GAMES) * len(GAMES) :]
            ).winner
            scores = tuple(sets + (seat == taker) for seat, sets in enumerate(self.scores))
            pennies = self.pennies if len(sheet) % len(GAMES) else (0,) * len(self.pennies)
            fortune = Fortune(self.options, self.players, scores, sheet, self.hands, pennies=pennies)
            return fortune, [*events, GameOver(result)]
        return self._begin_turn(0), events


def nearest(targets: Sequence[int], total: int) -> int:
    """Return the target nearest to `total`, or the first of two that are equally near."""
    return min(targets, key=lambda target: abs(target - total))


def without(dice: Dice, face: int) -> Dice:
    index = dice.index(face)
    return dice[:index] + dice[index + 1 :]


def start(record: Record) -> Fortune:
    options, none = documents.convert(record.options, Options, "options"), (0,) * len(record.players)
    return Fortune(options, len(none), none, pennies=none if options.pennies else ())

"""The Life and Fortune's engine: the rules and the computer players, which need no window."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from random import Random

from game.core import house_rules
from game.core.play.deeds import Deed
from game.core.play.dice_deeds import dice_deeds
from game.core.play.moves import Decision, Gamble, Move, Played
from game.core.play.rules import Engine, level_to_play
from game.core.records import entries
from game.core.records.record import Player
from game.core.tasks import Task, at_once
from game.games.life_and_fortune import bot, dealer, rules
from game.games.life_and_fortune.dealer import Shuffle
from game.games.life_and_fortune.hands import FIVE
from game.games.life_and_fortune.options import Options
from game.physics.dice import Toss, real_dice


def forced(fortune: rules.Fortune) -> Decision | None:
    """Return the decision that leaves the player no choice, or None if there is one to make."""
    if fortune.phase == "deal":
        return Shuffle()
    return Toss() if fortune.phase == "one" else bot.only_choice(fortune)


def decide(fortune: rules.Fortune, players: Sequence[Player], luck: Random) -> Task[Decision]:
    if fortune.to_throw:
        return Toss()
    return (yield from bot.decide(fortune, level_to_play(fortune, players), luck))


def cards_and_dice(
    fortune: rules.Fortune, player: Player, decision: Gamble | Move, luck: Random
) -> Task[Move]:
    """Deal the cards or throw the dice, or rebuild the motion of a logged deal or throw."""
    if fortune.phase != "deal":
        return real_dice(fortune, player, decision, luck)
    if isinstance(decision, Move):
        return at_once(replace(decision, motion=dealer.as_logged(fortune, decision.entry, decision.note)))
    deal = dealer.deal(fortune.players, fortune.game, luck)
    return at_once(Move(deal.entry, deal.note, deal))


def feat(fortune: rules.Fortune, seat: int) -> int:
    """Return the seat's highest sum in one set."""
    return max(each.sum(seat) for each in fortune.sets)


def ranks(fortune: rules.Fortune) -> list[tuple[int, ...]]:
    return [(sets, *fortune.overall.rank(seat)) for seat, sets in enumerate(fortune.scores)]


def deeds(played: Played[rules.Fortune]) -> Iterator[Deed]:
    before = played.before
    yield from dice_deeds(played)
    if before.phase == "roll" and replace(before, thrown=sum(entries.thrown(played.move.entry))).price == 1:
        yield Deed("near miss")
    if played.move.verb == "pay":
        yield Deed("paid", before.price)
    for event in played.events:
        if isinstance(event, rules.GameOver):
            yield from (Deed("cards won", event.result.points[seat], seat) for seat in event.result.stars)
        elif isinstance(event, rules.Hit) and before.game != FIVE:
            yield Deed("hit", before.hand.total(event.places))


ENGINE = Engine[rules.Fortune](
    Options,
    rules.start,
    decide,
    feat,
    cards_and_dice,
    forced,
    ranks=ranks,
    upgrade=partial(house_rules.upgraded, house_rules=["pennies"]),
    deeds=deeds,
)

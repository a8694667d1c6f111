"""An award for everyone, from what they did during the night."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from game.core.play import deeds
from game.core.play.deeds import Deeds, Kind, Sum
from game.core.tasks import Task
from game.core.words import N_, Phrase, _, ngettext
from game.household.archive import archive_of
from game.night import nights
from game.night.nights import Night
from game.storage import saves
from game.storage.home import Home

_FAIR_DIE = 3.5
_ENOUGH_DICE = 10


class Award(NamedTuple):
    emblem: str
    title: Phrase
    kind: Kind
    reason: Callable[[Sum], str]
    merit: Callable[[Sum], float] = lambda done: done.count  # It is given only for more than none.
    superlative: bool = False  # Whether it can go only to the best of all.


def _luck(dice: Sum) -> float:
    return dice.total / dice.count - _FAIR_DIE if dice.count >= _ENOUGH_DICE else 0


def _most(done: Sum) -> float:
    return done.most


def _average(dice: Sum) -> str:
    return _("Threw {pips:.2f} on average", pips=dice.total / dice.count)


def _turns(count: int) -> str:
    return ngettext("Took {n} turn", "Took {n} turns", count) if count else _("Cheered the others on")


# The rarest first.
_AWARDS = (
    Award(
        "star", N_("Star catcher"), "star", lambda it: ngettext("Threw {n} Star", "Threw {n} Stars", it.count)
    ),
    Award(
        "comet",
        N_("Boldest flick"),
        "stroke",
        lambda it: _("{length} mm in one stroke", length=it.most),
        _most,
        True,
    ),
    Award("one", N_("Unluckiest dice"), "die", _average, lambda dice: -_luck(dice), True),
    Award("scissors", N_("Scissors"), "cut", lambda it: ngettext("Cut {n} path", "Cut {n} paths", it.total)),
    Award(
        "target",
        N_("So close"),
        "near miss",
        lambda it: ngettext("Was one pip out {n} time", "Was one pip out {n} times", it.count),
    ),
    Award(
        "anchor", N_("Admiral"), "sinking", lambda it: ngettext("Sank {n} ship", "Sank {n} ships", it.count)
    ),
    Award("six", N_("Highest dice"), "die", _average, _luck, True),
    Award(
        "bounce",
        N_("Trick shot"),
        "bank",
        lambda it: ngettext("Bounced off {n} band", "Bounced off {n} bands", it.total),
    ),
    Award("fork", N_("Schemer"), "fork", lambda it: ngettext("Set {n} trap", "Set {n} traps", it.count)),
    Award(
        "cards",
        N_("Card sharp"),
        "cards won",
        lambda it: ngettext("Won {n} game of cards", "Won {n} games of cards", it.count),
    ),
    Award(
        "heart",
        N_("Never gave up"),
        "was cut",
        lambda it: ngettext("Was cut {n} time", "Was cut {n} times", it.count),
    ),
    Award(
        "coin",
        N_("Big spender"),
        "paid",
        lambda it: ngettext("Paid {n} penny", "Paid {n} pennies", it.total),
        lambda it: it.total,
    ),
    Award(
        "shield",
        N_("Brick wall"),
        "block",
        lambda it: ngettext("Blocked {n} line", "Blocked {n} lines", it.count),
    ),
    Award("arrow", N_("Long shot"), "hit", lambda it: _("Hit a sum of {total}", total=it.most), _most),
    Award(
        "castle",
        N_("Fence builder"),
        "obstacle",
        lambda it: ngettext("Drew {n} obstacle", "Drew {n} obstacles", it.count),
    ),
    Award("plus", N_("Big box"), "box", lambda it: _("Wrote {points} in one box", points=it.most), _most),
    Award(
        "waves",
        N_("Fish scarer"),
        "splash",
        lambda it: ngettext("Made {n} splash", "Made {n} splashes", it.count),
    ),
    Award(
        "cross",
        N_("Brave zero"),
        "zero",
        lambda it: ngettext("Gave up {n} box", "Gave up {n} boxes", it.count),
    ),
    Award(
        "five", N_("Dice rattler"), "die", lambda it: ngettext("Threw {n} die", "Threw {n} dice", it.count)
    ),
    Award(
        "spiral",
        N_("Star gazer"),
        "stroke",
        lambda it: _("Drew {length} mm in all", length=it.total),
        lambda it: it.total,
    ),
    Award("tick", N_("Good sport"), "turn", lambda it: _turns(it.count)),
)
# These need no deed, and there are enough of them for the largest party.
_FOR_COMING = (
    ("birds", N_("Good company")),
    ("heart", N_("Heart of gold")),
    ("star", N_("Lucky charm")),
    ("burst", N_("Bright spark")),
    ("equal", N_("Cool head")),
    ("comet", N_("Rising star")),
    ("sack", N_("Secret weapon")),
    ("dish", N_("Guest of honour")),
)


class Given(NamedTuple):
    title: str
    reason: str
    emblem: str


def done_in(home: Home, name: str, night: Night) -> Task[list[Deeds]]:
    """Return what each player did, without what a computer did in a person's place."""
    done = {player.colour: Deeds() for player in night.players}  # Everyone keeps their colour all night.
    persons = {player.colour for player in night.players if player.person}
    for record in (each for each in home.names(saves.RECORDS) if nights.night_of(each) == name):
        game = yield from archive_of(home).summary(record)
        for _seat, member, shares in game.everyone() if game else ():
            own = (share for share in shares if not (share.bot and member.colour in persons))
            for kind, more in (deed for share in own for deed in share.deeds.items()):
                deeds.add(done.get(member.colour, Deeds()), kind, more)
    return [done[player.colour] for player in night.players]


def given(done: Sequence[Deeds]) -> list[Given]:
    """Return a different award for each player. Each goes to the best at it, or the best who has none."""
    won: dict[int, Award] = {}
    for only_the_best in (True, False):
        for award in _AWARDS:
            merits = [award.merit(own.get(award.kind, Sum())) for own in done]
            bar = max(merits) if award.superlative or only_the_best else 0
            worthy = [player for player, merit in enumerate(merits) if player not in won and 0 < merit >= bar]
            if worthy and award not in won.values():
                won[max(worthy, key=merits.__getitem__)] = award
    spare, awarded = iter(_FOR_COMING), []
    for player, own in enumerate(done):
        if earned := won.get(player):
            awarded.append(Given(str(earned.title), earned.reason(own[earned.kind]), earned.emblem))
        else:
            emblem, title = next(spare)
            awarded.append(Given(str(title), _turns(own.get("turn", Sum()).count), emblem))
    return awarded

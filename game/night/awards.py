"""An award for everyone, from what they did during the night."""

from collections.abc import Sequence
from typing import NamedTuple

from game.catalog import GAMES
from game.core.play import deeds
from game.core.play.deeds import TURN, Deeds, Sum
from game.core.play.honours import Award, share_out
from game.core.records.night import Night
from game.core.tasks import Task
from game.core.words import N_, _, ngettext
from game.household.archive import archive_of
from game.storage import nights, saves
from game.storage.home import Home


def _turns(count: int) -> str:
    return ngettext("Took {n} turn", "Took {n} turns", count) if count else _("Cheered the others on")


_GOOD_SPORT = Award("tick", N_("Good sport"), TURN, lambda it: _turns(it.count))
# These awards need no deed, and there are enough of them for the largest party.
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
    """An award as one player receives it."""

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
    """Return a different award for each player. An award goes to the best player who has none yet."""
    # A cup's awards for merely flicking are left out, since a night has its own for everyone who came.
    of_games = dict.fromkeys(award for game in GAMES.values() for award in game.awards if award.rarity > 1)
    won = share_out([*sorted(of_games, key=lambda award: -award.rarity), _GOOD_SPORT], done)
    spare, awarded = iter(_FOR_COMING), []
    for player, own in enumerate(done):
        if earned := won.get(player):
            awarded.append(Given(str(earned.title), earned.reason(own[earned.kind]), earned.emblem))
        else:
            emblem, title = next(spare)
            awarded.append(Given(str(title), _turns(own.get(TURN, Sum()).count), emblem))
    return awarded

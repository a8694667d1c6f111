"""An award for everyone, from what they did during the night."""

from collections.abc import Iterator, Sequence
from itertools import chain
from typing import NamedTuple

from game.catalog import GAMES
from game.core.play import deeds
from game.core.play.deeds import Deeds, Sum
from game.core.play.honours import Award, share_out
from game.core.records.night import Night
from game.core.tasks import Task
from game.core.words import N_, _, listed, ngettext
from game.household.archive import archive_of
from game.storage import nights, saves
from game.storage.home import Home

_ORDINARY = 1  # The rarity of an award that anybody who takes part can earn.
# The titles of last resort. There are enough of them for the largest party.
_FOR_COMING = (
    ("tick", N_("Good sport")),
    ("birds", N_("Good company")),
    ("heart", N_("Heart of gold")),
    ("star", N_("Lucky charm")),
    ("comet", N_("Rising star")),
    ("sack", N_("Secret weapon")),
    ("burst", N_("Life of the party")),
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


def given(night: Night, done: Sequence[Deeds]) -> list[Given]:
    """Return an award for each player. No two have the same title, or the same reason.

    Notable deeds come first. Whoever has none is honoured for how their night went, or for a lesser deed.
    """
    of_games = dict.fromkeys(award for game in GAMES.values() for award in game.awards)
    offered = sorted(of_games, key=lambda award: -award.rarity)
    won = share_out([award for award in offered if award.rarity > _ORDINARY], done)
    awarded = {player: _for_a_deed(award, done[player]) for player, award in won.items()}
    for player in (each.player for each in night.standings if each.player not in won):
        own = done[player]
        earned = [
            each for each in offered if not each.superlative and each.merit(own.get(each.kind, Sum())) > 0
        ]
        candidates = chain(
            _for_the_night(night, player),
            (_for_a_deed(award, own) for award in earned),
            _for_coming(night, player),
        )
        said = {words for award in awarded.values() for words in (award.title, award.reason)}
        unsaid = [each for each in candidates if each.title not in said]
        awarded[player] = min(unsaid, key=lambda each: each.reason in said)  # Namesakes may share a reason.
    return [awarded[player] for player in range(len(done))]


def _for_a_deed(award: Award, own: Deeds) -> Given:
    return Given(str(award.title), award.reason(own[award.kind]), award.emblem)


def _for_the_night(night: Night, player: int) -> Iterator[Given]:
    """Yield the awards that a player's rounds have earned, unless a computer played any of them."""
    if night.games_missed(player):
        yield Given(_("Team manager"), _("Sent a computer in to play"), "sack")
        return
    played = [each for each in night.fixtures if each.points and player in each.seats and not each.bye]
    points = [each.points[each.seats.index(player)] for each in played]
    for fixture in (each for each, own in zip(played, points, strict=True) if own == each.worth):
        if fixture.round == 0:
            yield Given(_("Flying start"), _("Won the first round"), "comet")
        elif fixture.round == night.rounds - 1:
            yield Given(_("Grand finish"), _("Won the last round"), "burst")
        else:
            yield Given(_("Finest hour"), _("Won round {number}", number=fixture.round + 1), "star")
    if len(points) > 1 and all(points):
        yield Given(_("All-rounder"), _("Scored in every round they played"), "tick")
    if player in night.head_starts:
        yield Given(_("Fashionably late"), _("Joined after the night had begun"), "dish")
    for team in (team for each in played for team in each.teams if player in team and len(team) > 1):
        mates = listed([night.players[mate].name for mate in team if mate != player])
        yield Given(_("Team player"), _("Teamed up with {names}", names=mates), "birds")


def _for_coming(night: Night, player: int) -> Iterator[Given]:
    """Yield awards that need no deed. They say how near a player came to a rival, the nearest first."""
    points = {standing.player: standing.points for standing in night.standings}
    own = points.pop(player)
    for rival in sorted(points, key=lambda rival: (abs(points[rival] - own), points[rival])):
        name, gap = night.players[rival].name, abs(points[rival] - own)
        if not gap:
            reason = _("Level on points with {name}", name=name)
            yield Given(_("Neck and neck"), reason, "equal")
        elif own > points[rival]:
            reason = ngettext("{n} point ahead of {name}", "{n} points ahead of {name}", gap, name=name)
        else:
            reason = ngettext("{n} point behind {name}", "{n} points behind {name}", gap, name=name)
        yield from (Given(str(title), reason, emblem) for emblem, title in _FOR_COMING)

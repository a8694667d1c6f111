"""The sentence that tells one person, on their phone, how they stand in the cup."""

from game.core.play.match import Match
from game.core.words import ngettext
from game.games.shooting_stars import cup
from game.games.shooting_stars.rules import Heat
from game.games.shooting_stars.view.arena.commentary import ordinal
from game.storage.people import id_of


def standing_of(person: str, match: Match[Heat]) -> str:
    """Return a person's place and points after a finished heat, or nothing if they have no seat."""
    results, count = cup.results(match), len(match.players)
    for seat, player in enumerate(match.players):
        if not player.bot and id_of(player) == person:
            place, total = ordinal(cup.standings(results, count)[seat]), cup.totals(results, count)[seat]
            return ngettext(
                "You are {place}, with {n} point", "You are {place}, with {n} points", total, place=place
            )
    return ""

"""The words for how a series between two players stands."""

from typing import Any

from game.core.play.match import Match
from game.core.words import facts, ngettext


def standing(match: Match[Any], seat: int) -> str:
    """Describe a seat's wins before this game: in the series, and over all the rematches."""
    series, told = match.series, []
    if series.best_of > 1:
        told.append(ngettext("{n} win in this series", "{n} wins in this series", series.wins[seat]))
    if series.best_of == 1 or any(series.tally):
        told.append(ngettext("{n} won so far", "{n} won so far", series.tally[seat]))
    return facts(*told)

"""What the two-player pad games share: the choice of a series, and how its standing is put."""

from typing import Any

from game.core.play.match import Match
from game.core.words import N_, facts, ngettext
from game.scenes.setup.party import Option

SERIES = Option(
    "best_of",
    N_("Games"),
    {1: N_("One game"), 3: N_("Best of {count}", count=3), 5: N_("Best of {count}", count=5)},
    1,
)


def standing(match: Match[Any], seat: int) -> str:
    """A seat's wins before this game: in the series, and over all the rematches."""
    series, told = match.series, []
    if series.best_of > 1:
        told.append(ngettext("{n} win in this series", "{n} wins in this series", series.wins[seat]))
    if series.best_of == 1 or any(series.tally):
        told.append(ngettext("{n} won so far", "{n} won so far", series.tally[seat]))
    return facts(*told)

"""What the two-player pad games share: the choice of a series, and how its standing is put."""

from typing import Any

from game.core.match import Match
from game.scenes.parts import counted
from game.scenes.party import Option

SERIES = Option("best_of", "Games", {1: "One game", 3: "Best of 3", 5: "Best of 5"}, 1)


def standing(match: Match[Any], seat: int) -> str:
    """A seat's wins before this game: in the series, and over all the rematches."""
    series, facts = match.series, []
    if series.best_of > 1:
        facts.append(f"{counted(series.wins[seat], 'win')} in this series")
    if series.best_of == 1 or any(series.tally):
        facts.append(f"{series.tally[seat]} won so far")
    return " · ".join(facts)

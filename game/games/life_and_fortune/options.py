"""What can be chosen before a match."""

from typing import Annotated

from msgspec import Meta, Struct

from game.core.play.options import Option, numbers
from game.core.words import N_
from game.games.life_and_fortune.sets import Ranking

_PENNIES = Option(
    N_("Rules"),
    {True: N_("Lucky pennies"), False: N_("Paper rules")},
    tips={
        True: N_("Each miss earns a penny, and pennies buy near misses"),
        False: N_("Only exact sums count"),
    },
)
_SETS = Option(N_("Sets to win"), numbers(1, 3), default=1, repeats=True)
_WINNER = Option(
    N_("A set goes to"),
    {"stars": N_("Most stars"), "sum": N_("Most points")},
    tips={"stars": N_("Games won count first, then points"), "sum": N_("Points count first, then games won")},
)


class Options(Struct, frozen=True, omit_defaults=True):
    pennies: Annotated[bool, _PENNIES] = False
    sets_to_win: Annotated[int, Meta(ge=1, le=3), _SETS] = 3
    set_winner: Annotated[Ranking, _WINNER] = "stars"

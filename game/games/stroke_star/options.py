"""What can be chosen before a race."""

from typing import Annotated

from msgspec import Meta, Struct

from game.core.play.options import Option, numbers
from game.core.words import N_, _, ngettext

MOST_OBSTACLES = 5
_CUTTING_ROUNDS = 20


def _obstacles_in_words(count: int) -> str:
    return ngettext("{n} obstacle each", "{n} obstacles each", count) if count else _("No obstacles")


_OBSTACLES = Option(
    N_("Obstacles each"), {None: N_("As usual"), **numbers(0, MOST_OBSTACLES)}, summary=_obstacles_in_words
)
_CUTTING = Option(
    N_("Cutting"),
    {_CUTTING_ROUNDS: N_("Strokes cut paths"), 0: N_("No cutting")},
    note=N_("Off makes a gentler race"),
)


class Options(Struct, frozen=True, omit_defaults=True):
    swap_dots: bool = False
    obstacles: Annotated[Annotated[int, Meta(ge=0, le=MOST_OBSTACLES)] | None, _OBSTACLES] = None
    cutting_rounds: Annotated[int, Meta(ge=0), _CUTTING] = _CUTTING_ROUNDS
    teams: bool = False
    sheltered: tuple[Annotated[int, Meta(ge=0)], ...] = ()  # The seats whose paths cannot be cut.

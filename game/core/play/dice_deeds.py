"""The deeds and the awards that all games with dice share."""

from collections.abc import Iterator
from typing import Any

from game.core.play.deeds import Deed, Sum
from game.core.play.honours import Award
from game.core.play.moves import Played
from game.core.records import entries
from game.core.words import N_, _, ngettext

_FAIR_DIE = 3.5
_ENOUGH_DICE = 10


def dice_deeds(played: Played[Any]) -> Iterator[Deed]:
    faces = entries.thrown(played.move.entry)
    yield from (Deed("die", face) for face in faces)
    if len(set(faces)) == 1:
        yield Deed("all alike", len(faces))


def _luck(dice: Sum) -> float:
    return dice.total / dice.count - _FAIR_DIE if dice.count >= _ENOUGH_DICE else 0


def _average(dice: Sum) -> str:
    return _("Threw {pips:.2f} on average", pips=dice.total / dice.count)


DICE_DEEDS = ("die", "all alike")
DICE_AWARDS = (
    Award(
        "one", N_("Unluckiest dice"), "die", _average, lambda dice: -_luck(dice), superlative=True, rarity=90
    ),
    Award("six", N_("Highest dice"), "die", _average, _luck, superlative=True, rarity=70),
    Award(
        "five",
        N_("Dice rattler"),
        "die",
        lambda it: ngettext("Threw {n} die", "Threw {n} dice", it.count),
        rarity=10,
    ),
)

"""The awards that any race of pencils can give."""

from game.core.play.honours import Award, largest
from game.core.words import N_, _, ngettext

RACE_AWARDS = (
    Award(
        "comet",
        N_("Boldest flick"),
        "stroke",
        lambda it: _("{length} mm in one stroke", length=it.most),
        largest,
        superlative=True,
        rarity=95,
    ),
    Award(
        "scissors",
        N_("Scissors"),
        "cut",
        lambda it: ngettext("Cut {n} path", "Cut {n} paths", it.total),
        rarity=85,
    ),
    Award(
        "bounce",
        N_("Trick shot"),
        "bank",
        lambda it: ngettext("Bounced off {n} band", "Bounced off {n} bands", it.total),
        rarity=65,
    ),
    Award(
        "heart",
        N_("Never gave up"),
        "was cut",
        lambda it: ngettext("Was cut {n} time", "Was cut {n} times", it.count),
        rarity=50,
    ),
    Award(
        "spiral",
        N_("Star gazer"),
        "stroke",
        lambda it: _("Drew {length} mm in all", length=it.total),
        lambda it: it.total,
        rarity=5,
    ),
)

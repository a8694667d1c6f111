"""The trophies and awards of Shooting Stars."""

from game.core.play.honours import Award, Trophy, largest, won
from game.core.words import N_, _, ngettext
from game.flicking.awards import RACE_AWARDS

TROPHIES = (
    Trophy("tick", N_("Home safe"), N_("Get home in a heat."), lambda part: part["home"].count),
    Trophy("star", N_("First home"), N_("Win a heat."), won),
    Trophy(
        "scissors", N_("Still wet"), N_("Cut three times in one heat."), lambda part: part["cut"].total >= 3
    ),
    Trophy(
        "heart",
        N_("Bounce back"),
        N_("Win a heat in which you were cut."),
        lambda part: part.won and part["was cut"].count,
    ),
    Trophy("burst", N_("Cup winner"), N_("Win a cup."), lambda part: part.won_the_cup),
    Trophy(
        "comet",
        N_("Meteor"),
        N_("Win a cup against a hard computer."),
        lambda part: part.won_the_cup and part.against_hard,
    ),
)
AWARDS = (
    *RACE_AWARDS,
    Award(
        "burst",
        N_("Dust collector"),
        "stardust",
        lambda it: ngettext("Gathered stardust {n} time", "Gathered stardust {n} times", it.count),
        rarity=60,
    ),
    Award(
        "birds",
        N_("Homing pigeon"),
        "home",
        lambda it: ngettext("Got home {n} time", "Got home {n} times", it.count),
        rarity=40,
    ),
    Award(
        "tick",
        N_("Cool head"),
        "home",
        lambda it: _("Home in about {seconds} s", seconds=round(it.total / it.count / 1000)),
        lambda it: it.count / it.total if it.total else 0,
        rarity=1,
    ),
    Award(
        "plus",
        N_("Busy pencil"),
        "stroke",
        lambda it: ngettext("Flicked {n} time", "Flicked {n} times", it.count),
        rarity=1,
    ),
    Award(
        "equal",
        N_("Long strides"),
        "stroke",
        lambda it: _("About {length} mm a flick", length=round(it.total / it.count)),
        lambda it: it.total / it.count if it.count else 0,
        rarity=1,
    ),
    Award(
        "star",
        N_("Bright spark"),
        "stroke",
        lambda it: _("Best flick: {length} mm", length=it.most),
        largest,
        rarity=1,
    ),
)

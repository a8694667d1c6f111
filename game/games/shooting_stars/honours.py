"""The trophies and awards of Shooting Stars."""

from game.core.play.honours import Award, Trophy, won
from game.core.words import N_, ngettext
from game.flicking.awards import RACE_AWARDS

# Anybody who flicks can win these, and there are enough of them for the largest field.
_FOR_FLICKING = (
    N_("Busy pencil"),
    N_("Bright spark"),
    N_("Rising star"),
    N_("Cool head"),
    N_("Lucky charm"),
    N_("Good sport"),
)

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
    *(
        Award(
            "plus",
            title,
            "stroke",
            lambda it: ngettext("Flicked {n} time", "Flicked {n} times", it.count),
            rarity=1,
        )
        for title in _FOR_FLICKING
    ),
)

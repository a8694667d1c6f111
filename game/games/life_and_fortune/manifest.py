"""What the menu, the trophy shelf and game night know of The Life and Fortune."""

from game.core.play.dice_deeds import DICE_AWARDS, DICE_DEEDS
from game.core.play.honours import Award, Trophy, largest, won
from game.core.words import N_, _, ngettext
from game.games.life_and_fortune.progress_units import SET
from game.scenes.game_spec import Game
from game.storage.bundled import ART

_TROPHIES = (
    Trophy("heart", N_("Fortune"), N_("Win a match."), won),
    Trophy("arrow", N_("Long shot"), N_("Hit a sum of 28 or more."), lambda part: part["hit"].most >= 28),
    Trophy(
        "sack",
        N_("Big haul"),
        N_("Score 60 in one game of cards."),
        lambda part: part["cards won"].most >= 60,
    ),
    Trophy(
        "coin", N_("Piggy bank"), N_("Pay five pennies for one hit."), lambda part: part["paid"].most >= 5
    ),
    Trophy(
        "cards",
        N_("Four stars"),
        N_("Win four games of cards in one match."),
        lambda part: part["cards won"].count >= 4,
    ),
)
_AWARDS = (
    Award(
        "target",
        N_("So close"),
        "near miss",
        lambda it: ngettext("Was one pip out {n} time", "Was one pip out {n} times", it.count),
        rarity=80,
    ),
    Award(
        "cards",
        N_("Card sharp"),
        "cards won",
        lambda it: ngettext("Won {n} game of cards", "Won {n} games of cards", it.count),
        rarity=55,
    ),
    Award(
        "coin",
        N_("Big spender"),
        "paid",
        lambda it: ngettext("Paid {n} penny", "Paid {n} pennies", it.total),
        lambda it: it.total,
        rarity=45,
    ),
    Award(
        "arrow",
        N_("Long shot"),
        "hit",
        lambda it: _("Hit a sum of {total}", total=it.most),
        largest,
        rarity=35,
    ),
    *DICE_AWARDS,
)

GAME = Game(
    id="life-and-fortune",
    name=N_("The Life and Fortune"),
    tagline=N_("Cards, dice and luck"),
    picture=ART / "life-and-fortune.svg",
    package=__package__,
    seats=range(2, 6),
    best=lambda points: _("{points} in one set", points=points),
    progress=(SET,),
    deeds=(*DICE_DEEDS, "hit", "near miss", "paid", "cards won"),
    trophies=_TROPHIES,
    awards=_AWARDS,
    minutes=3,
    evenings={"long": (5,)},
    brief={"sets_to_win": 1, "pennies": True},
)

"""What the menu, the trophy shelf and game night know of StarGame."""

from game.core.play.dice_deeds import DICE_AWARDS, DICE_DEEDS
from game.core.play.honours import Award, Trophy, largest
from game.core.words import N_, _, ngettext
from game.games.stargame.progress_units import GAME_AND_TURN, TURN
from game.scenes.game_spec import Game
from game.storage.bundled import ART

_TROPHIES = (
    Trophy("five", N_("Five alike"), N_("Score a Star."), lambda part: part["star"].count),
    Trophy("plus", N_("Top shelf"), N_("Earn the bonus."), lambda part: part["bonus"].count),
    Trophy(
        "dish",
        N_("On a plate"),
        N_("Score a Full House or a Large Straight from one throw."),
        lambda part: part["served"].count,
    ),
    Trophy(
        "tick",
        N_("No gaps"),
        N_("Fill every box without a zero."),
        lambda part: part["box"].count >= 13 and not part["zero"].count,
    ),
    Trophy(
        "six",
        N_("High roller"),
        N_("Score {points} in one game.", points=250),
        lambda part: part.feat >= 250,
    ),
    Trophy(
        "burst",
        N_("Supernova"),
        N_("Score {points} in one game.", points=300),
        lambda part: part.feat >= 300,
    ),
)
_AWARDS = (
    Award(
        "star",
        N_("Star catcher"),
        "star",
        lambda it: ngettext("Threw {n} Star", "Threw {n} Stars", it.count),
        rarity=100,
    ),
    Award(
        "plus",
        N_("Big box"),
        "box",
        lambda it: _("Wrote {points} in one box", points=it.most),
        largest,
        rarity=25,
    ),
    Award(
        "cross",
        N_("Brave zero"),
        "zero",
        lambda it: ngettext("Gave up {n} box", "Gave up {n} boxes", it.count),
        rarity=15,
    ),
    *DICE_AWARDS,
)

GAME = Game(
    id="stargame",
    name=N_("StarGame"),
    tagline=N_("Five dice, 13 boxes"),
    picture=ART / "stargame.svg",
    package=__package__,
    seats=range(1, 9),
    best=lambda points: _("{points} in one game", points=points),
    progress=(TURN, GAME_AND_TURN),
    deeds=(*DICE_DEEDS, "box", "zero", "star", "bonus", "served"),
    trophies=_TROPHIES,
    awards=_AWARDS,
    minutes=4,
    evenings={"medium": (4,), "long": (3,)},
)

"""What the menu, the trophy shelf and game night know of Battleship."""

from game.core.play.honours import Award, Trophy, beat_hard, won
from game.core.play.options import BEST_OF_FIVE
from game.core.words import N_, ngettext
from game.games.battleship.progress_units import PLACING, SHOT
from game.scenes.game_spec import Game
from game.storage.bundled import ART

_TROPHIES = (
    Trophy("anchor", N_("Captain"), N_("Sink a whole fleet."), won),
    Trophy(
        "target",
        N_("Bull’s-eye"),
        N_("Hit a ship with your first shot."),
        lambda part: part["first shot"].count,
    ),
    Trophy("sonar", N_("Sonar"), N_("Win in 45 shots or fewer."), lambda part: part.won and part.feat <= 45),
    Trophy(
        "boat",
        N_("Last boat"),
        N_("Win with one ship left."),
        lambda part: part.won and min(part.scores) == 9,
    ),
    Trophy("waves", N_("Sea dog"), N_("Beat a hard computer."), beat_hard),
)
_AWARDS = (
    Award(
        "anchor",
        N_("Admiral"),
        "sinking",
        lambda it: ngettext("Sank {n} ship", "Sank {n} ships", it.count),
        rarity=75,
    ),
    Award(
        "waves",
        N_("Fish scarer"),
        "splash",
        lambda it: ngettext("Made {n} splash", "Made {n} splashes", it.count),
        rarity=20,
    ),
)

GAME = Game(
    id="battleship",
    name=N_("Battleship"),
    tagline=N_("Find the hidden fleet"),
    picture=ART / "battleship.svg",
    package=__package__,
    seats=range(2, 3),
    best=lambda count: ngettext("Won in {n} shot", "Won in {n} shots", count),
    progress=(PLACING, SHOT),
    deeds=("splash", "sinking", "first shot"),
    trophies=_TROPHIES,
    awards=_AWARDS,
    minutes=4,
    evenings={"long": (6,)},
    secret=True,
    series=BEST_OF_FIVE,
)

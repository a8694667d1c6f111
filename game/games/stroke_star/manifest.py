"""What the menu, the trophy shelf and game night know of Stroke Star."""

from game.core.play.honours import Award, Trophy, beat_hard, won
from game.core.words import N_, ngettext
from game.flicking.awards import RACE_AWARDS
from game.games.stroke_star.progress_units import ROUND
from game.scenes.game_spec import Game
from game.storage.bundled import ART

_TROPHIES = (
    Trophy("star", N_("First light"), N_("Win a race."), won),
    Trophy("scissors", N_("Snip"), N_("Cut a rival’s path."), lambda part: part["cut"].count),
    Trophy("birds", N_("Two birds"), N_("Cut two paths with one stroke."), lambda part: part["cut"].most > 1),
    Trophy(
        "bounce",
        N_("Pinball"),
        N_("Bounce off two bands in one stroke."),
        lambda part: part["bank"].most > 1,
    ),
    Trophy("spiral", N_("Short cut"), N_("Jump through a wormhole."), lambda part: part["jump"].count),
    Trophy("comet", N_("Comet"), N_("Win a race against a hard computer."), beat_hard),
)
_AWARDS = (
    *RACE_AWARDS,
    Award(
        "castle",
        N_("Fence builder"),
        "obstacle",
        lambda it: ngettext("Drew {n} obstacle", "Drew {n} obstacles", it.count),
        rarity=30,
    ),
)

GAME = Game(
    id="stroke-star",
    name=N_("Stroke Star"),
    tagline=N_("Flick a pencil to the star"),
    picture=ART / "stroke-star.svg",
    package=__package__,
    seats=range(1, 5),
    best=lambda count: ngettext("Star in {n} round", "Star in {n} rounds", count),
    progress=(ROUND,),
    deeds=("stroke", "cut", "was cut", "jump", "bank", "stardust", "blotted", "obstacle"),
    trophies=_TROPHIES,
    awards=_AWARDS,
    minutes=2,
    evenings={"short": (2,), "medium": (2,), "long": (2, 7)},
    on_a_sky=True,
)

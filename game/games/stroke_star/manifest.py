"""What the menu, the trophy shelf and game night know of Stroke Star."""

from game.core.play.honours import Award, Trophy, beat_hard, largest, won
from game.core.words import N_, _, ngettext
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
        "castle",
        N_("Fence builder"),
        "obstacle",
        lambda it: ngettext("Drew {n} obstacle", "Drew {n} obstacles", it.count),
        rarity=30,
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
    evenings={"short": (3,), "medium": (5,), "long": (2, 7)},
    on_a_sky=True,
)

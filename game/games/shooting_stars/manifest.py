"""What the menu and the trophy shelf know of Shooting Stars."""

from game.core.words import N_, _
from game.games.shooting_stars.honours import AWARDS, TROPHIES
from game.games.shooting_stars.progress_units import HEAT
from game.scenes.game_spec import Game
from game.storage.bundled import ART

GAME = Game(
    id="shooting-stars",
    name=N_("Shooting Stars"),
    tagline=N_("Everybody flicks at once"),
    picture=ART / "shooting-stars.svg",
    package=__package__,
    seats=range(2, 9),
    best=lambda time: _("Home in {seconds:.1f} s", seconds=time / 1000),
    progress=(HEAT,),
    deeds=("stroke", "cut", "was cut", "jump", "bank", "stardust", "blotted", "home"),
    trophies=TROPHIES,
    awards=AWARDS,
    minutes=0.6,
    evenings={"short": (1, 3, 4), "medium": (1, 3, 5), "long": (1, 4, 8)},
    on_a_sky=True,
    real_time=True,
)

from pathlib import Path

from game.core.play.honours import Award, Trophy, won
from game.core.words import N_
from game.scenes.game_spec import Game
from tests.games.matches.progress_units import LEFT

GAME = Game(
    id="matches",
    name=N_("Matches"),
    tagline=N_("Take the last one"),
    picture=Path(__file__).with_name("picture.svg"),
    package=__package__,
    seats=range(2, 3),
    best=str,
    progress=(LEFT,),
    deeds=("took",),
    trophies=(Trophy("star", N_("Last match"), N_("Win a game."), won),),
    awards=(Award("sack", N_("Greedy"), "took", lambda it: f"Took {it.total}", lambda it: it.total),),
    minutes=0.5,
    evenings={"short": (1.5,)},
)

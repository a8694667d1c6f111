"""What the menu, the trophy shelf and game night know of Tic Tac Toe."""

from game.core.play.honours import Award, Trophy, won
from game.core.play.options import BEST_OF_FIVE
from game.core.words import N_, ngettext
from game.games.tic_tac_toe.progress_units import MOVE
from game.scenes.game_spec import Game
from game.storage.bundled import ART

_TROPHIES = (
    Trophy("cross", N_("In a row"), N_("Win a game."), won),
    Trophy("fork", N_("Fork"), N_("Make two threats at once."), lambda part: part["fork"].count),
    Trophy(
        "shield",
        N_("Goalkeeper"),
        N_("Block three lines in one game."),
        lambda part: part["block"].count >= 3,
    ),
    Trophy(
        "equal",
        N_("Stand-off"),
        N_("Draw with a hard computer."),
        lambda part: part.against_hard and part.drew,
    ),
)
_AWARDS = (
    Award(
        "fork",
        N_("Schemer"),
        "fork",
        lambda it: ngettext("Set {n} trap", "Set {n} traps", it.count),
        rarity=60,
    ),
    Award(
        "shield",
        N_("Brick wall"),
        "block",
        lambda it: ngettext("Blocked {n} line", "Blocked {n} lines", it.count),
        rarity=40,
    ),
)

GAME = Game(
    id="tic-tac-toe",
    name=N_("Tic Tac Toe"),
    tagline=N_("Three in a row"),
    picture=ART / "tic-tac-toe.svg",
    package=__package__,
    seats=range(2, 3),
    best=lambda count: ngettext("Won in {n} move", "Won in {n} moves", count),
    progress=(MOVE,),
    deeds=("block", "fork"),
    trophies=_TROPHIES,
    awards=_AWARDS,
    minutes=0.5,
    fewest_turns=2,
    series=BEST_OF_FIVE,
)

"""What the menu, the trophy shelf and game night know of 3D Tic Tac Toe."""

from game.core.play.honours import Part, Trophy, beat_hard, won
from game.core.play.options import series_length
from game.core.words import N_
from game.games.tic_tac_toe import manifest as flat
from game.scenes.game_spec import Game
from game.storage.bundled import ART


def _four_across(part: Part) -> bool:
    return part.options.get("size") == 4


_TROPHIES = (
    Trophy("stack", N_("Deep down"), N_("Win a game."), won),
    Trophy(
        "castle",
        N_("Fortress"),
        N_("Block five lines in one game."),
        lambda part: part["block"].count >= 5,
    ),
    Trophy(
        "grid",
        N_("Four square"),
        N_("Win a game of four across."),
        lambda part: part.won and _four_across(part),
    ),
    Trophy(
        "wizard",
        N_("Big brain"),
        N_("Beat a hard computer at four across."),
        lambda part: beat_hard(part) and _four_across(part),
    ),
)


GAME = Game(
    id="tic-tac-toe-3d",
    name=N_("3D Tic Tac Toe"),
    tagline=N_("Lines through a stack"),
    picture=ART / "tic-tac-toe-3d.svg",
    package=__package__,
    seats=range(2, 3),
    best=flat.GAME.best,
    progress=flat.GAME.progress,
    deeds=flat.GAME.deeds,
    trophies=_TROPHIES,
    awards=flat.GAME.awards,
    minutes=2.5,
    brief={"size": 4},
    fewest_turns=3,
    series=series_length({1: N_("One game"), 2: N_("A pair")}, default=2),
)

"""The list of games. A new one is a folder under games/ and an entry here."""

from game.core.errors import MalformedError
from game.core.words import N_, _, ngettext
from game.games import battleship, life_and_fortune, stargame, stroke_star, tic_tac_toe, tic_tac_toe_3d
from game.scenes.game_spec import Game

GAMES = {
    game.id: game
    for game in (
        Game(
            "stroke-star",
            N_("Stroke Star"),
            N_("Flick a pencil to the star"),
            range(1, 5),
            stroke_star,
            lambda count: ngettext("Star in {n} round", "Star in {n} rounds", count),
            2,
            on_a_sky=True,
        ),
        Game(
            "stargame",
            N_("StarGame"),
            N_("Five dice, 13 boxes"),
            range(1, 9),
            stargame,
            lambda points: _("{points} in one game", points=points),
            4,
        ),
        Game(
            "life-and-fortune",
            N_("The Life and Fortune"),
            N_("Cards, dice and luck"),
            range(2, 6),
            life_and_fortune,
            lambda points: _("{points} in one set", points=points),
            3,
            {"sets_to_win": 1, "pennies": True},
        ),
        Game(
            "battleship",
            N_("Battleship"),
            N_("Find the hidden fleet"),
            range(2, 3),
            battleship,
            lambda count: ngettext("Won in {n} shot", "Won in {n} shots", count),
            4,
            secret=True,
        ),
        Game(
            "tic-tac-toe",
            N_("Tic Tac Toe"),
            N_("Three in a row"),
            range(2, 3),
            tic_tac_toe,
            lambda count: ngettext("Won in {n} move", "Won in {n} moves", count),
            0.5,
            fewest_turns=2,
        ),
        Game(
            "tic-tac-toe-3d",
            N_("3D Tic Tac Toe"),
            N_("Lines through a stack"),
            range(2, 3),
            tic_tac_toe_3d,
            lambda count: ngettext("Won in {n} move", "Won in {n} moves", count),
            2.5,
            {"size": 4},
            best_of=2,
            fewest_turns=3,
        ),
    )
}


def game_called(name: str) -> Game:
    if name not in GAMES:
        raise MalformedError(f"game: {name[:40]!r} is not one of {', '.join(GAMES)}")
    return GAMES[name]

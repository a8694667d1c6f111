"""The list of games. A new one is a folder under games/ and an entry here."""

from game.core.errors import MalformedError
from game.games import battleship, life_and_fortune, stargame, stroke_star, tic_tac_toe, tic_tac_toe_3d
from game.scenes.kit import Game

GAMES = {
    game.id: game
    for game in (
        Game(
            "stroke-star",
            "Stroke Star",
            "Flick a pencil to the star",
            range(2, 3),
            stroke_star,
            "Star in {} rounds",
            2,
            on_a_sky=True,
        ),
        Game("stargame", "StarGame", "Five dice, thirteen boxes", range(1, 9), stargame, "{} in one game", 4),
        Game(
            "life-and-fortune",
            "The Life and Fortune",
            "Cards are life, dice are fortune",
            range(2, 6),
            life_and_fortune,
            "{} in one set",
            3,
            {"sets_to_win": 1},
        ),
        Game(
            "battleship",
            "Battleship",
            "Find the hidden fleet",
            range(2, 3),
            battleship,
            "Won in {} shots",
            4,
            secret=True,
        ),
        Game(
            "tic-tac-toe", "Tic Tac Toe", "Three in a row", range(2, 3), tic_tac_toe, "Won in {} moves", 0.5
        ),
        Game(
            "tic-tac-toe-3d",
            "3D Tic Tac Toe",
            "Three fields, 49 lines",
            range(2, 3),
            tic_tac_toe_3d,
            "Won in {} moves",
            1.5,
            best_of=2,
        ),
    )
}


def game_called(name: str) -> Game:
    if name not in GAMES:
        raise MalformedError(f"game: {name[:40]!r} is not one of {', '.join(GAMES)}")
    return GAMES[name]

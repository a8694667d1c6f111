"""The list of games, in the menu's order. A new game is a folder under games/ and a line here."""

from importlib import import_module

from game.core.errors import MalformedError
from game.scenes.game_spec import Game

_PACKAGES = (
    "game.games.shooting_stars",  # The first has the menu's place of honour.
    "game.games.stroke_star",
    "game.games.stargame",
    "game.games.life_and_fortune",
    "game.games.battleship",
    "game.games.tic_tac_toe",
    "game.games.tic_tac_toe_3d",
)


def manifest_of(package: str) -> Game:
    game: Game = import_module(f"{package}.manifest").GAME
    return game


GAMES = {game.id: game for game in map(manifest_of, _PACKAGES)}


def game_called(name: str) -> Game:
    if name not in GAMES:
        raise MalformedError(f"game: {name[:40]!r} is not one of {', '.join(GAMES)}")
    return GAMES[name]

"""The list of games. A new one is a folder under games/ and an entry here."""

from typing import Any

from game.core.errors import MalformedError
from game.core.rules import Engine
from game.scenes.kit import Game, Screens


def _stroke_star_engine() -> Engine[Any]:
    from game.games.stroke_star.engine import ENGINE

    return ENGINE


def _stroke_star_screens() -> Screens:
    from game.games.stroke_star.screens import SCREENS

    return SCREENS


GAMES = {
    game.id: game
    for game in (
        Game(
            "stroke-star",
            "Stroke Star",
            "Flick a pencil to the star",
            range(2, 3),
            _stroke_star_engine,
            _stroke_star_screens,
            on_a_sky=True,
        ),
    )
}


def game_called(name: str) -> Game:
    if name not in GAMES:
        raise MalformedError(f"game: {name[:40]!r} is not one of {', '.join(GAMES)}")
    return GAMES[name]

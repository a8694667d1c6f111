"""How far a game has come, in figures that any language can put into words."""

from msgspec import Struct
from msgspec.structs import asdict

from game.core.words import N_

_WORDS = {
    "round": N_("Round {number}"),
    "move": N_("Move {number}"),
    "shot": N_("Shot {number}"),
    "placing": N_("Placing ships"),
    "turn": N_("Turn {number} of {last}"),
    "game and turn": N_("Game {game} of {games}, turn {number} of {last}"),
    "set": N_("Set {number}, {cards} Cards"),
}


class Progress(Struct, frozen=True, omit_defaults=True):
    unit: str
    number: int = 0
    last: int = 0
    game: int = 0
    games: int = 0
    cards: int = 0

    @property
    def words(self) -> str:
        """Empty for a unit that this release does not know."""
        return _WORDS[self.unit].filled(**asdict(self)) if self.unit in _WORDS else ""

    @property
    def english(self) -> str:
        """As a record holds it for other programs."""
        words = _WORDS[self.unit].message.format(**asdict(self))
        return words[0].lower() + words[1:]

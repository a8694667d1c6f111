"""The names and faces that players have until they choose their own."""

from typing import NamedTuple

from game.core.records.record import Level, Player

SEAT_NAMES = ("Red", "Blue", "Green", "Orange", "Violet", "Teal", "Pink", "Grey")
_BY_COLOUR = ("fox", "bear", "owl", "rabbit", "cat", "frog", "koala", "pig")
FACES = (*_BY_COLOUR, "panda", "dog", "mouse", "penguin", "chick", "lion")


class Character(NamedTuple):
    """A computer player's name and face."""

    name: str
    face: str


def _cast(names: str, faces: str) -> tuple[Character, ...]:
    return tuple(map(Character, names.split(), faces.split()))


# Each level's characters, by seat. Easy ones are toddlers, medium ones sailors, and hard ones wizards named
# after stars.
CAST: dict[Level, tuple[Character, ...]] = {
    "easy": _cast("Dot Pip Bean Momo Bibi Tuk Nib Lulu", "mouse chick pig rabbit frog panda koala dog"),
    "medium": _cast(
        "Marco Nemo Coral Sinbad Marina Finn Pearl Jonas", "dog penguin cat bear frog panda pig mouse"
    ),
    "hard": _cast("Rigel Vega Mira Altair Deneb Sirius Lyra Castor", "owl lion fox cat bear dog panda koala"),
}


def default_name(seat: int, bot: Level | None) -> str:
    return CAST[bot][seat].name if bot else SEAT_NAMES[seat]


def default_face(player: Player, seat: int) -> str:
    if not player.bot:
        return _BY_COLOUR[player.colour_at(seat) % len(_BY_COLOUR)]
    cast = CAST[player.bot]
    return next((each for each in cast if each.name == player.name), cast[seat % len(cast)]).face

"""The household's roster."""

from game.core.documents import Document
from game.core.record import Count, FlickStyle, Grade, Hand, Player
from game.storage.home import Home

MOST_PEOPLE = 40


class Person(Document, frozen=True):
    FORMAT = 1

    format: int
    name: str
    colour: Count = 0
    shape: Count = 0
    pencil: Grade = "HB"
    steady: Hand | None = None  # Missing in older files, from when each lineup kept the pencil and the hand.
    flick: FlickStyle | None = None

    def player(self, key: str) -> Player:
        return Player(
            self.name, None, self.colour, self.pencil, self.steady or 0, self.shape, key, self.flick
        )


def roster(home: Home) -> dict[str, Person]:
    """By a key that outlasts any change of name, in the order that they joined."""
    found = {
        name.removeprefix("people/").removesuffix(".json"): home.load(name, Person)
        for name in home.names("people")
    }
    return {key: person for key, person in reversed(found.items()) if person}


def file_of(key: str) -> str:
    return f"people/{key}.json"

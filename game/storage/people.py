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
    face: str = ""
    hints: bool | None = None

    def player(self, key: str) -> Player:
        looks = self.name, None, self.colour, self.pencil, self.steady or 0, self.shape
        return Player(*looks, key, self.flick, self.face, hints=self.hints)


def roster(home: Home) -> dict[str, Person]:
    """By a key that outlasts any change of name, in the order that they joined."""
    found = {
        name.removeprefix("people/").removesuffix(".json"): home.load(name, Person)
        for name in home.names("people")
    }
    return {key: person for key, person in reversed(found.items()) if person}


def file_of(key: str) -> str:
    return f"people/{key}.json"

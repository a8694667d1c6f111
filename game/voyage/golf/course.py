"""The holes of a book or a chapter, and each party's card for them."""

from collections.abc import Sequence
from dataclasses import dataclass

from game.core.records.record import Player
from game.storage import files
from game.storage.home import Home
from game.voyage.chapters import Chapter, Stop
from game.voyage.golf.round import Round
from game.voyage.journeys import journeys
from game.voyage.journeys.journeys import GolfCard, Play


@dataclass(frozen=True)
class Course:
    name: str
    holes: tuple[Stop, ...]
    key: str  # What its cards are filed under. It stays the same when the holes change.

    @classmethod
    def of_book(cls, chapter: Chapter, book_file: str) -> "Course":
        return cls(chapter.name, holes_among(chapter.stops), book_file)

    @classmethod
    def of_the_voyage(cls, chapter: Chapter) -> "Course":
        """Return the course on a chapter of the Voyage. It leaves out the hard stops that medals open."""
        holes = holes_among([stop for stop in chapter.stops if not stop.page.medals])
        return cls(chapter.name, holes, holes[0].key)

    def round_of(self, home: Home, golfers: tuple[Player, ...]) -> Round:
        return Round(self.holes, golfers, home.load(card_file(golfers, self.key), GolfCard) or GolfCard())

    def note(self, home: Home, golfers: tuple[Player, ...], hole: Stop, golfer: Player, play: Play) -> Round:
        """Add a play to the card as it is on disk, where another running copy may have written on it."""
        played = self.round_of(home, golfers).noted(hole, golfer, play)
        home.store(card_file(golfers, self.key), played.card)
        return played

    def begin_again(self, home: Home, golfers: tuple[Player, ...]) -> None:
        """Give a party a blank card, unless another running copy has begun their next round already."""
        if not self.round_of(home, golfers).up:
            home.store(card_file(golfers, self.key), GolfCard())


def holes_among(stops: Sequence[Stop]) -> tuple[Stop, ...]:
    return tuple(stop for stop in stops if stop.page.par)


def card_file(party: Sequence[Player], course_key: str) -> str:
    return f"{journeys.folder_of(party)}/golf-{files.version(course_key.encode())}.json"

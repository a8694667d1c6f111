"""Whose medals a change to a book would take off its map."""

from game.sky.library.books import Book
from game.storage.home import Home
from game.voyage.chapters import chapter_of
from game.voyage.journeys import journeys
from game.voyage.journeys.journeys import Journey
from game.voyage.journeys.party import as_they_are_now


def losers(home: Home, before: Book, after: Book) -> list[str]:
    """Return the names of all who have a medal in the book as it was that they would lack afterwards."""
    stops = chapter_of(before).stops, chapter_of(after).stops

    def loses(journey: Journey) -> bool:
        had, has = (
            {(stop.key, medal) for stop in each for medal in stop.visit(journey).medals} for each in stops
        )
        return not had <= has

    parties = (as_they_are_now(home, each.party) for each in journeys.everybodys(home) if loses(each))
    return list({member.person: member.name for party in parties for member in party}.values())

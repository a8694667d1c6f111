"""Books as chapters of stops, and which stops are open."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date

from game.sky.model import Sky
from game.storage import books
from game.storage.books import Book, Page
from game.storage.journeys import VOYAGE, Journey, Visit
from game.storage.practice import course_of

_OPEN_AHEAD = 2  # So that one stop holds nobody up.


@dataclass(frozen=True, eq=False)
class Stop:
    key: str
    page: Page

    def visit(self, journey: Journey) -> Visit:
        return journey.visits.get(self.key, Visit())


@dataclass(frozen=True, eq=False)
class Chapter:
    name: str
    idea: str
    stops: tuple[Stop, ...]

    def is_done(self, journey: Journey) -> bool:
        return all(stop.page.medals or stop.visit(journey).done for stop in self.stops)


def voyage() -> list[Chapter]:
    return [
        Chapter(book.name, book.idea, tuple(Stop(f"{VOYAGE}/{page.id}", page) for page in book.pages))
        for book in books.voyage()
    ]


def chapter_of(book: Book) -> Chapter:
    """What was won on a page stays with it when the book is renamed, or put in another order."""
    keys = (
        f"book/{course_of(page.sky)}/{'solo' if page.par else page.task or 'race'}" for page in book.pages
    )
    return Chapter(book.name, book.idea, tuple(map(Stop, keys, book.pages)))


def tonight(day: date, sky: Sky, par: int) -> Stop:
    return Stop(f"tonight/{day}", Page(par=par, sky=sky))


def stops_in(chapters: Sequence[Chapter]) -> list[Stop]:
    return [stop for chapter in chapters for stop in chapter.stops]


def medals_won(chapters: Sequence[Chapter], journey: Journey) -> int:
    return sum(len(stop.visit(journey).medals) for stop in stops_in(chapters))


def open_stops(chapters: Sequence[Chapter], journey: Journey) -> list[Stop]:
    """Those that are done and the next two. An extra needs its medals, and the stop before it to be open."""
    medals, ahead, opened, reached = medals_won(chapters, journey), 0, [], True
    for stop in stops_in(chapters):
        if not stop.page.medals:
            done = stop.visit(journey).done
            reached, ahead = done or ahead < _OPEN_AHEAD, ahead + (not done)
        if reached and medals >= stop.page.medals:
            opened.append(stop)
    return opened


def up_next(chapters: Sequence[Chapter], journey: Journey, after: Stop | None = None) -> Stop | None:
    """The first open stop that is not done, looking on from `after` and then from the beginning."""
    opened = open_stops(chapters, journey)
    start = opened.index(after) + 1 if after in opened else 0
    waiting = (stop for stop in opened[start:] + opened[:start] if not stop.visit(journey).done)
    return next((stop for stop in waiting if stop is not after), None)

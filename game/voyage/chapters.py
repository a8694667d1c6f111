"""Books as chapters of stops, and which stops are open."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import count

from msgspec.structs import replace

from game.sky.library import books
from game.sky.library.bests import course_hash
from game.sky.library.books import Book, Page
from game.voyage.journeys.journeys import MEDALS, TONIGHT, VOYAGE, Journey, Visit
from game.voyage.stops import within_reach

_OPEN_AHEAD = 2  # This many unfinished stops are open, so that no single stop holds anybody up.
# By their numbers, the Voyage's chapters that branch off, and the chapter that each of them follows.
_BRANCHES = {7: 1}
_REPEAT = "repeat-"  # The prefix of the id of a page that repeats an earlier page of its book.


@dataclass(frozen=True, eq=False)
class Stop:
    """A page of a book, with the key under which a journey stores its progress there."""

    key: str
    page: Page

    def visit(self, journey: Journey) -> Visit:
        """Return what a journey has done here. The par medal follows from its best run and this par.

        Only the Voyage's own stops and the daily skies keep a par medal that their par would no longer give.
        """
        visit = journey.visits.get(self.key, Visit())
        if not (self.page.par and visit.flicks):
            return visit
        keeps_par = self.key.startswith((f"{VOYAGE}/", f"{TONIGHT}/"))
        won = {medal for medal in visit.medals if medal != "par" or keeps_par}
        if visit.flicks <= self.page.par:
            won.add("par")
        return replace(visit, medals=tuple(medal for medal in MEDALS if medal in won))


@dataclass(frozen=True, eq=False)
class Chapter:
    name: str
    idea: str
    stops: tuple[Stop, ...]
    follows: int | None = None  # If it is a branch, the number of the chapter after which it opens.

    def is_done(self, journey: Journey) -> bool:
        return all(stop.page.medals or stop.visit(journey).done for stop in self.stops)


def voyage() -> list[Chapter]:
    return [
        Chapter(
            book.name,
            book.idea,
            tuple(Stop(f"{VOYAGE}/{page.id}", page) for page in book.pages),
            _BRANCHES.get(number),
        )
        for number, book in enumerate(books.voyage(), 1)
    ]


def chapter_of(book: Book) -> Chapter:
    """Return a book of the players' own as a chapter, whose first page is always open.

    What was won on a page stays with it when the book is renamed, or put in another order.
    """
    first, *rest = told_apart(book.pages)
    pages = within_reach([replace(first, medals=0), *rest])
    return Chapter(book.name, book.idea, tuple(Stop(_key_of(page), page) for page in pages))


def course_key(page: Page) -> str:
    """Return a key that is the same for all pages that play alike, in any book."""
    return f"book/{course_hash(page.sky)}/{'solo' if page.par else page.task or 'race'}"


def told_apart(pages: Sequence[Page]) -> tuple[Page, ...]:
    """Give an id to each page that plays like an earlier one, so that it has medals of its own."""
    keys = [_key_of(page) for page in pages]
    taken, told = set(keys), []
    for number, page in enumerate(pages):
        ids = (replace(page, id=f"{_REPEAT}{repeat}") for repeat in count(2))
        repeats = keys[number] in keys[:number]
        told.append(next(each for each in ids if _key_of(each) not in taken) if repeats else page)
        if repeats:
            taken.add(_key_of(told[-1]))
    return tuple(told)


def _key_of(page: Page) -> str:
    return f"{course_key(page)}/{page.id}" if page.id.startswith(_REPEAT) else course_key(page)


def stops_in(chapters: Sequence[Chapter]) -> list[Stop]:
    return [stop for chapter in chapters for stop in chapter.stops]


def medals_won(chapters: Sequence[Chapter], journey: Journey) -> int:
    return sum(len(stop.visit(journey).medals) for stop in stops_in(chapters))


def open_stops(chapters: Sequence[Chapter], journey: Journey) -> list[Stop]:
    """Return the stops that are open along the main route or along a branch, in the chapters' order."""
    routes = [[chapter for chapter in chapters if not chapter.follows]]
    routes += [[*chapters[: chapter.follows], chapter] for chapter in chapters if chapter.follows]
    medals = medals_won(chapters, journey)
    opened = {stop for route in routes for stop in _open_along(route, journey, medals)}
    return [stop for stop in stops_in(chapters) if stop in opened]


def _open_along(route: Sequence[Chapter], journey: Journey, medals: int) -> list[Stop]:
    """Return a route's stops that are done and the next two.

    An extra stop is open once its medals are won and the stop before it is open.
    """
    ahead, opened, reached = 0, [], True
    for stop in stops_in(route):
        if not stop.page.medals:
            done = stop.visit(journey).done
            reached, ahead = done or ahead < _OPEN_AHEAD, ahead + (not done)
        if reached and medals >= stop.page.medals:
            opened.append(stop)
    return opened


def up_next(chapters: Sequence[Chapter], journey: Journey, after: Stop | None = None) -> Stop | None:
    """Return the first open stop that is not done, looking on from `after` and then from the beginning."""
    opened = open_stops(chapters, journey)
    start = opened.index(after) + 1 if after in opened else 0
    waiting = (stop for stop in opened[start:] + opened[:start] if not stop.visit(journey).done)
    return next((stop for stop in waiting if stop is not after), None)

"""Books: skies in order, in one file. The Voyage's chapters are books too."""

from functools import cache
from typing import Annotated, Any, Literal

from msgspec import Meta, Struct

from game.core import documents
from game.core.documents import Document
from game.core.errors import MalformedError, RefusedError
from game.core.records.record import RECORD_BYTES, Count, Grade, Level
from game.core.words import _, alphabetical
from game.sky.model import Sky, read_sky
from game.storage import files
from game.storage.bundled import MAPS
from game.storage.home import Home
from game.storage.names import stem_for

MOST_PAGES = 36
HIGHEST_PAR = 99
LONGEST_LOG = 400
OWN = "books"

Log = Annotated[tuple[str, ...], Meta(max_length=LONGEST_LOG)]
Challenge = Literal["cut", "hold"]


class Rival(Struct, frozen=True, omit_defaults=True):
    name: str
    level: Level = "easy"
    pencil: Grade = "HB"
    face: str = ""
    style: str = ""  # A sentence about how the rival plays.
    obstacles: Annotated[int, Meta(ge=0, le=5)] = 3  # How many obstacles each side has.


class Page(Struct, frozen=True, omit_defaults=True, kw_only=True):
    """One sky of a book. It is played alone if it has a par, or else as a race or task against a rival."""

    id: str = ""  # A stable id, so that what was won on the page outlasts a change to its sky.
    par: Annotated[int, Meta(ge=1, le=HIGHEST_PAR)] | None = None
    rival: Rival | None = None
    task: Challenge | None = None
    log: Log = ()  # What has happened before the task.
    route: Log = ()  # The moves of a good way to play the page.
    medals: Count = 0  # How many medals unlock the page. A page that needs any is an extra.
    sky: Sky


class Book(Document, frozen=True, omit_defaults=True, kw_only=True):
    FORMAT = 2

    format: int
    name: str
    idea: str = ""
    pages: Annotated[tuple[Page, ...], Meta(min_length=1)]


def is_book(document: object) -> bool:
    """Whether a document is meant as a book rather than a sky, however faulty it is."""
    return isinstance(document, dict) and "pages" in document and "outline" not in document


def read_book(document: Any) -> Book:
    """Return the book in a document, checking its form but not whether its pages can be played."""
    if is_book(document) and document.get("format") == Book.FORMAT:
        pages = documents.convert(document["pages"], list[dict[str, Any]], "pages")
        if len(pages) > MOST_PAGES:
            cause = _("there are {count:,} and the limit is {limit:,}", count=len(pages), limit=MOST_PAGES)
            raise MalformedError(f"pages: {cause}")
        document = document | {"pages": [_with_its_sky(page, number) for number, page in enumerate(pages)]}
    book = documents.typed(document, Book)
    for number, page in enumerate(book.pages):
        if not (page.par or page.rival):
            raise MalformedError(f"pages[{number}]: " + _("expected a par, or a rival"))
    return book


def _with_its_sky(page: dict[str, Any], number: int) -> dict[str, Any]:
    return page | {"sky": read_sky(page["sky"], f"pages[{number}].sky")} if "sky" in page else page


@cache
def voyage() -> tuple[Book, ...]:
    return tuple(read_book(files.read(path)) for path in sorted((MAPS / "voyage").glob("*.json")))


def own(home: Home) -> dict[str, Book]:
    """Return the players' own books by file name, in the order of their titles."""
    found = {}
    for name in home.names(OWN):
        try:
            found[name] = read_book(home.read(name))
        except (OSError, RefusedError) as error:
            home.warn(_("{name} cannot be opened ({cause}).", name=name, cause=files.cause(error)))
    return dict(sorted(found.items(), key=lambda pair: (alphabetical(pair[1].name), pair[0])))


def encode(book: Book) -> bytes:
    """Return a book's file, indented if there is room. Raise if it would be too large to open again."""
    for layout in (documents.encode, documents.compact):
        if len(data := layout(book)) <= RECORD_BYTES:
            return data
    raise MalformedError(_("larger than the limit of {limit} MB", limit=RECORD_BYTES // 2**20))


def keep(home: Home, book: Book, name: str = "", original: bytes = b"", over: str | None = None) -> str:
    """Save the book over one of the players' own, or as a new one, and return its file's name.

    An imported book is stored as its `original` file, so that whatever could be opened can be kept.
    `over` is as for `Home.store`.
    """
    data = original or encode(book)
    name = name or f"{OWN}/{stem_for(book.name)}.json"
    return home.store(name, book, over=over, encode=lambda _book: data)

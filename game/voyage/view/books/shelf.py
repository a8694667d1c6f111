"""The household's own books, and the map of one."""

from collections.abc import Iterator
from functools import partial
from itertools import chain, count

from msgspec.structs import replace
from pygame import FRect

from game.core.errors import RefusedError
from game.core.words import _, named, ngettext
from game.scenes import parts
from game.scenes.dialogs.browser import Browser
from game.scenes.dialogs.question import Question
from game.sky.library import books
from game.sky.library.books import Book
from game.sky.library.skies import NAME_LETTERS
from game.sky_view.thumbnails import Thumbnails
from game.ui import theme
from game.ui.app import App
from game.ui.layout import MARGIN, STAGE, grid
from game.ui.phone.panels import Choice, Choices, Panel
from game.ui.render import backdrops
from game.ui.render.canvas import Canvas
from game.ui.scene import Scene
from game.ui.widgets import flow
from game.ui.widgets.basic import Button, Tile, Widget, choice
from game.ui.widgets.pager import Pager
from game.voyage.chapters import chapter_of
from game.voyage.golf.course import Course
from game.voyage.view.books.binder import Binder
from game.voyage.view.golf.scorecard import golf_button
from game.voyage.view.star_map import StarMap

_SHELF = FRect(MARGIN, 140, STAGE.w - 2 * MARGIN, 800)
_TILES = grid(_SHELF, 4, 2, 24)


def import_book(app: App, book: Book, original: bytes = b"") -> None:
    """Shelve a book and open it, asking first if it is another version of one on the shelf."""
    shelved = books.own(app.home)

    def shelve(book: Book, name: str = "", original: bytes = b"") -> None:
        try:
            name = books.keep(app.home, book, name, original, over="")  # No file has that name just now.
        except RefusedError as error:
            app.notify(_("That would make the book {cause}.", cause=error))
            return
        app.notify(_("{name} is now among Our books, in The Voyage.", name=book.name[:40]))
        app.push(BookMap(app, name, book))

    def take_the_place_of(name: str) -> None:
        if app.home.bin(name):
            shelve(book, name, original)

    if same := [name for name, own in shelved.items() if own == book]:
        app.push(BookMap(app, same[0], book))
    elif name := _version_among(shelved, book):
        title = _("You already have {name}", name=shelved[name].name[:NAME_LETTERS])
        detail = _(
            "This file holds another version. If it replaces yours, yours goes to the folder called deleted."
        )
        question = Question(app, title, detail, _("Replace"), _("Cancel"), partial(take_the_place_of, name))
        app.push(question.or_rather(_("Keep both"), partial(shelve, _named_apart(book, shelved))))
    else:
        shelve(book, original=original)


def _version_among(shelved: dict[str, Book], book: Book) -> str:
    """Return the file of a shelved book that has this book's name or, failing that, the same skies."""
    skies = {page.sky for page in book.pages}
    namesakes = [name for name, own in shelved.items() if own.name.casefold() == book.name.casefold()]
    renamed = [name for name, own in shelved.items() if {page.sky for page in own.pages} == skies]
    return next(iter(namesakes + renamed), "")


def _named_apart(book: Book, shelved: dict[str, Book]) -> Book:
    """Return the book under a name that no shelved book has, adding a number if necessary."""
    taken = {own.name.casefold() for own in shelved.values()}
    names = chain([book.name], (f"{book.name[: NAME_LETTERS - 4]} {number}" for number in count(2)))
    return replace(book, name=next(name for name in names if name.casefold() not in taken))


class BookMap(StarMap):
    def __init__(self, app: App, file: str, book: Book) -> None:
        super().__init__(app, [chapter_of(book)], "books")
        self._file = file

    def more(self) -> list[Button]:
        return [golf_button(self.app, Course.of_book(self.chapter, self._file))]


class BookShelf(Scene):
    open_to_phones = True

    def __init__(self, app: App, *, binding: bool = False) -> None:
        """If `binding` is set, a chosen book opens for editing instead of for play."""
        super().__init__(app)
        self.binding, self.thumbnails = binding, Thumbnails()
        self.books: dict[str, Book] = {}
        self.pager: Pager[str] = Pager([], len(_TILES))

    def enter(self) -> None:
        self.books = books.own(self.app.home)
        self.pager.items = list(self.books)

    def widgets(self) -> Iterator[Widget]:
        app = self.app
        for rect, name in zip(_TILES, self.pager.shown, strict=False):
            book = self.books[name]
            yield Tile(name, book.name, partial(self._open, name), partial(self._draw_cover, book), rect=rect)
        browse = partial(Browser, app, _("Import a book"), (".json",), app.navigator.open_file)
        modes = {False: _("Play one"), True: _("Change one")}
        yield from choice(
            FRect(STAGE.w - MARGIN - 520, 44, 520, 60),
            "binding",
            modes,
            self.binding,
            partial(setattr, self, "binding"),
        )
        yield from flow.bar(
            [Button("back", _("Back"), self.back)],
            [
                *self.pager.buttons(parts.FOOT_LINE),
                Button("import-a-book", _("Import a book"), lambda: app.push(browse()), for_phones=False),
                Button(
                    "new-book",
                    _("New book"),
                    lambda: app.push(Binder(app, "", None)),
                    main=not self.books,
                    for_phones=False,
                ),
            ],
            parts.FOOT_LINE,
        )

    def phone_panel(self, person: str) -> Panel:
        """A phone can only play a book, even while the mouse is set to change one."""
        own = (
            Choice(name, named(self.books[name].name), partial(self._play, name)) for name in self.pager.shown
        )
        return Panel(_("Our books"), (Choices((*own, *self.phone_choices())),))

    def update(self, seconds: float) -> bool:
        return super().update(seconds) | self.thumbnails.update()

    def draw(self, canvas: Canvas) -> None:
        backdrops.night(canvas)
        parts.heading(canvas, _("Our books"), _("A book is skies in order, each with a par"))
        if not self.books:
            words = _("Make one from your own skies and the game’s, or drop a friend’s on the window.")
            canvas.text(words, _SHELF.center, theme.ASIDE, theme.MIST, "center", width=_SHELF.w)

    def _open(self, name: str) -> None:
        if self.binding:
            self.app.push(Binder(self.app, name, self.books[name]))
        else:
            self._play(name)

    def _play(self, name: str) -> None:
        self.app.push(BookMap(self.app, name, self.books[name]))

    def _draw_cover(self, book: Book, canvas: Canvas, rect: FRect) -> None:
        pages = ngettext("{n} page", "{n} pages", len(book.pages))
        self.thumbnails.draw(replace(book.pages[0].sky, name=book.name), pages, canvas, rect)

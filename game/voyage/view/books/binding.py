"""The book that is being made. Each change is saved at once, after a question if it would cost something."""

from collections.abc import Sequence

from msgspec.structs import replace

from game.core.errors import RefusedError
from game.core.words import _, listed, ngettext
from game.scenes.dialogs.question import Question
from game.sky.library import books
from game.sky.library.books import MOST_PAGES, Book, Page
from game.sky.library.skies import NAME_LETTERS
from game.ui.app import App
from game.ui.widgets.basic import Action
from game.voyage.chapters import told_apart
from game.voyage.making.losses import losers

_MOST_NAMES = 4


class Binding:
    """A book's pages, which of them is chosen, and its file. A book with no page has no file."""

    def __init__(self, app: App, file: str, book: Book | None) -> None:
        self.app, self.file, self.chosen = app, file, 0
        self.book = book and replace(book, pages=told_apart(book.pages))
        self.title = book.name if book else _("Our book")

    @property
    def pages(self) -> tuple[Page, ...]:
        return self.book.pages if self.book else ()

    @property
    def page(self) -> Page:
        return self.pages[self.chosen]

    def add(self, page: Page) -> None:
        self._save([*self.pages, page], len(self.pages))

    def change(self, page: Page, then: Action = lambda: None, warning: str = "") -> None:
        """Put a page in the chosen one's place, and call `then` once it is saved.

        If there is a `warning`, or somebody would lose a medal, ask first and offer to keep both pages.
        """
        before, after = self.pages[: self.chosen], self.pages[self.chosen + 1 :]

        def instead() -> None:
            if self._save([*before, page, *after], self.chosen):
                then()

        def as_well() -> None:
            if self._save([*before, self.page, replace(page, id=""), *after], self.chosen + 1):
                then()

        if not (detail := " ".join(filter(None, (warning, self._loss([*before, page, *after]))))):
            instead()
            return
        question = Question(self.app, _("Replace the page?"), detail, _("Replace"), _("Cancel"), instead)
        has_room = len(self.pages) < MOST_PAGES
        self.app.push(question.or_rather(_("Keep both"), as_well) if has_room else question)

    def move(self, step: int) -> None:
        pages = list(self.pages)
        pages.insert(self.chosen + step, pages.pop(self.chosen))
        self._save(pages, self.chosen + step)

    def ask_to_remove(self) -> None:
        pages = [*self.pages[: self.chosen], *self.pages[self.chosen + 1 :]]
        goes = _("{sky} goes from this book.", sky=self.page.sky.name[:NAME_LETTERS])
        detail = f"{goes} {self._loss(pages)}".strip()

        def remove() -> None:
            self._save(pages, max(self.chosen - 1, 0))

        self.app.push(Question(self.app, _("Take the page out?"), detail, _("Remove"), _("Keep"), remove))

    def rename(self, title: str) -> None:
        self.title = title
        if self.pages:
            self._save(self.pages, self.chosen)

    def _book_of(self, pages: Sequence[Page]) -> Book:
        idea = self.book.idea if self.book else ""
        return Book(format=Book.FORMAT, name=self.title, idea=idea, pages=told_apart(pages))

    def _loss(self, pages: Sequence[Page]) -> str:
        """Return a sentence about who would lose medals if the book had these pages, or "" if nobody."""
        names = losers(self.app.home, self._book_of(self.pages), self._book_of(pages))
        if len(names) > _MOST_NAMES:
            return ngettext(
                "{n} player would lose medals won on this page.",
                "{n} players would lose medals won on this page.",
                len(names),
            )
        return _("Medals won on this page by {names} would be lost.", names=listed(names)) if names else ""

    def _save(self, pages: Sequence[Page], chosen: int) -> bool:
        book = self._book_of(pages)
        try:
            self.file = books.keep(self.app.home, book, self.file)
        except RefusedError as error:
            self.app.notify(_("That would make the book {cause}.", cause=error))
            return False
        self.book, self.chosen = book, chosen
        return True

"""Making a book: gathering skies, ordering them, setting pars, and sharing it."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from msgspec.structs import replace
from pygame import FRect

from game.core.errors import RefusedError
from game.core.play.match import Match
from game.core.words import _, ngettext
from game.games.stroke_star.par import par
from game.games.stroke_star.rules import Race
from game.games.stroke_star.solo import flicks_made
from game.games.stroke_star.view.setup.sky_picker import AllSkies
from game.scenes import parts
from game.scenes.dialogs.browser import tell_of_export
from game.scenes.dialogs.naming import Naming
from game.scenes.dialogs.question import Question
from game.scenes.mode import Mode
from game.sky.checks import require_playable
from game.sky.library import books, skies
from game.sky.library.books import HIGHEST_PAR, MOST_PAGES, Book, Page
from game.sky.library.skies import NAME_LETTERS, Offer
from game.sky.model import Sky
from game.sky_view.thumbnails import Thumbnails
from game.ui import theme
from game.ui.app import App
from game.ui.layout import MARGIN, grid, rows
from game.ui.render import backdrops
from game.ui.render.canvas import Canvas
from game.ui.scene import Scene
from game.ui.widgets import flow
from game.ui.widgets.basic import Button, Tile, Widget
from game.ui.widgets.pager import Pager
from game.voyage import stops
from game.voyage.chapters import told_apart
from game.voyage.journeys.party import party_at
from game.voyage.view.table.mode import StopMode
from game.voyage.view.table.stop_hud import StopHud

_PAGES = FRect(MARGIN, 140, 1400, 800)
_TILES = grid(_PAGES, 4, 3, 20)
_SIDE = rows(FRect(_PAGES.right + MARGIN, 140, 376, 800), 10, 14)


class Binder(Scene):
    """The screen that edits a book. Every change is saved at once, but a book with no page has no file."""

    def __init__(self, app: App, name: str, book: Book | None) -> None:
        super().__init__(app)
        self.file, self.chosen = name, 0
        self.book = book and replace(book, pages=told_apart(book.pages))
        self.title = book.name if book else _("Our book")
        self.thumbnails, self.pager = Thumbnails(), Pager[int](range(len(self.pages)), len(_TILES))
        self._picked: Sky | None = None

    @property
    def pages(self) -> tuple[Page, ...]:
        return self.book.pages if self.book else ()

    def enter(self) -> None:
        """Have a computer find the first par for the sky that was just picked, if there is one."""
        if sky := self._picked:
            self._picked = None
            self.after_task(par(sky), partial(self._append, sky))

    def _append(self, sky: Sky, flicks: int | None) -> None:
        if flicks:
            self._put(len(self.pages), Page(par=min(flicks, HIGHEST_PAR), sky=sky))
            return
        detail = _("The computer could not finish this sky. Reach the star yourself to add it.")
        play = partial(self._play, len(self.pages), Page(sky=sky))
        self.app.push(
            Question(self.app, _("This sky has no par yet"), detail, _("Play for par"), _("Cancel"), play)
        )

    def widgets(self) -> Iterator[Widget]:
        for rect, number in zip(_TILES, self.pager.shown, strict=False):
            page, pick = self.pages[number], partial(setattr, self, "chosen", number)
            paint = partial(self.thumbnails.draw, page.sky, _("Par {par}", par=page.par) if page.par else "")
            yield Tile(f"page-{number + 1}", page.sky.name, pick, paint, number == self.chosen, rect=rect)
        for rect, button in zip(_SIDE, self._buttons(), strict=False):
            if button:
                button.rect = rect
                yield button
        yield from flow.row([Button("back", _("Back"), self.back, least=200)], parts.FOOT_LINE)
        yield from self.pager.buttons(parts.FOOT_LINE.move_to(w=_PAGES.w))

    def _buttons(self) -> Sequence[Button | None]:
        count, empty = len(self.pages), "" if self.pages else _("Add a sky first")
        full = (
            ngettext("A book holds {n} page", "A book holds {n} pages", count) if count == MOST_PAGES else ""
        )
        first, last = (
            _("It is the first page") if self.chosen == 0 else "",
            _("It is the last page") if self.chosen == count - 1 else "",
        )
        tip = _("Reach the star, and your flicks become the par")
        return [
            Button("add-a-sky", _("Add a sky"), self._add, main=True, disabled=full),
            Button("set-the-par", _("Play for par"), self._play_the_chosen, disabled=empty, tip=tip),
            Button("earlier", _("Move earlier"), partial(self._move, -1), disabled=empty or first),
            Button("later", _("Move later"), partial(self._move, 1), disabled=empty or last),
            Button(
                "remove",
                _("Take the page out"),
                self._remove,
                disabled=empty or (_("A book needs a page") if count == 1 else ""),
            ),
            None,
            Button("rename", _("Rename the book"), self._ask_name),
            Button("share", _("Share as a file"), self._share, disabled=empty),
            Button("delete", _("Delete the book"), self._ask_to_delete, disabled=empty),
        ]

    def update(self, seconds: float) -> bool:
        return super().update(seconds) | self.thumbnails.update()

    def draw(self, canvas: Canvas) -> None:
        backdrops.night(canvas)
        hint = (
            _("A computer is trying this sky, to find its par…")
            if self.waiting
            else _("Every change is saved. Play it under Our books, in The Voyage.")
        )
        parts.heading(canvas, self.title, hint, _PAGES.w)
        if not self.pages:
            canvas.text(
                _("A book is skies in order, each with a par"),
                _PAGES.center,
                theme.ASIDE,
                theme.MIST,
                "center",
                width=_PAGES.w,
            )

    def _bind(self, pages: Sequence[Page], chosen: int) -> None:
        idea = self.book.idea if self.book else ""
        book = Book(format=Book.FORMAT, name=self.title, idea=idea, pages=told_apart(pages))
        try:
            self.file, self.book, self.chosen = books.keep(self.app.home, book, self.file), book, chosen
        except RefusedError as error:
            self.app.notify(_("That would make the book {cause}.", cause=error))
        self.pager.items = range(len(self.pages))
        self.pager.move_to(self.chosen)

    def _put(self, number: int, page: Page) -> None:
        self._bind([*self.pages[:number], page, *self.pages[number + 1 :]], number)

    def _add(self) -> None:
        def pick(offer: Offer) -> None:
            try:
                self._picked = require_playable(offer.sky)
            except RefusedError as error:
                self.app.notify(
                    _("{sky} cannot be played ({reason}).", sky=offer.sky.name[:40], reason=error)
                )

        offers = skies.gallery(self.app.home)
        self.app.push(AllSkies(self.app, offers, offers[0], pick))

    def _move(self, step: int) -> None:
        pages = list(self.pages)
        pages.insert(self.chosen + step, pages.pop(self.chosen))
        self._bind(pages, self.chosen + step)

    def _remove(self) -> None:
        page, pages = self.pages[self.chosen], [*self.pages[: self.chosen], *self.pages[self.chosen + 1 :]]
        remove: Callable[[], None] = partial(self._bind, pages, max(self.chosen - 1, 0))
        detail = _("{sky} and its par go from this book.", sky=page.sky.name[:NAME_LETTERS])
        self.app.push(Question(self.app, _("Take the page out?"), detail, _("Remove"), _("Keep"), remove))

    def _play_the_chosen(self) -> None:
        self._play(self.chosen, self.pages[self.chosen])

    def _play(self, number: int, page: Page) -> None:
        if table := self._table(number, page):
            self.app.push(table)

    def _table(self, number: int, before: Page) -> Scene | None:
        app, page = self.app, replace(before, par=before.par or 1)
        try:
            host = stops.host_for(
                page, stops.opening(stops.require_sound(page), party_at(app.home, "books")[0]), app.luck
            )
        except RefusedError as error:
            app.notify(_("{sky} cannot be played ({reason}).", sky=page.sky.name[:40], reason=error))
            return None

        def finished(match: Match[Race]) -> None:
            app.pop()
            if match.state.winners:
                self._set_par(number, before, match)

        def retry() -> Button:
            return Button("retry", _("Retry"), lambda: app.swap(self._table(number, before) or self))

        mode = StopMode(app, host, StopHud(page), finished, retry)
        mode.note = Mode.note
        return mode.table()

    def _set_par(self, number: int, page: Page, run: Match[Race]) -> None:
        """Make a finished run the page's par, asking first if it took more flicks than the par it has."""
        flicks = min(flicks_made(run.state), HIGHEST_PAR)
        put = partial(self._put, number, replace(page, par=flicks, route=run.record.log[:1]))
        if page.par and flicks > page.par:
            title = _("Raise the par to {par}?", par=flicks)
            detail = _("This run took more flicks than the page’s par of {par}.", par=page.par)
            self.app.push(Question(self.app, title, detail, _("Raise it"), _("Keep"), put))
        else:
            put()

    def _ask_name(self) -> None:
        def rename(name: str) -> None:
            self.title = name
            if self.pages:
                self._bind(self.pages, self.chosen)

        self.app.push(Naming(self.app, _("Name your book"), self.title, rename, NAME_LETTERS))

    def _share(self) -> None:
        assert self.book
        try:
            path = self.app.home.export(self.title, ".json", books.encode(self.book))
        except RefusedError as error:
            self.app.notify(_("That would make the book {cause}.", cause=error))
        else:
            tell_of_export(self.app, _("The book is ready to share"), path)

    def _ask_to_delete(self) -> None:
        def delete() -> None:
            if self.app.home.bin(self.file):
                self.app.pop()

        detail = _("It is moved to the folder called deleted. The skies that it was made from stay.")
        self.app.push(Question(self.app, _("Delete the book?"), detail, _("Delete"), _("Keep"), delete))

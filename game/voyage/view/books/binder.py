"""The screen that makes a book: its pages, and a button for each thing that can be done to one."""

from collections.abc import Iterator
from functools import partial

from pygame import FRect

from game.core.errors import RefusedError
from game.core.words import _, ngettext
from game.games.stroke_star.par import par
from game.games.stroke_star.view.setup.sky_picker import AllSkies
from game.scenes import parts
from game.sky.checks import require_playable
from game.sky.library import skies
from game.sky.library.books import MOST_PAGES, Book, Page
from game.sky.library.skies import Offer
from game.sky_view.thumbnails import Thumbnails
from game.ui import theme
from game.ui.app import App
from game.ui.layout import MARGIN, grid, rows
from game.ui.render import backdrops
from game.ui.render.canvas import Canvas
from game.ui.scene import Scene
from game.ui.widgets import flow
from game.ui.widgets.basic import Action, Button, Tile, Widget
from game.ui.widgets.pager import Pager
from game.voyage.making.pages import is_unproved
from game.voyage.stops import task_of
from game.voyage.view import medals
from game.voyage.view.books import book_file, page_sky, pars, preparing, races
from game.voyage.view.books.binding import Binding

_PAGES = FRect(MARGIN, 140, 1400, 800)
_TILES = grid(_PAGES, 4, 3, 20)
_SIDE = rows(FRect(_PAGES.right + MARGIN, 140, 376, 800), 10, 14)


class Binder(Scene):
    """The screen that edits a book."""

    def __init__(self, app: App, name: str, book: Book | None) -> None:
        super().__init__(app)
        self.binding, self.thumbnails = Binding(app, name, book), Thumbnails()
        self.pager = Pager[int](range(len(self.binding.pages)), len(_TILES))
        self._on_return: Action | None = None  # Work that must wait until this screen is on top again.
        self._paged = self.binding.pages

    def enter(self) -> None:
        work, self._on_return = self._on_return, None
        if work:
            work()

    def widgets(self) -> Iterator[Widget]:
        binding = self.binding
        self._follow_the_chosen()
        for rect, number in zip(_TILES, self.pager.shown, strict=False):
            page, pick = binding.pages[number], partial(setattr, binding, "chosen", number)
            paint = partial(self.thumbnails.draw, page.sky, _tag(page))
            yield Tile(f"page-{number + 1}", page.sky.name, pick, paint, number == binding.chosen, rect=rect)
        for rect, button in zip(_SIDE, self._page_buttons(), strict=True):
            if button:
                button.rect = rect
                yield button
        left = [Button("back", _("Back"), self.back, least=200), *self.pager.buttons(parts.FOOT_LINE)]
        yield from flow.bar(left, book_file.buttons(binding), parts.FOOT_LINE)

    def update(self, seconds: float) -> bool:
        return super().update(seconds) | self.thumbnails.update()

    def draw(self, canvas: Canvas) -> None:
        binding = self.binding
        backdrops.night(canvas)
        hint = (
            _("A computer is trying this sky…")
            if self.waiting
            else _("Every change is saved. Play it under Our books, in The Voyage.")
        )
        parts.heading(canvas, binding.title, hint, _PAGES.w)
        if not binding.pages:
            words = _("A book is skies in order, each with a par")
            canvas.text(words, _PAGES.center, theme.ASIDE, theme.MIST, "center", width=_PAGES.w)
            return
        page, x, width = binding.page, _SIDE[0].centerx, _SIDE[0].w
        number = _("Page {number}", number=binding.chosen + 1)
        canvas.text(number, (x, 60), theme.NAME, theme.PAPER, "center", width=width)
        goal = medals.goal(page, "par" if page.par else "star")
        canvas.text(goal, (x, 100), theme.BODY, theme.GOLD, "center", width=width)

    def _page_buttons(self) -> list[Button | None]:
        binding, count = self.binding, len(self.binding.pages)
        empty = "" if count else _("Add a sky first")
        full = (
            ngettext("A book holds {n} page", "A book holds {n} pages", count) if count == MOST_PAGES else ""
        )
        first = _("It is the first page") if binding.chosen == 0 else ""
        last = _("It is the last page") if binding.chosen == count - 1 else ""
        only = _("A book needs a page") if count == 1 else ""
        edit = partial(page_sky.edit, binding, partial(setattr, self, "_on_return"))
        tip = _("Reach the star, and your flicks become the par")
        prove = Button("prove", _("Prove it"), partial(preparing.prove_again, binding))
        return [
            Button("add-a-sky", _("Add a sky"), self._add, main=True, disabled=full),
            Button("edit-the-sky", _("Edit the sky"), edit, disabled=empty),
            Button("type-a-par", _("Type a par"), partial(pars.type_in, binding), disabled=empty),
            Button(
                "set-the-par", _("Play for par"), partial(pars.play_for, binding), disabled=empty, tip=tip
            ),
            Button("race-a-rival", _("Race a rival"), partial(races.make, binding), disabled=empty),
            Button("prepare", _("Prepare a position"), partial(preparing.prepare, binding), disabled=empty),
            prove if count and is_unproved(binding.page) else None,
            Button("earlier", _("Move earlier"), partial(binding.move, -1), disabled=empty or first),
            Button("later", _("Move later"), partial(binding.move, 1), disabled=empty or last),
            Button("remove", _("Take the page out"), binding.ask_to_remove, disabled=empty or only),
        ]

    def _follow_the_chosen(self) -> None:
        """Turn to the chosen page if the book has changed."""
        if self._paged is not self.binding.pages:
            self._paged = self.binding.pages
            self.pager.items = range(len(self._paged))
            self.pager.move_to(self.binding.chosen)

    def _add(self) -> None:
        def pick(offer: Offer) -> None:
            try:
                sky = require_playable(offer.sky)
            except RefusedError as error:
                self.app.notify(
                    _("{sky} cannot be played ({reason}).", sky=offer.sky.name[:40], reason=error)
                )
            else:
                add = partial(pars.add_page, self.binding, sky)
                self._on_return = partial(self.after_task, par(sky), add)

        offers = skies.gallery(self.app.home)
        self.app.push(AllSkies(self.app, offers, offers[0], pick))


def _tag(page: Page) -> str:
    """Return the word or two on a page's card that say what kind of page it is."""
    if page.par:
        return _("Par {par}", par=page.par)
    if is_unproved(page):
        return _("Not proved")
    return _("Position") if task_of(page) else _("Rival")

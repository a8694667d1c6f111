"""The library: skies to start from, and the user's own to edit, rename, duplicate or delete."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cache, partial
from itertools import chain
from typing import Literal

from pygame import FRect

from game.core.words import N_, Phrase, _
from game.editor import drafts
from game.editor.drafts import Draft
from game.editor.sky_file import SkyFile
from game.games.stroke_star.view.setup.tracing import Tracing
from game.scenes import parts
from game.scenes.dialogs.browser import Browser, show_in_system
from game.scenes.dialogs.naming import Naming
from game.sky.generate import seeds
from game.sky.generate.surprise import surprise
from game.sky.importing import pictures
from game.sky.library import books, constellations, skies
from game.sky.library.skies import NAME_LETTERS, Offer, copy_of
from game.sky.model import Sky
from game.sky_view.thumbnails import Thumbnails
from game.ui import theme
from game.ui.app import App
from game.ui.input.events import Event, Wheel
from game.ui.layout import MARGIN, grid, rest, rows
from game.ui.render import backdrops
from game.ui.render.canvas import Canvas
from game.ui.scene import Scene
from game.ui.widgets import flow
from game.ui.widgets.basic import Button, Tile, Widget, choice
from game.ui.widgets.pager import Pager
from game.voyage.view.books.shelf import BookShelf

Shelf = Literal["ours", "bundled", "voyage", "templates", "constellations"]

_SHELVES: dict[Shelf, Phrase] = {
    "ours": N_("Our skies"),
    "bundled": N_("The game’s skies"),
    "voyage": N_("The Voyage"),
    "templates": N_("Templates"),
    "constellations": N_("Constellations"),
}
_TABS = FRect(MARGIN, 140, 1400, 60)
_SHELF = FRect(MARGIN, 224, 1400, 716)
_TILES = grid(_SHELF, 4, 3, 20)
_SIDE = rows(
    rest(FRect(MARGIN, _TABS.y, parts.FOOT_LINE.w, _SHELF.bottom - _TABS.y), _SHELF.w + MARGIN), 10, 14
)


@dataclass(frozen=True, eq=False)
class Item:
    key: str
    sky: Callable[[], Sky | None]  # The sky is made only when shown, as a household may have many.
    tag: str = ""
    draft: Draft | None = None


class Library(Scene):
    def __init__(self, app: App, file: SkyFile, switch_to: Callable[[Callable[[], SkyFile]], object]) -> None:
        super().__init__(app)
        self.file, self._switch_to = file, switch_to
        self.shelf: Shelf = "ours"
        self.chosen: Item | None = None
        self.deleted: list[str] = []
        self.thumbnails = Thumbnails()
        self.pager: Pager[Item] = Pager([], len(_TILES))
        self._show("ours")
        if not self.pager.items:
            self._show("bundled")

    def widgets(self) -> Iterator[Widget]:
        yield from choice(
            _TABS, "shelf", {shelf: str(label) for shelf, label in _SHELVES.items()}, self.shelf, self._show
        )
        for rect, item in zip(_TILES, self.pager.shown, strict=False):
            if sky := item.sky():
                paint = partial(self.thumbnails.draw, sky, item.tag)
                yield Tile(
                    item.key, sky.name, partial(self._pick, item), paint, item is self.chosen, rect=rect
                )
        for rect, button in chain(
            zip(_SIDE, self._for_a_new_sky(), strict=False),
            zip(_SIDE[5:], self._for_the_chosen(), strict=False),
        ):
            button.rect = rect
            yield button
        yield from flow.row([Button("back", _("Back"), self.back, least=200)], parts.FOOT_LINE)
        yield from self.pager.buttons(parts.FOOT_LINE.move_to(w=_SHELF.w))

    def _for_a_new_sky(self) -> Iterator[Button]:
        yield Button("blank-sheet", _("Blank sheet"), partial(self._start, seeds.blank))
        yield Button("surprise-me", _("Surprise me"), self._surprise)
        yield Button(
            "import-a-file", _("Import a file"), self._import, tip=_("A sky file, or a picture to trace")
        )
        tip = _("Gather skies into a book, to play in order or to share")
        yield Button("books", _("Books"), lambda: self.app.push(BookShelf(self.app, binding=True)), tip=tip)
        tip = _("Where your own skies are kept")
        yield Button("open-the-folder", _("Open the folder"), self._open_folder, tip=tip)

    def _for_the_chosen(self) -> Iterator[Button]:
        if self.shelf != "ours":
            return
        unchosen = "" if self.chosen else _("Click one of your skies first")
        unsaved = _("It has not been saved yet") if self.chosen and self.chosen.draft else unchosen
        yield Button("edit", _("Edit"), self._edit, main=True, disabled=unchosen)
        yield Button("rename", _("Rename"), self._ask_name, disabled=unsaved)
        yield Button("duplicate", _("Duplicate"), self._duplicate, disabled=unsaved)
        yield Button("delete", _("Delete"), self._delete, disabled=unchosen)
        if self.deleted:
            yield Button("undo-delete", _("Undo delete"), self._restore)

    def handle(self, event: Event) -> None:
        if isinstance(event, Wheel):
            self.pager.turn(-event.notches)

    def update(self, seconds: float) -> bool:
        return super().update(seconds) | self.thumbnails.update()

    def leave(self) -> None:
        self.thumbnails.forget()

    def draw(self, canvas: Canvas) -> None:
        backdrops.night(canvas)
        hint = (
            _("Click a sky of your own to choose it")
            if self.shelf == "ours"
            else _("Click one to start from a copy")
        )
        parts.heading(canvas, _("Library"), hint)
        if not self.pager.items:
            words = (
                _("Skies that you save appear here")
                if self.shelf == "ours"
                else _("Finish a race to draw one")
            )
            canvas.text(words, _SHELF.center, theme.ASIDE, theme.MIST, "center", width=_SHELF.w)

    def _show(self, shelf: Shelf, key: str = "") -> None:
        home, page = self.app.home, self.pager.page if shelf == self.shelf else 0
        if shelf == "ours":
            waiting = {
                name: draft for name, draft in drafts.waiting(home).items() if name != self.file.draft_name
            }
            items = [
                Item(name, partial(_itself, draft.sky), _("Not saved"), draft)
                for name, draft in waiting.items()
            ]
            items += map(_item, skies.own(home))
        elif shelf == "voyage":
            pages = (page for book in books.voyage() for page in book.pages)
            items = [Item(f"voyage/{page.id}", partial(_itself, page.sky)) for page in pages]
        elif shelf == "constellations":
            items = [
                Item(name, cache(partial(self._sky_round, name)))
                for name in home.names(constellations.FOLDER)
            ]
        else:
            items = [_item(offer) for offer in skies.bundled() if offer.template == (shelf == "templates")]
        self.shelf, self.pager = shelf, Pager(items, len(_TILES))
        self.pager.turn(page)
        self.chosen = next((item for item in items if item.key == key), None)
        if self.chosen:
            self.pager.show(self.chosen)

    def _sky_round(self, name: str) -> Sky | None:
        found = self.app.home.load(name, constellations.Constellation)
        return seeds.from_constellation(found.name, found.figure) if found else None

    def _pick(self, item: Item) -> None:
        sky = item.sky()
        assert sky
        if self.shelf == "ours":
            again, self.chosen = item is self.chosen, item
            if again:
                self._edit()
        elif self.shelf == "templates":
            self.app.push(
                Tracing(self.app, sky, lambda traced: self._switch_to(partial(self._worked_on, traced)))
            )
        else:
            self._start(lambda: sky if self.shelf == "constellations" else copy_of(sky))

    def _start(self, make: Callable[[], Sky]) -> None:
        self._switch_to(lambda: SkyFile(self.app.home, make()))

    def _surprise(self) -> None:
        self.after(partial(surprise, self.app.luck.randrange(10**6)), lambda sky: self._start(lambda: sky))

    def _worked_on(self, sky: Sky) -> SkyFile:
        file = SkyFile(self.app.home, copy_of(sky))
        file.safe = None
        file.keep_draft()
        return file

    def _import(self) -> None:
        self.app.push(
            Browser(
                self.app,
                _("Import a sky, a book or a picture"),
                (".json", *pictures.SUFFIXES),
                self.app.navigator.open_file,
            )
        )

    def _open_folder(self) -> None:
        show_in_system(self.app, self.app.home.subfolder(skies.OWN))

    @property
    def _choice(self) -> tuple[str, Sky]:
        sky = self.chosen.sky() if self.chosen else None
        assert self.chosen
        assert sky
        return self.chosen.key, skies.with_unused_things(self.app.home, sky, self.chosen.key)

    def _edit(self) -> None:
        home, (key, sky), draft = self.app.home, self._choice, self.chosen and self.chosen.draft
        if key == self.file.key:
            self.back()
        else:
            self._switch_to(lambda: SkyFile.resumed(home, key, draft) if draft else SkyFile(home, sky, key))

    def _ask_name(self) -> None:
        key, sky = self._choice

        def rename(name: str) -> None:
            renamed, version = sky.called(name), skies.version(self.app.home, key)
            if (kept := skies.keep(self.app.home, renamed, key)) and key == self.file.key:
                self.file.renamed(renamed, version)
            self._show(self.shelf, kept)

        self.app.push(Naming(self.app, _("Rename this sky"), sky.name, rename, NAME_LETTERS))

    def _duplicate(self) -> None:
        self._show(self.shelf, skies.keep(self.app.home, copy_of(self._choice[1])))

    def _delete(self) -> None:
        key = self._choice[0]
        if self.app.home.bin(key if self.chosen and self.chosen.draft else f"{key}.json"):
            self.deleted.append(key)
            self.app.sound.play("rub")
            if key == self.file.key:
                self.file.safe = None
                self.file.keep_draft()
        self._show(self.shelf)

    def _restore(self) -> None:
        key = self.deleted.pop()
        self.app.home.unbin(key if key.endswith(".json") else f"{key}.json")
        self._show(self.shelf, key)


def _item(offer: Offer) -> Item:
    return Item(offer.key, partial(_itself, offer.sky), _("Trace it") if offer.template else "")


def _itself(sky: Sky) -> Sky:
    return sky

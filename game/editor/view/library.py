"""The library: what to start a sky from, and looking after one's own."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cache, partial

from msgspec.structs import replace
from pygame import FRect

from game.editor.desk import Desk
from game.games.stroke_star.view.gallery import Thumbnails
from game.games.stroke_star.view.tracing import Tracing
from game.scenes import parts
from game.scenes.browser import Browser, show_in_system
from game.scenes.naming import Naming
from game.sky import seeds
from game.sky.model import Sky
from game.sky.surprise import surprise
from game.storage import constellations, drafts, pictures, skies
from game.storage.drafts import Draft
from game.storage.skies import NAME_LETTERS, Offer, copy_of
from game.ui import backdrops, theme
from game.ui.app import App
from game.ui.canvas import Canvas
from game.ui.events import Event, Wheel
from game.ui.layout import MARGIN, grid, rows
from game.ui.pager import Pager
from game.ui.scene import Scene
from game.ui.widgets import Button, Tile, Widget, choice

_TABS = FRect(MARGIN, 140, 1400, 60)
_SHELF = FRect(MARGIN, 224, 1400, 716)
_TILES = grid(_SHELF, 4, 3, 20)
_SIDE = rows(FRect(1496, 140, 376, 800), 10, 14)
_SHELVES = ("Our skies", "The game’s skies", "Templates", "Constellations")


@dataclass(frozen=True, eq=False)
class Item:
    key: str
    sky: Callable[[], Sky | None]  # Made when it is first shown, as a household may have many.
    tag: str = ""
    draft: Draft | None = None


class Library(Scene):
    def __init__(self, app: App, desk: Desk, open_desk: Callable[[Callable[[], Desk]], object]) -> None:
        super().__init__(app)
        self.desk, self._open_desk = desk, open_desk
        self.shelf = _SHELVES[0]
        self.chosen: Item | None = None
        self.deleted: list[str] = []
        self.thumbnails = Thumbnails()
        self.pager: Pager[Item] = Pager([], len(_TILES))
        self._show(_SHELVES[0])
        if not self.pager.items:
            self._show(_SHELVES[1])

    def widgets(self) -> Iterator[Widget]:
        yield from choice(_TABS, "Shelf", {shelf: shelf for shelf in _SHELVES}, self.shelf, self._show)
        for rect, item in zip(_TILES, self.pager.shown, strict=False):
            if sky := item.sky():
                paint = partial(self.thumbnails.draw, sky, item.tag)
                yield Tile(
                    item.key, sky.name, partial(self._pick, item), paint, item is self.chosen, rect=rect
                )
        yield Button("blank-sheet", "Blank sheet", partial(self._start, seeds.blank), rect=_SIDE[0])
        yield Button("surprise-me", "Surprise me", self._surprise, rect=_SIDE[1])
        yield Button(
            "import-a-file",
            "Import a file",
            self._import,
            rect=_SIDE[2],
            tip="A sky file, or a picture to trace",
        )
        yield Button(
            "open-the-folder",
            "Open the folder",
            self._open_folder,
            rect=_SIDE[3],
            tip="Where your own skies are kept",
        )
        if self.shelf == _SHELVES[0]:
            unchosen = "" if self.chosen else "Click one of your skies first"
            unsaved = unchosen or ("It has not been saved yet" if self.chosen and self.chosen.draft else "")
            yield Button("edit", "Edit", self._edit, rect=_SIDE[5], main=True, disabled=unchosen)
            yield Button("rename", "Rename", self._ask_name, rect=_SIDE[6], disabled=unsaved)
            yield Button("duplicate", "Duplicate", self._duplicate, rect=_SIDE[7], disabled=unsaved)
            yield Button("delete", "Delete", self._delete, rect=_SIDE[8], disabled=unchosen)
            if self.deleted:
                yield Button("undo-delete", "Undo delete", self._restore, rect=_SIDE[9])
        yield Button("back", "Back", self.back, rect=FRect(MARGIN, parts.FOOT, 200, parts.BUTTON_HEIGHT))
        yield from self.pager.buttons(FRect(_SHELF.right - 400, parts.FOOT, 400, parts.BUTTON_HEIGHT))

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
            "Click a sky of your own to choose it"
            if self.shelf == _SHELVES[0]
            else "Click one to start from a copy"
        )
        parts.heading(canvas, "Library", hint)
        if not self.pager.items:
            words = (
                "Skies that you save appear here"
                if self.shelf == _SHELVES[0]
                else "Finish a race to draw one"
            )
            canvas.text(words, _SHELF.center, theme.ASIDE, theme.MIST, "center")

    def _show(self, shelf: str, key: str = "") -> None:
        home, page = self.app.home, self.pager.page if shelf == self.shelf else 0
        if shelf == _SHELVES[0]:
            waiting = {
                name: draft for name, draft in drafts.waiting(home).items() if name != self.desk.draft_name
            }
            items = [
                Item(name, partial(_itself, draft.sky), "Not saved", draft) for name, draft in waiting.items()
            ]
            items += map(_item, skies.own(home))
        elif shelf == _SHELVES[3]:
            items = [
                Item(name, cache(partial(self._sky_round, name)))
                for name in home.names(constellations.FOLDER)
            ]
        else:
            items = [_item(offer) for offer in skies.bundled() if offer.template == (shelf == _SHELVES[2])]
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
        if self.shelf == _SHELVES[0]:
            again, self.chosen = item is self.chosen, item
            if again:
                self._edit()
        elif self.shelf == _SHELVES[2]:
            self.app.push(
                Tracing(self.app, sky, lambda traced: self._open_desk(partial(self._worked_on, traced)))
            )
        else:
            self._start(lambda: sky if self.shelf == _SHELVES[3] else copy_of(sky))

    def _start(self, make: Callable[[], Sky]) -> None:
        self._open_desk(lambda: Desk(self.app.home, make()))

    def _surprise(self) -> None:
        self.after(partial(surprise, self.app.luck.randrange(10**6)), lambda sky: self._start(lambda: sky))

    def _worked_on(self, sky: Sky) -> Desk:
        desk = Desk(self.app.home, copy_of(sky))
        desk.safe = None
        desk.keep_draft()
        return desk

    def _import(self) -> None:
        self.app.push(
            Browser(
                self.app,
                "Import a sky or a picture",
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
        return self.chosen.key, sky

    def _edit(self) -> None:
        home, (key, sky), draft = self.app.home, self._choice, self.chosen and self.chosen.draft
        if key == self.desk.key:
            self.back()
        else:
            self._open_desk(lambda: Desk.resumed(home, key, draft) if draft else Desk(home, sky, key))

    def _ask_name(self) -> None:
        key, sky = self._choice

        def rename(name: str) -> None:
            renamed, version = replace(sky, name=name), skies.version(self.app.home, key)
            if (kept := skies.keep(self.app.home, renamed, key)) and key == self.desk.key:
                self.desk.renamed(renamed, version)
            self._show(self.shelf, kept)

        self.app.push(Naming(self.app, "Rename this sky", sky.name, rename, NAME_LETTERS))

    def _duplicate(self) -> None:
        self._show(self.shelf, skies.keep(self.app.home, copy_of(self._choice[1])))

    def _delete(self) -> None:
        key, _ = self._choice
        if self.app.home.bin(key if self.chosen and self.chosen.draft else f"{key}.json"):
            self.deleted.append(key)
            self.app.sound.play("rub")
            if key == self.desk.key:
                self.desk.safe = None
                self.desk.keep_draft()
        self._show(self.shelf)

    def _restore(self) -> None:
        key = self.deleted.pop()
        self.app.home.unbin(key if key.endswith(".json") else f"{key}.json")
        self._show(self.shelf, key)


def _item(offer: Offer) -> Item:
    return Item(offer.key, partial(_itself, offer.sky), "Trace it" * offer.template)


def _itself(sky: Sky) -> Sky:
    return sky

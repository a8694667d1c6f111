"""Choosing a file without leaving the game."""

import os
from collections.abc import Callable, Collection, Iterator
from functools import partial
from pathlib import Path
from typing import NamedTuple

import platformdirs
import pygame
from pygame import FRect, Surface

from game.core.errors import RefusedError
from game.core.words import _, alphabetical, pgettext
from game.scenes import parts
from game.scenes.dialogs.question import Question
from game.sky.importing import pictures
from game.storage import files, places
from game.ui import theme
from game.ui.app import App
from game.ui.input.events import Event, Wheel
from game.ui.layout import MARGIN, grid, rest, rows
from game.ui.render import backdrops
from game.ui.render.canvas import Canvas
from game.ui.render.draws import blittable
from game.ui.render.thumbnail_cache import Size, ThumbnailCache
from game.ui.scene import Scene
from game.ui.widgets import flow
from game.ui.widgets.basic import Button, Chip, Tile, Widget
from game.ui.widgets.icons import icon
from game.ui.widgets.pager import Pager

_PREVIEWS_KEPT = 72
_GROUND = "#D9D5CB"  # A background on which both black and white pictures show.


def show_in_system(app: App, path: Path) -> None:
    """Hand a folder or a file to the program that the system has for it."""
    try:
        places.show(path.resolve())
    except OSError:
        app.notify(_("No program would open it. It is at {path}", path=path))


def tell_of_export(app: App, title: str, path: Path | None) -> None:
    """Say where an export went, and offer its folder. No path means a failure that was already reported."""
    if path:
        detail = _("It is {file}, in the folder called {folder}.", file=path.name, folder=path.parent.name)
        show = partial(show_in_system, app, path.parent)
        app.push(Question(app, title, detail, _("Open the folder"), _("Done"), show))


class Place(NamedTuple):
    id: str
    label: str
    path: Path


def _places(app: App) -> Iterator[Place]:
    yield Place("home", pgettext("folder", "Home"), Path.home())
    yield Place("desktop", _("Desktop"), platformdirs.user_desktop_path())
    yield Place("documents", _("Documents"), platformdirs.user_documents_path())
    yield Place("pictures", _("Pictures"), platformdirs.user_pictures_path())
    yield Place("downloads", _("Downloads"), platformdirs.user_downloads_path())
    yield Place("paper-stars", _("Paper Stars"), app.home.folder.resolve())
    for number, drive in enumerate(places.drives(), 1):
        yield Place(f"drive-{number}", drive.name[:20] or _("Drive {letter}:", letter=drive.drive[0]), drive)


class Browser(Scene):
    last_folder: Path | None = None

    def __init__(
        self, app: App, title: str, suffixes: Collection[str], pick: Callable[[Path], object]
    ) -> None:
        super().__init__(app)
        self.title, self._suffixes, self._pick = title, suffixes, pick
        self._places = [place for place in _places(app) if os.access(place.path, os.R_OK)]
        side = max(flow.widest((place.label for place in self._places), theme.LABEL) + 28, 300)
        self._side = rows(FRect(MARGIN, 140, side, 806), max(len(self._places), 11), 10)
        card = self._card = rest(FRect(MARGIN, 140, parts.FOOT_LINE.w, 806), side + 32)
        self._cells = grid(FRect(card.x + 24, card.y + 100, card.w - 48, card.h - 124), 6, 3, 14)
        self.pager: Pager[tuple[bool, Path]] = Pager([], len(self._cells))
        self.folder, self._why_empty = Path(), ""
        self.previews = ThumbnailCache(_preview, _PREVIEWS_KEPT)
        self.open(Browser.last_folder or Path.home())

    def open(self, folder: Path) -> None:
        self.folder = Browser.last_folder = folder
        try:
            with os.scandir(folder) as entries:
                found = [
                    (entry.is_dir(), folder / entry.name)
                    for entry in entries
                    if not places.is_hidden(entry) and (entry.is_dir() or entry.is_file())
                ]
            self._why_empty = _("Nothing here can be opened")
        except OSError as error:
            found, self._why_empty = [], _("This folder cannot be opened ({cause})", cause=files.cause(error))
        wanted = [
            (is_folder, path)
            for is_folder, path in found
            if is_folder or path.suffix.lower() in self._suffixes
        ]
        self.pager = Pager(
            sorted(wanted, key=lambda item: (not item[0], alphabetical(item[1].name))), len(self._cells)
        )

    def widgets(self) -> Iterator[Widget]:
        for rect, (is_folder, path) in zip(self._cells, self.pager.shown, strict=False):
            action = partial(self.open if is_folder else self._choose, path)
            yield Tile(
                f"file:{path.name}", path.name, action, partial(self._draw_tile, path, is_folder), rect=rect
            )
        yield self._up()
        for rect, (name, label, path) in zip(self._side, self._places, strict=False):
            yield Chip(name, label, partial(self.open, path), rect=rect, chosen=path == self.folder)
        yield from flow.row([Button("cancel", _("Cancel"), self.back, least=200)], parts.FOOT_LINE)
        yield from self.pager.buttons(parts.FOOT_LINE)

    def handle(self, event: Event) -> None:
        if isinstance(event, Wheel):
            self.pager.turn(-event.notches)

    def update(self, seconds: float) -> bool:
        return super().update(seconds) | self.previews.update()

    def draw(self, canvas: Canvas) -> None:
        backdrops.night(canvas)
        parts.heading(canvas, self.title, _("You can also drop a file on the window"))
        parts.card(canvas, self._card)
        trail = " / ".join(part.strip("/\\") for part in self.folder.parts[-5:])
        left = self._up().rect.right + 26
        canvas.text(
            trail or "/",
            (left, self._card.y + 51),
            theme.LABEL,
            theme.MIST,
            width=self._card.right - left - 30,
        )
        if not self.pager.items:
            canvas.text(
                self._why_empty, self._card.center, theme.ASIDE, theme.MIST, "center", width=self._card.w - 60
            )

    def _up(self) -> Button:
        top = _("There is no folder above this one") if self.folder.parent == self.folder else ""
        up = Button("up", pgettext("folder", "Up"), partial(self.open, self.folder.parent), disabled=top)
        return flow.row([up], self._card.move(24, 22).move_to(h=58))[0]

    def _draw_tile(self, path: Path, is_folder: bool, canvas: Canvas, rect: FRect) -> None:
        kind = "folder" if is_folder else "picture" if path.suffix.lower() in pictures.SUFFIXES else "file"
        ground, ink = (theme.NIGHT, theme.PAPER) if is_folder else (_GROUND, theme.INK)
        room = FRect(rect.x + 10, rect.y + 10, rect.w - 20, rect.h - 56)
        canvas.panel(rect, 12, ground)
        if kind == "picture" and (preview := self.previews.get(path, canvas, room)):
            canvas.put(preview, preview.get_rect(center=canvas.to_pixels(room).center).topleft)
        else:
            canvas.paint(icon(kind, ink), room.center)
        canvas.text(path.name, (rect.centerx, rect.bottom - 24), theme.SMALL, ink, "center", width=room.w)

    def _choose(self, path: Path) -> None:
        self.app.pop()
        self._pick(path)


def _preview(path: Path, size: Size, scale: float) -> Surface | None:
    room = int(size[0] * scale), int(size[1] * scale)
    try:
        picture = pictures.read(path, max(*room, 1))
    except RefusedError:
        return None  # The player is told why if they choose the file.
    original = pygame.image.frombytes(picture.tobytes(), picture.size, "RGBA")
    fitted = pygame.transform.smoothscale(original, original.get_rect().fit((0, 0), room).size)
    return blittable(fitted).premul_alpha()

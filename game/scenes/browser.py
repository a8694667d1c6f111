"""Choosing a file without leaving the game."""

import os
import webbrowser
from collections.abc import Callable, Collection, Iterator
from functools import partial
from pathlib import Path

import platformdirs
from pygame import FRect

from game.scenes import parts
from game.scenes.previews import Previews
from game.storage import files, pictures
from game.ui import backdrops, theme
from game.ui.app import App
from game.ui.canvas import Canvas
from game.ui.events import Event, Wheel
from game.ui.icons import icon
from game.ui.layout import MARGIN, grid, rows
from game.ui.pager import Pager
from game.ui.scene import Scene
from game.ui.widgets import Button, Chip, Tile, Widget

_PLACES = rows(FRect(MARGIN, 140, 300, 806), 11, 10)
_LIST = FRect(380, 140, 1492, 806)
_CELLS = grid(FRect(_LIST.x + 24, _LIST.y + 100, _LIST.w - 48, _LIST.h - 124), 6, 3, 14)
_GROUND = "#D9D5CB"  # Black shows on it, and so does white.


def show_in_system(app: App, path: Path) -> None:
    """Hand a folder or a file to the program that the system has for it."""
    if not webbrowser.open(path.resolve().as_uri()):
        app.notify(f"No program would open it. It is at {path}")


class Browser(Scene):
    last_folder: Path | None = None

    def __init__(
        self, app: App, title: str, suffixes: Collection[str], pick: Callable[[Path], object]
    ) -> None:
        super().__init__(app)
        self.title, self._suffixes, self._pick = title, suffixes, pick
        places = {
            "Home": Path.home(),
            "Desktop": platformdirs.user_desktop_path(),
            "Documents": platformdirs.user_documents_path(),
            "Pictures": platformdirs.user_pictures_path(),
            "Downloads": platformdirs.user_downloads_path(),
            "Paper Stars": app.home.folder.resolve(),
        } | {f"Drive {letter}:": Path(f"{letter}:/") for letter in "CDEFG" if os.name == "nt"}
        self._places = {name: path for name, path in places.items() if os.access(path, os.R_OK)}
        self.pager: Pager[tuple[bool, Path]] = Pager([], len(_CELLS))
        self.folder, self._trouble = Path(), ""
        self.previews = Previews()
        self.open(Browser.last_folder or Path.home())

    def open(self, folder: Path) -> None:
        self.folder = Browser.last_folder = folder
        try:
            with os.scandir(folder) as entries:
                found = [
                    (entry.is_dir(), folder / entry.name)
                    for entry in entries
                    if entry.name[0] != "." and (entry.is_dir() or entry.is_file())
                ]
            self._trouble = "Nothing here can be opened"
        except OSError as error:
            found, self._trouble = [], f"This folder cannot be opened ({files.cause(error)})"
        wanted = [(inner, path) for inner, path in found if inner or path.suffix.lower() in self._suffixes]
        self.pager = Pager(sorted(wanted, key=lambda item: (item[0], item[1].name.casefold())), len(_CELLS))

    def widgets(self) -> Iterator[Widget]:
        for rect, (inner, path) in zip(_CELLS, self.pager.shown, strict=False):
            action = partial(self.open if inner else self._choose, path)
            yield Tile(
                f"file:{path.name}", path.name, action, partial(self._draw_tile, path, inner), rect=rect
            )
        top = "There is no folder above this one" if self.folder.parent == self.folder else ""
        up = FRect(_LIST.x + 24, _LIST.y + 22, 130, 58)
        yield Button("up", "Up", partial(self.open, self.folder.parent), rect=up, disabled=top)
        for rect, (name, path) in zip(_PLACES, self._places.items(), strict=False):
            yield Chip(name, name, partial(self.open, path), rect=rect, chosen=path == self.folder)
        yield Button("cancel", "Cancel", self.back, rect=FRect(MARGIN, parts.FOOT, 200, parts.BUTTON_HEIGHT))
        yield from self.pager.buttons(FRect(_LIST.right - 400, parts.FOOT, 400, parts.BUTTON_HEIGHT))

    def handle(self, event: Event) -> None:
        if isinstance(event, Wheel):
            self.pager.turn(-event.notches)

    def update(self, seconds: float) -> bool:
        return super().update(seconds) | self.previews.update()

    def draw(self, canvas: Canvas) -> None:
        backdrops.night(canvas)
        parts.heading(canvas, self.title, "You can also drop a file on the window")
        parts.card(canvas, _LIST)
        trail = " / ".join(part.strip("/\\") for part in self.folder.parts[-5:])
        canvas.text(trail or "/", (_LIST.x + 180, _LIST.y + 51), theme.LABEL, theme.MIST, width=_LIST.w - 210)
        if not self.pager.items:
            canvas.text(self._trouble, _LIST.center, theme.ASIDE, theme.MIST, "center", width=_LIST.w - 60)

    def _draw_tile(self, path: Path, inner: bool, canvas: Canvas, rect: FRect) -> None:
        kind = "folder" if inner else "picture" if path.suffix.lower() in pictures.SUFFIXES else "file"
        ground, ink = (theme.NIGHT, theme.PAPER) if inner else (_GROUND, theme.INK)
        room = FRect(rect.x + 10, rect.y + 10, rect.w - 20, rect.h - 56)
        canvas.panel(rect, 12, ground)
        if kind != "picture" or not self.previews.draw(canvas, path, room):
            canvas.paint(icon(kind, ink), room.center)
        canvas.text(path.name, (rect.centerx, rect.bottom - 24), theme.SMALL, ink, "center", width=room.w)

    def _choose(self, path: Path) -> None:
        self.app.pop()
        self._pick(path)

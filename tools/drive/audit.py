"""Find clipped and overlapping text and controls, by drawing a scene on a canvas that only takes notes.

As a script, this walks the tours in the pseudo-language, and so also finds words that are not translated.
"""

import argparse
import re
from collections.abc import Collection, Hashable, Iterator
from contextlib import nullcontext
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import combinations
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any
from unittest.mock import patch

import pygame
from pygame import FRect, Rect, Surface

from game.core.plane import Point
from game.core.records.cast import CAST, SEAT_NAMES
from game.core.words import named
from game.editor.view.cutting.screen import Cutting
from game.editor.view.editor import Editor
from game.games.stroke_star.rules import Race
from game.games.stroke_star.view.board.board import Board
from game.games.stroke_star.view.board.camera import Camera
from game.games.stroke_star.view.ending.nightfall import Nightfall
from game.games.stroke_star.view.setup.screen import RaceSetup
from game.scenes.dialogs.naming import Naming
from game.scenes.results.screen import Results
from game.scenes.stargazing import real_figures
from game.scenes.table.table import Table
from game.sky.library import books, skies
from game.sky.model import Sky
from game.storage.home import Home
from game.storage.languages import LANGUAGES
from game.ui import theme
from game.ui.app import App
from game.ui.base_scene import BaseScene
from game.ui.layout import STAGE
from game.ui.render import backdrops
from game.ui.render.canvas import Anchor, Canvas, Painter
from game.ui.render.sprites import Sprites
from game.ui.scene import Overlay
from game.ui.text import typesetting as text
from game.ui.theme import Type
from game.ui.widgets import hints
from game.ui.widgets.basic import Look, Patch
from game.voyage.view.tonight import Tonight
from tools.drive import pseudo
from tools.drive.robot import Robot, without_a_screen
from tools.drive.tours import TOURS, grand_tour
from tools.drive.tours.household import NAMES

SIZES = ((1280, 720), (1920, 1080), (3840, 2160), (1024, 768), (3440, 1440))
_SLACK = 1.5
_SHORT_NAME = 12
_UNIVERSAL = ("Paper Stars", "A4", "My sky", "ABC", "ÀÉÖ", *LANGUAGES.values())
_SMALLEST_CARD = 30_000


@dataclass(frozen=True)
class Notes(Canvas):
    """A canvas that records where text and cards would go. It measures text at the screen's real size."""

    # Each text, with the bounds of its ink and the number of cards drawn before it.
    words: list[tuple[str, FRect, int]] = field(default_factory=list)
    cards: list[FRect] = field(default_factory=list)
    # Each text as it was asked for, and as it was shown after shortening.
    asked: list[tuple[str, str]] = field(default_factory=list)
    notes: list[FRect] = field(default_factory=list)  # The cards that are meant to lie over things.

    def text(
        self,
        words: str,
        at: Point,
        style: Type,
        colour: str,
        anchor: Anchor = "midleft",
        *,
        width: float | None = None,
        opacity: float = 1,
    ) -> FRect:
        whole, (words, style) = words, text.fitted(words, style, width)
        self.asked.append((whole, words))
        if words.strip() and opacity > 0.5:
            whole_line, ink = _measured(words, style, self.scale)
            ink = ink.move(whole_line.move_to(**{anchor: self.to_pixel(at)}).topleft)
            self.words.append((words, FRect([edge / self.scale for edge in ink]), len(self.cards)))
        return FRect(0, 0, text.width_of(words, style), style.size).move_to(**{anchor: at})

    def panel(
        self,
        rect: FRect,
        radius: float,
        fill: str | None,
        edge: str | None = None,
        width: float = 2,
        *,
        opacity: float = 1,
    ) -> None:
        if (
            fill
            and opacity == 1
            and (rect.w * rect.h > _SMALLEST_CARD or fill in (theme.PAPER, theme.INK, theme.ALARM))
        ):
            rect = rect.move(self.origin[0] / self.scale, self.origin[1] / self.scale)  # It may be shifted.
            self.cards.append(rect)
            self.notes.extend([rect] * (fill != theme.PANEL))

    def layer(self, key: Hashable, paint: Painter, *_: Any, **__: Any) -> None:
        paint(self)

    def bake(self, *_: Any, **__: Any) -> Surface:
        """Return a blank sprite. Sprites, such as playing cards, may overlap and so are not checked."""
        return Surface((8, 8))

    def slow_layer(self, *_: Any, **__: Any) -> None:
        pass

    def slow_picture(self, *_: Any, **__: Any) -> None:
        pass

    def paint(self, *_: Any, **__: Any) -> None:
        pass

    def picture(self, path: Path, rect: FRect) -> None:
        pass


@lru_cache(maxsize=8192)
def _measured(words: str, style: Type, scale: float) -> tuple[Rect, Rect]:
    """Return the bounds of a line of text as it is rendered, and the bounds of its ink within that."""
    sprite = text.render(words, style, theme.INK, scale)
    return sprite.get_rect(), sprite.get_bounding_rect(64)


def faults(
    app: App, size: tuple[int, int], data: Collection[str] | None = None, *, real: bool = False
) -> Iterator[str]:
    """Yield a description of each layout fault in the current scene at this screen size.

    To check a translation too, pass as `data` the strings that may be shown untranslated or shortened. `real`
    says that the language is a real one, and not the pseudo-language.
    """
    scene = app.scene
    canvas = Notes(Surface((1, 1)), min(size[0] / STAGE.w, size[1] / STAGE.h), (0, 0), Sprites(1))
    widgets = [widget for widget in scene.offered() if widget.for_the_mouse]
    with (
        patch.object(backdrops, "night"),
        patch.object(Camera, "enlarge"),
        # It draws the one backdrop in four clipped parts, whose words would seem to overlap.
        patch.object(Board, "_draw_surround", Board._draw_sheet),
        patch.object(backdrops, "cloth", lambda _, rect, *rest: canvas.cards.append(rect)),
        patch.object(Overlay, "draw", lambda overlay, _: overlay.paint(canvas)),
    ):
        scene.draw(canvas)
        for widget in widgets:
            first = len(canvas.words)
            widget.draw(canvas, Look())
            yield from (
                f"{words!r} sticks out of its control"
                for words, ink, _ in canvas.words[first:]
                if not _holds(widget.rect, ink)
            )
            solid = not isinstance(widget, Patch)
            yield from (
                f"{widget.id!r} covers {words!r}"
                for words, ink, _ in canvas.words[:first]
                if solid and _meet(widget.rect, ink)
            )
        hints.draw(canvas, scene.hints(), app.input_state.scheme)
    yield from (f"{widget.id!r} is off the screen" for widget in widgets if not _holds(STAGE, widget.rect))
    yield from (f"{a.id!r} overlaps {b.id!r}" for a, b in combinations(widgets, 2) if _meet(a.rect, b.rect))
    yield from _faults_of_words(canvas)
    if data is not None:
        tips = [(words, words) for widget in widgets for words in (widget.tip, widget.disabled)]
        notice = app.notices.showing
        asked = [*canvas.asked, *tips, (notice, notice)]
        yield from _cut_short(asked, data) if real else _faults_of_language(asked, data)


def _cut_short(asked: list[tuple[str, str]], data: Collection[str]) -> Iterator[str]:
    for whole, shown in asked:
        theirs = whole == named(whole) and (whole in data or _long_name_in(whole, data))
        if shown not in (whole, text.printable(named(whole))) and not theirs:
            yield f"{named(whole)!r} is cut short"


def _faults_of_language(asked: list[tuple[str, str]], data: Collection[str]) -> Iterator[str]:
    for whole, shown in asked:
        if plain := pseudo.untranslated(whole, data):
            yield f"{' '.join(plain)!r} did not go through gettext, in {pseudo.english(whole)!r}"
        elif (
            shown != text.printable(whole)
            and pseudo.english(whole) != whole
            and not _long_name_in(whole, data)
        ):
            yield f"{pseudo.english(whole)!r} is cut short"


def _long_name_in(words: str, data: Collection[str]) -> bool:
    return any(len(each) > _SHORT_NAME and each in words for each in data)


def data_in(app: App) -> set[str]:
    """Return the strings that need no translation: typed or stored names, and those all languages share."""
    home, scene = app.home, app.scene
    stored = (path.read_text("utf-8") for path in home.folder.glob("*/*.json") if path.parent.name != "cache")
    names = {name for text in stored for name in re.findall(r'"name": ?"([^"]+)"', text)}
    names |= {figure.name for figure in real_figures()} | {path.name for path in home.folder.rglob("*")}
    names |= {words for sky in _skies_in(scene, home) for words in (sky.name, sky.idea)}
    names |= {words for book in books.voyage() for words in (book.name, book.idea)}
    rivals = (page.rival for book in books.voyage() for page in book.pages if page.rival)
    names |= {words for rival in rivals for words in (rival.name, rival.style)}
    if isinstance(scene, Naming | Nightfall):
        names.add(scene.name)
    return (
        names
        | {
            *SEAT_NAMES,
            *(each.name for cast in CAST.values() for each in cast),
            *NAMES,
            *" ".join(NAMES).split(),  # A name may be broken over two lines.
            *_UNIVERSAL,
            *home.folder.parts,
        }
    ) - {""}


def _skies_in(scene: BaseScene, home: Home) -> Iterator[Sky]:
    yield from (offer.sky for offer in skies.gallery(home))
    yield from (page.sky for book in books.voyage() for page in book.pages)
    match scene:
        case RaceSetup():
            yield scene.offer.sky
        case Tonight() if scene.stop:
            yield scene.stop.page.sky
        case Editor():
            yield scene.file.sky
        case Cutting() if scene.sky:
            yield scene.sky
        case Table() | Results() if isinstance(race := scene.match.state, Race):
            yield race.sky


def _faults_of_words(canvas: Notes) -> Iterator[str]:
    for words, ink, under in canvas.words:
        if any(
            _meet(card, ink) and not _holds(card, ink) and card not in canvas.notes
            for card in canvas.cards[under:]
        ):
            yield f"{words!r} runs under a card"
    seen = [
        (words, ink, under)
        for words, ink, under in canvas.words
        if not any(card.colliderect(ink) for card in canvas.cards[under:])
    ]
    for words, ink, under in seen:
        ground = next(
            (card for card in reversed(canvas.cards[:under]) if card.collidepoint(ink.center)), STAGE
        )
        if not (_holds(ground, ink) and _holds(STAGE, ink)):
            yield f"{words!r} runs over an edge"
    yield from (f"{a[0]!r} overlaps {b[0]!r}" for a, b in combinations(seen, 2) if _meet(a[1], b[1]))


def _holds(outer: FRect, inner: FRect) -> bool:
    return outer.inflate(2 * _SLACK, 2 * _SLACK).contains(inner)


def _meet(a: FRect, b: FRect) -> bool:
    return a.inflate(-2 * _SLACK, -2 * _SLACK).colliderect(b)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tour", choices=TOURS, help="default: all")
    parser.add_argument("--language", choices=LANGUAGES, help="default: the pseudo-language")
    parser.add_argument("--pictures", type=Path, metavar="FOLDER")
    args, found = parser.parse_args(), set[str]()
    without_a_screen()
    with TemporaryDirectory() as home, nullcontext() if args.language else pseudo.spoken():
        size = SIZES[0] if args.pictures else (320, 180)
        robot = Robot(Path(home), size, frame_rate=20, language=args.language or "en")
        for stop in TOURS.get(args.tour, grand_tour)(robot):
            for fault in (
                set(faults(robot.app, SIZES[0], data_in(robot.app), real=bool(args.language))) - found
            ):
                print(f"{stop}: {fault}")
                found.add(fault)
            if args.pictures:
                args.pictures.mkdir(parents=True, exist_ok=True)
                pygame.image.save(robot.app.window.canvas.surface, args.pictures / f"{stop}.png")
        robot.close()
    raise SystemExit(bool(found))


if __name__ == "__main__":
    main()

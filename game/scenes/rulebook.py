"""A game's rules, a page and a picture at a time."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial

import pygame
from pygame import FRect

from game.scenes import parts
from game.ui import backdrops, theme
from game.ui.app import App
from game.ui.canvas import Canvas
from game.ui.events import Event, Wheel
from game.ui.layout import MARGIN, STAGE
from game.ui.motion import Beat, ease_in_out
from game.ui.scene import Scene
from game.ui.widgets import Button, Widget, choice

_SHEET = FRect(MARGIN, 220, STAGE.w - 2 * MARGIN, 726)


@dataclass(frozen=True)
class Page:
    title: str
    paragraphs: tuple[str, ...]
    picture: Callable[[Canvas, FRect], object] | None = None  # Without one, the text takes two columns.


class Rulebook(Scene):
    def __init__(self, app: App, title: str, pages: Sequence[Page], number: int = 0) -> None:
        super().__init__(app)
        self.title, self.pages, self.number = title, pages, number

    def widgets(self) -> Iterator[Widget]:
        last = self.number == len(self.pages) - 1
        row = FRect(MARGIN, parts.FOOT, 240, parts.BUTTON_HEIGHT)
        yield Button("close", "Close", self.back, rect=row, main=last)
        if len(self.pages) == 1:
            return
        titles = {number: page.title for number, page in enumerate(self.pages)}
        yield from choice(FRect(_SHEET.x, 138, _SHEET.w, 60), "Page", titles, self.number, self._turn)
        previous, following = partial(self._turn, self.number - 1), partial(self._turn, self.number + 1)
        first_page = "" if self.number else "This is the first page"
        yield Button(
            "previous",
            "Previous",
            previous,
            rect=row.move_to(right=_SHEET.right - 260),
            shortcut=pygame.K_LEFT,
            disabled=first_page,
        )
        last_page = "This is the last page" if last else ""
        yield Button(
            "next",
            "Next",
            following,
            rect=row.move_to(right=_SHEET.right),
            main=True,
            shortcut=pygame.K_RIGHT,
            disabled=last_page,
        )

    def handle(self, event: Event) -> None:
        if isinstance(event, Wheel):
            self._turn(self.number - event.notches)

    def draw(self, canvas: Canvas) -> None:
        canvas.layer(("rulebook", self.title), self._paint_sheet)
        draw_page(canvas, self.pages[self.number])

    def _turn(self, number: int) -> None:
        if number != self.number and 0 <= number < len(self.pages):
            self.number = number
            self.app.sound.play("page")
            self.timeline.linger(Beat(0.2, self._uncover))

    def _uncover(self, canvas: Canvas, share: float) -> None:
        canvas.layer(("rulebook", self.title), self._paint_sheet, opacity=1 - ease_in_out(share))

    def _paint_sheet(self, canvas: Canvas) -> None:
        backdrops.night(canvas)
        parts.heading(canvas, self.title, "How to play")
        backdrops.paper(canvas, _SHEET)


def draw_page(canvas: Canvas, page: Page, sheet: FRect = _SHEET) -> None:
    left = FRect(sheet.x + 50, sheet.y + 50, 800, sheet.h - 100)
    right = left.move_to(x=left.right + 60, w=860)
    if picture := page.picture:
        canvas.layer((page, left.y), lambda layer: picture(layer, left), left)
        canvas.text(page.title, (right.x, right.y + 24), theme.TITLE, theme.INK)
        _column(canvas, page.paragraphs, right.move(0, 96), theme.STORY)
    else:
        half = (len(page.paragraphs) + 1) // 2
        _column(canvas, page.paragraphs[:half], left.move(0, 16), theme.PROSE)
        _column(canvas, page.paragraphs[half:], right.move(0, 16), theme.PROSE)


def _column(canvas: Canvas, paragraphs: Sequence[str], area: FRect, style: theme.Type) -> None:
    y = area.y
    for paragraph in paragraphs:
        y = canvas.paragraph(paragraph, (area.x, y), style, theme.INK, area.w) + 20

"""A game's rules, a page and a picture at a time."""

from collections.abc import Callable, Hashable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial

import pygame
from pygame import FRect

from game.core.words import Phrase, _
from game.scenes import parts
from game.ui import theme
from game.ui.app import App
from game.ui.input.events import Event, Wheel
from game.ui.layout import MARGIN, STAGE
from game.ui.phone.panels import Choices, Panel
from game.ui.render import backdrops
from game.ui.render.canvas import Canvas, Painter
from game.ui.scene import Scene
from game.ui.text.typesetting import sized, wrapped
from game.ui.widgets import flow
from game.ui.widgets.basic import Action, Button, Widget, choice

_SHEET = FRect(MARGIN, 220, STAGE.w - 2 * MARGIN, 726)
_BUTTON = 240  # The least width, so that a button stays put when it turns gold.
_PARAGRAPH_GAP = 20


@dataclass(frozen=True)
class Page:
    title: Phrase
    paragraphs: tuple[Phrase, ...]
    picture: Callable[[Canvas, FRect], object] | None = None  # Without one, the text takes two columns.


class Rulebook(Scene):
    open_to_phones = True

    def __init__(
        self, app: App, title: str, pages: Sequence[Page], number: int = 0, *, teach: Action | None = None
    ) -> None:
        """Open the rules at a page. Given `teach`, which opens the game's lesson, they offer that too."""
        super().__init__(app)
        self._teach = teach
        self.title, self.pages, self.number = title, pages, number

    def widgets(self) -> Iterator[Widget]:
        last = self.number == len(self.pages) - 1
        close = Button("close", _("Close"), self.back, main=last, least=_BUTTON)
        exits = (
            [close, Button("lesson", _("Lesson"), self._open_lesson, least=_BUTTON)]
            if self._teach
            else [close]
        )
        if len(self.pages) == 1:
            yield from flow.row(exits, parts.FOOT_LINE)
            return
        previous = Button(
            "previous",
            _("Previous"),
            partial(self._turn, self.number - 1),
            least=_BUTTON,
            shortcut=pygame.K_LEFT,
            disabled="" if self.number else _("This is the first page"),
        )
        following = Button(
            "next",
            _("Next"),
            partial(self._turn, self.number + 1),
            main=True,
            least=_BUTTON,
            shortcut=pygame.K_RIGHT,
            disabled=_("This is the last page") if last else "",
        )
        titles = {number: str(page.title) for number, page in enumerate(self.pages)}
        yield from flow.bar(exits, [previous, following], parts.FOOT_LINE, 20)
        yield from choice(FRect(_SHEET.x, 138, _SHEET.w, 60), "page", titles, self.number, self._turn)

    def phone_panel(self, person: str) -> Panel:
        return Panel(str(self.pages[self.number].title), (Choices(tuple(self.phone_choices())),))

    def handle(self, event: Event) -> None:
        if isinstance(event, Wheel):
            self._turn(self.number - event.notches)

    def draw(self, canvas: Canvas) -> None:
        canvas.layer(("rulebook", self.title), self._paint_sheet)
        draw_page(canvas, self.pages[self.number])

    def bake_ahead(self, canvas: Canvas) -> None:
        if self.number + 1 < len(self.pages) and self.pages[self.number + 1].picture:
            canvas.bake(*_picture(self.pages[self.number + 1], _SHEET))

    def _open_lesson(self) -> None:
        assert self._teach
        self.app.pop()
        self._teach()

    def _turn(self, number: int) -> None:
        if number != self.number and 0 <= number < len(self.pages):
            self.number = number
            self.app.sound.play("page")
            self.app.crossfade()

    def _paint_sheet(self, canvas: Canvas) -> None:
        backdrops.night(canvas)
        parts.heading(canvas, self.title, _("How to play"))
        backdrops.paper(canvas, _SHEET)


def draw_page(canvas: Canvas, page: Page, sheet: FRect = _SHEET, spare: float = 0) -> None:
    """Draw a page of rules. Beside a picture, the words leave `spare` room below them."""
    key, paint, left = _picture(page, sheet)
    right = left.move_to(x=left.right + 60, w=860)
    if page.picture:
        canvas.layer(key, paint, left)
        canvas.text(str(page.title), (right.x, right.y + 24), theme.TITLE, theme.INK, width=right.w)
        _columns(
            canvas, [(page.paragraphs, right.move_to(y=right.y + 96, h=right.h - 56 - spare))], theme.STORY
        )
    else:
        half = (len(page.paragraphs) + 1) // 2
        halves = page.paragraphs[:half], page.paragraphs[half:]
        areas = (side.move_to(y=side.y + 16, h=side.h + 24) for side in (left, right))
        _columns(canvas, list(zip(halves, areas, strict=True)), theme.PROSE)


def _picture(page: Page, sheet: FRect) -> tuple[Hashable, Painter, FRect]:
    """Return the key, the painter and the rectangle of the layer on the left half of a page."""
    left = FRect(sheet.x + 50, sheet.y + 50, 800, sheet.h - 100)
    return (page, left.y), lambda layer: page.picture and page.picture(layer, left), left


def _columns(canvas: Canvas, columns: Sequence[tuple[Sequence[Phrase], FRect]], style: theme.Type) -> None:
    """Draw columns of text in one size: the largest, up to `style`, at which each fits its area."""
    style = sized(style)
    while style.size > theme.SMALLEST_TYPE and not all(_fits(*column, style) for column in columns):
        style = style._replace(size=style.size - 1)
    for paragraphs, area in columns:
        y = area.y
        for paragraph in paragraphs:
            y = canvas.paragraph(str(paragraph), (area.x, y), style, theme.INK, area.w) + _PARAGRAPH_GAP


def _fits(paragraphs: Sequence[Phrase], area: FRect, style: theme.Type) -> bool:
    lines = sum(len(wrapped(str(paragraph), style, area.w)) for paragraph in paragraphs)
    return lines * style.size * theme.LINE_HEIGHT + (len(paragraphs) - 1) * _PARAGRAPH_GAP <= area.h

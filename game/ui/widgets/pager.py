"""A list that is too long for its screen, shown a part at a time."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Generic, TypeVar

import pygame
from pygame import FRect

from game.core.plane import Point, clamp
from game.core.words import _
from game.ui import theme
from game.ui.input.events import Event, Key, Wheel
from game.ui.render.canvas import Canvas
from game.ui.widgets import flow
from game.ui.widgets.basic import Button, Look, Widget

T = TypeVar("T")


@dataclass
class ScrollBar(Widget):
    share: float
    thumb: float
    scroll: Callable[[float], object]

    def drag(self, at: Point) -> None:
        self.scroll(clamp((at[1] - self.rect.y - self.thumb / 2) / (self.rect.h - self.thumb)))

    def draw(self, canvas: Canvas, look: Look) -> None:
        track = self.rect.inflate(-20, 0)
        canvas.panel(track, 10, theme.NIGHT, theme.PANEL_EDGE)
        thumb = track.move_to(h=self.thumb, y=track.y + (track.h - self.thumb) * self.share)
        canvas.panel(
            thumb,
            10,
            theme.GOLD if look.pressed or look.focused else theme.blend(theme.MIST, theme.WHITE, look.hover),
        )


class Pager(Generic[T]):
    """Keeps track of which items are in view. It moves by whole pages, or row by row if it `scrolls`."""

    def __init__(self, items: Sequence[T], per_page: int, *, scrolls: bool = False) -> None:
        self.items, self._per_page = items, per_page
        self._step, self._top = 1 if scrolls else per_page, 0

    @property
    def top(self) -> int:
        """The index of the first item in view."""
        return min(self._top, self._last_top)

    @property
    def shown(self) -> Sequence[T]:
        return self.items[self.top : self.top + self._per_page]

    @property
    def page(self) -> int:
        return self.top // self._per_page

    @property
    def last_page(self) -> int:
        return self._last_top // self._per_page

    def move_to(self, index: int) -> None:
        """Bring the item at `index` as near to the top as the list allows."""
        self._top = max(0, min(index - index % self._step, self._last_top))

    def show(self, item: T) -> None:
        self.move_to(self.items.index(item))

    def turn(self, pages: int) -> None:
        self.move_to(self.top + pages * self._per_page)

    def buttons(self, area: FRect) -> Iterator[Button]:
        """Yield Previous and Next at the right of `area`, unless everything is in view."""
        if self._last_top:
            first = "" if self.top else _("This is the first page")
            last = _("This is the last page") if self.top == self._last_top else ""
            earlier = Button("previous", _("Previous"), partial(self.turn, -1), disabled=first, least=170)
            later = Button("next", _("Next"), partial(self.turn, 1), disabled=last, least=170)
            yield from flow.row([earlier, later], area, "right")

    def scroll_bar(self, rows: Sequence[FRect]) -> Iterator[Widget]:
        """Yield a scroll bar at the right of the `rows`, unless everything is in view."""
        if last := self._last_top:
            area = rows[0].union(rows[-1])
            yield ScrollBar(
                "scroll-bar",
                _("Scroll bar"),
                self.top / last,
                round(max(area.h * self._per_page / len(self.items), 60)),
                lambda share: self.move_to(round(share * last)),
                rect=FRect(area.right + 8, area.y, 40, area.h),
            )

    def scroll(self, event: Event, rows: Sequence[FRect], focused: Widget | None) -> bool:
        """Scroll as the event asks, and return whether the list moved.

        An arrow key scrolls only if the focus is on the scroll bar, or in the last row in its direction.
        """
        before = self.top
        match event:
            case Wheel(notches):
                self.move_to(before - notches)
            case Key(pygame.K_PAGEUP | pygame.K_PAGEDOWN as key, repeats=repeats):
                self.turn((1 + repeats // 8) * (1 if key == pygame.K_PAGEDOWN else -1))
            case Key(pygame.K_UP | pygame.K_DOWN as key) if focused:
                way, end = (1, rows[-1]) if key == pygame.K_DOWN else (-1, rows[0])
                if isinstance(focused, ScrollBar) or end.contains(focused.rect):
                    self.move_to(before + way)
        return self.top != before

    @property
    def _last_top(self) -> int:
        hidden = max(len(self.items) - self._per_page, 0)
        return hidden + -hidden % self._step  # Rounded up to a whole step.

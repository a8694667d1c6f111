"""A list of any length, of which only the rows in view are ever asked for."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass

import pygame
from pygame import FRect

from game.core.plane import Point, clamp
from game.core.words import _
from game.ui import theme
from game.ui.input.events import Event, Key, Wheel
from game.ui.render.canvas import Canvas
from game.ui.widgets.basic import Look, Widget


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


class Scroller:
    def __init__(self, rows: list[FRect]) -> None:
        self._rows, self.count, self._top = rows, 0, 0

    @property
    def top(self) -> int:
        return min(self._top, self._last_top)

    def shown(self) -> Iterator[tuple[FRect, int]]:
        return zip(self._rows, range(self.top, self.count), strict=False)

    def scroll_to(self, top: int) -> None:
        self._top = max(0, min(top, self._last_top))

    def widgets(self) -> Iterator[Widget]:
        if self._last_top:
            area = self._rows[0].union(self._rows[-1])
            thumb = round(max(area.h * len(self._rows) / self.count, 60))
            bar = FRect(area.right + 8, area.y, 40, area.h)
            yield ScrollBar(
                "scroll-bar",
                _("Scroll bar"),
                self.top / self._last_top,
                thumb,
                lambda share: self.scroll_to(round(share * self._last_top)),
                rect=bar,
            )

    def handle(self, event: Event, focused: Widget | None) -> bool:
        """Returns whether the event scrolled. An arrow does so when the focus is on the row at that end."""
        before, by = self.top, 0
        match event:
            case Wheel(notches):
                by = -notches
            case Key(pygame.K_PAGEUP | pygame.K_PAGEDOWN as key, repeats=repeats):
                by = len(self._rows) * (1 + repeats // 8) * (1 if key == pygame.K_PAGEDOWN else -1)
            case Key(pygame.K_UP | pygame.K_DOWN as key) if focused:
                way = 1 if key == pygame.K_DOWN else -1
                end = self._rows[-1 if way > 0 else 0]
                by = way if isinstance(focused, ScrollBar) or end.contains(focused.rect) else 0
        self.scroll_to(before + by)
        return self.top != before

    @property
    def _last_top(self) -> int:
        return max(self.count - len(self._rows), 0)

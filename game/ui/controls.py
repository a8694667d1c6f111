"""Which of a scene's widgets is hovered, pressed or focused, and what input does to them."""

import math
from collections.abc import Callable, Iterable

import pygame

from game.core.plane import Point, clamp
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.events import Cancel, Event, Key, Move, Press, Release
from game.ui.sound import Sound
from game.ui.widgets import ENTER, Look, Widget, bubble

_HOVER_SECONDS = 0.15
_TIP_AFTER = 0.35
_ARROWS = {pygame.K_LEFT: (-1, 0), pygame.K_RIGHT: (1, 0), pygame.K_UP: (0, -1), pygame.K_DOWN: (0, 1)}


class Controls:
    def __init__(self, widgets: Callable[[], Iterable[Widget]], sound: Sound) -> None:
        self._widgets, self._sound = widgets, sound
        self._hovered: str | None = None
        self._pressed: str | None = None
        self._focused: str | None = None
        self._warmth: dict[str, float] = {}
        self._dwell = self._held = 0.0

    def handle(self, event: Event) -> bool:
        """Returns whether a widget took the event."""
        match event:
            case Move(at):
                self._hover(at)
                if held := self._find(self._pressed):
                    held.drag(at)
            case Press(at):
                self._focused = None
                if (widget := self._hover(at)) and widget.disabled:
                    self._dwell = _TIP_AFTER  # Say why at once. The scene may still use the click to skip.
                elif widget:
                    self._pressed, self._held = widget.key, 0.0
                    widget.drag(at)
                    return True
            case Release(at) if self._pressed:
                held, self._pressed = self._find(self._pressed), None
                if held and held.rect.collidepoint(at):
                    self._activate(held)
                return True
            case Cancel():
                self._hovered = self._pressed = None
            case Key():
                return self._key(event)
        return False

    def update(self, seconds: float) -> bool:
        before, step = self._warmth, seconds / _HOVER_SECONDS
        warmth = {key: value - step for key, value in before.items() if value > step}
        if self._hovered:
            warmth[self._hovered] = clamp(before.get(self._hovered, 0) + step)
        self._warmth, self._dwell = warmth, self._dwell + seconds
        self._held += seconds
        return (
            warmth != before or self._pressed is not None or self._dwell - seconds < _TIP_AFTER <= self._dwell
        )

    def draw(self, canvas: Canvas) -> None:
        explained = None
        for widget in self._widgets():
            key = widget.key
            hover = round(self._warmth.get(key, 0) * 6) / 6  # Few enough shades to keep them all cached.
            if hover or key in (self._pressed, self._focused):
                widget.draw(canvas, Look(hover, key == self._pressed, key == self._focused, self._held))
            else:
                widget.draw_at_rest(canvas)
            if key == (self._focused or self._hovered) and (self._dwell >= _TIP_AFTER or self._focused):
                explained = widget
        if explained and (words := explained.disabled or explained.tip):
            rect = explained.rect
            bubble(
                canvas, words, (rect.centerx, rect.y - 10 if rect.y > 120 else rect.bottom + 70), theme.NIGHT
            )

    def _find(self, key: str | None) -> Widget | None:
        return next((widget for widget in self._widgets() if widget.key == key), None) if key else None

    def _hover(self, at: Point) -> Widget | None:
        widget = next((widget for widget in self._widgets() if widget.rect.collidepoint(at)), None)
        if (key := widget.key if widget else None) != self._hovered:
            self._hovered, self._dwell = key, 0.0
        return widget

    def _activate(self, widget: Widget) -> None:
        self._sound.play("refuse" if widget.disabled else "click")
        if not widget.disabled:
            self._dwell = -math.inf  # Its tip has done its job.
            widget.activate()

    def _key(self, event: Key) -> bool:
        widgets, focused = list(self._widgets()), self._find(self._focused)
        if focused and event.key in (*ENTER, pygame.K_SPACE):
            self._activate(focused)
        elif answering := next((widget for widget in widgets if widget.answers(event)), None):
            self._activate(answering)
        elif not widgets or event.key not in (pygame.K_TAB, *_ARROWS):
            return False
        elif not focused:
            self._focused = widgets[0].key
        elif event.key == pygame.K_TAB:
            keys = [widget.key for widget in widgets]
            step = -1 if event.mod & pygame.KMOD_SHIFT else 1
            self._focused = keys[(keys.index(focused.key) + step) % len(keys)]
        elif not (_ARROWS[event.key][0] and focused.nudge(_ARROWS[event.key][0])):
            self._focused = _neighbour(focused, widgets, pygame.Vector2(_ARROWS[event.key])).key
        return True


def _neighbour(start: Widget, widgets: list[Widget], direction: pygame.Vector2) -> Widget:
    """The nearest widget that way, preferring one straight ahead."""
    offsets = [(pygame.Vector2(widget.rect.center) - start.rect.center, widget) for widget in widgets]
    onward = [
        (offset.dot(direction) + 3 * abs(offset.cross(direction)), widget)
        for offset, widget in offsets
        if offset.dot(direction) > 1
    ]
    return min(onward, key=lambda pair: pair[0])[1] if onward else start

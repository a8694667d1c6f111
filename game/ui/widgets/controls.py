"""Which of a scene's widgets is hovered, pressed or focused, and what input does to them."""

import math
from collections.abc import Callable, Iterable
from typing import Protocol

import pygame
from pygame import FRect

from game.core.plane import Point, clamp
from game.ui import theme
from game.ui.audio.sound import Sound
from game.ui.input.devices import KEYBOARD, Device, Phone
from game.ui.input.events import (
    ARROWS,
    ENTER,
    Cancel,
    Event,
    Key,
    Lift,
    PointerMove,
    Press,
    Release,
    Unplugged,
)
from game.ui.input.input_state import InputState
from game.ui.layout import STAGE
from game.ui.render.canvas import Canvas
from game.ui.widgets.basic import Button, Look, Widget, bubble, bubble_size

_HOVER_SECONDS = 0.15
_TIP_AFTER = 0.35
_TIP_AFTER_FOCUS = 0.9  # The focus rests on things by necessity, so its tips are slower to get in the way.


class ControlsContext(Protocol):
    """What the controls need of the program around them."""

    input_state: InputState
    sound: Sound
    pointer: Point

    def point_at(self, at: Point) -> None: ...


class Controls:
    """The hover, press and focus of one scene's widgets. It passes input to them, and draws them."""

    def __init__(
        self,
        context: ControlsContext,
        widgets: Callable[[], Iterable[Widget]],
        wants_focus: Callable[[], bool],
    ) -> None:
        self._context, self._list_widgets, self._wants_focus = context, widgets, wants_focus
        self._hovered: str | None = None
        self._pressed: str | None = None
        self._pressed_with: Device | None = None
        self._chosen: str | None = None  # Where a player has moved the focus.
        self._borrowed = False  # Whether the focus was moved while the scene did not want one.
        self._hover_levels: dict[str, float] = {}
        self._dwell = self._held = 0.0
        self._widgets: list[Widget] | None = None

    @property
    def focused(self) -> Widget | None:
        return None if self._context.input_state.by_mouse else self._focus_among(self.listed())

    def refresh(self) -> None:
        """Forget the listed widgets, so that they are listed afresh when they are next needed."""
        self._widgets = None

    def focus_on(self, id: str | None) -> None:
        self._chosen, self._borrowed = id, False

    def takes_click(self, at: Point) -> bool:
        widget = self._hover(at)
        return widget is not None and not widget.disabled

    def handle(self, event: Event) -> bool:
        """Offer an event to the widgets, and return whether one took it."""
        if isinstance(event.device, Phone) and self._pressed and event.device != self._pressed_with:
            return isinstance(event, Press | Release)  # A phone must not finish another device's press.
        match event:
            case PointerMove(at):
                self._hover(at)
                if held := self._find(self._pressed):
                    held.drag(at)
            case Press(at):
                self._chosen = None
                if (widget := self._hover(at)) and widget.disabled:
                    self._dwell = _TIP_AFTER  # Say why at once.
                elif widget and not widget.for_phones and isinstance(event.device, Phone):
                    self._context.sound.play("refuse", at=at)
                    return True
                elif widget:
                    self._pressed, self._pressed_with, self._held = widget.id, event.device, 0.0
                    widget.drag(at)
                    return True
            case Release(at) if self._pressed:
                held, self._pressed = self._find(self._pressed), None
                if held and held.rect.collidepoint(at):
                    self._activate(held)
                return True
            case Lift(key) if key == ENTER and event.device == self._pressed_with:
                self._pressed = None
            case Cancel() | Unplugged():
                self._hovered = self._pressed = None
            case Key():
                return self._key(event)
        return False

    def update(self, seconds: float) -> bool:
        self.refresh()
        moved = self._follow_focus()
        before, step = self._hover_levels, seconds / _HOVER_SECONDS
        levels = {id: value - step for id, value in before.items() if value > step}
        if self._hovered:
            levels[self._hovered] = clamp(before.get(self._hovered, 0) + step)
        self._hover_levels, self._dwell = levels, self._dwell + seconds
        self._held += seconds
        tip_is_due = self._dwell - seconds < _TIP_AFTER <= self._dwell
        return moved or levels != before or self._pressed is not None or tip_is_due

    def draw(self, canvas: Canvas) -> None:
        widgets, focused, explained = self.listed(), self.focused, None
        for widget in sorted(widgets, key=lambda widget: widget is focused):
            pressed = widget.id == self._pressed
            # Six shades are few enough to cache them all.
            hover = round(self._hover_levels.get(widget.id, 0) * 6) / 6
            if hover or pressed or widget is focused:
                widget.draw(canvas, Look(hover, pressed, widget is focused, self._held))
            else:
                widget.draw_at_rest(canvas)
            if (widget is focused or widget.id == self._hovered) and self._dwell >= _TIP_AFTER:
                explained = widget
        if explained and (words := explained.disabled or explained.tip):
            bubble(canvas, words, _beside(explained, widgets, bubble_size(words)), theme.NIGHT)

    def listed(self) -> list[Widget]:
        if self._widgets is None:
            self._widgets = list(self._list_widgets())
        return self._widgets

    def _follow_focus(self) -> bool:
        """Move the pointer to the focused widget. Returns whether it moved."""
        if self._context.input_state.by_mouse:
            return False
        # An arrow out of turn must not strand the focus off the board.
        if self._borrowed and self._wants_focus():
            self.focus_on(None)
        focused, self._hovered = self.focused, None
        if not focused or focused.id != self._chosen:
            self._chosen = None
        if not focused or focused.rect.center == self._context.pointer:
            return False
        self._dwell = _TIP_AFTER - _TIP_AFTER_FOCUS
        self._context.point_at(focused.rect.center)
        return True

    def _focus_among(self, widgets: list[Widget]) -> Widget | None:
        chosen = [widget for widget in widgets if widget.id == self._chosen]
        if chosen or not self._wants_focus():
            return chosen[0] if chosen else None
        usable = [widget for widget in widgets if not widget.disabled]
        gold = [widget for widget in usable if isinstance(widget, Button) and widget.main]
        return next(iter([widget for widget in usable if widget.first] or gold or usable), None)

    def _find(self, id: str | None) -> Widget | None:
        return next((widget for widget in self.listed() if widget.id == id), None) if id else None

    def _hover(self, at: Point) -> Widget | None:
        under = (widget for widget in self.listed() if widget.for_the_mouse and widget.rect.collidepoint(at))
        widget = next(under, None)
        if (id := widget.id if widget else None) != self._hovered:
            self._hovered, self._dwell = id, 0.0
        return widget

    def _activate(self, widget: Widget) -> None:
        if widget.for_the_mouse:
            self._context.sound.play("refuse" if widget.disabled else "click", at=widget.rect.center)
        self._dwell = _TIP_AFTER if widget.disabled else -math.inf  # Once a widget is used, its tip goes.
        if not widget.disabled:
            widget.activate()

    def _key(self, event: Key) -> bool:
        widgets, focused = self.listed(), self.focused
        if focused and event.key == ENTER:
            if focused.is_held:
                self._pressed, self._pressed_with, self._held = focused.id, event.device, 0.0
            self._activate(focused)
        elif answering := next((widget for widget in widgets if widget.answers(event)), None):
            if not (answering.disabled and event.repeats):
                self._activate(answering)
        elif not widgets or event.key not in (pygame.K_TAB, *ARROWS):
            return False
        elif not focused:
            self._chosen, self._borrowed = widgets[0].id, True
        elif not (
            self._context.input_state.was_mouse and event.device == KEYBOARD
        ):  # The first key only shows the focus.
            self._pressed, self._chosen = None, _moved(focused, widgets, event).id
        return True


def _beside(widget: Widget, widgets: list[Widget], size: Point) -> Point:
    """Return where a tip's foot goes: above its widget, unless another side hides fewer widgets."""
    rect, tip = widget.rect.inflate(20, 20), FRect((0, 0), size)
    sides = [
        tip.move_to(midbottom=rect.midtop),
        tip.move_to(midtop=rect.midbottom),
        tip.move_to(midright=rect.midleft),
        tip.move_to(midleft=rect.midright),
    ]
    others = [other.rect for other in widgets if other.for_the_mouse]

    def hidden(side: FRect) -> int:
        return (99 if side.colliderect(widget.rect) else 0) + len(side.collidelistall(others))

    return min((side.clamp(STAGE.inflate(-16, -16)) for side in sides), key=hidden).midbottom


def _moved(focused: Widget, widgets: list[Widget], event: Key) -> Widget:
    if event.key == pygame.K_TAB:
        index = [widget.id for widget in widgets].index(focused.id)
        return widgets[(index + (-1 if event.mod & pygame.KMOD_SHIFT else 1)) % len(widgets)]
    if ARROWS[event.key][0] and focused.nudge(ARROWS[event.key][0]):
        return focused
    return neighbour(focused, widgets, event.key)


def neighbour(start: Widget, widgets: list[Widget], arrow: int) -> Widget:
    """Return the nearest widget in an arrow's direction, preferring one that is in line."""
    axis = int(ARROWS[arrow][0] == 0)
    sign, here = ARROWS[arrow][axis], start.rect

    def cost(widget: Widget) -> float:
        there = widget.rect
        ahead, aside = ((there.center[each] - here.center[each]) for each in (axis, 1 - axis))
        if ahead * sign < min(here.size[axis], there.size[axis]) / 4:
            return math.inf
        gap = max(abs(ahead) - (here.size[axis] + there.size[axis]) / 2, 0)
        apart = max(abs(aside) - (here.size[1 - axis] + there.size[1 - axis]) / 2 + 4, 0)
        return gap + abs(ahead) / 10 + abs(aside) / 4 + 4 * apart + (60 if apart else 0)

    nearest = min(widgets, key=cost)
    return nearest if cost(nearest) < math.inf else start

"""Things to click. They hold no state: a scene lists them afresh whenever it is asked."""

from collections.abc import Callable, Mapping
from dataclasses import KW_ONLY, dataclass, field
from functools import partial
from typing import ClassVar, TypeVar

from pygame import FRect

from game.core.plane import Point, clamp
from game.ui import theme
from game.ui.input.events import ENTER, Key
from game.ui.layout import STAGE, centred
from game.ui.render.art import Art
from game.ui.render.canvas import Canvas
from game.ui.text import typesetting
from game.ui.theme import LINE_HEIGHT, blend
from game.ui.widgets import flow

T = TypeVar("T")
Action = Callable[[], object]

_BUBBLE_WIDTH = 660


@dataclass(frozen=True)
class Look:
    """How the pointer and the focus affect a widget's appearance in this frame."""

    hover: float = 0.0
    pressed: bool = False
    focused: bool = False
    held: float = 0.0  # The seconds for which the widget has been pressed.


@dataclass
class Widget:
    """Something on a screen that can be clicked or focused."""

    for_the_mouse: ClassVar[bool] = True
    is_held: ClassVar[bool] = False  # Whether it works for as long as a key is down.

    id: str  # Unique on its screen, and the same in every language.
    label: str
    _: KW_ONLY
    rect: FRect = field(default_factory=FRect)  # Given here, or by `flow`.
    tip: str = ""
    shortcut: int | None = None
    chord: bool = False  # Whether the shortcut needs Ctrl.
    first: bool = False  # Whether the focus starts here, and not on the gold button.
    disabled: str = ""  # The reason why the widget cannot be used, or empty if it can.
    for_phones: bool = True  # False for what quits, deletes or reaches the computer's files.

    @property
    def natural_width(self) -> float:
        return self.rect.w

    def draw_at_rest(self, canvas: Canvas) -> None:
        self.draw(canvas, Look())

    def draw(self, canvas: Canvas, look: Look) -> None:
        raise NotImplementedError

    def answers(self, pressed: Key) -> bool:
        """Whether this key activates the widget even without the focus."""
        return (pressed.key, pressed.chord) == (self.shortcut, self.chord)

    def activate(self) -> None:
        """Respond to a click, or to Enter."""

    def drag(self, at: Point) -> None:
        """Follow the pointer while it is held down on this widget."""

    def nudge(self, direction: int) -> bool:
        """Respond to the left or right arrow, and return whether the widget had a use for it."""
        return False

    def _ring(self, canvas: Canvas, rect: FRect, radius: float, colour: str, opacity: float = 1) -> None:
        canvas.panel(rect.inflate(16, 16), radius + 8, None, colour, 4, opacity=opacity)


@dataclass
class Button(Widget):
    action: Action
    main: bool = False  # Whether this is the gold button: the one thing most players came to do.
    least: float = field(default=130, kw_only=True)  # The minimum width.
    padding: float = field(default=56, kw_only=True)  # The room beside the label, both sides together.

    @property
    def natural_width(self) -> float:
        return max(
            typesetting.width_of(self.label, theme.LABEL) + self.padding, self.least, 200 if self.main else 0
        )

    def answers(self, pressed: Key) -> bool:
        return super().answers(pressed) or (self.main and pressed.key == ENTER and not self.disabled)

    def activate(self) -> None:
        self.action()

    def draw_at_rest(self, canvas: Canvas) -> None:
        """Draw the button as one cached sprite, keyed by every field but the actions."""
        looks = [value for value in vars(self).values() if value is not self.rect and not callable(value)]
        canvas.layer((type(self).__name__, *looks), lambda layer: self.draw(layer, Look()), self.rect)

    def draw(self, canvas: Canvas, look: Look) -> None:
        rect, (fill, edge, ink) = self.rect.move(0, 2 if look.pressed else 0), self._colours()
        if self.disabled:
            fill, edge, ink = blend(theme.PANEL, theme.NIGHT, 0.4), theme.RAISED, "#8189B3"
        elif look.pressed:
            fill = blend(fill, theme.NIGHT, 0.2)
        else:
            fill, edge = (
                blend(fill, "#FFFFFF", 0.14 * look.hover),
                blend(edge, theme.WHITE, 0.55 * look.hover),
            )
        canvas.panel(rect, self._radius(), fill, edge)
        self._face(canvas, rect, ink)
        if look.focused:
            self._ring(canvas, rect, self._radius(), theme.WHITE)

    def _colours(self) -> tuple[str, str, str]:
        return (theme.GOLD, theme.GOLD, theme.INK) if self.main else (theme.PANEL, "#48529C", theme.PAPER)

    def _radius(self) -> float:
        return self.rect.h / 2

    def _face(self, canvas: Canvas, rect: FRect, ink: str) -> None:
        canvas.text(self.label, rect.center, theme.LABEL, ink, "center", width=rect.w - 32)


@dataclass
class Chip(Button):
    """A button that stands for one of several choices."""

    chosen: bool = False

    @property
    def natural_width(self) -> float:
        return typesetting.width_of(self.label, theme.LABEL) + 28

    def _colours(self) -> tuple[str, str, str]:
        return (
            (theme.PAPER, theme.PAPER, theme.INK)
            if self.chosen
            else (theme.RAISED, theme.RAISED, theme.PAPER)
        )

    def _radius(self) -> float:
        return 12

    def _face(self, canvas: Canvas, rect: FRect, ink: str) -> None:
        canvas.text(self.label, rect.center, theme.LABEL, ink, "center", width=rect.w - 14)


@dataclass
class Field(Chip):
    """A name, which a click opens for changing."""

    value: str = ""

    def _colours(self) -> tuple[str, str, str]:
        return theme.NIGHT, "#48529C", theme.PAPER

    def _face(self, canvas: Canvas, rect: FRect, ink: str) -> None:
        canvas.text(self.value, (rect.x + 16, rect.centery), theme.NAME, ink, width=rect.w - 62)
        pencil = [(-10, 10), (-8, 2), (5, -11), (11, -5), (-2, 8)]
        canvas.paint(Art().shape(pencil, None, theme.MIST, 2.2), (rect.right - 26, rect.centery))


@dataclass
class Tile(Widget):
    """A card with a picture of its own, which lifts under the pointer."""

    action: Action
    paint: Callable[[Canvas, FRect], object]
    chosen: bool = False

    def answers(self, pressed: Key) -> bool:
        return super().answers(pressed) or (self.first and pressed.key == ENTER)

    def activate(self) -> None:
        self.action()

    def draw(self, canvas: Canvas, look: Look) -> None:
        lifted = canvas.shifted(0, 0 if look.pressed else -6 * look.hover)
        self.paint(lifted, self.rect)
        ring = theme.WHITE if look.focused else theme.GOLD
        self._ring(lifted, self.rect, 12, ring, 1 if self.chosen or look.focused else 0.6 * look.hover)


@dataclass
class Patch(Widget):
    """A clickable part of something that the scene has drawn, which lights up under the pointer."""

    action: Action

    def activate(self) -> None:
        self.action()

    def draw(self, canvas: Canvas, look: Look) -> None:
        if look.hover and not self.disabled:
            canvas.panel(self.rect, 10, theme.GOLD, opacity=0.42 if look.pressed else 0.25 * look.hover)
        if look.focused:
            canvas.panel(self.rect.inflate(10, 10), 15, None, theme.INK, 9)
            canvas.panel(self.rect.inflate(6, 6), 13, None, theme.GOLD, 5)


@dataclass
class Spot(Patch):
    """A place on a board for the focus to go. The mouse needs none: the scene sees where it points."""

    for_the_mouse = False

    def draw_at_rest(self, canvas: Canvas) -> None:
        pass


@dataclass
class Slider(Widget):
    value: float
    change: Callable[[float], object]
    steps: int = 20

    def drag(self, at: Point) -> None:
        self._set((at[0] - self._track.x) / self._track.w)

    def nudge(self, direction: int) -> bool:
        self._set(self.value + direction * max(1 / self.steps, 0.02))
        return True

    def draw(self, canvas: Canvas, look: Look) -> None:
        track = self._track
        canvas.panel(track, 7, theme.NIGHT)
        canvas.panel(FRect(track.topleft, (track.w * self.value, track.h)), 7, theme.MIST)
        knob = Art().disc((0, 0), 17 + 3 * look.hover, theme.GOLD if look.pressed else theme.PAPER)
        canvas.paint(knob, (track.x + track.w * self.value, track.centery))
        if look.focused:
            self._ring(canvas, self.rect, 12, theme.WHITE)

    @property
    def _track(self) -> FRect:
        return centred(self.rect.center, self.rect.w - 40, 14)

    def _set(self, value: float) -> None:
        if (value := round(clamp(value) * self.steps) / self.steps) != self.value:
            self.change(value)


def choice(
    area: FRect,
    group: str,
    options: Mapping[T, str],
    current: T,
    pick: Callable[[T], object],
    tips: Mapping[T, str] | None = None,
    align: flow.Align = "fill",
) -> list[Chip]:
    """Return a row of chips, one for each option, with ids such as `pace:brisk`."""
    chips = (
        Chip(
            f"{group}:{value}".lower(),
            label,
            partial(pick, value),
            chosen=value == current,
            tip=(tips or {}).get(value, ""),
        )
        for value, label in options.items()
    )
    return flow.row(chips, area, align, 8)


def bubble_size(words: str) -> Point:
    style = typesetting.sized(theme.LABEL)
    lines = typesetting.wrapped(words, style, _BUBBLE_WIDTH)
    widest = max((typesetting.width_of(line, style) for line in lines), default=0)
    return min(widest, _BUBBLE_WIDTH) + 40, len(lines) * style.size * LINE_HEIGHT + 20


def bubble(
    canvas: Canvas,
    words: str,
    above: Point,
    fill: str = theme.INK,
    ink: str = theme.WHITE,
    opacity: float = 1,
) -> None:
    """Draw a few words in a bubble above a point, kept within the stage."""
    style = typesetting.sized(theme.LABEL)
    lines, step = typesetting.wrapped(words, style, _BUBBLE_WIDTH), style.size * LINE_HEIGHT
    rect = FRect((0, 0), bubble_size(words)).move_to(midbottom=above).clamp(STAGE.inflate(-16, -16))
    canvas.panel(rect, 14, fill, blend(fill, ink, 0.45), opacity=opacity)
    for number, line in enumerate(lines):
        at = rect.centerx, rect.y + 10 + step * (number + 0.5)
        canvas.text(line, at, style, ink, "center", width=rect.w - 30, opacity=opacity)

"""Carrying out a phone's gesture, which works only on a part that its panel offers."""

from collections.abc import Iterator
from typing import TypeVar

from game.core.errors import RefusedError
from game.core.plane import clamp
from game.core.words import _
from game.phones import messages
from game.phones.handset import Handset
from game.ui.app import App
from game.ui.input.events import Cancel, Event, LetGo, PointerMove, Press, Pulled, Release
from game.ui.layout import STAGE
from game.ui.phone.panels import Choices, Entry, Grid, Panel, Part, Photo, Pull, Square, Trackpad

P = TypeVar("P", bound=Part)

_POINTER_TRAVEL = 420  # How far the pointer goes, in design units, for a slide as long as a full pull.


def carry_out(app: App, handset: Handset, gesture: messages.Gesture, time: float) -> Iterator[Event]:
    """Call back the part that a gesture is for, or yield the events that it stands for."""
    panel, phone, state = handset.panel, handset.phone, app.input_state
    match gesture:
        case messages.Tap(id):
            _tap(panel, id)
        case messages.Loose(x, y):
            _part(panel, Pull)
            yield LetGo((x, y), device=phone, time=time)
        case messages.Pulling(x, y):
            _part(panel, Pull)
            yield Pulled((x, y), device=phone, time=time)
        case messages.Slide() | messages.Click() if state.others_press(phone):
            pass  # There is one pointer, and someone else is dragging with it.
        case messages.Slide(x, y):
            _part(panel, Trackpad)
            at = (
                clamp(app.pointer[0] + x * _POINTER_TRAVEL, 0, STAGE.w - 1),
                clamp(app.pointer[1] + y * _POINTER_TRAVEL, 0, STAGE.h - 1),
            )
            yield PointerMove(at, device=phone, time=time)
        case messages.Click():
            draws, held = _part(panel, Trackpad).draws, handset.holding
            handset.holding = draws and not held
            if not held:
                yield Press(app.pointer, device=phone, time=time)
            if not handset.holding:
                yield Release(app.pointer, device=phone, time=time)
        case messages.Abandon() if state.held(phone) or (state.active == phone and panel.has(Trackpad)):
            handset.holding = False
            yield Cancel(device=phone, time=time)
        case messages.TapCell(id, (column, row) as square):
            grid = _part(panel, Grid, id)
            if not (grid.tap and _lies_on(grid, square) and grid.rows[row][column].free):
                raise not_now()
            grid.tap(square)
        case messages.DragPiece(id, start, end):
            grid = _part(panel, Grid, id)
            if not (grid.drag and _lies_on(grid, start) and _lies_on(grid, end)):
                raise not_now()
            grid.drag(start, end)
        case messages.Enter(id, text):
            entry = _part(panel, Entry, id)
            entry.enter(text[: entry.longest])


def take_photo(panel: Panel, picture: bytes) -> None:
    _part(panel, Photo).take(picture)


def not_now() -> RefusedError:
    return RefusedError(_("That cannot be done now"))


def _tap(panel: Panel, id: str) -> None:
    choices = (choice for part in panel.parts if isinstance(part, Choices) for choice in part.choices)
    if not (choice := next((choice for choice in choices if choice.id == id), None)):
        raise not_now()
    if choice.disabled:
        raise RefusedError(choice.disabled)
    choice.action()


def _part(panel: Panel, kind: type[P], id: str | None = None) -> P:
    for part in panel.parts:
        if isinstance(part, kind) and getattr(part, "id", None) == id:
            return part
    raise not_now()


def _lies_on(grid: Grid, square: Square) -> bool:
    return square[1] < len(grid.rows) and square[0] < len(grid.rows[square[1]])

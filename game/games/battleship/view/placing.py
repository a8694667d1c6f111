"""Placing a fleet with the mouse: dragging, turning, painting and shuffling."""

import math
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial

import pygame
from pygame import FRect

from game.core.plane import Point
from game.core.words import _
from game.games.battleship.fleet_draft import FleetDraft, Shuffle, moved, straight, turned
from game.games.battleship.ships import BOXES, FLEET, GRID, Options, Ship, name
from game.games.battleship.view.grid import WRECK, GridView, draw_ship
from game.games.battleship.view.words import KINDS, NO_ROOM, touching_rule
from game.scenes import parts
from game.ui import theme
from game.ui.audio.sound import Sound
from game.ui.input.events import Cancel, Event, Key, PointerMove, Press, Release, RightClick, Wheel
from game.ui.render.canvas import Canvas
from game.ui.widgets import flow
from game.ui.widgets.basic import Action, Button, Spot, Widget, bubble

PLACING_GRID = GridView((150, 214), 78)
_NOTE = (
    PLACING_GRID.rect.centerx,
    PLACING_GRID.rect.y - 6,
)  # Messages go above the grid, where they hide no ship.
_DOCK_BOX = 66
_DRAG_THRESHOLD = 12.0


def dock(slot: int) -> FRect:
    """Return where a ship waits beside the grid until it is placed."""
    size = FLEET[slot]
    x = 1040 + (slot - FLEET.index(size)) * (size * _DOCK_BOX + 36)
    return FRect(x, 232 + (FLEET[0] - size) * 136, size * _DOCK_BOX, _DOCK_BOX)


@dataclass
class Carried:
    """A ship that is being dragged."""

    slot: int
    shape: Ship  # The ship's boxes, relative to the one that is held.
    from_point: Point


class FleetEditor:
    """The controls and the drawing with which a player arranges a fleet."""

    def __init__(
        self,
        draft: FleetDraft,
        send: Callable[[Shuffle], object],
        sound: Sound,
        refuse: Callable[[str, Point], None],
    ) -> None:
        self.draft = draft
        self.carried: Carried | None = None
        self._send, self._sound, self._refuse = send, sound, refuse
        self._painting = False

    def widgets(self, ready: Action, *, spots: bool) -> Iterator[Widget]:
        for box in BOXES if spots else ():
            cell = PLACING_GRID.cell(box)
            yield Spot(
                name(box).lower(),
                name(box),
                partial(self._tap, cell.center),
                rect=cell,
                first=box == (0, 0) and bool(self.draft.waiting),
            )
        tip = _("Ships that you placed stay where they are. Or press S.")
        left = [
            Button("shuffle", _("Shuffle"), self.shuffle, tip=tip, least=240),
            Button("clear", _("Clear"), self._clear, disabled=self.draft.why_not_clear, least=240),
        ]
        right = [Button("ready", _("Ready"), ready, main=True, disabled=self.draft.why_unready, least=320)]
        yield from flow.bar(left, right, parts.FOOT_LINE, 20)

    def shuffle(self) -> None:
        self.carried, self._painting = None, False
        if why_not := self.draft.why_not_shuffle:
            self._report(why_not)
        else:
            self._send(self.draft.shuffle())

    def take(self, shuffled: Sequence[Ship] | None) -> None:
        if shuffled:
            self.draft.take(shuffled)
        self._report("" if shuffled else str(NO_ROOM))

    def handle(self, event: Event, pointer: Point) -> None:
        match event:
            case Key(pygame.K_s):
                self.shuffle()
            case RightClick() | Wheel() | Key(pygame.K_r):
                self._turn(pointer)
            case Press(at):
                self._press(at)
            case PointerMove(at) if (
                self._painting and (box := PLACING_GRID.box_at(at)) in GRID - self.draft.painted
            ):
                self.draft.paint(box)
                self._painting = bool(self.draft.painted)
            case Release(at) if self.carried:
                self._put_down(self.carried, at)
            case Release() | Cancel():
                self.carried, self._painting = None, False

    def draw(self, canvas: Canvas, colour: str, pointer: Point) -> None:
        draft, carried = self.draft, self.carried
        in_hand = carried.slot if carried else None
        PLACING_GRID.shade(canvas, draft.forbidden(but=in_hand))
        PLACING_GRID.draw_ships(
            canvas, (ship for slot, ship in draft.ships.items() if slot != in_hand), colour
        )
        for box in draft.painted:
            canvas.panel(
                PLACING_GRID.cell(box).inflate(-10, -10), 14, theme.blend(theme.WHITE, colour, 0.3), colour, 3
            )
        for slot, size in enumerate(FLEET):
            docked, rect = slot in draft.waiting and slot != in_hand, dock(slot)
            if docked and slot == draft.chosen:
                canvas.panel(rect.inflate(16, 8), 16, theme.GOLD, opacity=0.4)
            draw_ship(
                canvas,
                straight(size),
                (rect.x + _DOCK_BOX / 2, rect.centery),
                _DOCK_BOX,
                colour if docked else WRECK,
                1 if docked else 0.2,
            )
        box = PLACING_GRID.box_at(pointer)
        if carried:
            why = draft.objection(carried.slot, ship := moved(carried.shape, box))
            for cell in ship & GRID if box in GRID else ():
                canvas.panel(
                    PLACING_GRID.cell(cell).inflate(-4, -4), 8, theme.ALARM if why else "#3FA872", opacity=0.3
                )
            draw_ship(canvas, carried.shape, pointer, PLACING_GRID.size, colour, 0.9)
            if why and box in GRID:
                bubble(canvas, why, _NOTE, theme.ALARM)
        elif box in GRID and draft.chosen is not None and draft.slot_at(box) is None:
            if draft.options.any_shape:
                canvas.panel(PLACING_GRID.cell(box).inflate(-10, -10), 14, colour, opacity=0.15)
            elif not draft.objection(None, ship := moved(straight(FLEET[draft.chosen]), box)):
                PLACING_GRID.draw_ships(canvas, [ship], colour, 0.3)

    def _tap(self, at: Point) -> None:
        """Pick up a ship, or put down the carried one: a key or a pad cannot drag."""
        if self.carried:
            self._put_down(self.carried, at)
        else:
            self._press(at)
            self._painting = False

    def _clear(self) -> None:
        self.carried, self._painting = None, False
        self.draft.clear()
        self._sound.play("rub", 0.5)

    def _press(self, at: Point) -> None:
        draft, box = self.draft, PLACING_GRID.box_at(at)
        docked = next((slot for slot in draft.waiting if dock(slot).collidepoint(at)), None)
        if docked is not None:
            draft.choose(docked)
            self.carried = Carried(
                docked, moved(straight(FLEET[docked]), (-int((at[0] - dock(docked).x) // _DOCK_BOX), 0)), at
            )
        elif (slot := draft.slot_at(box)) is not None:
            self.carried = Carried(slot, moved(draft.ships[slot], (-box[0], -box[1])), at)
        elif box in draft.painted:
            draft.painted = frozenset()
        elif box in GRID and draft.chosen is not None:
            if draft.options.any_shape:
                self._report(draft.paint(box))
                self._painting = bool(draft.painted)
            else:
                self.carried = Carried(draft.chosen, straight(FLEET[draft.chosen]), at)

    def _put_down(self, carried: Carried, at: Point) -> None:
        self.carried = None
        if PLACING_GRID.box_at(at) in GRID:
            self._report(self.draft.lay(carried.slot, moved(carried.shape, PLACING_GRID.box_at(at))))
        elif math.dist(at, carried.from_point) > _DRAG_THRESHOLD:
            self.draft.ships.pop(carried.slot, None)

    def _turn(self, at: Point) -> None:
        if self.carried:
            self.carried.shape = turned(self.carried.shape)
            self._sound.play("click")
        elif (slot := self.draft.slot_at(PLACING_GRID.box_at(at))) is not None:
            self._report(self.draft.turn(slot, PLACING_GRID.box_at(at)))

    def _report(self, why_not: str) -> None:
        if why_not:
            self._refuse(why_not, _NOTE)
        else:
            self._sound.play("slide")


def draw_form(canvas: Canvas, options: Options, *, by_mouse: bool) -> None:
    PLACING_GRID.draw_grid(canvas)
    for size, kind in KINDS.items():
        rect = dock(FLEET.index(size))
        canvas.text(str(kind.in_dock), (rect.x, rect.y - 26), theme.LABEL, theme.INK)
    words = " ".join(_instructions(options, by_mouse=by_mouse))
    canvas.paragraph(words, (1040, 790), theme.PROSE, theme.INK, 780, height=170)


def _instructions(options: Options, *, by_mouse: bool) -> Iterator[str]:
    if by_mouse:
        if options.any_shape:
            yield _("Drag a ship onto the grid, or click boxes to paint the highlighted ship.")
        else:
            yield _("Drag the ships onto the grid.")
        yield _("Right-click, the wheel or R turns a ship.")
    elif options.any_shape:
        yield _("Choose boxes to paint the highlighted ship.")
    else:
        yield _("Choose a box to place a ship there, or to pick one up.")
    yield touching_rule(options)

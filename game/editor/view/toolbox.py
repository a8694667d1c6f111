"""The column of tools, and under it the choices for the tool in hand."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

import pygame
from pygame import FRect

from game.editor import edits
from game.editor.drafting import Drafting, Manner, Reshape, Tool
from game.editor.gestures import Corners
from game.editor.parts import parts_of
from game.scenes import parts
from game.sky.stamps import STAMPS, Stamp, stamped
from game.ui import theme
from game.ui.art import Art
from game.ui.canvas import Canvas
from game.ui.icons import IconChip
from game.ui.layout import columns, grid, rows
from game.ui.widgets import Action, Button, Chip, Widget

TOOLS = FRect(24, 122, 348, 424)
OPTIONS = FRect(24, 560, 348, 396)
_INSIDE = FRect(OPTIONS.x + 14, OPTIONS.y + 14, OPTIONS.w - 28, OPTIONS.h - 28)


class Kit(NamedTuple):
    label: str
    icon: str
    letter: str
    purpose: str


KITS: dict[Tool, Kit] = {
    "outline": Kit("Outline", "outline", "O", "The edge of the sky. A loop across it makes the sky bigger."),
    "islands": Kit("Island", "island", "I", "Land that pencils must go round."),
    "walls": Kit("Wall", "wall", "W", "A line that stops pencils."),
    "doodles": Kit("Doodle", "doodle", "D", "Only for looks: pencils cross it."),
    "eraser": Kit("Eraser", "eraser", "E", "Rubs out parts of walls and doodles, and whole islands."),
    "select": Kit("Select", "select", "V", "Move, turn, scale, duplicate and delete."),
    "dot-a": Kit("Dot A", "dot-a", "A", "Where one player starts."),
    "dot-b": Kit("Dot B", "dot-b", "B", "Where the other player starts."),
    "star": Kit("Star", "star", "S", "The finish."),
    "points": Kit("Points", "points", "P", "Drag, add and remove the points of a line."),
    "ruler": Kit("Ruler", "ruler", "R", "Measures in millimetres. A full flick goes about 60 mm."),
    "pan": Kit(
        "Pan", "pan", "H", "Slides the sheet, as dragging with the right button does. The wheel zooms."
    ),
}
_MANNERS: dict[Manner, Kit] = {
    "freehand": Kit("Free", "freehand", "1", "Draw freehand. It is smoothed for you."),
    "corners": Kit("Corners", "corners", "2", "Click corner after corner."),
    "stamp": Kit("Stamp", "stamp", "3", "A ready-made shape."),
}
_RESHAPES: dict[Reshape, str] = {
    "drag": "Drag or add a point",
    "bend": "Bend the line",
    "remove": "Remove a point",
}
_RESHAPING: dict[Reshape, str] = {
    "drag": "Drag a point, or press on a line to add one",
    "bend": "Drag a line, and its neighbourhood follows",
    "remove": "Click a point to remove it",
}
_TASKS: dict[Tool, str] = {
    "outline": "Draw across the edge to add to your sky",
    "islands": "Draw a loop for an island",
    "walls": "Draw a wall",
    "doodles": "Doodle anywhere",
    "eraser": "Rub something out",
    "select": "Click something, or drag a box round it",
    "dot-a": "Click where dot A goes",
    "dot-b": "Click where dot B goes",
    "star": "Click where the star goes",
    "ruler": "Drag to measure",
    "pan": "Drag the sheet",
}


@dataclass(kw_only=True)
class StampChip(Chip):
    stamp: Stamp

    def _face(self, canvas: Canvas, rect: FRect, ink: str) -> None:
        canvas.paint(Art().shape(stamped(self.stamp, (-20, -20), (20, 20)), None, ink, 2.8), rect.center)


def task(drafting: Drafting) -> str:
    """What to do with the tool in hand."""
    if isinstance(drafting.gesture, Corners):
        return "Click the next corner, or this one again to finish"
    if drafting.pen and drafting.manner != "freehand":
        return (
            "Click the first corner"
            if drafting.manner == "corners"
            else "Click to stamp, or drag to any size"
        )
    if drafting.tool == "outline" and edits.is_blank(drafting.desk.sky):
        return "Draw a big loop"
    if drafting.handles():
        return "Drag it. The squares scale it, and the knob turns it."
    if drafting.tool == "points":
        return _RESHAPING[drafting.reshape]
    return _TASKS[drafting.tool]


def widgets(drafting: Drafting, attempt: Callable[[Action], object]) -> Iterator[Widget]:
    for rect, (tool, kit) in zip(grid(TOOLS, 3, 4, 8), KITS.items(), strict=True):
        yield _chip(rect, kit, partial(attempt, partial(drafting.take, tool)), chosen=tool == drafting.tool)
    lines = rows(_INSIDE.move_to(h=208), 3, 8)
    if drafting.pen:
        yield from _pen_options(drafting, attempt)
    elif drafting.tool == "points":
        for rect, (way, label) in zip(lines, _RESHAPES.items(), strict=True):
            yield Chip(
                label,
                label,
                partial(setattr, drafting, "reshape", way),
                rect=rect,
                chosen=way == drafting.reshape,
            )
    elif drafting.tool == "select":
        yield from _selection_options(drafting, attempt, lines)
    elif drafting.tool == "star":
        desk = drafting.desk
        star = desk.sky.star
        for rect, step, limit in zip(columns(lines[1], 2, 8), (-1, 1), edits.STAR_SIZES, strict=True):
            resize = partial(desk.change, edits.with_star(desk.sky, star.at, star.radius + step))
            yield Chip(
                "Bigger" if step > 0 else "Smaller",
                "Bigger" if step > 0 else "Smaller",
                resize,
                rect=rect,
                disabled="That is the limit" * (star.radius == limit),
            )


def draw(canvas: Canvas, drafting: Drafting) -> None:
    tool, x = drafting.tool, _INSIDE.x + 10
    if tool == "star":
        across = f"{2 * drafting.desk.sky.star.radius:g} mm across"
        canvas.text(across, (_INSIDE.centerx, _INSIDE.y + 32), theme.NAME, theme.PAPER, "center")
    if drafting.pen and drafting.manner != "freehand":
        return
    top = 250 if tool in ("points", "select") else 176 if tool == "star" else 130 if drafting.pen else 26
    canvas.paragraph(KITS[tool].purpose, (x, _INSIDE.y + top), theme.BODY, theme.MIST, _INSIDE.w - 20)


def _chip(rect: FRect, kit: Kit, action: Action, *, chosen: bool) -> IconChip:
    tip = f"{kit.purpose} (Key: {kit.letter})"
    return IconChip(
        kit.label,
        kit.label,
        action,
        rect=rect,
        chosen=chosen,
        icon=kit.icon,
        tip=tip,
        shortcut=ord(kit.letter.lower()),
    )


def _pen_options(drafting: Drafting, attempt: Callable[[Action], object]) -> Iterator[Widget]:
    def choose(manner: Manner) -> None:
        attempt(drafting.put_down)
        drafting.manner = manner

    for rect, (manner, kit) in zip(columns(_INSIDE.move_to(h=92), 3, 6), _MANNERS.items(), strict=True):
        yield _chip(rect, kit, partial(choose, manner), chosen=manner == drafting.manner)
    below = FRect(_INSIDE.x, _INSIDE.y + 120, _INSIDE.w, 166)
    if drafting.manner == "stamp":
        for rect, stamp in zip(grid(below, 3, 2, 6), STAMPS, strict=True):
            pick, label = partial(setattr, drafting, "stamp", stamp), stamp.capitalize()
            yield StampChip(
                f"stamp:{label}",
                label,
                pick,
                rect=rect,
                chosen=stamp == drafting.stamp,
                stamp=stamp,
                tip=label,
            )
    elif drafting.manner == "corners":
        ready = isinstance(drafting.gesture, Corners) and drafting.gesture.enough
        finish, unready = partial(attempt, drafting.finish), "" if ready else "Click some corners first"
        yield Button(
            "finish",
            "Finish",
            finish,
            rect=below.move_to(h=parts.BUTTON_HEIGHT),
            main=ready,
            disabled=unready,
        )


def _selection_options(
    drafting: Drafting, attempt: Callable[[Action], object], lines: list[FRect]
) -> Iterator[Widget]:
    empty = "" if drafting.selection else "Select something first"
    everything = partial(setattr, drafting, "selection", parts_of(drafting.desk.sky))
    duplicate, delete = partial(attempt, drafting.duplicate), partial(attempt, drafting.delete)
    yield IconChip(
        "select-all",
        "Select all",
        everything,
        rect=lines[0],
        icon="fit",
        tip="Ctrl+A",
        shortcut=pygame.K_a,
        chord=True,
    )
    yield IconChip(
        "duplicate",
        "Duplicate",
        duplicate,
        rect=lines[1],
        icon="duplicate",
        tip="Ctrl+D",
        shortcut=pygame.K_d,
        chord=True,
        disabled=empty,
    )
    yield IconChip(
        "delete",
        "Delete",
        delete,
        rect=lines[2],
        icon="delete",
        tip="Delete",
        shortcut=pygame.K_DELETE,
        disabled=empty,
    )

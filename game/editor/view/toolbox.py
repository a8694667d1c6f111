"""The column of tools, and under it the choices for the tool in hand."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

import pygame
from pygame import FRect

from game.core.words import N_, Phrase, _, pgettext
from game.editor import edits
from game.editor.gestures import Corners
from game.editor.parts import parts_of
from game.editor.sky_file import SkyFile
from game.editor.tools import Manner, Reshape, Tool, Tools
from game.scenes import parts
from game.sky.stamps import STAMPS, Stamp, stamped
from game.ui import flow, theme
from game.ui.art import Art
from game.ui.canvas import Canvas
from game.ui.icons import IconChip
from game.ui.layout import grid, rows
from game.ui.text import width_of
from game.ui.widgets import Action, Button, Chip, Widget

_GRID = FRect(24, 122, 348, 424)
OPTIONS = FRect(24, 560, 348, 396)
_INSIDE = FRect(OPTIONS.x + 14, OPTIONS.y + 14, OPTIONS.w - 28, OPTIONS.h - 28)


class ToolInfo(NamedTuple):
    label: Phrase
    icon: str  # And its button's id.
    letter: str
    purpose: Phrase


TOOLS: dict[Tool, ToolInfo] = {
    "outline": ToolInfo(
        N_("Outline"), "outline", "O", N_("The edge of the sky. A loop across it makes the sky bigger.")
    ),
    "islands": ToolInfo(N_("Island"), "island", "I", N_("Land that pencils must go round.")),
    "walls": ToolInfo(N_("Wall"), "wall", "W", N_("A line that stops pencils.")),
    "doodles": ToolInfo(N_("Doodle"), "doodle", "D", N_("Only for looks: pencils cross it.")),
    "eraser": ToolInfo(
        N_("Eraser"), "eraser", "E", N_("Rubs out parts of walls and doodles, and whole islands.")
    ),
    "select": ToolInfo(N_("Select"), "select", "V", N_("Move, turn, scale, duplicate and delete.")),
    "dot-a": ToolInfo(N_("Dot A"), "dot-a", "A", N_("Where one player starts.")),
    "dot-b": ToolInfo(N_("Dot B"), "dot-b", "B", N_("Where the other player starts.")),
    "star": ToolInfo(N_("Star"), "star", "S", N_("The finish.")),
    "points": ToolInfo(N_("Points"), "points", "P", N_("Drag, add and remove the points of a line.")),
    "ruler": ToolInfo(
        N_("Ruler"), "ruler", "R", N_("Measures in millimetres. A full flick goes about 60 mm.")
    ),
    "pan": ToolInfo(
        N_("Pan"),
        "pan",
        "H",
        N_("Slides the sheet, as dragging with the right button does. The wheel zooms."),
    ),
}
_MANNERS: dict[Manner, ToolInfo] = {
    "freehand": ToolInfo(N_("Free"), "freehand", "1", N_("Draw freehand. It is smoothed for you.")),
    "corners": ToolInfo(N_("Corners"), "corners", "2", N_("Click corner after corner.")),
    "stamp": ToolInfo(N_("Stamp"), "stamp", "3", N_("A ready-made shape.")),
}
_RESHAPES: dict[Reshape, Phrase] = {
    "drag": N_("Drag or add a point"),
    "bend": N_("Bend the line"),
    "remove": N_("Remove a point"),
}
_RESHAPING: dict[Reshape, Phrase] = {
    "drag": N_("Drag a point, or press on a line to add one"),
    "bend": N_("Drag a line, and its neighbourhood follows"),
    "remove": N_("Click a point to remove it"),
}
_TASKS: dict[Tool, Phrase] = {
    "outline": N_("Draw across the edge to add to your sky"),
    "islands": N_("Draw a loop for an island"),
    "walls": N_("Draw a wall"),
    "doodles": N_("Doodle anywhere"),
    "eraser": N_("Rub something out"),
    "select": N_("Click something, or drag a box round it"),
    "dot-a": N_("Click where dot A goes"),
    "dot-b": N_("Click where dot B goes"),
    "star": N_("Click where the star goes"),
    "ruler": N_("Drag to measure"),
    "pan": N_("Drag the sheet"),
}
_STAMPS: dict[Stamp, Phrase] = {
    "circle": N_("Circle"),
    "box": N_("Box"),
    "heart": N_("Heart"),
    "star": N_("Star"),
    "cloud": N_("Cloud"),
    "moon": N_("Moon"),
}


@dataclass(kw_only=True)
class StampChip(Chip):
    stamp: Stamp

    def _face(self, canvas: Canvas, rect: FRect, ink: str) -> None:
        canvas.paint(Art().shape(stamped(self.stamp, (-20, -20), (20, 20)), None, ink, 2.8), rect.center)


def task(tools: Tools) -> str:
    """What to do with the tool in hand."""
    if isinstance(tools.gesture, Corners):
        return _("Click the next corner, or this one again to finish")
    if tools.pen and tools.manner != "freehand":
        return (
            _("Click the first corner")
            if tools.manner == "corners"
            else _("Click to stamp, or drag to any size")
        )
    if tools.tool == "outline" and edits.is_blank(tools.file.sky):
        return _("Draw a big loop")
    if tools.handles():
        return _("Drag it. The squares scale it, and the knob turns it.")
    if tools.tool == "points":
        return str(_RESHAPING[tools.reshape])
    return str(_TASKS[tools.tool])


def widgets(tools: Tools, attempt: Callable[[Action], object]) -> Iterator[Widget]:
    chips = [
        _chip(info, partial(attempt, partial(tools.take, tool)), chosen=tool == tools.tool)
        for tool, info in TOOLS.items()
    ]
    yield from in_threes(chips, _GRID)
    lines = rows(_INSIDE.move_to(h=208), 3, 8)
    if tools.pen:
        yield from _pen_options(tools, attempt)
    elif tools.tool == "points":
        for rect, (way, label) in zip(lines, _RESHAPES.items(), strict=True):
            pick = partial(setattr, tools, "reshape", way)
            yield Chip(f"reshape:{way}", str(label), pick, rect=rect, chosen=way == tools.reshape)
    elif tools.tool == "select":
        yield from _selection_options(tools, attempt, lines)
    elif tools.tool == "star":
        yield from flow.row(_star_options(tools.file), lines[1], "fill", 8)


def draw(canvas: Canvas, tools: Tools) -> None:
    tool, x = tools.tool, _INSIDE.x + 10
    if tool == "star":
        across = _("{width} mm across", width=f"{2 * tools.file.sky.star.radius:g}")
        canvas.text(
            across, (_INSIDE.centerx, _INSIDE.y + 32), theme.NAME, theme.PAPER, "center", width=_INSIDE.w
        )
    if tools.pen and tools.manner != "freehand":
        return
    top = 250 if tool in ("points", "select") else 176 if tool == "star" else 130 if tools.pen else 26
    purpose, at = str(TOOLS[tool].purpose), (x, _INSIDE.y + top)
    canvas.paragraph(purpose, at, theme.BODY, theme.MIST, _INSIDE.w - 20, height=OPTIONS.bottom - at[1])


def in_threes(chips: list[IconChip], area: FRect, gap: float = 8) -> Iterator[IconChip]:
    """In equal cells, unless a long label needs some of its neighbours' room."""
    for number, line in enumerate(rows(area, len(chips) // 3, gap)):
        three = chips[3 * number : 3 * number + 3]
        widths = [width_of(chip.label, theme.SMALL) + 8 for chip in three]
        for chip, rect in zip(three, flow.cells(widths, line, "fill", gap), strict=True):
            chip.rect = rect
            yield chip


def with_key(key: str, chip: IconChip) -> IconChip:
    chip.shortcut, chip.tip = ord(key.lower()), _("{tip} (Key: {key})", tip=chip.tip, key=key)
    return chip


def _chip(info: ToolInfo, action: Action, *, chosen: bool) -> IconChip:
    label, tip = str(info.label), str(info.purpose)
    chip = IconChip(info.icon, label, action, chosen=chosen, icon=info.icon, tip=tip)
    return with_key(info.letter, chip)


def _star_options(file: SkyFile) -> Iterator[Chip]:
    star, (least, most) = file.sky.star, edits.STAR_SIZES
    for name, label, step, limit in (("smaller", _("Smaller"), -1, least), ("bigger", _("Bigger"), 1, most)):
        resize = partial(file.change, edits.with_star(file.sky, star.at, star.radius + step))
        yield Chip(name, label, resize, disabled=_("That is the limit") if star.radius == limit else "")


def _pen_options(tools: Tools, attempt: Callable[[Action], object]) -> Iterator[Widget]:
    def choose(manner: Manner) -> None:
        attempt(tools.put_down)
        tools.manner = manner

    chips = [
        _chip(info, partial(choose, manner), chosen=manner == tools.manner)
        for manner, info in _MANNERS.items()
    ]
    yield from in_threes(chips, _INSIDE.move_to(h=92), 6)
    below = FRect(_INSIDE.x, _INSIDE.y + 120, _INSIDE.w, 166)
    if tools.manner == "stamp":
        for rect, stamp in zip(grid(below, 3, 2, 6), STAMPS, strict=True):
            pick, label, chosen = (
                partial(setattr, tools, "stamp", stamp),
                str(_STAMPS[stamp]),
                stamp == tools.stamp,
            )
            yield StampChip(f"stamp:{stamp}", label, pick, rect=rect, chosen=chosen, stamp=stamp, tip=label)
    elif tools.manner == "corners":
        ready = isinstance(tools.gesture, Corners) and tools.gesture.enough
        finish, unready = partial(attempt, tools.finish), "" if ready else _("Click some corners first")
        rect = below.move_to(h=parts.BUTTON_HEIGHT)
        yield Button("finish", _("Finish"), finish, rect=rect, main=ready, disabled=unready)


def _selection_options(
    tools: Tools, attempt: Callable[[Action], object], lines: list[FRect]
) -> Iterator[Widget]:
    empty = "" if tools.selection else _("Select something first")
    everything = partial(setattr, tools, "selection", parts_of(tools.file.sky))
    duplicate, delete = partial(attempt, tools.duplicate), partial(attempt, tools.delete)
    chips = (
        IconChip("select-all", _("Select all"), everything, icon="fit", tip=_("Ctrl+A"), chord=True),
        IconChip(
            "duplicate",
            _("Duplicate"),
            duplicate,
            icon="duplicate",
            tip=_("Ctrl+D"),
            chord=True,
            disabled=empty,
        ),
        IconChip("delete", _("Delete"), delete, icon="delete", tip=pgettext("key", "Delete"), disabled=empty),
    )
    for chip, rect, key in zip(chips, lines, (pygame.K_a, pygame.K_d, pygame.K_DELETE), strict=True):
        chip.rect, chip.shortcut = rect, key
        yield chip

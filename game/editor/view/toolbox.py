"""The column of tools, and the prompt for the tool in hand."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple, TypeVar

from pygame import FRect

from game.core.words import N_, Phrase, _, listed
from game.editor import edits
from game.editor.gestures import Corners
from game.editor.tools import Reshape, Tool, Tools
from game.sky.model import DOT_LETTERS, KINDS
from game.ui import theme
from game.ui.layout import rows
from game.ui.text.typesetting import width_of
from game.ui.widgets import flow
from game.ui.widgets.basic import Action, Chip, Widget
from game.ui.widgets.icons import IconChip

_GRID = FRect(24, 122, 348, 424)
C = TypeVar("C", bound=Chip)


class _KindNames:
    """The list of the kinds of thing. Like a Phrase, it is translated when it is shown."""

    def __str__(self) -> str:
        return listed([str(kind.name) for kind in KINDS.values()])


class ToolInfo(NamedTuple):
    label: Phrase
    icon: str  # The icon's name, which is also the button's id.
    letter: str
    purpose: Phrase | _KindNames


TOOLS: dict[Tool, ToolInfo] = {
    "outline": ToolInfo(
        N_("Outline"), "outline", "O", N_("The edge of the sky. A loop across it makes the sky bigger.")
    ),
    "islands": ToolInfo(N_("Island"), "island", "I", N_("Land that pencils must go round.")),
    "walls": ToolInfo(N_("Wall"), "wall", "W", N_("A line that stops pencils.")),
    "doodles": ToolInfo(N_("Doodle"), "doodle", "D", N_("Only for looks: pencils cross it.")),
    "eraser": ToolInfo(
        N_("Eraser"),
        "eraser",
        "E",
        N_("Rubs out parts of walls, doodles and paint, and anything else whole."),
    ),
    "select": ToolInfo(N_("Select"), "select", "V", N_("Move, turn, scale, duplicate and delete.")),
    "fill": ToolInfo(N_("Fill"), "fill", "L", N_("Colours a space up to its lines, or lays a backdrop.")),
    "brush": ToolInfo(N_("Brush"), "brush", "B", N_("Begin inside the sky, and the paint stays in.")),
    "stickers": ToolInfo(
        N_("Stickers"), "stickers", "K", N_("Eyes, mouths, flowers and more. Only for looks.")
    ),
    "things": ToolInfo(N_("Things"), "things", "T", _KindNames()),
    "dots": ToolInfo(N_("Dots"), "dots", "A", N_("Where the players start. C and D are for three or four.")),
    "star": ToolInfo(N_("Star"), "star", "S", N_("The finish.")),
    "points": ToolInfo(N_("Points"), "points", "P", N_("Drag, add and remove the points of a line.")),
    "ruler": ToolInfo(
        N_("Ruler"), "ruler", "R", N_("Measures in millimetres. A full flick goes about 60 mm.")
    ),
    "flick": ToolInfo(
        N_("Flick"), "flick", "F", N_("Try a flick from anywhere. Its line stays until you change the sky.")
    ),
    "pan": ToolInfo(
        N_("Pan"),
        "pan",
        "H",
        N_("Slides the sheet, as dragging with the right button does. The wheel zooms."),
    ),
}
_RESHAPING: dict[Reshape, Phrase] = {
    "drag": N_("Drag a point, or press on a line to add one"),
    "bend": N_("Drag a line, and its neighbourhood follows"),
    "remove": N_("Click a point to remove it"),
}
_PROMPTS: dict[Tool, Phrase] = {
    "outline": N_("Draw across the edge to add to your sky"),
    "islands": N_("Draw a loop for an island"),
    "walls": N_("Draw a wall"),
    "doodles": N_("Doodle anywhere"),
    "eraser": N_("Rub something out"),
    "select": N_("Click something, or drag a box round it"),
    "fill": N_("Click a space to colour it"),
    "brush": N_("Paint anywhere"),
    "stickers": N_("Click to stamp, or drag to any size"),
    "flick": N_("Press anywhere, pull back and let go"),
    "star": N_("Click where the star goes"),
    "ruler": N_("Drag to measure"),
    "pan": N_("Drag the sheet"),
}


def prompt(tools: Tools) -> str:
    """Return the prompt that says what to do with the tool in hand."""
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
    if tools.tool == "things":
        return str(KINDS[tools.thing].laying_help)
    if tools.tool == "dots" and tools.marker:
        return _("Click where dot {letter} goes", letter=DOT_LETTERS[tools.marker.number])
    if grips := tools.grips():
        return str(KINDS[next(iter(grips)).kind].grip_help)
    if tools.handles():
        return _("Drag it. The squares scale it, and the knob turns it.")
    if tools.tool == "points":
        return str(_RESHAPING[tools.reshape])
    return str(_PROMPTS[tools.tool])


def widgets(tools: Tools, attempt: Callable[[Action], object]) -> Iterator[Widget]:
    return in_threes([chip_of(tool, tools, attempt) for tool in TOOLS if tool != "pan"], _GRID, 6)


def chip_of(tool: Tool, tools: Tools, attempt: Callable[[Action], object]) -> IconChip:
    return tool_chip(TOOLS[tool], partial(attempt, partial(tools.take, tool)), chosen=tool == tools.tool)


def in_threes(chips: list[IconChip], area: FRect, gap: float = 8) -> Iterator[IconChip]:
    """Lay chips out three to a row, in equal cells unless a long label needs its neighbours' room."""
    for number, line in enumerate(rows(area, len(chips) // 3, gap)):
        three = chips[3 * number : 3 * number + 3]
        widths = [width_of(chip.label, theme.SMALL) + 8 for chip in three]
        for chip, rect in zip(three, flow.cells(widths, line, "fill", gap), strict=True):
            chip.rect = rect
            yield chip


def with_key(key: str, chip: C) -> C:
    chip.shortcut, chip.tip = ord(key.lower()), _("{tip} (Key: {key})", tip=chip.tip, key=key)
    return chip


def tool_chip(info: ToolInfo, action: Action, *, chosen: bool) -> IconChip:
    label, tip = str(info.label), str(info.purpose)
    chip = IconChip(info.icon, label, action, chosen=chosen, icon=info.icon, tip=tip)
    return with_key(info.letter, chip)

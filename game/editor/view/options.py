"""The card under the tools, with the choices for the tool in hand."""

import math
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial

import pygame
from pygame import FRect

from game.core.words import N_, Phrase, _, pgettext
from game.editor import edits
from game.editor.gestures import Corners
from game.editor.parts import Part, parts_of
from game.editor.tools import Manner, Reshape, Tools
from game.editor.transforms import TURN_STEP
from game.editor.view import paintbox
from game.editor.view.balance.fair_dots import FairDots
from game.editor.view.toolbox import TOOLS, ToolInfo, in_threes, tool_chip, with_key
from game.scenes import parts
from game.sky.generate.stamps import STAMPS, Stamp, stamped
from game.sky.model import DOT_LETTERS, DOTS_IN_TURNS, KINDS
from game.sky.things.kinds import Key
from game.sky_view.things import live
from game.ui import theme
from game.ui.layout import centred, columns, grid, rows
from game.ui.render.art import Art
from game.ui.render.canvas import Canvas
from game.ui.widgets import flow
from game.ui.widgets.basic import Action, Button, Chip, Widget
from game.ui.widgets.hints import chord_name
from game.ui.widgets.icons import IconChip

CARD = FRect(24, 560, 348, 396)
_INSIDE = CARD.inflate(-28, -28)
_LINES = rows(_INSIDE, 5, 8)
_GROWTH = 1.15
_Attempt = Callable[[Action], object]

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


@dataclass(kw_only=True)
class ThingChip(Chip):
    key: Key

    def _face(self, canvas: Canvas, rect: FRect, ink: str) -> None:
        canvas.panel(paper := centred(rect.center, rect.w - 10, rect.h - 10), 8, theme.PAPER)
        live.draw_icon(canvas, self.key, centred(paper.center, paper.w - 6, paper.w - 6))

    def _colours(self) -> tuple[str, str, str]:
        return (theme.GOLD, theme.GOLD, theme.INK) if self.chosen else super()._colours()


def widgets(tools: Tools, attempt: _Attempt, fair: FairDots, unplayable: str) -> Iterator[Widget]:
    if tools.pen:
        yield from _pen_options(tools, attempt)
    elif tools.paints:
        yield from paintbox.widgets(tools, attempt, _INSIDE)
    elif tools.tool == "points":
        for rect, (way, label) in zip(_LINES, _RESHAPES.items(), strict=False):
            pick = partial(setattr, tools, "reshape", way)
            yield Chip(f"reshape:{way}", str(label), pick, rect=rect, chosen=way == tools.reshape)
    elif tools.tool == "select":
        yield from _selection_options(tools, attempt)
        yield from _shaping_options(tools, attempt)
    elif tools.tool == "star":
        yield from flow.row(_star_options(tools), _LINES[1], "fill", 8)
    elif tools.tool == "things":
        yield from _thing_options(tools)
    elif tools.tool == "dots":
        yield from _dot_options(tools, attempt, fair, unplayable)


def draw(canvas: Canvas, tools: Tools) -> None:
    tool, x, width = tools.tool, _INSIDE.x + 10, _INSIDE.w - 20
    if (tools.pen and tools.manner != "freehand") or tools.selection:
        return
    if tools.paints:
        paintbox.draw_card(canvas, tools, _INSIDE)
        return
    words = TOOLS[tool].purpose
    if tool == "star":
        across = _("{width:g} mm across", width=2 * tools.file.sky.star.radius)
        canvas.text(across, _LINES[0].center, theme.NAME, theme.PAPER, "center", width=_INSIDE.w)
    elif tool == "things":
        name, words = KINDS[tools.thing].name, KINDS[tools.thing].help
        canvas.text(str(name), (x, _INSIDE.y + 204), theme.NAME, theme.PAPER, width=width)
    tops = {"points": 254, "select": 254, "dots": 254, "things": 246, "star": 176}
    y = _INSIDE.y + tops.get(tool, 130 if tools.pen else 26)
    canvas.paragraph(str(words), (x, y), theme.BODY, theme.MIST, width, height=CARD.bottom - y)


def bake_ahead(canvas: Canvas, tools: Tools) -> None:
    """Bake the chips of the things, whose pictures together take longer than a frame."""
    for chip in _thing_options(tools):
        chip.draw_at_rest(canvas)


def _thing_options(tools: Tools) -> Iterator[Widget]:
    def choose(key: Key) -> None:
        tools.cancel()
        tools.thing = key

    cells = grid(_INSIDE.move_to(h=166), math.ceil(len(KINDS) / 2), 2, 4)
    for number, (rect, (key, kind)) in enumerate(zip(cells, KINDS.items(), strict=False), 1):
        name, chosen = str(kind.name), key == tools.thing
        chip = ThingChip(
            f"thing:{key}", name, partial(choose, key), rect=rect, chosen=chosen, key=key, tip=name
        )
        yield with_key(str(number), chip)


def _dot_options(tools: Tools, attempt: _Attempt, fair: FairDots, unplayable: str) -> Iterator[Widget]:
    sky, count = tools.file.sky, len(tools.file.sky.starts)
    for number, (rect, letter) in enumerate(zip(columns(_LINES[0], 4, 6), DOT_LETTERS, strict=False)):
        pick, chosen = partial(setattr, tools, "dot", number), tools.marker == Part("starts", number)
        chip = Chip(f"dot:{letter.lower()}", letter, pick, rect=rect, chosen=chosen)
        chip.tip, chip.disabled = (
            _("Dot {letter}", letter=letter),
            _("Place dot C first") if number > count else "",
        )
        yield with_key(str(number + 1), chip)
    why_not = _("It has all four") if count >= DOTS_IN_TURNS else fair.why_not(unplayable)
    accept, tip = partial(attempt, fair.accept), _("As far from the star as the others")
    yield Chip("add-fair-dots", _("Add fair dots"), accept, rect=_LINES[1], disabled=why_not, tip=tip)
    last = Part("starts", max(count - 1, 2))
    label, absent = (
        _("Remove dot {letter}", letter=DOT_LETTERS[last.number]),
        _("There is none") if count == 2 else "",
    )
    yield Chip(
        "remove-dot",
        label,
        lambda: tools.file.change(edits.deleted(sky, [last])),
        rect=_LINES[2],
        disabled=absent,
    )


def _star_options(tools: Tools) -> Iterator[Chip]:
    file = tools.file
    star, (least, most) = file.sky.star, edits.STAR_SIZES
    for name, label, step, limit in (("smaller", _("Smaller"), -1, least), ("bigger", _("Bigger"), 1, most)):
        resize = partial(file.change, edits.with_star(file.sky, star.at, star.radius + step))
        yield Chip(name, label, resize, disabled=_("That is the limit") if star.radius == limit else "")


def _pen_options(tools: Tools, attempt: _Attempt) -> Iterator[Widget]:
    def choose(manner: Manner) -> None:
        attempt(tools.put_down)
        tools.manner = manner

    chips = [
        tool_chip(info, partial(choose, manner), chosen=manner == tools.manner)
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


def _selection_options(tools: Tools, attempt: _Attempt) -> Iterator[Widget]:
    empty = "" if tools.selection else _("Select something first")
    everything = partial(setattr, tools, "selection", parts_of(tools.file.sky))
    duplicate, delete = partial(attempt, tools.duplicate), partial(attempt, tools.delete)
    chips = (
        IconChip("select-all", _("Select all"), everything, icon="fit", tip=chord_name("A"), chord=True),
        IconChip(
            "duplicate",
            _("Duplicate"),
            duplicate,
            icon="duplicate",
            tip=chord_name("D"),
            chord=True,
            disabled=empty,
        ),
        IconChip("delete", _("Delete"), delete, icon="delete", tip=pgettext("key", "Delete"), disabled=empty),
    )
    for chip, rect, key in zip(chips, _LINES, (pygame.K_a, pygame.K_d, pygame.K_DELETE), strict=False):
        chip.rect, chip.shortcut = rect, key
        yield chip


def _shaping_options(tools: Tools, attempt: _Attempt) -> Iterator[Widget]:
    def chip(icon: str, label: str, key: str, action: Action) -> IconChip:
        return with_key(key, IconChip(icon, label, partial(attempt, action), icon=icon, tip=label))

    if tools.selection:
        shaping = [
            chip("turn-left", _("Turn it left"), "1", partial(tools.turn, -TURN_STEP)),
            chip("turn-right", _("Turn it right"), "2", partial(tools.turn, TURN_STEP)),
            chip("shrink", _("Smaller"), "3", partial(tools.turn, 0, 1 / _GROWTH)),
            chip("grow", _("Bigger"), "4", partial(tools.turn, 0, _GROWTH)),
        ]
        if len(tools.selection) == 1 and not tools.handles():
            for each in shaping[: 2 if tools.selection[0].grip == "radius" else 4]:
                each.disabled = _("That would make no difference to it")
        yield from flow.row(shaping, _LINES[3], "fill", 6)
    if any(part.grip == "heading" for part in tools.selection):
        tip = _("Turns the way that it blows")
        veering = [
            with_key(key, Chip(name, label, partial(tools.veer, way * TURN_STEP), tip=tip))
            for key, name, label, way in (
                ("5", "veer-left", _("Left"), -1),
                ("6", "veer-right", _("Right"), 1),
            )
        ]
        yield from flow.row(veering, _LINES[4], "fill", 6)

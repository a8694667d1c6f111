"""The line at the foot of the screen that says what the keys or the buttons do."""

import sys
from typing import Literal, get_args

from pygame import FRect

from game.core.words import N_, Phrase, _
from game.ui import theme
from game.ui.input.input_state import Scheme
from game.ui.layout import STAGE
from game.ui.render import shapes
from game.ui.render.art import Art
from game.ui.render.canvas import Canvas
from game.ui.text.typesetting import width_of

Control = Literal["move", "stick", "choose", "back", "action", "undo", "shoulders"]
Hints = dict[Control, str]

_CONTROLS: tuple[Control, ...] = get_args(Control)
_D_PAD, _STICK = N_("D-pad"), N_("Stick")
# What is printed on a gamepad's buttons is the same in every language.
_NAMES: dict[Scheme, tuple[Phrase | str, ...]] = {
    "keys": (N_("Arrows"), "", N_("Enter"), N_("Esc"), N_("Space"), "Z", N_("PgUp PgDn")),
    "xbox": (_D_PAD, _STICK, "A", "B", "X", "Y", "LB RB"),
    "nintendo": (_D_PAD, _STICK, "A", "B", "X", "Y", "L R"),
    "playstation": (_D_PAD, _STICK, "cross", "circle", "square", "triangle", "L1 R1"),
}
_TYPE = theme.Type(theme.SMALL.face, 24, exact=True)
_HEIGHT, _GAP = 29, 34
_SYMBOLS = {
    "cross": Art().line([(-7, -7), (7, 7)], theme.INK, 3).line([(7, -7), (-7, 7)], theme.INK, 3),
    "circle": Art().disc((0, 0), 8, None, theme.INK, 3),
    "square": Art().shape(shapes.marker_points("square", (0, 0), 8), None, theme.INK, 3),
    "triangle": Art().shape(shapes.marker_points("triangle", (0, 2), 7.5), None, theme.INK, 3),
}


def named(hints: Hints, scheme: Scheme) -> dict[str, str]:
    """Return the hints keyed by the name that this scheme gives each control."""
    names = dict(zip(_CONTROLS, map(str, _NAMES.get(scheme, ())), strict=False))
    return {names[control]: words for control, words in hints.items() if names.get(control) and words}


def draw(canvas: Canvas, hints: Hints, scheme: Scheme) -> None:
    shown = named(hints, scheme)
    caps = {name: _HEIGHT if name in _SYMBOLS else max(width_of(name, _TYPE) + 16, _HEIGHT) for name in shown}
    whole = sum(caps[name] + 10 + width_of(words, _TYPE) + _GAP for name, words in shown.items()) - _GAP
    x, y = STAGE.centerx - whole / 2, STAGE.bottom - _HEIGHT / 2 - 2
    for name, words in shown.items():
        cap = FRect(x, y - _HEIGHT / 2, caps[name], _HEIGHT)
        canvas.panel(cap, 7 if scheme == "keys" else _HEIGHT / 2, theme.MIST)
        if name in _SYMBOLS:
            canvas.paint(_SYMBOLS[name], cap.center)
        else:
            canvas.text(name, cap.center, _TYPE, theme.INK, "center")
        x = canvas.text(words, (cap.right + 10, y), _TYPE, theme.PAPER).right + _GAP


def chord_name(key: str) -> str:
    return _("Cmd+{key}", key=key) if sys.platform == "darwin" else _("Ctrl+{key}", key=key)

"""Three cards, for the mouse, a pad and a key, that show how to join with each and how to flick."""

from collections.abc import Mapping
from functools import partial

from pygame import FRect

from game.core.records.record import Player
from game.core.words import _
from game.games.shooting_stars.view.aiming import devices, pictures
from game.scenes import parts
from game.ui import theme
from game.ui.input.devices import MOUSE, Device, OneKey, Pad
from game.ui.layout import columns
from game.ui.render.canvas import Canvas
from game.ui.text.typesetting import wrapped

_STILL = 1.7  # The moment at which the pictures start, which is the one that says most if they never move.
_KEY_SIZE, _KEY_STEP = 44, 50


def draw(canvas: Canvas, room: FRect, holders: Mapping[Device, Player], seconds: float) -> None:
    """Draw the cards. Each is in the colour of whoever joined last with that kind of device."""
    examples: tuple[Device, ...] = MOUSE, Pad(0), devices.KEYS[0]
    for rect, example in zip(columns(room, len(examples), 14), examples, strict=True):
        alike = {each: player for each, player in holders.items() if type(each) is type(example)}
        device = next(reversed(alike), None)
        colour = parts.style_of(holders[device]).on_night if device else theme.GOLD
        canvas.panel(rect, 20, theme.NIGHT, colour if device else theme.PANEL_EDGE, 3)
        line = FRect(rect.x + 14, rect.y + 12, rect.w - 28, 56)
        paint = partial(_draw_way_in, line=line, example=example, holders=alike)
        canvas.layer(("way in", *alike.items()), paint, line)
        pictures.draw_gesture(canvas, device or example, rect.move(0, -2).center, _STILL + seconds, colour)
        _draw_how(canvas, rect, devices.how_to_flick(example))


def _draw_how(canvas: Canvas, card: FRect, words: str) -> None:
    style, width = theme.exactly(theme.SMALL), card.w - 24
    top = card.bottom - (38 if len(wrapped(words, style, width)) == 1 else 60)
    canvas.paragraph(words, (card.centerx, top), style, theme.PAPER, width, "center", height=66)


def _draw_way_in(canvas: Canvas, line: FRect, example: Device, holders: Mapping[Device, Player]) -> None:
    if isinstance(example, OneKey):
        width = line.w - len(devices.KEYS) * _KEY_STEP
        canvas.text(
            _("Or a key"),
            (line.x + width - 6, line.centery),
            theme.NAME,
            theme.GOLD,
            "midright",
            width=width - 6,
        )
        for number, key in enumerate(devices.KEYS):
            at = line.x + width + (number + 0.5) * _KEY_STEP, line.centery
            taken_in = parts.style_of(holders[key]).on_night if key in holders else None
            pictures.draw_key(canvas, key, at, _KEY_SIZE, taken_in)
    elif example == MOUSE and MOUSE in holders:
        holder = holders[MOUSE]
        colour = parts.style_of(holder).on_night
        canvas.text(holder.name, line.center, theme.NAME, colour, "center", width=line.w)
    else:
        words = _("Click to join") if example == MOUSE else _("Press A to join")
        canvas.text(words, line.center, theme.NAME, theme.GOLD, "center", width=line.w)

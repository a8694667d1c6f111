"""Four cards, for the mouse, a pad, a key and a phone, that show how to join with each and how to flick."""

from collections.abc import Mapping
from functools import partial
from itertools import accumulate

from pygame import FRect

from game.core.records.record import Player
from game.core.words import _
from game.games.shooting_stars.view.aiming import devices, pictures
from game.scenes import parts
from game.scenes.seats.phones import use_phones_button
from game.ui import theme
from game.ui.app import App
from game.ui.input.devices import MOUSE, Device, OneKey, Pad
from game.ui.render.canvas import Canvas
from game.ui.text.typesetting import wrapped
from game.ui.widgets.basic import Button

_STILL = 1.7  # The moment at which the pictures start, which is the one that says most if they never move.
_KEY_SIZE, _KEY_STEP = 40, 44
_SHARES, _GAP = (0.228, 0.262, 0.302, 0.208), 10  # Each card's share of the width, and the gap between two.


def phones_button(app: App, room: FRect) -> Button:
    """Return the button at the top of the phone's card."""
    button, card = use_phones_button(app), _cards(room)[-1]
    button.rect = FRect(card.x + 5, card.y + 10, card.w - 10, 60)
    return button


def draw(canvas: Canvas, app: App, room: FRect, holders: Mapping[Device, Player], seconds: float) -> None:
    """Draw the cards. Each is in the colour of whoever joined last with that kind of device."""
    examples: tuple[Device, ...] = MOUSE, Pad(0), devices.KEYS[0]
    *cards, last = _cards(room)
    _draw_phones(canvas, app, last, seconds)
    for rect, example in zip(cards, examples, strict=True):
        alike = {each: player for each, player in holders.items() if type(each) is type(example)}
        device = next(reversed(alike), None)
        colour = parts.style_of(holders[device]).on_night if device else theme.GOLD
        canvas.panel(rect, 20, theme.NIGHT, colour if device else theme.PANEL_EDGE, 3)
        line = FRect(rect.x + 10, rect.y + 12, rect.w - 20, 56)
        paint = partial(_draw_way_in, line=line, example=example, holders=alike)
        canvas.layer(("way in", *alike.items()), paint, line)
        pictures.draw_gesture(canvas, device or example, rect.move(0, -2).center, _STILL + seconds, colour)
        _draw_how(canvas, rect, devices.how_to_flick(example))


def _cards(room: FRect) -> list[FRect]:
    widths = [share * (room.w - _GAP * (len(_SHARES) - 1)) for share in _SHARES]
    lefts = accumulate((width + _GAP for width in widths), initial=room.x)
    return [room.move_to(w=width).move_to(x=left) for left, width in zip(lefts, widths, strict=False)]


def _draw_phones(canvas: Canvas, app: App, card: FRect, seconds: float) -> None:
    canvas.panel(card, 20, theme.NIGHT, theme.PANEL_EDGE, 3)
    if app.phones:
        app.phones.draw_code(canvas, FRect(card.x + 8, card.y + 78, card.w - 16, card.h - 88))
    else:
        pictures.draw_phone(canvas, card.center, _STILL + seconds, theme.GOLD)
        _draw_how(canvas, card, devices.how_to_flick(MOUSE))


def _draw_how(canvas: Canvas, card: FRect, words: str) -> None:
    style, width = theme.exactly(theme.SMALL), card.w - 12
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

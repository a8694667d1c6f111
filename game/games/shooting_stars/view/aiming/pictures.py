"""A small moving picture of each way to flick. Each is about 260 by 120 design units."""

import math
from functools import lru_cache

from pygame import FRect

from game.core.plane import Point, ahead, clamp, mix
from game.flicking import one_key
from game.ui import theme
from game.ui.input.devices import Device, OneKey, Pad, Phone
from game.ui.input.translator import printed_on
from game.ui.layout import centred
from game.ui.render import shapes
from game.ui.render.art import Art
from game.ui.render.canvas import Canvas

LOOP_SECONDS = 3.0
_FRAMES = 36  # The pictures in one loop, which are few enough to cache.
_PULLS, _LETS_GO, _ARRIVES = 0.25, 0.65, 0.8  # Moments of the loop, as shares of it.
_DOT, _REACH = (30.0, 0.0), 70.0
_HAND = (-60.0, 0.0)
_PAD = (
    '<path d="M-34-30H34C50-30 56-14 61 18C64 38 46 42 36 28L28 18H-28L-36 28C-46 42-64 38-61 18'
    f'C-56-14-50-30-34-30Z" fill="{theme.PAPER}"/>'
)


def draw_gesture(canvas: Canvas, device: Device, centre: Point, seconds: float, colour: str) -> None:
    """Draw a device at work beside the dot that it flicks, as they stand at this time."""
    moment, pull = _moment_and_pull(seconds)
    at, heading = (centre[0] + _HAND[0], centre[1]), 0.0
    match device:
        case Pad():
            _draw_pad(canvas, at, pull, colour, pressed=_LETS_GO - 0.03 <= moment < _ARRIVES)
        case OneKey():
            draw_key(canvas, device, at, 76, colour if _PULLS <= moment < _LETS_GO else None)
            if moment < _PULLS:
                heading, pull = one_key.SWING * math.cos(1.5 * math.pi * moment / _PULLS), 0.6
        case Phone():
            draw_phone(canvas, at, seconds, colour)
        case _:
            _draw_mouse(canvas, at, pull, colour, pressed=_PULLS - 0.08 <= moment < _LETS_GO)
    canvas.paint(_flick(moment, heading, pull, colour), centre)


def draw_key(canvas: Canvas, key: OneKey, centre: Point, size: float, held_in: str | None = None) -> None:
    """Draw a key's cap with its letter. A key that is held sinks, and takes the colour `held_in`."""
    cap, depth = centred(centre, size, size * 0.9), size / 9
    canvas.panel(cap.move(0, depth / 2), size / 5, "#8189B3")
    top = cap.move(0, depth / 3 if held_in else -depth / 2)
    canvas.panel(top, size / 5, held_in or theme.PAPER)
    style = theme.Type(theme.NAME.face, max(size * 0.56, theme.SMALLEST_TYPE), exact=True)
    canvas.text(printed_on(key.place), top.center, style, theme.INK, "center")


def _moment_and_pull(seconds: float) -> tuple[float, float]:
    """Return how far the loop has come at this time, and how far the pull has, each from 0 to 1."""
    moment = math.floor(seconds / LOOP_SECONDS % 1 * _FRAMES) / _FRAMES
    return moment, clamp((moment - _PULLS) / (_LETS_GO - _PULLS - 0.1)) if moment < _LETS_GO else 0


def _draw_mouse(canvas: Canvas, at: Point, pull: float, colour: str, *, pressed: bool) -> None:
    body = Art().box(FRect(-27, -40, 54, 80), 27, theme.PAPER)
    if pressed:
        body.svg(f'<path d="M0-6H-27V-13A27 27 0 0 1 0-40Z" fill="{colour}"/>')
    body.lines([[(-27, -6), (27, -6)], [(0, -6), (0, -40)]], theme.INK, 3)
    if pull > 0.3:
        canvas.paint(shapes.arrow(Art(), (44, 52), (-40, 52), theme.MIST, 4), at)
    canvas.paint(body, (at[0] + mix(28, -28, pull), at[1] - 2))


def draw_phone(canvas: Canvas, at: Point, seconds: float, colour: str) -> None:
    """Draw a phone on which a finger pulls back, as it stands at this time."""
    moment, pull = _moment_and_pull(seconds)
    body = Art().box(FRect(-60, -33, 120, 66), 13, theme.PAPER).box(FRect(-52, -27, 104, 54), 8, theme.INK)
    canvas.paint(body.disc((30, 0), 4, theme.MIST), at)
    if _PULLS - 0.08 <= moment < _LETS_GO:
        canvas.paint(Art().disc((0, 0), 14, colour, theme.PAPER, 2), (at[0] + mix(30, -32, pull), at[1]))


def _draw_pad(canvas: Canvas, at: Point, pull: float, colour: str, *, pressed: bool) -> None:
    body = Art().svg(_PAD, (-66, -32), (66, 42)).disc((-28, -5), 18, theme.INK)
    for button in ((31, -19), (19, -8), (43, -8)):
        body.disc(button, 5, "#8189B3")
    canvas.paint(body.disc((31, 4), 11 if pressed else 8, colour if pressed else theme.INK, theme.INK, 2), at)
    canvas.paint(Art().disc((0, 0), 11, colour, theme.INK, 2), (at[0] - 28 - 15 * pull, at[1] - 5))


@lru_cache(maxsize=3 * _FRAMES)
def _flick(moment: float, heading: float, pull: float, colour: str) -> Art:
    """Return the dot with its aim or, once the aim is let go, with the stroke that it slides along."""
    art, dot = Art(), _DOT
    if moment >= _LETS_GO:
        slid = 1 - (1 - clamp((moment - _LETS_GO) / (_ARRIVES - _LETS_GO))) ** 2
        dot = ahead(_DOT, 0, _REACH * slid)
        art.line([_DOT, dot], colour, 7)
    elif pull:
        shapes.arrow(art, _DOT, ahead(_DOT, heading, mix(30, _REACH, pull)), theme.PAPER, 4)
    return art.disc(dot, 13, colour, theme.PAPER, 3)

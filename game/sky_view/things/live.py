"""The parts of things that are drawn in every frame, from cached sprites: icons and motion."""

from collections.abc import Iterable
from functools import lru_cache

from pygame import FRect

from game.core.plane import Point
from game.sky.things.kinds import Key
from game.sky_view.sheet import Sheet
from game.sky_view.things import drawing
from game.sky_view.things.look import LARGEST_MM, Moment
from game.sky_view.things.looks import LOOKS, looks_on
from game.ui.render.art import Art
from game.ui.render.canvas import Canvas


def draw_icon(canvas: Canvas, key: Key, rect: FRect) -> None:
    """Draw the emblem of a kind of thing, as large as fits."""
    canvas.paint(_icon(key, min(rect.size) / 2), rect.center)


def draw_motion(canvas: Canvas, sheet: Sheet, seconds: float, stardust: Iterable[Point]) -> None:
    """Draw the moving parts of the things over the baked sheet, as they are at this many seconds."""
    mm, full_mm = drawing.stepped(min(sheet.mm, LARGEST_MM)), drawing.stepped(sheet.mm)
    moment = Moment(sheet.sky, seconds, mm, full_mm, stardust)
    for look in looks_on(sheet.sky):
        for art, at, opacity in look.motes(moment) if look.motes else ():
            canvas.paint(art, sheet.at(at), opacity)


@lru_cache(maxsize=32)
def _icon(key: Key, radius: float) -> Art:
    return LOOKS[key].icon(radius)

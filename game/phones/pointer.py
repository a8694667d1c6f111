"""The pointer that a phone's trackpad moves. The system hides its own while a phone has it."""

from game.core.plane import Point
from game.phones.handset import Handset
from game.scenes import parts
from game.ui import theme
from game.ui.phone.panels import Trackpad
from game.ui.render.art import Art
from game.ui.render.canvas import Canvas

_ARROW = [(0, 0), (0, 50), (13, 39), (22, 58), (32, 53), (23, 35), (39, 34)]


def draw(canvas: Canvas, handset: Handset, at: Point) -> None:
    if handset.shown and not handset.away and handset.panel.has(Trackpad):
        art = Art().shape(_ARROW, theme.WHITE, theme.WHITE, 9)
        canvas.paint(art.shape(_ARROW, parts.style_of(handset.shown).on_night, theme.NIGHT, 3.5), at)

"""Words that appear where something happened, and go by themselves."""

from pygame import FRect

from game.core.plane import Point
from game.ui import theme
from game.ui.layout import STAGE, centred
from game.ui.motion import Beat, ease_out, part
from game.ui.render.canvas import Canvas
from game.ui.text.typesetting import fitted, width_of
from game.ui.widgets.basic import bubble


def exclamation(
    words: str, at: Point, colour: str, within: FRect = STAGE, style: theme.Type = theme.EXCLAMATION
) -> Beat:
    words, style = fitted(words, style, within.w - style.size)
    room = centred(at, width_of(words, style) + style.size, style.size * 2.4).clamp(within)

    def draw(canvas: Canvas, share: float) -> None:
        pill = centred((room.centerx, room.centery - 26 * ease_out(share)), room.w, style.size * 1.3)
        opacity = min(part(share, 0, 0.06), 1 - part(share, 0.7, 1))
        canvas.panel(pill, pill.h / 2, theme.WHITE, opacity=0.92 * opacity)
        canvas.text(words, pill.center, style, colour, "center", opacity=opacity)

    return Beat(1.4, draw)


def explanation(words: str, above: Point, pace: float, fill: str = theme.INK) -> Beat:
    """Return a bubble that says why a move was refused. It lasts equally long at any pace."""
    return Beat(
        2.4 * pace, lambda canvas, share: bubble(canvas, words, above, fill, opacity=1 - part(share, 0.85, 1))
    )

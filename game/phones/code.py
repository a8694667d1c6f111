"""The code that a phone scans, drawn on paper."""

import segno
from pygame import FRect

from game.ui import theme
from game.ui.render import shapes
from game.ui.render.art import Art
from game.ui.render.canvas import Canvas

_QUIET = 4  # The modules of bare paper that a scanner needs round a code.
_STAR = 3.4  # The radius of the star's clearing, in modules. Error correction makes up for what it hides.


def draw(canvas: Canvas, url: str, rect: FRect) -> None:
    """Draw the code of a URL, as large as fits in `rect`."""
    width = min(rect.size)

    def paint(layer: Canvas) -> None:
        layer.paint(_picture(url, width), rect.center)

    canvas.slow_layer(("code", url), paint, rect)


def _picture(url: str, width: float) -> Art:
    rows = segno.make_qr(url, error="q").matrix
    step, half = width / (len(rows) + 2 * _QUIET), len(rows) / 2
    dark = ((x - half, y - half) for y, row in enumerate(rows) for x, module in enumerate(row) if module)
    squares = "".join(f"M{x},{y}h1v1h-1z" for x, y in dark)
    art = Art().box(FRect(-width / 2, -width / 2, width, width), step * 1.5, theme.WHITE)
    art.svg(f'<path transform="scale({step:.4f})" d="{squares}" fill="{theme.NIGHT}"/>')
    return shapes.gold_star(art.disc((0, 0), _STAR * step, theme.WHITE), (0, 0), (_STAR - 0.5) * step)

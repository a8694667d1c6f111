"""The strokes of a heat: bold while they are wet, and a faint constellation once they have dried."""

import math

from game.core.plane import Line, Point, clamp, mix
from game.sky_view.sheet import Sheet, cached_per_sheet
from game.ui import theme
from game.ui.render import shapes
from game.ui.render.art import Art
from game.ui.render.canvas import Canvas

HAVEN = "#FFE9A8"  # The colour of a shelter, round a face and along its strokes.
_BOLD = 10.0
_PIECE = 9  # The steps of a slide in each piece of a moving stroke.
_THINS_FOR = 0.4  # The last share of its drying, in which a stroke grows thinner.
_STEPS = 5  # A stroke thins in steps, so that most frames need not draw it again.


def draw_stroke(
    canvas: Canvas, sheet: Sheet, line: Line, colour: str, wetness: float, *, sheltered: bool
) -> None:
    """Draw a finished stroke. `wetness` is the share of its drying that is still to come."""
    if wetness > 0:
        step = math.ceil(clamp(wetness / _THINS_FOR) * _STEPS)
        canvas.paint(_drying(sheet, line, colour, step, sheltered=sheltered))
    else:
        canvas.paint(_dry(sheet, line, colour))


def draw_moving(canvas: Canvas, sheet: Sheet, line: Line, colour: str, *, sheltered: bool) -> None:
    """Draw a stroke that is growing or shrinking. It is made of pieces, and only the last one changes."""
    pieces = [line[first : first + _PIECE + 1] for first in range(0, len(line) - 1, _PIECE)]
    rim, core = _rim(_BOLD, sheltered=sheltered), (colour, _BOLD)
    for piece in pieces[:-1]:
        canvas.paint(_piece(sheet, piece, *rim))
    for head in map(sheet.line, pieces[-1:]):
        canvas.paint(Art().line(head, *rim).line(head, *core))
    for piece in pieces[:-1]:
        canvas.paint(_piece(sheet, piece, *core))


@cached_per_sheet(32)
def ghost(sheet: Sheet, line: Line, colour: str) -> Art:
    """Return the dotted trace of a stroke that was lost."""
    return Art().line(sheet.simplified(line), colour, 5, opacity=0.5, dash=(2, 12))


def _rim(width: float, *, sheltered: bool) -> tuple[str, float]:
    """Return the colour and the width of the rim under a stroke of this width."""
    return (HAVEN, width + 11) if sheltered else (theme.WHITE, width + 6)


@cached_per_sheet(128)
def _piece(sheet: Sheet, line: Line, colour: str, width: float) -> Art:
    return Art().line(sheet.line(line), colour, width)


def _joint(at: Point, radius: float) -> Line:
    return shapes.star_points(at, radius, 4, 0.38)


@cached_per_sheet(64)
def _drying(sheet: Sheet, line: Line, colour: str, step: int, *, sheltered: bool) -> Art:
    points, boldness = sheet.simplified(line), step / _STEPS
    width = mix(3.5, _BOLD, boldness)
    art = Art().line(points, *_rim(width, sheltered=sheltered), opacity=mix(0.3, 1, boldness))
    art.line(points, colour, width, opacity=mix(0.75, 1, boldness))
    return art.shape(_joint(points[0], mix(11, 15, boldness)), colour, theme.WHITE, 1.5)


@cached_per_sheet(256)
def _dry(sheet: Sheet, line: Line, colour: str) -> Art:
    points = sheet.simplified(line)
    art = Art().line(points, theme.WHITE, 5, opacity=0.6) if sheet.sky.picture else Art()
    art.line(points, colour, 1.8, opacity=0.42)
    return art.shape(_joint(points[0], 10), colour, opacity=0.62)

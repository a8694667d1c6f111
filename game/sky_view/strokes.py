"""The pencil's strokes on a sheet, the paths that they make, and the smudges that an eraser leaves."""

from collections.abc import Sequence
from functools import partial
from itertools import accumulate, chain

from pygame import FRect

from game.core.plane import Line, bounds
from game.flicking.paths import Path
from game.sky_view import scribbles
from game.sky_view.sheet import Sheet, cached_per_sheet
from game.sky_view.things.drawing import window_of
from game.ui import theme
from game.ui.render import shapes
from game.ui.render.art import Art
from game.ui.render.canvas import Canvas
from game.ui.theme import SeatStyle

_MOST_POINTS = 30_000  # The most points drawn of one path: a thousand of the longest flicks.
_BATCH = 32  # Strokes join a path's layer this many at a time.


def stroke(sheet: Sheet, line: Line, colour: str, drawn: float = 1) -> Art:
    """Return a stroke's art, bold where the pencil was pressed and thinner as it runs out."""
    return _add_lead(_rim(sheet, line) if sheet.sky.picture else Art(), sheet, line, colour, drawn)


def _rim(sheet: Sheet, line: Line) -> Art:
    """Return a white rim that shows a stroke on ink, on a picture and on a wash of its own colour."""
    width, opacity = (2.9, 0.95) if sheet.sky.picture else (2.5, 0.65)
    return Art().line(sheet.simplified(line), theme.WHITE, sheet.nib * width, opacity=opacity)


@cached_per_sheet(128)
def smudge(sheet: Sheet, line: Line, colour: str) -> Art:
    points = sheet.simplified(line)
    art = Art().line(points, colour, sheet.nib * 4, opacity=0.06)
    return art.line(points, colour, sheet.nib * 0.7, opacity=0.2, dash=(9, 6))


def draw_path(canvas: Canvas, sheet: Sheet, path: Path, style: SeatStyle) -> None:
    """Draw a path without its dot.

    Each recent stroke is a sprite of its own, so a move redraws only what it adds or cuts. The older strokes
    of a long path share a layer.
    """
    canvas.paint(_starting_ring(sheet, style.on_paper), sheet.at(path.start))
    older, room, recent = _parts(sheet, path, style)
    if older and (seen := room.clip(window_of(canvas))):
        canvas.layer((sheet, older, style), partial(_paint_strokes, sheet, older, style), seen)
    for art in recent:
        canvas.paint(art)


@cached_per_sheet(8)
def _starting_ring(sheet: Sheet, colour: str) -> Art:
    ring = Art()
    if sheet.sky.picture:
        ring.disc((0, 0), sheet.nib * 5.2, None, theme.WHITE, sheet.nib * 1.5)
    return ring.disc((0, 0), sheet.nib * 5.2, None, colour, sheet.nib * 0.55)


def recent_strokes(path: Path) -> Sequence[Line]:
    """Return the strokes that are too new to have joined the path's layer."""
    return path.strokes[len(path.strokes) // _BATCH * _BATCH :]


def latest(strokes: Sequence[Line]) -> Sequence[Line]:
    """Return the latest strokes, as many as are cheap enough to draw again after every move."""
    count = sum(points <= _MOST_POINTS for points in accumulate(map(len, reversed(strokes))))
    return strokes[len(strokes) - count :]


@cached_per_sheet(32)
def _parts(sheet: Sheet, path: Path, style: SeatStyle) -> tuple[Sequence[Line], FRect, list[Art]]:
    """Return a path's older strokes, the room that they take on the stage, and the art of its recent ones."""
    strokes, room = latest(path.strokes), FRect()
    count = len(strokes) if sheet.is_too_dense(strokes) else len(strokes) // _BATCH * _BATCH
    if count:
        left, top, right, bottom = bounds(list(chain(*strokes[:count])))
        room = FRect(sheet.at((left, top)), ((right - left) * sheet.mm, (bottom - top) * sheet.mm))
        room.inflate_ip(6 * sheet.nib, 6 * sheet.nib)
    return strokes[:count], room, [finished(sheet, line, style) for line in strokes[count:]]


def _paint_strokes(sheet: Sheet, strokes: Sequence[Line], style: SeatStyle, canvas: Canvas) -> None:
    if sheet.is_too_dense(strokes):
        scribbles.draw_lines(canvas, list(map(sheet.line, strokes)), style.on_paper, sheet.nib)
        return
    for line in strokes:
        canvas.paint(finished(sheet, line, style))


@cached_per_sheet(256)
def finished(sheet: Sheet, line: Line, style: SeatStyle) -> Art:
    """Return a stroke with its joint and its rim."""
    joint = shapes.marker_points(style.shape, sheet.at(line[0]), sheet.nib * 1.7)
    return _add_lead(_rim(sheet, line), sheet, line, style.on_paper, 1).shape(joint, style.on_paper)


def _add_lead(art: Art, sheet: Sheet, line: Line, colour: str, drawn: float) -> Art:
    return shapes.tapered(art, sheet.line(line), colour, sheet.nib * 1.65, sheet.nib * (1.65 - 0.95 * drawn))

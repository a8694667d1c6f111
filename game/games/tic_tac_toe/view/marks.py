"""Fields, crosses, noughts and the lines through them, in pencil."""

import math
from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise
from random import Random

from pygame import FRect

from game.core.plane import Line, Point, ahead, bearing, between, bounds, clamp, length, split
from game.core.play.match import Match
from game.core.words import _
from game.games.tic_tac_toe import rules
from game.games.tic_tac_toe.rules import Board
from game.games.tic_tac_toe.view.fields import Fields
from game.scenes import parts
from game.ui import theme
from game.ui.render import shapes
from game.ui.render.art import Art
from game.ui.render.canvas import Canvas

_UNCLAIMED = "#C4921E"
_SHEETS = ("#FFFDF6", "#FBF6E6", "#F6EFD9", "#F3EAD0")


def strokes(fields: Fields, box: int, seat: int, every: int = 1) -> list[Line]:
    """Return the pencil strokes of a seat's mark. They differ a little by box, as if drawn by hand."""
    hand = Random(box)

    def bowed(start: Point, end: Point) -> list[Point]:
        bow, across = hand.uniform(-0.04, 0.04), bearing(start, end) + math.pi / 2
        return [
            ahead(between(start, end, step / 6), across, bow * math.sin(step / 6 * math.pi))
            for step in range(7)
        ]

    if seat:
        first = hand.uniform(-2, -1.2)
        lines = [[ahead((0, 0), first - step * 0.21, 0.31 - step * 0.0011) for step in range(33)]]
    else:
        lines = [
            bowed((-side * 0.28, hand.uniform(-0.31, -0.26)), (side * 0.28, hand.uniform(0.26, 0.31)))
            for side in (1, -1)
        ]
    return [tuple(fields.in_box(box, *point) for point in line[::every]) for line in lines]


def draw_mark(
    canvas: Canvas, fields: Fields, box: int, seat: int, colour: str, drawn: float = 1, opacity: float = 1
) -> Point:
    """Draw a mark stroke by stroke, up to the share `drawn`, and return where the pencil is."""
    art, tip = _mark(fields, box, seat, colour, drawn)
    canvas.paint(art, opacity=opacity)
    return tip


@lru_cache(maxsize=128)
def _mark(fields: Fields, box: int, seat: int, colour: str, drawn: float) -> tuple[Art, Point]:
    art, lines, width = Art(), strokes(fields, box, seat), _pencil_width(fields) * 1.7
    tip = lines[0][0]
    for number, line in enumerate(lines):
        if share := clamp(drawn * len(lines) - number):
            so_far = split(line, length(line) * share)[0]
            shapes.tapered(art, so_far, colour, width, width * (1 - 0.4 * share)).disc(
                line[0], width / 2, colour
            )
            tip = so_far[-1]
    return art, tip


def draw_fields(canvas: Canvas, fields: Fields, *, named: bool = True) -> None:
    half = fields.across / 2
    for field in range(fields.count):
        if fields.count > 1:
            sheet = fields.sheet(field)
            canvas.polygon([(x + 4, y + 9) for x, y in sheet], "#DDD0AC")
            canvas.polygon(sheet, _SHEETS[field], theme.FAINT_INK, 2)
        if fields.count > 1 and named:
            left, (x, y) = min(sheet)[0], fields.at(field, 0, 0)
            at = between((x, y - half * fields.box_size - 30), (left - 70, y), fields.stacked)
            canvas.text(_("Field {number}", number=field + 1), at, theme.CAPTION, theme.FAINT_INK, "center")
        for offset in (line - half for line in range(1, fields.across)):
            for ends in (((offset, -half), (offset, half)), ((-half, offset), (half, offset))):
                start, end = (fields.at(field, *point) for point in ends)
                if fields.count > 1 or not named:
                    canvas.segment(start, end, theme.INK, 3 if named else 1.5)
                else:
                    middle = ahead(between(start, end, 0.5), 0.8, 7 * offset)
                    canvas.paint(shapes.tapered(Art(), [start, middle, end], theme.INK, 10, 5))


def draw_marks(canvas: Canvas, fields: Fields, board: Board, colours: Sequence[str]) -> None:
    for number, box in enumerate(board.marks):
        draw_mark(canvas, fields, box, number % 2, colours[number % 2])


def sketch_marks(canvas: Canvas, fields: Fields, board: Board, colours: Sequence[str]) -> None:
    """Draw the marks more plainly and far faster than `draw_marks`, for use while the stack moves."""
    for number, box in enumerate(board.marks):
        for line in strokes(fields, box, number % 2, 3):
            for start, end in pairwise(line):
                canvas.segment(start, end, colours[number % 2], _pencil_width(fields) * 1.4)


def shade(canvas: Canvas, fields: Fields, box: int) -> None:
    """Highlight a box with a scribble of gold pencil."""
    alongs = [-0.42 + 0.07 * step for step in range(13)]
    sweeps = [(math.sqrt(max(0.19 - along**2, 0)) * (-1) ** step, along) for step, along in enumerate(alongs)]
    zigzag = [fields.in_box(box, (along + across) * 0.7, (along - across) * 0.7) for across, along in sweeps]
    canvas.paint(Art().line(zigzag, theme.GOLD, _pencil_width(fields) * 1.3, opacity=0.6))


def draw_tally(canvas: Canvas, count: int, left: Point, colour: str) -> None:
    art = Art()
    for number in range(count):
        x = number // 5 * 84 + number % 5 * 15
        shapes.tapered(
            art,
            [(x - 66, 12), (x - 4, -12)] if number % 5 == 4 else [(x + 2, -20), (x - 2, 20)],
            colour,
            5,
            3,
        )
    canvas.paint(art, left)


def draw_strike(canvas: Canvas, fields: Fields, line: rules.Run, drawn: float = 1) -> Point:
    """Strike through a winning line, up to the share `drawn`, and return where the pencil is.

    The stroke is thin and dark, since on a diagonal it runs along one stroke of each cross.
    """
    first, last = fields.in_box(line[0]), fields.in_box(line[-1])
    start, end = (
        ahead(at, bearing(first, last), side * fields.box_size * 0.3) for at, side in ((first, -1), (last, 1))
    )
    tip = between(start, end, drawn)
    canvas.paint(Art().line([start, tip], theme.INK, max(_pencil_width(fields) * 0.5, 3)))
    return tip


def draw_lines_through(
    canvas: Canvas, fields: Fields, board: Board, box: int, colours: Sequence[str]
) -> None:
    """Draw the lines through a box that can still be won, each in the colour of the player who has begun it.

    The lines stop short of every mark.
    """
    for line in rules.lines(board.fields):
        owners = [seat for seat in (0, 1) if not set(board.own(seat)).isdisjoint(line)]
        if box not in line or len(owners) > 1:
            continue
        colour, width = (colours[owners[0]], 4) if owners else (_UNCLAIMED, 2.5)
        for pair in pairwise(line):
            start, end = map(fields.in_box, pair)
            gaps = [
                (each in board.marks or each == box) * _clearance(fields, each, start, end) for each in pair
            ]
            if sum(gaps) < 1:
                canvas.segment(between(start, end, gaps[0]), between(end, start, gaps[1]), colour, width)
        for other in set(line).difference(board.marks, [box]):
            canvas.paint(Art().disc((0, 0), 3 + width, colour), fields.in_box(other))


def sketch(canvas: Canvas, room: FRect, match: Match[Board]) -> None:
    """Draw the thumbnail of a match."""
    board, fields = match.state, Fields((room.x, room.y, room.w, room.h), match.state.fields)
    draw_fields(canvas, fields, named=False)
    for box in {box for line in board.won_by for box in line}:
        canvas.polygon(fields.outline(box, 0.9), theme.GOLD)
    draw_marks(canvas, fields, board, [parts.style(match, seat).on_paper for seat in (0, 1)])


def _clearance(fields: Fields, box: int, start: Point, end: Point) -> float:
    """Return the share of the step from `start` to `end` that lies within a box's mark."""
    left, top, right, bottom = bounds(fields.outline(box, 0.62))
    across, down = (end[0] - start[0]) / (right - left), (end[1] - start[1]) / (bottom - top)
    return 0.5 / max(math.hypot(across, down), 0.5)


def _pencil_width(fields: Fields) -> float:
    return max(fields.box_size / 24, 1.2)

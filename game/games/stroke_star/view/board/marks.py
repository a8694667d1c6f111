"""What the players' pencils leave on the sheet, and the ruler."""

import math
from collections.abc import Sequence

from game.core.plane import Line, Point, ahead, bearing
from game.flicking.forecast import cone_in
from game.flicking.pencils import Aim, HeldPencil
from game.games.stroke_star.rules import KEEP_OUT, OBSTACLE_LENGTH, Race
from game.sky.model import DOT_LETTERS
from game.sky_view import cone, strokes
from game.sky_view.dots import draw_dot
from game.sky_view.sheet import Sheet, cached_per_sheet
from game.ui import theme
from game.ui.render import shapes
from game.ui.render.art import Art
from game.ui.render.canvas import Canvas
from game.ui.theme import SeatStyle

BOXWOOD, BOXWOOD_EDGE = "#F0D48E", "#A9832F"


@cached_per_sheet(16)
def obstacle(sheet: Sheet, line: Line, colour: str) -> Art:
    """Return an obstacle's art, with a post at each end so that it is not taken for a path or a band."""
    art, points = Art(), sheet.line(line)
    across = bearing(*points) + math.pi / 2
    posts = [[ahead(at, across, way * sheet.nib * 1.9) for way in (-1, 1)] for at in points]
    if sheet.sky.picture:
        art.lines(posts, theme.WHITE, sheet.nib * 2.3).line(points, theme.WHITE, sheet.nib * 3.6)
    art.lines(posts, theme.INK, sheet.nib)
    return art.line(points, theme.INK, sheet.nib * 2.3).line(points, colour, sheet.nib * 1.15)


def draw_marks(canvas: Canvas, sheet: Sheet, race: Race, styles: Sequence[SeatStyle]) -> None:
    """Draw the paths and the obstacles. The dots move, so they are drawn separately."""
    for path, style in zip(race.paths, styles, strict=False):
        strokes.draw_path(canvas, sheet, path, style)
    draw_obstacles(canvas, sheet, race, styles)


def draw_obstacles(canvas: Canvas, sheet: Sheet, race: Race, styles: Sequence[SeatStyle]) -> None:
    for drawn in race.obstacles:
        canvas.paint(obstacle(sheet, drawn.line, styles[drawn.seat].on_paper))


def draw_dots(canvas: Canvas, sheet: Sheet, race: Race, styles: Sequence[SeatStyle]) -> None:
    for seat in race.racing:
        draw_dot(canvas, sheet, race.dots[seat], styles[seat])


def draw_starts(canvas: Canvas, sheet: Sheet, colours: Sequence[str] = ()) -> None:
    """Draw the starting dots with their letters: all of them, or one for each colour given."""
    for index, (letter, dot) in enumerate(
        zip(DOT_LETTERS[: len(colours) or None], sheet.sky.starts, strict=False)
    ):
        colour = colours[index] if colours else theme.seat_style(index).on_paper
        canvas.paint(Art().disc((0, 0), 14, colour, theme.WHITE, 2), sheet.at(dot))
        canvas.text(letter, sheet.at(dot), theme.SMALL, theme.WHITE, "center")


def draw_cone(canvas: Canvas, sheet: Sheet, race: Race, hand: HeldPencil, aim: Aim, colour: str) -> None:
    cone.draw_cone(canvas, sheet, cone_in(race.position, hand, aim), aim, colour)


def draw_keep_out(canvas: Canvas, sheet: Sheet, dot: Point, colour: str) -> None:
    radius = KEEP_OUT * sheet.mm
    art = Art().disc((0, 0), radius, theme.WHITE, opacity=0.6) if sheet.sky.picture else Art()
    art.disc((0, 0), radius, colour, opacity=0.12)
    canvas.paint(art.line(shapes.arc((0, 0), radius, 0, math.tau), colour, 2, dash=(6, 7)), sheet.at(dot))


def draw_ruler(canvas: Canvas, sheet: Sheet, start: Point, towards: Point) -> None:
    """Draw a two-centimetre boxwood ruler with its edge along the obstacle."""
    origin, angle = sheet.at(start), bearing(start, towards)
    down = angle + math.copysign(math.pi / 2, math.cos(angle))

    def on_ruler(along: float, across: float) -> Point:
        return ahead(ahead(origin, angle, along * sheet.mm), down, 6 + across)

    ends = -2.0, OBSTACLE_LENGTH + 2
    body = [on_ruler(ends[0], 0), on_ruler(ends[1], 0), on_ruler(ends[1], 30), on_ruler(ends[0], 30)]
    art = Art().shape(body, BOXWOOD, BOXWOOD_EDGE, 2, opacity=0.92)
    for tick in range(int(OBSTACLE_LENGTH) + 1):
        size = 20 if tick % 10 == 0 else 13 if tick % 5 == 0 else 7
        art.line([on_ruler(tick, 0), on_ruler(tick, size)], theme.INK, 1.6 if size > 7 else 1)
    canvas.paint(art)

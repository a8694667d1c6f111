"""What the players' pencils leave on the sheet, and the guides shown while they aim."""

import math
from collections.abc import Sequence
from functools import lru_cache
from itertools import accumulate

import numpy as np

from game.core.plane import Line, Point, ahead, bearing
from game.games.stroke_star.pencils import LENGTH_WOBBLE, SKIP_BETWEEN, Aim, HeldPencil, ground_under
from game.games.stroke_star.rules import KEEP_OUT, OBSTACLE_LENGTH, Race
from game.games.stroke_star.view import scribbles
from game.games.stroke_star.view.sheet import Sheet
from game.sky import tip
from game.sky.terrain import Floats
from game.ui import shapes, theme
from game.ui.art import Art
from game.ui.canvas import Canvas
from game.ui.theme import SeatStyle

_CONE_RAYS = 25
_MOST_POINTS = 30_000  # Of one path: a thousand of the longest flicks.


@lru_cache(maxsize=128)
def stroke(sheet: Sheet, line: Line, colour: str, drawn: float = 1) -> Art:
    """Bold where the pencil was pressed, and thinner as it runs out."""
    return shapes.tapered(
        Art(), sheet.line(line), colour, sheet.nib * 1.65, sheet.nib * (1.65 - 0.95 * drawn)
    )


@lru_cache(maxsize=128)
def smudge(sheet: Sheet, line: Line, colour: str) -> Art:
    points = sheet.line(line)
    art = Art().line(points, colour, sheet.nib * 4, opacity=0.06)
    return art.line(points, colour, sheet.nib * 0.7, opacity=0.2, dash=(9, 6))


@lru_cache(maxsize=16)
def obstacle(sheet: Sheet, line: Line, colour: str) -> Art:
    points = sheet.line(line)
    return Art().line(points, theme.INK, sheet.nib * 2.3).line(points, colour, sheet.nib * 1.15)


def draw_dot(canvas: Canvas, sheet: Sheet, at: Point, style: SeatStyle, size: float = 1) -> None:
    art = shapes.marker(style.shape, sheet.nib * 3.2 * size, style.on_paper, theme.WHITE)
    canvas.paint(art, sheet.at(at))


def draw_marks(canvas: Canvas, sheet: Sheet, race: Race, styles: Sequence[SeatStyle]) -> None:
    """The path of each seat given a style, and all obstacles. The two dots move, so they are drawn apart."""
    for path, style in zip(race.paths, styles, strict=False):
        canvas.paint(
            Art().disc((0, 0), sheet.nib * 5.2, None, style.on_paper, sheet.nib * 0.55), sheet.at(path.start)
        )
        if sheet.swamped_by(strokes := latest(path.strokes)):
            scribbles.draw_lines(canvas, list(map(sheet.line, strokes)), style.on_paper, sheet.nib)
            continue
        joint = shapes.marker(style.shape, sheet.nib * 1.7, style.on_paper)
        for line in strokes:
            canvas.paint(stroke(sheet, line, style.on_paper))
            canvas.paint(joint, sheet.at(line[0]))
    draw_obstacles(canvas, sheet, race, styles)


def latest(strokes: Sequence[Line]) -> Sequence[Line]:
    """As many as can be drawn again after every move."""
    count = sum(points <= _MOST_POINTS for points in accumulate(map(len, reversed(strokes))))
    return strokes[len(strokes) - count :]


def draw_obstacles(canvas: Canvas, sheet: Sheet, race: Race, styles: Sequence[SeatStyle]) -> None:
    for fence in race.obstacles:
        canvas.paint(obstacle(sheet, fence.line, styles[fence.seat].on_paper))


def draw_dots(canvas: Canvas, sheet: Sheet, race: Race, styles: Sequence[SeatStyle]) -> None:
    for dot, style in zip(race.dots, styles, strict=False):
        draw_dot(canvas, sheet, dot, style)


def draw_starts(canvas: Canvas, sheet: Sheet, colours: Sequence[str] = ()) -> None:
    """The two starting dots, by their letters."""
    for index, (letter, dot) in enumerate(zip("AB", sheet.sky.starts, strict=False)):
        colour = colours[index] if colours else theme.seat_style(index).on_paper
        canvas.paint(Art().disc((0, 0), 14, colour, theme.WHITE, 2), sheet.at(dot))
        canvas.text(letter, sheet.at(dot), theme.SMALL, theme.WHITE, "center")


@lru_cache(maxsize=1)
def room_in_cone(race: Race, hand: HeldPencil, aim: Aim) -> tuple[Floats, Floats]:
    """Directions across the cone, and how far the pencil can slide in each."""
    dot, spread = race.dots[race.step.seat], hand.spread(aim.pressure)
    directions = tip.units(aim.angle + np.linspace(-spread, spread, _CONE_RAYS))
    reach = hand.reach(aim.pressure) * (1 + LENGTH_WOBBLE) + 1
    # A disc about the cone holds far fewer lines than one about the dot.
    near = tip.within(ground_under(race).solids, ahead(dot, aim.angle, reach / 2), reach * (0.5 + spread) + 1)
    return directions, tip.slides(dot, directions, near)


def draw_cone(canvas: Canvas, sheet: Sheet, race: Race, hand: HeldPencil, aim: Aim, colour: str) -> None:
    """Everywhere the stroke might end. The part that a skip would lose pales as a skip grows likely."""
    dot, reach = race.dots[race.step.seat], hand.reach(aim.pressure)
    centre, (directions, room) = sheet.at(dot), room_in_cone(race, hand, aim)

    def rim(share: float) -> Line:
        return sheet.line((dot + directions * np.minimum(room, reach * share)[:, None]).tolist())

    far, near, sure = rim(1 + LENGTH_WOBBLE), rim(1 - LENGTH_WOBBLE), rim(SKIP_BETWEEN[0])
    risk = hand.skip_chance(aim.pressure)
    art = Art().shape([centre, *sure], colour, opacity=0.3)
    art.shape([*sure, *reversed(near)], colour, opacity=0.3 * (1 - risk) ** 1.5)
    art.shape([*near, *reversed(far)], colour, opacity=0.5 * (1 - risk))
    art.line([centre, *far, centre], colour, 1.6, opacity=0.7, dash=(7, 7) if risk else None)
    canvas.paint(art, keep=False)


def draw_keep_out(canvas: Canvas, sheet: Sheet, dot: Point, colour: str) -> None:
    radius = KEEP_OUT * sheet.mm
    art = Art().disc((0, 0), radius, colour, opacity=0.12)
    canvas.paint(art.line(shapes.arc((0, 0), radius, 0, math.tau), colour, 2, dash=(6, 7)), sheet.at(dot))


def draw_ruler(canvas: Canvas, sheet: Sheet, start: Point, towards: Point) -> None:
    """Two centimetres of boxwood, with its edge along the obstacle."""
    origin, angle = sheet.at(start), bearing(start, towards)
    down = angle + math.copysign(math.pi / 2, math.cos(angle))

    def on_ruler(along: float, across: float) -> Point:
        return ahead(ahead(origin, angle, along * sheet.mm), down, 6 + across)

    ends = -2.0, OBSTACLE_LENGTH + 2
    body = [on_ruler(ends[0], 0), on_ruler(ends[1], 0), on_ruler(ends[1], 30), on_ruler(ends[0], 30)]
    art = Art().shape(body, "#F0D48E", "#A9832F", 2, opacity=0.92)
    for tick in range(int(OBSTACLE_LENGTH) + 1):
        size = 20 if tick % 10 == 0 else 13 if tick % 5 == 0 else 7
        art.line([on_ruler(tick, 0), on_ruler(tick, size)], theme.INK, 1.6 if size > 7 else 1)
    canvas.paint(art, keep=False)

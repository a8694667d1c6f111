"""What is drawn over the sheet in every frame: the gesture, the selection, and the checks' marks."""

import math
from collections.abc import Sequence

import numpy as np
import pygame
import shapely
from pygame import FRect

from game.core.plane import Point, ahead, bearing, between
from game.core.words import _
from game.editor import edits, gestures
from game.editor.laying import Laying, hub_of
from game.editor.parts import Part, added, array_of, points_of, radius_of, shapes_of
from game.editor.review import Review
from game.editor.tools import KNOB, Tools
from game.editor.view import paintbox
from game.editor.view.viewport import VIEW
from game.scenes.pencil import RUBBER, Pose, draw_pencil
from game.sky.geometry.terrain import NARROWEST_GAP, Floats
from game.sky_view.sheet import Sheet
from game.sky_view.things import live
from game.ui import theme
from game.ui.layout import centred
from game.ui.motion import ease_in_out, part
from game.ui.render.art import Art
from game.ui.render.canvas import Canvas
from game.ui.render.pixel_canvas import around
from game.ui.widgets.basic import bubble, bubble_size

BLUE = "#1E7BE0"
_MOST_SEGMENTS = 300
_MOST_NAMED = 3
_GRAPHITE = theme.blend(theme.INK, theme.MIST, 0.25)


def draw_line(
    canvas: Canvas, sheet: Sheet, line: Sequence[Point] | Floats, colour: str, width: float = 3
) -> None:
    """Draw a line far more quickly than Art does: a jagged core, with a smooth line along either side."""
    points = line if isinstance(line, np.ndarray) else array_of(line)
    pixels = (points * sheet.mm + sheet.at((0, 0))) * canvas.scale + canvas.origin
    if len(pixels) < 2:
        canvas.paint(Art().disc((0, 0), width + 1, colour), sheet.at(points[0]))
        return
    if len(pixels) > _MOST_SEGMENTS:
        seen = np.flatnonzero(
            (np.abs(pixels - canvas.to_pixel(VIEW.center)) < VIEW.w * canvas.scale * 0.6).all(axis=1)
        )
        stride = math.ceil(max(len(seen), 1) / _MOST_SEGMENTS)
        kept = np.zeros(len(pixels), bool)
        kept[seen[::stride]] = kept[:: 20 * stride] = kept[-1] = True
        pixels = pixels[kept]
    along = np.gradient(pixels, axis=0)
    normals = along[:, ::-1] * (1, -1) / np.maximum(np.hypot(*along.T), 1e-6)[:, None]
    aside = normals * max(width * canvas.scale - 1, 0) / 2

    def draw(surface: pygame.Surface) -> None:
        if (core := round(width * canvas.scale) - 1) > 1:  # Any thinner, and the two sides meet.
            pygame.draw.lines(surface, colour, False, (pixels + 0.5).tolist(), core)
        for side in (pixels - aside, pixels + aside):
            pygame.draw.aalines(surface, colour, False, side.tolist())

    area = around([pixels.min(axis=0), pixels.max(axis=0)], round(width * canvas.scale) + 3)
    canvas.direct((pixels.tobytes(), colour, width), area, draw)


def draw_part(canvas: Canvas, sheet: Sheet, which: Part, colour: str, held: Floats | None = None) -> None:
    if which.is_line:
        points = shapely.get_coordinates(shapes_of(sheet.sky)[which]) if held is None else held
        width = 2 if len(points) > _MOST_SEGMENTS else 3  # A thinner line is a third quicker to draw.
        draw_line(canvas, sheet, np.concatenate([points, points[: which.closed]]), colour, width)
    else:
        at, radius = points_of(sheet.sky, which)[0], radius_of(sheet.sky, which) * sheet.mm
        radius = max(round(radius * 1.3 if which.kind == "star" else radius + 7), 21)
        canvas.paint(Art().disc((0, 0), min(radius, 200), None, colour, 3), sheet.at(at))
        if which.shape == "pair":
            _draw_dashes(canvas, sheet, at, points_of(sheet.sky, which.twin)[0], colour, 12)


def draw_fold(canvas: Canvas, sheet: Sheet, tools: Tools) -> None:
    if mirror := tools.guides.mirror:
        width, height = sheet.sky.size
        start: Point = (width / 2, 0) if mirror == "across" else (0, height / 2)
        end = width - start[0], height - start[1]
        _draw_dashes(canvas, sheet, start, end, BLUE, 31)


def _draw_dashes(canvas: Canvas, sheet: Sheet, start: Point, end: Point, colour: str, count: int) -> None:
    for dash in range(count):
        ends = sheet.line(between(start, end, (2 * dash + step) / (2 * count - 1)) for step in (0, 1))
        canvas.segment(ends[0], ends[1], colour, 2)


def draw_work(canvas: Canvas, sheet: Sheet, tools: Tools, pointer: Point | None) -> None:
    """Draw the gesture, the selection and the tool's cursor. `pointer` is None while it is off the sheet."""
    gesture, guides = tools.gesture, tools.guides
    at = sheet.under(pointer) if pointer else None
    gripped = tools.gripped(at) if at and not gesture else None
    pointed = tools.pointed(at) if at and not gesture and not gripped else None
    if at and not gesture and not pointed and tools.pen and tools.manner == "stamp":
        ghost = gestures.Stamping(sheet.sky, at, guides, tools.pen, tools.stamp)
        _draw_path(canvas, sheet, ghost.path, tools, "#A9AEC4")
    match gesture:
        case gestures.Freehand() | gestures.Stamping():
            _draw_path(canvas, sheet, gesture.path, tools, theme.INK)
        case gestures.Corners():
            _draw_path(canvas, sheet, [*gesture.path, gesture.next], tools, theme.INK)
            _draw_points(canvas, sheet, array_of(gesture.path))
        case Laying() if gesture.kind.role != "prize":
            # A new thing is outlined at once, as the sheet's picture is repainted a little later.
            for new in added(gesture.sky, sheet.sky):
                draw_part(canvas, sheet, new, BLUE)
        case gestures.Lassoing():
            (x, y), (u, v) = gesture.start, gesture.at
            draw_line(canvas, sheet, [(x, y), (u, y), (u, v), (x, v), (x, y)], BLUE, 2)
    if isinstance(ruler := gesture or tools.measured, gestures.Measuring):
        _draw_ruler(canvas, sheet, *ruler.path)
    if pointed and tools.tool == "points":
        _draw_points(
            canvas, sheet, shapely.get_coordinates(shapes_of(sheet.sky)[pointed]), at, guides.reach * 0.7
        )
    elif pointed and pointed not in tools.selection:
        draw_part(canvas, sheet, pointed, theme.GOLD)
    held = tools.held
    for chosen in held or tools.selection:
        draw_part(canvas, sheet, chosen, BLUE, held.get(chosen))
    if not gesture:
        _draw_handles(canvas, sheet, tools.handles())
    for which, grip in tools.grips().items():
        _draw_grip(canvas, sheet, which, grip, theme.DARK_GOLD if which == gripped else BLUE)
    if tools.paints:
        paintbox.draw_work(canvas, sheet, tools, pointer)
    elif pointer and tools.tool == "things" and not (gesture or pointed or gripped):
        live.draw_icon(canvas, tools.thing, centred(ahead(pointer, -0.8, 44), 52, 52))
    elif pointer and tools.tool == "eraser":
        radius = round(guides.reach * 1.3 * sheet.mm)
        canvas.paint(Art().disc((0, 0), radius, RUBBER, theme.INK, 1.5, opacity=0.7), pointer)
    elif pointer and at and tools.pen and not pointed and tools.manner != "stamp":
        tip = sheet.at(guides.snapped(at)) if tools.manner == "corners" else pointer
        colour = sheet.sky.tint if tools.tool == "doodles" else _GRAPHITE
        draw_pencil(canvas.shifted(*tip), Pose((0, 0), length=130), colour)


def draw_review(canvas: Canvas, sheet: Sheet, review: Review, pointer: Point | None) -> None:
    """Mark the faults and narrow gaps. If `pointer` is given, only the mark under it is labelled."""
    narrow = _("Too narrow: under {gap:g} mm counts as closed", gap=NARROWEST_GAP)
    marks = [(fault.at, str(fault.words), theme.ALARM) for fault in review.faults]
    marks += [(gap, narrow, theme.DARK_GOLD) for gap in review.gaps]
    taken: list[FRect] = []
    for place, words, colour in marks[:40]:
        x, y = sheet.at(place)
        canvas.paint(Art().disc((0, 0), 26, colour, opacity=0.15).disc((0, 0), 26, None, colour, 4), (x, y))
        label = FRect((0, 0), bubble_size(words)).move_to(midbottom=(x, y - 34))
        label = (label if label.y > VIEW.y else label.move_to(y=y + 34)).clamp(VIEW)
        wanted = len(taken) < _MOST_NAMED and (not pointer or math.dist(pointer, (x, y)) < 30)
        if wanted and VIEW.collidepoint(x, y) and label.collidelist(taken) < 0:
            bubble(canvas, words, label.midbottom, colour)
            taken.append(label)


def draw_invitation(canvas: Canvas, share: float) -> None:
    """Show a pencil drawing a loop on a blank sheet, for those who cannot read the prompt."""
    drawn, opacity = ease_in_out(part(share, 0.1, 0.8)), 1 - part(share, 0.85, 1)
    angles = [math.pi + math.tau * step / 60 for step in range(round(60 * drawn) + 1)]
    loop = [ahead((0, 0), angle, 328 + 26 * math.cos(3 * angle + 1)) for angle in angles]
    loop = [(VIEW.centerx + x * 1.5, VIEW.centery + y) for x, y in loop]
    bead = Art().disc((0, 0), 4.5, theme.FAINT_INK)
    for point in loop:
        canvas.paint(bead, point, 0.6 * opacity)
    draw_pencil(canvas.shifted(*loop[-1]), Pose((0, 0), length=130), _GRAPHITE, opacity)


def _draw_path(canvas: Canvas, sheet: Sheet, path: Sequence[Point], tools: Tools, colour: str) -> None:
    width = 2 if tools.tool == "doodles" else sheet.nib
    mirror = tools.guides.mirror
    for line in [path, edits.reflected(sheet.sky, tuple(path), mirror)] if mirror else [path]:
        if sheet.sky.picture:  # Ink alone would be lost on a dark picture.
            draw_line(canvas, sheet, line, theme.WHITE, width + 4)
        draw_line(canvas, sheet, line, colour, width)


def _draw_points(
    canvas: Canvas, sheet: Sheet, points: Floats, at: Point | None = None, reach: float = 0
) -> None:
    """Draw the points nearest the pointer, and mark the one that a press would take or add."""
    gaps = np.hypot(*(points - (at or points[-1])).T)
    bead = Art().disc((0, 0), 4.5, theme.WHITE, BLUE, 2)
    for point in points[gaps.argsort()[:50]].tolist():
        canvas.paint(bead, sheet.at(point))
    if at and gaps.min() <= reach:
        canvas.paint(Art().disc((0, 0), 8, theme.GOLD, theme.INK, 2), sheet.at(points[gaps.argmin()]))
    elif at:
        plus = Art().line([(-6, 0), (6, 0)], BLUE, 3).line([(0, -6), (0, 6)], BLUE, 3)
        canvas.paint(plus, ahead(sheet.at(at), -0.8, 20))


def _draw_handles(canvas: Canvas, sheet: Sheet, handles: dict[Point, Point]) -> None:
    if (1, 1) in handles:
        (left, top), (right, bottom) = sheet.line([handles[-1, -1], handles[1, 1]])
        box = canvas.to_pixels(FRect(left, top, right - left, bottom - top))
        canvas.direct(("handles", *box), box, lambda surface: pygame.draw.rect(surface, BLUE, box, 1))
    for handle, place in handles.items():
        if handle == KNOB:
            turn = [ahead((0, 0), step / 3, 6.5) for step in range(15)]
            canvas.paint(
                Art().disc((0, 0), 13, BLUE, theme.WHITE, 2).line(turn, theme.WHITE, 2.2), sheet.at(place)
            )
        else:
            canvas.paint(Art().box(FRect(-7, -7, 14, 14), 3, theme.WHITE, BLUE, 2.5), sheet.at(place))


def _draw_grip(canvas: Canvas, sheet: Sheet, which: Part, grip: Point, colour: str) -> None:
    hub = hub_of(sheet.sky, which)
    angle, art = round(bearing(hub, grip), 2), Art()
    if which.grip == "heading":
        draw_line(canvas, sheet, [hub, grip], colour, 4)
        canvas.paint(Art().disc((0, 0), 5, colour), sheet.at(hub))
    art.disc((0, 0), 14, colour, theme.WHITE, 2).line(
        [ahead((0, 0), angle, way) for way in (-8, 8)], theme.WHITE, 2.4
    )
    for heading in (angle,) if which.grip == "heading" else (angle, angle + math.pi):
        tip = ahead((0, 0), heading, 8)
        art.line([ahead(tip, heading + 2.4, 7), tip, ahead(tip, heading - 2.4, 7)], theme.WHITE, 2.4)
    canvas.paint(art, sheet.at(grip))


def _draw_ruler(canvas: Canvas, sheet: Sheet, start: Point, end: Point) -> None:
    distance, across = math.dist(start, end), math.atan2(end[1] - start[1], end[0] - start[0]) + math.pi / 2
    draw_line(canvas, sheet, [start, end], theme.DARK_GOLD)
    for along in [*range(0, int(distance) + 1, 10), distance]:
        tick, size = between(start, end, along / max(distance, 1e-6)), 12 if along in (0, distance) else 6
        draw_line(
            canvas, sheet, [ahead(tick, across, way * size / sheet.mm) for way in (-1, 1)], theme.DARK_GOLD, 2
        )
    x, y = sheet.at(end)
    words = _("{length:.1f} mm", length=distance)
    bubble(
        canvas, words, FRect((0, 0), bubble_size(words)).move_to(midbottom=(x, y - 22)).clamp(VIEW).midbottom
    )

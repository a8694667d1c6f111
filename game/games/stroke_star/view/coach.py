"""A ghost of a pointer that acts out the gesture, for a player's first turn of each kind."""

import math

from game.core.plane import Point, ahead, bearing, between
from game.core.record import FlickStyle
from game.core.thinking import finish
from game.games.stroke_star.bot import sites
from game.games.stroke_star.pencils import Aim, HeldPencil
from game.games.stroke_star.rules import Race
from game.games.stroke_star.standing import threat
from game.games.stroke_star.view import marks
from game.games.stroke_star.view.camera import Camera
from game.games.stroke_star.view.sheet import Sheet
from game.scenes.pencil import draw_pencil, leaning
from game.ui import shapes, theme
from game.ui.art import Art
from game.ui.canvas import Canvas
from game.ui.motion import Beat, ease_in_out, part

_TIMES = 2
_SECONDS = 2.2
_ARROW = ((0, 0), (0, 34), (9, 26), (15, 40), (21, 37), (15, 24), (26, 23))


def act_out(camera: Camera, race: Race, hand: HeldPencil, colour: str, style: FlickStyle) -> Beat:
    if race.step.action == "obstacle":
        return _obstacle(camera, race, colour)
    return _flick(camera.whole, race, hand, colour, style)


def _flick(sheet: Sheet, race: Race, hand: HeldPencil, colour: str, style: FlickStyle) -> Beat:
    true_flick = style == "true"
    dot = race.dots[race.step.seat]
    angle = bearing(dot, race.sky.star.at)
    press = ahead(ahead(sheet.at(dot), math.pi / 2, 80), angle, 0 if true_flick else 170)

    def draw(canvas: Canvas, share: float) -> None:
        share = share * _TIMES % 1
        pulled, opacity = ease_in_out(part(share, 0.2, 0.7)), 1 - part(share, 0.85, 1)
        pointer = ahead(press, angle, 170 * (pulled if true_flick else -pulled))
        if pulled and share < 0.85:
            marks.draw_cone(
                canvas,
                sheet,
                race,
                hand,
                Aim(angle, 0.6 * pulled, 3 * (share - 0.85) if style == "timed" else None),
                colour,
            )
            canvas.paint(shapes.arrow(Art(), press, pointer, theme.FAINT_INK, 3), keep=False)
        draw_pencil(canvas, leaning(sheet.at(dot), angle, 0.6 * pulled * opacity), colour)
        _draw_pointer(canvas, pointer, 0.1 < share < 0.85, opacity)

    return Beat(_SECONDS * _TIMES, draw)


def _obstacle(camera: Camera, race: Race, colour: str) -> Beat:
    dot = threat(race)
    angle = bearing(dot, race.sky.star.at)
    lines = sites.hurdles((dot, ahead(dot, angle, 50)))
    start, end = next(iter(finish(sites.safe(race, lines, 1))), lines[0])

    def draw(canvas: Canvas, share: float) -> None:
        share, sheet = share * _TIMES % 1, camera.sheet
        tip, opacity = between(start, end, ease_in_out(part(share, 0.2, 0.7))), 1 - part(share, 0.85, 1)
        canvas.paint(marks.obstacle(sheet, (start, tip), colour), opacity=0.4 * opacity, keep=False)
        _draw_pointer(canvas, sheet.at(tip), 0.1 < share < 0.8, opacity)

    return Beat(_SECONDS * _TIMES, draw)


def _draw_pointer(canvas: Canvas, at: Point, held: bool, opacity: float) -> None:
    if held:
        canvas.paint(Art().disc((0, 0), 17, theme.GOLD, opacity=0.55), at, opacity)
    canvas.paint(Art().shape(_ARROW, theme.WHITE, theme.INK, 2.5), at, opacity * 0.9)

"""A ghost of a pointer that acts out the gesture, for a player's first turn of each kind."""

import math
from concurrent.futures import Future
from functools import partial

import numpy as np
import shapely

from game.core.plane import Point, ahead, bearing, between
from game.core.records.record import FlickStyle
from game.core.tasks import finish
from game.flicking.pencils import LENGTH_WOBBLE, Aim, HeldPencil
from game.games.stroke_star.bot import sites
from game.games.stroke_star.rules import Race
from game.games.stroke_star.standing import threat
from game.games.stroke_star.view.board import marks
from game.games.stroke_star.view.board.camera import Camera
from game.scenes.pencil import draw_pencil, leaning
from game.sky.sliding.rays import cast
from game.sky.ways import ways_of
from game.sky_view.sheet import Sheet
from game.ui import jobs, theme
from game.ui.motion import Beat, Timeline, ease_in_out, part
from game.ui.render import shapes
from game.ui.render.art import Art
from game.ui.render.canvas import Canvas

_TIMES = 2
_SECONDS = 2.2
_PRESSURE = 0.6
_TURN = math.radians(3)  # The angle between the headings that are tried.
_ARROW = ((0, 0), (0, 34), (9, 26), (15, 40), (21, 37), (15, 24), (26, 23))


class Coach:
    """The ghost of a pointer. A job plans its act, since finding a way round an intricate sky is slow."""

    def __init__(self, camera: Camera, timeline: Timeline) -> None:
        self._camera, self._timeline = camera, timeline
        self._planned: Future[Beat] | None = None

    @property
    def showing(self) -> bool:
        return self._timeline.showing("coach")

    def prepare(self, race: Race, hand: HeldPencil, colour: str, style: FlickStyle) -> None:
        """Plan how to act out the race's next step. The act begins as soon as it is planned."""
        if race.step.action == "obstacle":
            self._planned = jobs.begin(partial(_obstacle, self._camera, race, colour))
        else:
            self._planned = jobs.begin(partial(_flick, self._camera.whole, race, hand, colour, style))

    def dismiss(self) -> None:
        self._planned = None
        self._timeline.dismiss("coach")

    def update(self) -> None:
        if self._planned and self._planned.done():
            self._timeline.linger(self._planned.result(), "coach")
            self._planned = None


def _flick(sheet: Sheet, race: Race, hand: HeldPencil, colour: str, style: FlickStyle) -> Beat:
    true_flick = style == "true"
    dot = race.dots[race.step.seat]
    angle = _clear_heading(race, hand)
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
                Aim(angle, _PRESSURE * pulled, 3 * (share - 0.85) if style == "timed" else None),
                colour,
            )
            canvas.paint(shapes.arrow(Art(), press, pointer, theme.FAINT_INK, 3))
        draw_pencil(canvas, leaning(sheet.at(dot), angle, _PRESSURE * pulled * opacity), colour)
        _draw_pointer(canvas, pointer, 0.1 < share < 0.85, opacity)

    return Beat(_SECONDS * _TIMES, draw)


def _clear_heading(race: Race, hand: HeldPencil) -> float:
    """Return the heading to the star or, if a line or ink is in the cone, a clear one near the route."""
    dot, reach = race.dots[race.step.seat], hand.reach(_PRESSURE)
    angles = bearing(dot, race.sky.star.at) + np.arange(round(math.tau / _TURN)) * _TURN
    rays = cast(race.position.ground, dot, angles, reach * (1 + LENGTH_WOBBLE))
    inked = shapely.intersects_xy(race.terrain.ink, *rays.at(np.array([reach]))[:, 0].T)
    to_either_side = math.ceil(hand.spread(_PRESSURE) / _TURN)
    spoilt = np.isfinite(rays.stops) | inked
    in_the_cone = np.sum([np.roll(spoilt, by) for by in range(-to_either_side, to_either_side + 1)], axis=0)
    way = angles[0]
    if in_the_cone[0] and (route := ways_of(race.sky, race.obstacle_lines).route(dot)):
        way = bearing(dot, route[0][1])
    return float(angles[np.lexsort((-np.cos(angles - way), in_the_cone))[0]])


def _obstacle(camera: Camera, race: Race, colour: str) -> Beat:
    dot = threat(race)
    angle = bearing(dot, race.sky.star.at)
    lines = sites.hurdles((dot, ahead(dot, angle, 50)))
    start, end = next(iter(finish(sites.safe(race, lines, 1))), lines[0])

    def draw(canvas: Canvas, share: float) -> None:
        share, sheet = share * _TIMES % 1, camera.sheet
        tip, opacity = between(start, end, ease_in_out(part(share, 0.2, 0.7))), 1 - part(share, 0.85, 1)
        canvas.paint(marks.obstacle(sheet, (start, tip), colour), opacity=0.4 * opacity)
        _draw_pointer(canvas, sheet.at(tip), 0.1 < share < 0.8, opacity)

    return Beat(_SECONDS * _TIMES, draw)


def _draw_pointer(canvas: Canvas, at: Point, held: bool, opacity: float) -> None:
    if held:
        canvas.paint(Art().disc((0, 0), 17, theme.GOLD, opacity=0.55), at, opacity)
    canvas.paint(Art().shape(_ARROW, theme.WHITE, theme.INK, 2.5), at, opacity * 0.9)

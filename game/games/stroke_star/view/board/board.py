"""The sheet in the middle of the table, with all that lies on it."""

import math
from collections.abc import Callable, Sequence
from functools import partial

from pygame import FRect

from game.core.plane import Line, Point, ahead, bearing, clamp
from game.flicking.flicks import could_be_flicked
from game.games.stroke_star.rules import Race
from game.games.stroke_star.view.board import faded, marks
from game.games.stroke_star.view.board.camera import Camera
from game.sky.sliding.ground import ground_of
from game.sky.ways import ways_of
from game.sky_view import strokes
from game.sky_view.dots import draw_dot, draw_dot_among_lines
from game.sky_view.painter import Painter
from game.sky_view.sheet import Sheet
from game.sky_view.things import live, stardust
from game.ui import theme
from game.ui.render import backdrops, shapes
from game.ui.render.art import Art
from game.ui.render.canvas import Canvas
from game.ui.theme import SeatStyle

_MOST_SMUDGES = 100
_OVERLAP = 2.5  # Any closer, and one dot would hide another.
_UNDERLAP = 16  # The surround reaches under the paper, so that rounding to pixels leaves no gap.
_FAR = 40_000  # Further than any window reaches beyond the stage.
_RESTS_AFTER = 20.0  # Things on the paper stop moving after this many idle seconds.


class Board:
    """The sheet with its paths, smudges and dots, as the camera sees it.

    `beside` draws whatever lies beside the sheet and never changes, so that it is baked with the night.
    """

    def __init__(
        self, whole: Sheet, styles: Sequence[SeatStyle], beside: Callable[[Canvas], None] | None
    ) -> None:
        self.camera, self.styles, self._beside = Camera(whole), styles, beside
        self.smudges: tuple[tuple[int, Line], ...] = ()
        self.retreating: set[int] = set()  # The seats whose dots an eraser is carrying back.
        self._clock = self._idle = 0.0
        ways_of(whole.sky, ())  # The resting pencil needs this, and it takes too long for a visible frame.

    def smudge(self, seat: int, lines: Sequence[Line]) -> None:
        fresh = [(seat, line) for line in lines if could_be_flicked(line)]
        self.smudges = (*self.smudges, *fresh)[-_MOST_SMUDGES:]

    def stir(self) -> None:
        self._idle = 0

    def update(self, seconds: float, scale: float, *, calm: bool) -> bool:
        self._idle += seconds
        alive = bool(self.camera.whole.sky.kinds) and not calm and self._idle < _RESTS_AFTER
        if alive:
            self._clock += seconds
        return self.camera.update(seconds, scale, calm=calm) or alive

    def draw(self, canvas: Canvas, race: Race, *, keep_out: bool) -> None:
        camera, sheet = self.camera, self.camera.sheet
        if sheet is camera.whole or camera.picture:
            self._draw_paths(canvas, sheet, race)
        else:
            key = camera.whole, race.paths, race.obstacles, race.stardust, self.smudges
            self._draw_surround(canvas)
            camera.enlarge(canvas, canvas.bake(key, partial(self._paint_whole, race)))
        with canvas.within(camera.paper):
            if camera.gliding:
                self._bake_destination(canvas, race)
            else:  # The sprites of things have one size, so a zoom stills them.
                stardust.draw(canvas, sheet, race.stardust)
                live.draw_motion(canvas, sheet, self._clock, race.stardust)
                for seat in race.racing if keep_out else ():
                    marks.draw_keep_out(canvas, sheet, race.dots[seat], self.styles[seat].on_paper)
            self._draw_dots(canvas, race)
            if not camera.gliding:  # Obstacles come last, so that no dot hides an end.
                marks.draw_obstacles(canvas, sheet, race, self.styles)
        if not camera.sees(race.sky.star.at):
            self._point_to(canvas, sheet.at(race.sky.star.at))

    def _draw_dots(self, canvas: Canvas, race: Race) -> None:
        """Draw the dots. Those in one place nest, with the dot whose turn it is on top."""
        seats = sorted(set(race.racing) - self.retreating, key=lambda seat: seat == race.seat)
        sheet, ground = self.camera.sheet, ground_of(race.sky, race.obstacle_lines)
        for number, seat in enumerate(seats, 1):
            over = sum(math.dist(race.dots[seat], race.dots[other]) < _OVERLAP for other in seats[number:])
            dot = race.dots[seat], self.styles[seat], 1 + 0.6 * over
            if self.camera.gliding:  # The lines would have to be cut out afresh in every frame.
                draw_dot(canvas, sheet, *dot)
            else:
                draw_dot_among_lines(canvas, sheet, ground, *dot)

    def _point_to(self, canvas: Canvas, star: Point) -> None:
        room = self.camera.paper.inflate(-110, -110)
        at = clamp(star[0], room.x, room.right), clamp(star[1], room.y, room.bottom)
        way = round(bearing(at, star), 1)
        tip = [ahead((0, 0), way + turn, size) for turn, size in ((-0.6, 24), (0, 44), (0.6, 24))]
        art = Art().shape(tip, theme.DARK_GOLD).disc((0, 0), 26, theme.WHITE, theme.DARK_GOLD, 3)
        canvas.paint(shapes.gold_star(art, (0, 1), 18), at)

    def _paint_sheet(self, canvas: Canvas) -> None:
        backdrops.night(canvas)
        Painter(self.camera.whole).draw(canvas, ())
        if self._beside:
            self._beside(canvas)

    def _draw_sheet(self, canvas: Canvas) -> None:
        canvas.layer(("sheet", self.camera.whole.sky, self._beside, *self.camera.paper), self._paint_sheet)

    def _draw_surround(self, canvas: Canvas) -> None:
        """Draw the night on all four sides of the paper, which a zoomed view is about to cover."""
        hole = self.camera.paper.inflate(-_UNDERLAP, -_UNDERLAP)
        around = hole.inflate(_FAR, _FAR)
        for side in (
            FRect(around.topleft, (around.w, hole.top - around.top)),
            FRect(around.left, hole.bottom, around.w, _FAR),
            FRect(around.topleft, (hole.left - around.left, around.h)),
            FRect(hole.right, around.top, _FAR, around.h),
        ):
            with canvas.within(side):
                self._draw_sheet(canvas)

    def _draw_paths(self, canvas: Canvas, sheet: Sheet, race: Race) -> None:
        """Draw the sheet, whole or close, with the smudges and the paths on it."""
        paper = self.camera.paper
        if self.camera.picture:
            self._draw_surround(canvas)
        else:
            self._draw_sheet(canvas)
        faded.draw(canvas, self.camera.whole, race)  # Even under a close view, so that the cache keeps it.
        if self.camera.picture:
            canvas.put(self.camera.picture, canvas.to_pixel(paper.topleft))
        with canvas.within(paper):
            for seat, line in self.smudges:
                canvas.paint(strokes.smudge(sheet, line, self.styles[seat].on_paper))
            for path, style in zip(race.paths, self.styles, strict=False):
                strokes.draw_path(canvas, sheet, path, style)

    def _bake_destination(self, canvas: Canvas, race: Race) -> None:
        """Rasterise the smudges and strokes that the glide will end on, a few more in each of its frames."""
        sheet, styles = self.camera.destination, self.styles
        makers = [partial(strokes.smudge, sheet, line, styles[seat].on_paper) for seat, line in self.smudges]
        for path, style in zip(race.paths, styles, strict=False):
            makers += [partial(strokes.finished, sheet, line, style) for line in strokes.recent_strokes(path)]
        for make in makers[: math.ceil(self.camera.progress * len(makers))]:
            canvas.paint(make(), opacity=0)

    def _paint_whole(self, race: Race, canvas: Canvas) -> None:
        """Paint the picture that a gliding camera enlarges."""
        self._draw_paths(canvas, self.camera.whole, race)
        stardust.draw(canvas, self.camera.whole, race.stardust)
        marks.draw_obstacles(canvas, self.camera.whole, race, self.styles)

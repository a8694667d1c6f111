"""Drawing a figure over a constellation's stars."""

import math
from collections.abc import Callable, Iterator
from functools import partial
from itertools import pairwise

from pygame import FRect

from game.core.plane import Line, Point, bounds, clamp, rounded
from game.core.words import _
from game.scenes import constellation_art, parts
from game.scenes.pencil import Pose, draw_pencil
from game.sky.coordinates import SKY_SIDE
from game.sky.library.constellations import Constellation
from game.ui.app import App
from game.ui.input.events import Cancel, Event, PointerMove, Press, Release
from game.ui.layout import MARGIN, STAGE, centred
from game.ui.render import backdrops
from game.ui.render.canvas import Canvas
from game.ui.scene import Scene
from game.ui.widgets import flow
from game.ui.widgets.basic import Button, Spot, Widget

_PAD = FRect(MARGIN, 130, STAGE.w - 2 * MARGIN, 826)
_STARS = _PAD.inflate(-620, -300)
_STEP = 7.0  # The pointer must move this far to add a point.
_MOST_POINTS, _MOST_SPOTS = 3000, 40


class Sketchpad(Scene):
    """The screen for drawing over a constellation. Keys and gamepads draw from star to star."""

    def __init__(
        self, app: App, constellation: Constellation, done: Callable[[tuple[Line, ...]], object]
    ) -> None:
        super().__init__(app)
        self.constellation, self._done = constellation, done
        self.lines = [list(line) for line in constellation.sketch]
        left, top, right, bottom = bounds(star for line in constellation.figure for star in line)
        self._middle = (left + right) / 2, (top + bottom) / 2
        self._scale = min(_STARS.w / max(right - left, 20), _STARS.h / max(bottom - top, 20))
        self._drawing = False

    def widgets(self) -> Iterator[Widget]:
        stars = list(dict.fromkeys(star for line in self.constellation.figure for star in line))[:_MOST_SPOTS]
        for number, star in enumerate(stars, 1):
            yield Spot(f"star-{number}", "", partial(self._join, star), rect=centred(self._at(star), 40, 40))
        blank = "" if self.lines else _("Nothing is drawn yet")
        tools = [
            Button("undo", _("Undo"), lambda: self.lines.pop(), disabled=blank),
            Button("clear", _("Rub it all out"), self.lines.clear, disabled=blank),
        ]
        yield from flow.bar(tools, [Button("done", _("Done"), self.back, main=True)], parts.FOOT_LINE)

    def back(self) -> None:
        self.app.pop()

    def leave(self) -> None:
        self._done(tuple(map(tuple, self.lines)))

    def handle(self, event: Event) -> None:
        match event:
            case Press(at) if _PAD.collidepoint(at) and self._has_room:
                self._drawing = True
                self.lines.append([self._under(at)])
                self.app.sound.play("scratch-short", 0.5)
            case PointerMove(at) if self._drawing and self.lines and self._has_room:
                if math.dist(at, self._at(self.lines[-1][-1])) > _STEP:
                    self.lines[-1].append(self._under(at))
            case Release() | Cancel():
                self._drawing = False

    def draw(self, canvas: Canvas) -> None:
        finished = tuple(map(tuple, self.lines[: len(self.lines) - self._drawing]))
        canvas.layer(("sketchpad", self.constellation, finished), partial(self._paint, finished))
        for line in self.lines[-1:] if self._drawing else ():
            for start, end in pairwise(line):
                canvas.segment(self._at(start), self._at(end), constellation_art.CHALK, 4)
        if self.app.input_state.by_mouse and _PAD.collidepoint(self.app.pointer):
            draw_pencil(canvas.shifted(*self.app.pointer), Pose((0, 0), length=150), constellation_art.CHALK)

    @property
    def _has_room(self) -> bool:
        return sum(map(len, self.lines)) < _MOST_POINTS

    def _join(self, star: Point) -> None:
        if self.lines and self.lines[-1][-1] != star and self._has_room:
            self.lines[-1].append(star)
        elif self._has_room:
            self.lines.append([star])

    def _at(self, point: Point) -> Point:
        x, y = (_PAD.center[axis] + (point[axis] - self._middle[axis]) * self._scale for axis in (0, 1))
        return x, y

    def _under(self, at: Point) -> Point:
        inside = clamp(at[0], _PAD.x, _PAD.right), clamp(at[1], _PAD.y, _PAD.bottom)
        x, y = (self._middle[axis] + (inside[axis] - _PAD.center[axis]) / self._scale for axis in (0, 1))
        return rounded((clamp(x, -SKY_SIDE, SKY_SIDE), clamp(y, -SKY_SIDE, SKY_SIDE)))

    def _paint(self, lines: tuple[Line, ...], canvas: Canvas) -> None:
        backdrops.milky_way(canvas)
        parts.heading(canvas, self.constellation.name, _("Draw what you see in these stars"))
        constellation_art.draw_sketch(canvas, [tuple(map(self._at, line)) for line in lines], 4)
        backdrops.constellation(canvas, [tuple(map(self._at, line)) for line in self.constellation.figure], 7)

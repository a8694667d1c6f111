"""Test flicks on the editor's sheet: the pull, the slide, and the lines that stay until the next edit."""

import math
from collections import deque
from collections.abc import Callable, Iterator

from game.core.plane import Point, rounded
from game.core.words import _
from game.editor.flicks import HAND, Tried, ground_of_lines, try_flick
from game.editor.gestures import Pulling
from game.editor.view.feedback import draw_line
from game.editor.view.viewport import VIEW
from game.flicking.pencils import Aim
from game.games.stroke_star.view.gestures import Grip
from game.physics.flick import STEP
from game.scenes.pencil import Pose, draw_pencil, leaning
from game.scenes.table import callouts
from game.sky.geometry.meeting import nearest_kind
from game.sky.model import Sky
from game.sky.things.kinds import Role
from game.sky_view import cone
from game.sky_view.sheet import Sheet
from game.sky_view.things import reactions
from game.ui import particles, theme
from game.ui.app import App
from game.ui.motion import Beat, Timeline
from game.ui.render.art import Art
from game.ui.render.canvas import Canvas

_KEPT = 12
_STEP_SECONDS = STEP * 1.5
_SNAP = 18.0
_COLOUR = theme.seat_style(6).on_paper  # No dot has this colour.
_LOST = "#9A9DB0"


class Flicks:
    """The latest test flicks, and the animation of the last one."""

    def __init__(self, app: App, timeline: Timeline) -> None:
        self.app, self.timeline = app, timeline
        self.tried: deque[Tried] = deque(maxlen=_KEPT)
        self._sky: Sky | None = None  # The sky that the flicks were tried on.
        self._steps = math.inf  # How many steps of the last flick have been shown.
        self._pending: list[tuple[int, Callable[[Sheet], Beat]]] = []

    def let_go(self, sheet: Sheet, pull: Pulling) -> str:
        """Make the flick that a pull aims. Return advice if the pull was too short, and otherwise ""."""
        if not (aim := _aim(sheet, pull)):
            return _("Hold the button down, pull back and let go")
        tried = try_flick(sheet.sky, self._start(sheet, pull.start), aim)
        self.tried.append(tried)
        self._steps, self._pending = 0, list(self._animations(tried))
        self.app.sound.play("scratch-long" if aim.pressure > 0.5 else "scratch-mid")
        return ""

    def update(self, sheet: Sheet, seconds: float) -> bool:
        """Advance the last flick, and return whether its tip is still sliding."""
        if sheet.sky != self._sky:
            self._sky = sheet.sky
            self.tried.clear()
        if not self.tried or self._steps > sum(map(len, self.tried[-1].flick.legs)):
            return False
        self._steps += seconds / _STEP_SECONDS
        for step, show in self._pending:
            if step <= self._steps:
                self.timeline.linger(show(sheet))
        self._pending = [each for each in self._pending if each[0] > self._steps]
        return True

    def draw(self, canvas: Canvas, sheet: Sheet) -> None:
        for tried in self.tried:
            left = self._steps if tried is self.tried[-1] else math.inf
            colour = _LOST if tried.inked and left >= sum(map(len, tried.flick.legs)) else _COLOUR
            canvas.paint(Art().disc((0, 0), 7, theme.WHITE, colour, 3), sheet.at(tried.flick.stroke[0]))
            for leg in tried.flick.legs:
                if left >= 0:
                    line = leg[: int(min(left + 1, len(leg)))]
                    draw_line(canvas, sheet, line, colour, 7)
                left -= len(leg)
            canvas.paint(Art().disc((0, 0), 8, colour, theme.WHITE, 2), sheet.at(line[-1]))

    def draw_pencil(self, canvas: Canvas, sheet: Sheet, pull: Pulling | None, pointer: Point | None) -> None:
        if not (at := pull.start if pull else pointer and sheet.under(pointer)):
            return
        start = self._start(sheet, at)
        if pull and (aim := _aim(sheet, pull)):
            cone.draw_reach(canvas, sheet, ground_of_lines(sheet.sky), start, HAND, aim, _COLOUR)
            draw_pencil(canvas, leaning(sheet.at(start), aim.angle, aim.pressure), _COLOUR)
        elif pull or not self._pending:
            draw_pencil(canvas.shifted(*sheet.at(start)), Pose((0, 0), length=130), _COLOUR)

    def _start(self, sheet: Sheet, at: Point) -> Point:
        """Return a flick's start, snapped to a dot or an earlier flick's end so that a race can be tried."""
        ends = (tried.flick.end for tried in self.tried if not tried.inked and not tried.wins)
        nearest = min((*sheet.sky.starts, *ends), key=lambda dot: math.dist(dot, at))
        return nearest if math.dist(nearest, at) * sheet.mm < _SNAP else rounded(at)

    def _animations(self, tried: Tried) -> Iterator[tuple[int, Callable[[Sheet], Beat]]]:
        """Yield a flick's animations, each with the step at which it is due."""
        flick, points = tried.flick, [point for leg in tried.flick.legs for point in leg]

        def reaction(role: Role, at: Point, earlier: int = 0) -> tuple[int, Callable[[Sheet], Beat]]:
            step = min(range(len(points)), key=lambda step: math.dist(points[step], at))
            return step, lambda sheet: reactions.react(
                self.app, sheet, nearest_kind(sheet.sky, role, at), at, earlier
            )

        def verdict(words: str, colour: str) -> tuple[int, Callable[[Sheet], Beat]]:
            def show(sheet: Sheet) -> Beat:
                x, y = sheet.at(flick.end)
                return callouts.exclamation(words, (x, y - 60), colour, VIEW, theme.WRITTEN)

            return len(points), show

        def sparks(sheet: Sheet) -> Beat:
            self.app.sound.play("chime")
            return particles.sparks(sheet.at(flick.end), [theme.GOLD], 18, 150, 0.8)

        yield from (reaction("rebound", at) for at in flick.bounces)
        yield from (reaction("kick", at, earlier) for earlier, at in enumerate(flick.kicks))
        yield from (reaction("prize", at) for at in tried.gathered)
        if flick.beyond:
            yield reaction("jump", flick.beyond[0])
        if tried.inked:
            yield from (reaction("trap", flick.end), verdict(_("Lost in the ink"), theme.INK))
        if tried.wins:
            yield from ((len(points), sparks), verdict(_("That reaches the star!"), theme.DARK_GOLD))


def _aim(sheet: Sheet, pull: Pulling) -> Aim | None:
    grip = Grip(sheet.at(pull.start), 0, true_flick=False)
    grip.move(sheet.at(pull.at), 1)
    return grip.aim

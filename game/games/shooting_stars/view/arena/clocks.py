"""The countdown to "Go", and the count of a heat's last seconds."""

import math
from collections.abc import Sequence
from functools import lru_cache

from pygame import FRect

from game.core.plane import Point
from game.core.words import _
from game.ui import theme
from game.ui.app import App
from game.ui.layout import centred, grid
from game.ui.motion import overshoot, part
from game.ui.render import shapes
from game.ui.render.art import Art
from game.ui.render.canvas import Canvas

BEATS = 3
START_BEAT, RESUME_BEAT = 1.0, 0.5  # The seconds for each number, before a heat and after a pause.
LAST_SECONDS = 10
_GO_SECONDS = 0.55
_URGENT = 3
_CLEAR_OF_THE_STAR = 320
_LARGE, _SMALL = 118, 58
_NUMBER = theme.Type(theme.HEADLINE.face, 150, exact=True)
_GO, _SECONDS = theme.exactly(theme.SHOUT), theme.exactly(theme.HEADLINE)


class Countdown:
    """Three, two, one, go."""

    def __init__(self, app: App) -> None:
        self._app = app
        self._beat, self._left = START_BEAT, -math.inf
        self._heard = 0
        self._at: Point = (0, 0)

    @property
    def running(self) -> bool:
        """Whether "Go" is still to come."""
        return self._left > 0

    @property
    def rect(self) -> FRect:
        """The part of the paper that the count covers."""
        return centred(self._at, 2 * _LARGE, 2 * _LARGE)

    def begin(self, beat: float, paper: FRect, faces: Sequence[Point]) -> None:
        """Count from three, as near to the middle of the paper as hides no face."""
        self._beat, self._left, self._heard = beat, BEATS * beat, BEATS + 1
        spots = [cell.center for cell in grid(paper.inflate(-_LARGE, -_LARGE), 5, 3, 0)]
        self._at = min(
            spots,
            key=lambda spot: (
                sum(math.dist(spot, face) < 2 * _LARGE for face in faces),
                math.dist(spot, paper.center),
            ),
        )

    def update(self, seconds: float) -> None:
        self._left -= seconds
        if self._number < self._heard:
            self._heard = self._number
            self._app.sound.play("beep" if self.running else "go")

    def draw(self, canvas: Canvas) -> None:
        if self._left <= -_GO_SECONDS:
            return
        age, (x, y) = self._number * self._beat - self._left, self._at
        if not self._app.settings.calm:
            y -= 34 * (1 - overshoot(age / 0.22))
        if self.running:
            canvas.paint(_dial(_LARGE, theme.PANEL, self._number / BEATS), (x, y))
            canvas.text(str(self._number), (x, y), _NUMBER, theme.PAPER, "center")
        else:
            opacity = 1 - part(age, 0.6 * _GO_SECONDS, _GO_SECONDS)
            canvas.paint(_BURST, (x, y), opacity)
            canvas.text(_("Go!"), (x, y), _GO, theme.INK, "center", width=1.8 * _LARGE, opacity=opacity)

    @property
    def _number(self) -> int:
        return math.ceil(self._left / self._beat) if self.running else 0


class LastSeconds:
    """The dial that counts a heat's last ten seconds, in a corner of the paper near the star."""

    def __init__(self, app: App, paper: FRect, star: Point) -> None:
        self._app = app
        room = centred(paper.center, paper.w - 2.7 * _SMALL, paper.h - 2.7 * _SMALL)
        corners = room.topleft, room.topright, room.bottomleft, room.bottomright
        self._at = min(
            corners, key=lambda at: (math.dist(at, star) < _CLEAR_OF_THE_STAR, math.dist(at, star))
        )
        self._left = math.inf

    @property
    def number(self) -> int:
        """The whole seconds that are left, or 0 while they are not being counted."""
        return math.ceil(self._left) if 0 < self._left <= LAST_SECONDS else 0

    def follow(self, seconds_left: float) -> None:
        before, self._left = self.number, seconds_left
        if self.number and self.number == before - 1:
            self._app.sound.play("beep" if self.number <= _URGENT else "count", at=self._at)

    def draw(self, canvas: Canvas) -> None:
        if number := self.number:
            x, y = self._at
            if not self._app.settings.calm:
                y -= 12 * (1 - overshoot((number - self._left) / 0.2))
            fill = theme.ALARM if number <= _URGENT else theme.PANEL
            canvas.paint(_dial(_SMALL, fill, number / LAST_SECONDS), (x, y))
            canvas.text(str(number), (x, y), _SECONDS, theme.PAPER, "center")


@lru_cache(maxsize=16)
def _dial(radius: float, fill: str, share: float) -> Art:
    rim = shapes.arc((0, 0), radius * 0.87, -math.pi / 2, math.tau * share - math.pi / 2)
    return Art().disc((0, 0), radius, fill, theme.WHITE, 5).line(rim, theme.GOLD, radius * 0.1)


_BURST = Art().shape(shapes.star_points((0, 0), _LARGE * 1.3, 12, 0.78), theme.GOLD, theme.WHITE, 7)

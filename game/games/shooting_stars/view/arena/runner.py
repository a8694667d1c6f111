"""One seat as it is shown, which lags a moment behind the rules while its dot slides."""

import math
from collections.abc import Callable, Sequence
from functools import lru_cache, partial

import shapely

from game.core.plane import Line, Point, length, split
from game.games.shooting_stars.rules import Heat
from game.sky_view.slides import so_far
from game.ui.motion import Beat, Timeline, ease_in_out
from game.ui.theme import SeatStyle

# A share of a slide's time, and what to do when the tip has got that far.
Cue = tuple[float, Callable[[], object]]

_RETREAT_SECONDS = 0.35
_UNSEEN_MM = 0.04


class Runner:
    """A seat's shown dot and strokes, and the motions that bring them up to date with the heat."""

    def __init__(self, seat: int, style: SeatStyle, heat: Heat) -> None:
        self.seat, self.style = seat, style
        self.timeline = Timeline()
        self.dot: Point = heat.dots[seat]
        self.strokes: Sequence[tuple[Line, int]] = ()  # Each finished stroke, with the time of its flick.
        self.moving: Sequence[Line] = ()  # The stroke that is being drawn, or rubbed out.
        self.home = seat in heat.home
        self.offset: Point = (0, 0)  # How far the face is drawn from its dot, in design units.
        self.ready = False
        self.popped = self.pulsed = math.inf  # The seconds since the pencil was ready, and since a press.
        self.slid_for = self.arrived = math.inf  # The seconds since the last flick, and since the arrival.
        self.snipped_by: int | None = None  # The rival who has cut this seat since its last flick.
        self._busy_for = 0.0
        self.show(heat)

    def show(self, heat: Heat) -> None:
        self.dot, self.moving = heat.dots[self.seat], ()
        strokes = map(_plain, heat.paths[self.seat].strokes)
        self.strokes = tuple(zip(strokes, heat.drawn_at[self.seat], strict=True))

    def update(self, seconds: float) -> None:
        self.popped, self.pulsed = self.popped + seconds, self.pulsed + seconds
        self.slid_for, self.arrived = self.slid_for + seconds, self.arrived + seconds
        self._busy_for = max(self._busy_for - seconds, 0)
        self.timeline.update(seconds)

    def slide(self, legs: Sequence[Line], seconds: float, cues: Sequence[Cue], after: Heat) -> None:
        """Draw a stroke, starting at once. Whatever the dot was still doing is cut short."""
        waiting = sorted(cues, key=lambda cue: cue[0])

        def step(share: float) -> None:
            self.moving = _drawn(legs, share)
            self.dot = self.moving[-1][-1]
            while waiting and waiting[0][0] <= share and waiting[0][0] < 1:
                waiting.pop(0)[1]()

        def finish() -> None:
            self.show(after)
            for _, cue in waiting:
                cue()

        self.timeline.skip()
        self._busy_for, self.slid_for, self.snipped_by = seconds, 0, None
        self.timeline.add(Beat(seconds, step=step), Beat(0, begin=finish))

    def retreat(self, lost: Sequence[Line], delay: float, after: Heat, then: Callable[[], object]) -> None:
        """Slide back along the lost strokes after `delay` seconds, and call `then` on setting off."""
        whole = sum(map(length, lost))

        def step(share: float) -> None:
            self.moving = _first_part(lost, whole * (1 - ease_in_out(share)))
            self.dot = self.moving[-1][-1]

        def begin() -> None:
            self.show(after)
            step(0)
            then()

        wait = max(delay - self._busy_for, 0)
        self._busy_for += wait + _RETREAT_SECONDS
        self.timeline.add(
            Beat(wait),
            Beat(_RETREAT_SECONDS, begin=begin, step=step),
            Beat(0, begin=partial(self.show, after)),
        )


@lru_cache(maxsize=512)
def _plain(stroke: Line) -> Line:
    """Return a stroke with only the points that can be seen. Each frame hashes it to find its picture."""
    if len(stroke) < 3:
        return stroke
    plain = shapely.simplify(shapely.linestrings(stroke), _UNSEEN_MM, preserve_topology=False)
    return tuple(map(tuple, shapely.get_coordinates(plain).tolist()))


def _drawn(legs: Sequence[Line], share: float) -> list[Line]:
    """Return the legs as far as the tip has come after this share of their time."""
    steps, drawn = share * sum(len(leg) - 1 for leg in legs), list[Line]()
    for leg in legs:
        if steps <= len(leg) - 1:
            return [*drawn, so_far(leg, steps / max(len(leg) - 1, 1))]
        steps, drawn = steps - (len(leg) - 1), [*drawn, leg]
    return drawn


def _first_part(lines: Sequence[Line], distance: float) -> list[Line]:
    for index, line in enumerate(lines):
        if distance <= length(line):
            return [*lines[:index], split(line, distance)[0]]
        distance -= length(line)
    return list(lines)

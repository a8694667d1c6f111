"""How fast the pointer is moving, the same at any frame rate."""

from collections import deque

from game.core.plane import Point, between

_SPEED_OVER = 0.07


class Trail:
    """The pointer's latest positions and their times, from which its velocity is measured."""

    def __init__(self, at: Point, time: float) -> None:
        self._marks = deque([(time, at)])

    @property
    def at(self) -> Point:
        return self._marks[-1][1]

    def move(self, at: Point, time: float) -> None:
        self._marks.append((time, at))
        while self._marks[1][0] <= time - _SPEED_OVER:
            self._marks.popleft()

    def rest(self, seconds: float, now: float) -> None:
        """Note that a frame has passed. A pointer that sent nothing during it has stood still."""
        if self._marks[-1][0] < now - seconds / 2:
            self.move(self.at, now)

    @property
    def velocity(self) -> Point:
        (then, older), since = self._marks[0], self._marks[-1][0] - _SPEED_OVER
        if then < since:
            older = between(older, self._marks[1][1], (since - then) / (self._marks[1][0] - then))
        return (self.at[0] - older[0]) / _SPEED_OVER, (self.at[1] - older[1]) / _SPEED_OVER

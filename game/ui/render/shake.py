"""The shaking of the whole screen after a heavy blow."""

import math

_SECONDS = 0.3


class Shake:
    def __init__(self) -> None:
        self._strength = self._age = 0.0

    @property
    def under_way(self) -> bool:
        return bool(self._strength)

    def begin(self, strength: float) -> None:
        self._strength, self._age = strength, 0.0

    def update(self, seconds: float) -> None:
        self._age += seconds

    def jolt(self, scale: float) -> tuple[int, int]:
        """Return how many pixels this frame's picture is moved by."""
        if self._age >= _SECONDS:
            self._strength = 0.0
        reach, turn = self._strength * scale * (1 - self._age / _SECONDS), self._age * 70
        return round(reach * math.cos(turn)), round(reach * math.sin(turn * 1.3))

"""Undo and redo, over values that never change."""

from collections import deque
from typing import Generic, TypeVar

T = TypeVar("T")

DEPTH = 250


class History(Generic[T]):
    def __init__(self, now: T) -> None:
        self.now = now
        self.past: deque[T] = deque(maxlen=DEPTH)
        self.future: list[T] = []

    def step(self, value: T) -> None:
        if value != self.now:
            self.past.append(self.now)
            self.now, self.future = value, []

    def undo(self) -> None:
        if self.past:
            self.future.append(self.now)
            self.now = self.past.pop()

    def redo(self) -> None:
        if self.future:
            self.past.append(self.now)
            self.now = self.future.pop()

"""Surfaces that are dear to make, kept until they are the longest unused."""

from collections import OrderedDict
from collections.abc import Callable, Hashable

from pygame import Surface


class Sprites:
    def __init__(self, pixels: int) -> None:
        self._room = pixels
        self._kept: OrderedDict[Hashable, Surface] = OrderedDict()

    def get(self, key: Hashable, make: Callable[[], Surface]) -> Surface:
        if (sprite := self._kept.get(key)) is not None:
            self._kept.move_to_end(key)
            return sprite
        sprite = self._kept[key] = make()
        self._room -= _cost(sprite)
        while self._room < 0 and len(self._kept) > 1:
            self._room += _cost(self._kept.popitem(last=False)[1])
        return sprite


def _cost(sprite: Surface) -> int:
    return sprite.width * sprite.height + 1000  # Its key takes room too.

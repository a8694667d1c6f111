"""Surfaces that are dear to make, kept until they are the longest unused."""

from collections import OrderedDict
from collections.abc import Callable, Hashable

from pygame import Surface

_SCREENS_OF_LAYERS, _SCREENS_OF_SPRITES = 3.9, 1.3
_LAYER_FROM = 0.1  # Of a screen.


class Sprites:
    """Large and small are kept apart, or one new screenful would push out hundreds of letters and cards."""

    def __init__(self, screen_pixels: int) -> None:
        self._layer_from = screen_pixels * _LAYER_FROM
        self._layers = _Shelf(screen_pixels * _SCREENS_OF_LAYERS)
        self._small = _Shelf(screen_pixels * _SCREENS_OF_SPRITES)

    def get(self, key: Hashable, make: Callable[[], Surface]) -> Surface:
        sprite = self._small.take(key) or self._layers.take(key)
        if sprite is None:
            sprite = make()
            (self._layers if _cost(sprite) > self._layer_from else self._small).put(key, sprite)
        return sprite


class _Shelf:
    def __init__(self, pixels: float) -> None:
        self._room = pixels
        self._kept: OrderedDict[Hashable, Surface] = OrderedDict()

    def take(self, key: Hashable) -> Surface | None:
        if (sprite := self._kept.get(key)) is not None:
            self._kept.move_to_end(key)
        return sprite

    def put(self, key: Hashable, sprite: Surface) -> None:
        self._kept[key] = sprite
        self._room -= _cost(sprite)
        while self._room < 0 and len(self._kept) > 1:
            self._room += _cost(self._kept.popitem(last=False)[1])


def _cost(sprite: Surface) -> int:
    return sprite.width * sprite.height + 1000  # Its key takes room too.

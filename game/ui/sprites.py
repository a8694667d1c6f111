"""Surfaces that are dear to make, kept until they are the longest unused."""

from collections import OrderedDict
from collections.abc import Callable, Hashable

from pygame import Surface

_SCREENS_OF_LAYERS, _SCREENS_OF_SPRITES, _SCREENS_OF_PASSING = 3.7, 1.0, 0.25
_LAYER_FROM = 0.1  # Of a screen.


class Sprites:
    """Large and small are kept apart, or one new screenful would push out hundreds of letters and cards."""

    def __init__(self, screen_pixels: int) -> None:
        self._layer_from = screen_pixels * _LAYER_FROM
        self._layers = _Shelf(screen_pixels * _SCREENS_OF_LAYERS)
        self._small = _Shelf(screen_pixels * _SCREENS_OF_SPRITES)
        self._passing = _Shelf(screen_pixels * _SCREENS_OF_PASSING)

    def passing(self, key: Hashable, make: Callable[[], Surface]) -> Surface:
        """For a picture that is wanted for a few frames at most, and must push out nothing that lasts."""
        if (sprite := self._passing.take(key)) is None:
            self._passing.put(key, sprite := make())
        return sprite

    def get(self, key: Hashable, make: Callable[[], Surface]) -> Surface:
        sprite = self._small.take(key) or self._layers.take(key)
        if sprite is None:
            sprite = make()
            (self._layers if _cost(sprite) > self._layer_from else self._small).put(key, sprite)
        return sprite

    def blank(self, size: tuple[int, int], like: Surface) -> Surface:
        """A surface to paint all over. An old one if possible, since fresh memory is slow to touch."""
        spare = self._layers.dropped
        if spare and spare.size == size and spare.get_masks() == like.get_masks():
            self._layers.dropped = None
            return spare
        return Surface(size, 0, like)


class _Shelf:
    def __init__(self, pixels: float) -> None:
        self.dropped: Surface | None = None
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
            _, self.dropped = self._kept.popitem(last=False)
            self._room += _cost(self.dropped)


def _cost(sprite: Surface) -> int:
    return sprite.width * sprite.height + 1000  # Its key takes room too.

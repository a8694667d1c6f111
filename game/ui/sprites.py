"""Surfaces that are dear to make, kept until they are the longest unused."""

from collections import OrderedDict
from collections.abc import Callable, Hashable
from concurrent.futures import Future

from pygame import Rect, Surface

from game.ui import jobs

Maker = Callable[[], Surface]

_WHOLE_SCREENS = 2
_SCREENS_OF_LAYERS, _SCREENS_OF_SPRITES, _SCREENS_OF_PASSING = 0.7, 0.75, 0.12
_LAYER_FROM = 0.1  # Of a screen.


class Sprites:
    """Large and small are kept apart, or one new screenful would push out hundreds of letters and cards.

    While a scene fades in, its slow pictures `may_put_off` to a job. Whatever is baked without them is
    dropped when they arrive, a few frames later, and so is baked again.
    """

    def __init__(self, screen_pixels: int) -> None:
        self.may_put_off = False
        self._layer_from = screen_pixels * _LAYER_FROM
        self._screens: OrderedDict[Hashable, Surface] = OrderedDict()
        self._layers = _Shelf(screen_pixels * _SCREENS_OF_LAYERS)
        self._small = _Shelf(screen_pixels * _SCREENS_OF_SPRITES)
        self._passing = _Shelf(screen_pixels * _SCREENS_OF_PASSING)
        self._lasting: dict[Hashable, Surface] = {}
        self._awaited: dict[Hashable, Future[Surface]] = {}
        self._arrived: dict[Hashable, Surface] = {}
        self._unfinished: set[Hashable] = set()
        self._painting = 0  # How many screens are being painted, one within another.
        self._gaps = 0  # How often something has been left out.

    def get(self, key: Hashable, make: Maker) -> Surface:
        sprite = self._small.take(key) or self._layers.take(key)
        if sprite is None:
            gaps, sprite = self._gaps, make()
            (self._layers if _cost(sprite) > self._layer_from else self._small).put(key, sprite)
            if self._gaps != gaps:
                self._unfinished.add(key)
        elif self._unfinished and key in self._unfinished:
            self._gaps += 1
        return sprite

    def recycled(self, size: tuple[int, int]) -> Surface | None:
        """An opaque layer of this size that was about to be dropped anyway."""
        return self._layers.give_up(size)

    def has_screen(self, key: Hashable) -> bool:
        return key in self._screens

    def screen(self, key: Hashable, like: Surface, paint: Callable[[Surface], object]) -> Surface:
        """A whole screenful. The same few surfaces are painted over and over, since fresh memory is slow."""
        if key in self._screens:
            self._gaps += key in self._unfinished
            return self._screens[key]
        if self._painting == _WHOLE_SCREENS:  # All are in use, so it goes straight onto the one that asks.
            paint(like)
            return like
        spent = self._screens and len(self._screens) + self._painting >= _WHOLE_SCREENS
        surface, gaps = self._screens.popitem(last=False)[1] if spent else like.copy(), self._gaps
        self._painting += 1
        try:
            paint(surface)
        finally:
            self._painting -= 1
        self._screens[key] = surface
        self._screens.move_to_end(key, last=bool(self._painting))  # What lies under another changes least.
        if self._gaps != gaps:
            self._unfinished.add(key)
        return surface

    def slow(self, key: Hashable, make: Maker) -> Surface | None:
        """Like `get`, for a picture that any thread can make."""
        if sprite := self._small.take(key) or self._layers.take(key):
            return sprite
        made = self._now_or_later(key, make)
        return self.get(key, lambda: made) if made else None

    def passing(self, key: Hashable, make: Maker, area: Rect) -> Surface | None:
        """For a picture that is wanted for a few frames at most, and must push out nothing that lasts."""
        if area.w * area.h > self._layer_from:
            return self._now_or_later(key, make)
        if (sprite := self._passing.take(key)) is None:
            self._passing.put(key, sprite := make())
        return sprite

    def lasting(self, key: Hashable, make: Maker) -> Surface:
        if key not in self._lasting:
            self._lasting[key] = make()
        return self._lasting[key]

    def collect(self) -> bool:
        """Call this before each frame. Returns whether the pictures that were put off have arrived."""
        self._arrived = {}
        if not self._awaited or not all(future.done() for future in self._awaited.values()):
            return False
        self._arrived, self._awaited = {key: future.result() for key, future in self._awaited.items()}, {}
        for key in self._unfinished:
            self._small.drop(key)
            self._layers.drop(key)
            if key in self._screens:
                self._screens[spare := object()] = self._screens.pop(key)
                self._screens.move_to_end(spare, last=False)
        self._unfinished.clear()
        return True

    def drop_arrivals(self) -> None:
        """Their scene has gone, and the next may put off pictures of its own."""
        self._arrived = {}

    def _now_or_later(self, key: Hashable, make: Maker) -> Surface | None:
        if key in self._arrived:
            return self._arrived[key]
        if self.may_put_off and not self._arrived and key not in self._awaited:
            self._awaited[key] = jobs.begin(make)
        if key not in self._awaited:
            return make()
        self._gaps += 1
        return None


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
            self.drop(next(iter(self._kept)))

    def give_up(self, size: tuple[int, int]) -> Surface | None:
        key, oldest = next(iter(self._kept.items()), (None, None))
        if oldest and self._room < _cost(oldest) and oldest.size == size and not oldest.get_masks()[3]:
            self.drop(key)
            return oldest
        return None

    def drop(self, key: Hashable) -> None:
        if (sprite := self._kept.pop(key, None)) is not None:
            self._room += _cost(sprite)


def _cost(sprite: Surface) -> int:
    return sprite.width * sprite.height + 1000  # Its key takes room too.

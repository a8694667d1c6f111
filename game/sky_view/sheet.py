"""Where a sky lies on the stage: the transform between millimetres and design units. `painter` draws it."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import lru_cache, wraps
from itertools import islice
from typing import Any, TypeVar, cast
from weakref import WeakKeyDictionary, ref

import numpy as np
import shapely
from pygame import FRect

from game.core.plane import Line, Point
from game.sky.model import Sky
from game.sky.sliding.force_field import Complex
from game.sky_view import scribbles
from game.ui.layout import centred

_BOLDEST_AT = 2000  # On a sheet wider than this, the lines grow no wider.
_UNSEEN = 0.3  # How many design units a simplified line may stray.

Maker = TypeVar("Maker", bound=Callable[..., object])


@dataclass(frozen=True, eq=False)
class Sheet:
    """A sky placed on the stage, which converts between the sky's millimetres and design units."""

    sky: Sky
    rect: FRect
    mm: float  # Design units in a millimetre.
    corner: Point  # The sky's coordinates of the paper's top left corner.

    @classmethod
    def fitted(cls, sky: Sky, room: FRect) -> "Sheet":
        left, top, right, bottom = sky.sheet
        mm = min(room.w / (right - left), room.h / (bottom - top))
        return cls(sky, centred(room.center, (right - left) * mm, (bottom - top) * mm), mm, (left, top))

    def at(self, point: Point) -> Point:
        x, y = point[0] - self.corner[0], point[1] - self.corner[1]
        return self.rect.x + x * self.mm, self.rect.y + y * self.mm

    def line(self, points: Iterable[Point]) -> Line:
        return tuple(map(self.at, points))

    def simplified(self, line: Line) -> Line:
        """Return a line on the stage, without the points that would only slow its drawing."""
        return self._within(_UNSEEN, line) if len(line) > 2 else self.line(line)

    def all_simplified(self, lines: Sequence[Complex]) -> list[Line]:
        """Return many lines as `simplified` would, at little more than the cost of one."""
        if not lines:
            return []
        places = (np.concatenate(lines) - complex(*self.corner)) * self.mm + complex(*self.rect.topleft)
        owners = np.arange(len(lines)).repeat([len(line) for line in lines])
        whole = shapely.linestrings(places.view(float).reshape(-1, 2), indices=owners)
        plain = shapely.simplify(whole, _UNSEEN, preserve_topology=False)
        counts = np.ravel(shapely.get_num_coordinates(plain)).tolist()
        points = map(tuple, shapely.get_coordinates(plain).tolist())
        return [tuple(islice(points, count)) for count in counts]

    def under(self, pointer: Point) -> Point:
        x, y = pointer[0] - self.rect.x, pointer[1] - self.rect.y
        return x / self.mm + self.corner[0], y / self.mm + self.corner[1]

    @property
    def nib(self) -> float:
        """The width of an inked line: thinner on a small sheet, though not in proportion."""
        return 0.9 + min(self.rect.w, _BOLDEST_AT) / 450

    @property
    def bleed(self) -> FRect:
        """The sheet's rectangle, with room for the width of a line along the paper's very edge."""
        return self.rect.inflate(20, 20)

    def is_too_dense(self, lines: Sequence[Line]) -> bool:
        return scribbles.too_much_ink(lines, max(self.rect.size) / self.mm)

    def inked(self, points: Line) -> Line:
        """Return a line on the stage, without detail that is too fine to see."""
        plain = self._within(0.12, points)
        return plain if len(plain) > 3 else self.line(points)

    def _within(self, tolerance: float, points: Line) -> Line:
        """Return a line on the stage with as few points as keep it within `tolerance` design units."""
        line = shapely.linestrings((np.array(points) - self.corner) * self.mm + self.rect.topleft)
        plain = shapely.simplify(line, tolerance, preserve_topology=False)
        return tuple(map(tuple, shapely.get_coordinates(plain).tolist()))


def cached_per_sheet(size: int) -> Callable[[Maker], Maker]:
    """Cache a function's last `size` results for each sheet, its first argument, while that sheet is in use.

    A plain `lru_cache` would keep the sheets and skies of long-finished games alive.
    """

    def decorate(make: Maker) -> Maker:
        caches: WeakKeyDictionary[Sheet, Callable[..., object]] = WeakKeyDictionary()

        @wraps(make)
        def cached(sheet: Sheet, *details: Any, **named: Any) -> object:
            if not (cache := caches.get(sheet)):
                held = ref(sheet)
                cache = caches[sheet] = lru_cache(size)(lambda *args, **kwargs: make(held(), *args, **kwargs))
            return cache(*details, **named)

        return cast("Maker", cached)

    return decorate

"""Bringing the screen from one frame to the next by redrawing only what differs between them."""

import re
from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from itertools import zip_longest
from typing import NamedTuple

from pygame import Rect, Surface

_TILES_ACROSS = 60
_BACKDROP_SHARE = 0.9  # An opaque draw that covers this share of the screen is its backdrop.


class Draw(NamedTuple):
    """One step in drawing a frame. Two draws with the same key and area have the same effect."""

    key: Hashable
    area: Rect  # The only pixels that it may change.
    apply: Callable[[Surface], object]
    opaque: bool = False  # Whether it hides everything beneath its area.
    divisible: bool = True  # Whether drawing it piece by piece gives the same pixels as drawing it at once.

    def onto(self, surface: Surface, area: Rect) -> None:
        clip = surface.get_clip()
        surface.set_clip(area)
        try:
            self.apply(surface)
        finally:
            surface.set_clip(clip)


class Compositor:
    """The keeper of a surface, which knows the draws that made the frame on it."""

    def __init__(self, surface: Surface) -> None:
        self.surface = surface
        self.shown: Sequence[Draw] = ()

    def forget(self) -> None:
        """Make the next frame be drawn whole, because the surface may have lost its pixels."""
        self.shown = ()

    def show(self, frame: Sequence[Draw]) -> list[Rect]:
        """Draw a frame, and return the areas that had to be drawn again."""
        frame = visible(frame)
        areas = changed_areas(self.shown, frame, self.surface.get_rect())
        self.forget()  # A draw that fails leaves the surface between two frames.
        covers = [draw.area for draw in frame if draw.opaque]
        for draw in frame:
            if draw.opaque:
                del covers[0]
            pieces = [draw.area.clip(areas[index]) for index in draw.area.collidelistall(areas)]
            if draw.divisible:
                for piece in pieces:
                    if not any(cover.contains(piece) for cover in covers):
                        draw.onto(self.surface, piece)
            elif pieces:
                draw.onto(self.surface, draw.area)
        self.shown = frame
        return areas


def changed_areas(old: Sequence[Draw], new: Sequence[Draw], screen: Rect) -> list[Rect]:
    """Return rectangles that do not overlap, and outside which two frames have the same pixels.

    A draw that is not divisible lies wholly inside them or wholly outside.
    """
    if _has_a_new_backdrop(old, new, screen):  # Comparing the other draws would only cost time.
        return [screen]
    tiles = _Tiles(screen)
    for area in _differences(old, new):
        tiles.add(area)
    untouched = [draw.area for draw in new if not draw.divisible]
    while touched := [area for area in untouched if tiles.touch(area)]:
        untouched = [area for area in untouched if not tiles.touch(area)]
        for area in touched:
            tiles.add(area)
    return [area.clip(screen) for area in tiles.joined()]


def visible(frame: Sequence[Draw]) -> list[Draw]:
    """Return the draws that no later one hides completely."""
    seen: list[Draw] = []
    covers: list[Rect] = []
    for draw in reversed(frame):
        if not any(cover.contains(draw.area) for cover in covers):
            seen.append(draw)
            if draw.opaque:
                covers.append(draw.area)
    return seen[::-1]


def _has_a_new_backdrop(old: Sequence[Draw], new: Sequence[Draw], screen: Rect) -> bool:
    least = _BACKDROP_SHARE * screen.w * screen.h
    before, after = (
        [(draw.key, draw.area) for draw in frame if draw.opaque and draw.area.w * draw.area.h >= least]
        for frame in (old, new)
    )
    return before != after


def _differences(old: Sequence[Draw], new: Sequence[Draw]) -> Iterator[Rect]:
    """Yield the areas of the draws that are in only one of two frames, or that have changed their order."""
    start = _shared(old, new)
    end = _shared(reversed(old[start:]), reversed(new[start:]))
    before, after = (
        [(draw.key, tuple(draw.area)) for draw in frame[start : len(frame) - end]] for frame in (old, new)
    )
    gone_or_new = set(before) ^ set(after)
    yield from (Rect(area) for _, area in gone_or_new)
    lasting = ([draw for draw in frame if draw not in gone_or_new] for frame in (before, after))
    for one, other in zip_longest(*lasting):
        if one != other:
            yield from (Rect(draw[1]) for draw in (one, other) if draw)


def _shared(old: Iterable[Draw], new: Iterable[Draw]) -> int:
    """Return the number of draws with which two frames both begin."""
    count = 0
    for one, other in zip(old, new, strict=False):
        if one.area != other.area or one.key != other.key:
            break
        count += 1
    return count


class _Tiles:
    """A set of the screen's square tiles. Each row is an integer with a bit for each tile."""

    def __init__(self, screen: Rect) -> None:
        self._side = max(screen.w // _TILES_ACROSS, 1)
        self._rows = [0] * (screen.h // self._side + 1)

    def add(self, area: Rect) -> None:
        rows, bits = self._under(area)
        for row in rows:
            self._rows[row] |= bits

    def touch(self, area: Rect) -> bool:
        rows, bits = self._under(area)
        return any(self._rows[row] & bits for row in rows)

    def joined(self) -> list[Rect]:
        """Return the tiles as rectangles: each run in a row, joined to any equal runs below it."""
        side, areas = self._side, []
        above: dict[tuple[int, int], Rect] = {}
        for row, bits in enumerate(self._rows):
            here = {}
            for first, count in _runs(bits):
                if (area := above.get((first, count))) is None:
                    areas.append(area := Rect(first * side, row * side, count * side, 0))
                area.h += side
                here[first, count] = area
            above = here
        return areas

    def _under(self, area: Rect) -> tuple[Iterable[int], int]:
        left, right = area.left // self._side, (area.right - 1) // self._side
        rows = range(area.top // self._side, (area.bottom - 1) // self._side + 1)
        return rows, (2 << right) - (1 << left)


def _runs(bits: int) -> Iterator[tuple[int, int]]:
    """Yield the first place and the length of each run of ones, counted from the lowest bit."""
    return ((run.start(), len(run[0])) for run in re.finditer("1+", f"{bits:b}"[::-1]))

"""Bringing the screen from one frame to the next by redrawing only what differs between them."""

from collections.abc import Iterator, Sequence
from itertools import filterfalse, groupby, zip_longest

from pygame import Rect, Surface

from game.ui import theme
from game.ui.render.draws import Direct, Draw

_TILES_ACROSS = 60


class Compositor:
    """The keeper of a surface, which knows the draws that made the frame on it."""

    def __init__(self, surface: Surface) -> None:
        self.surface = surface
        self.shown: Sequence[Draw] = ()
        self._unshaken: Surface | None = None  # While the picture is moved, frames are drawn on this copy.

    def forget(self) -> None:
        """Make the next frame be drawn whole, because the surface may have lost its pixels."""
        self.shown = ()

    def show(self, frame: Sequence[Draw], jolt: tuple[int, int] = (0, 0)) -> list[Rect]:
        """Draw a frame, moved by `jolt` pixels, and return the areas of the surface that have changed."""
        areas = changed_areas(self.shown, frame, self.surface.get_rect())
        if any(jolt) and not self._unshaken:
            self._unshaken = self.surface.copy()
        self.forget()  # A draw that fails leaves the surface between two frames.
        _redraw(self._unshaken or self.surface, frame, areas)
        self.shown = frame
        if self._unshaken:
            _put_moved(self._unshaken, jolt, self.surface)
            self._unshaken, areas = self._unshaken if any(jolt) else None, [self.surface.get_rect()]
        return areas


def _put_moved(picture: Surface, jolt: tuple[int, int], screen: Surface) -> None:
    """Show a picture moved by some pixels, with plain night along the edges that it leaves bare."""
    (x, y), (width, height) = jolt, screen.size
    screen.blit(picture, jolt)
    screen.fill(theme.NIGHT, (0 if x > 0 else width + x, 0, abs(x), height))
    screen.fill(theme.NIGHT, (0, 0 if y > 0 else height + y, width, abs(y)))


def _redraw(surface: Surface, frame: Sequence[Draw], areas: Sequence[Rect]) -> None:
    """Make the parts of a frame's draws that lie in these areas, except those that a later draw hides."""
    covers = [Rect(draw.area) for draw in frame if draw.opaque]
    for draw in frame:
        if draw.opaque:
            del covers[0]
        area = Rect(draw.area)
        if not (touched := area.collideobjectsall(areas)):
            continue
        over = area.collideobjectsall(covers)
        for piece in [area] if isinstance(draw.source, Direct) else map(area.clip, touched):
            if not (over and any(cover.contains(piece) for cover in over)):
                draw.onto(surface, piece)


def changed_areas(old: Sequence[Draw], new: Sequence[Draw], screen: Rect) -> list[Rect]:
    """Return rectangles that do not overlap, and outside which two frames have the same pixels.

    A direct draw lies wholly inside them or wholly outside.
    """
    grid, tiles = _Grid(screen), 0
    for draw in _differences(old, new):
        tiles |= grid.under(draw)
    untouched = [grid.under(draw) for draw in new if isinstance(draw.source, Direct)]
    while touched := [each for each in untouched if each & tiles]:
        untouched = [each for each in untouched if not each & tiles]
        for each in touched:
            tiles |= each
    return [area.clip(screen) for area in grid.joined(tiles)]


def _differences(old: Sequence[Draw], new: Sequence[Draw]) -> set[Draw]:
    """Return the draws that are in only one of two frames, or that have changed their order."""
    changed = set(old) ^ set(new)
    before, after = (list(filterfalse(changed.__contains__, frame)) for frame in (old, new))
    if before != after:
        while before and after and before[-1] == after[-1]:
            del before[-1], after[-1]
        changed.update(
            draw for pair in zip_longest(before, after) if pair[0] != pair[1] for draw in pair if draw
        )
    return changed


class _Grid:
    """The screen's square tiles. A set of them is one integer, with a bit for each tile, row after row."""

    def __init__(self, screen: Rect) -> None:
        self._side = max(screen.w // _TILES_ACROSS, 1)
        self._across, self._down = screen.w // self._side + 1, screen.h // self._side + 1
        self._top_row = (1 << self._across) - 1
        self._left_column = ((1 << self._across * self._down) - 1) // self._top_row

    def under(self, draw: Draw) -> int:
        (x, y, width, height), side = draw.area, self._side
        left, right, top, bottom = x // side, (x + width - 1) // side, y // side, (y + height - 1) // side
        column = self._left_column >> (self._down - 1 - bottom + top) * self._across
        return column * ((2 << right) - (1 << left)) << top * self._across

    def joined(self, tiles: int) -> list[Rect]:
        """Return tiles as rectangles: each run in a row, joined to any equal runs below it."""
        side, areas, y = self._side, [], 0
        above: dict[tuple[int, int], Rect] = {}
        rows = [tiles >> row * self._across & self._top_row for row in range(self._down)]
        for bits, equal_rows in groupby(rows):
            here, height = {}, len(list(equal_rows)) * side
            for first, count in _runs(bits):
                if (area := above.get((first, count))) is None:
                    areas.append(area := Rect(first * side, y, count * side, 0))
                area.h += height
                here[first, count] = area
            above, y = here, y + height
        return areas


def _runs(bits: int) -> Iterator[tuple[int, int]]:
    """Yield the first place and the length of each run of ones, counted from the lowest bit."""
    while bits:
        lowest = bits & -bits
        rest = bits & (bits + lowest)  # The carry clears the lowest run.
        yield lowest.bit_length() - 1, (bits - rest).bit_count()
        bits = rest

"""Rows and columns that take their sizes from the words in them."""

from collections.abc import Iterable, Sequence
from typing import Literal, Protocol, TypeVar

from pygame import FRect

from game.core.plane import Point
from game.ui.text.typesetting import width_of
from game.ui.theme import Type

GAP = 12
Align = Literal["left", "centre", "right", "fill"]


class Measured(Protocol):
    rect: FRect

    @property
    def natural_width(self) -> float: ...


M = TypeVar("M", bound=Measured)


def widest(words: Iterable[str], style: Type) -> float:
    return max((width_of(each, style) for each in words), default=0)


def span(items: Iterable[Measured], gap: float = GAP) -> float:
    """Return the width of a row of these items in which none has shrunk."""
    return sum(item.natural_width + gap for item in items) - gap


def cells(widths: Sequence[float], area: FRect, align: Align = "left", gap: float = GAP) -> list[FRect]:
    """Return cells side by side. They shrink together if they must; to `fill`, the narrowest grow first."""
    room = area.w - gap * (len(widths) - 1)
    if sum(widths) > room:
        widths = [width * room / sum(widths) for width in widths]
    elif align == "fill" and widths:
        widths = _levelled(widths, room)
    x, placed = area.x + (room - sum(widths)) * {"centre": 0.5, "right": 1}.get(align, 0), []
    for width in widths:
        placed.append(FRect(round(x), area.y, round(x + width) - round(x), area.h))
        x += width + gap
    return placed


def row(items: Iterable[M], area: FRect, align: Align = "left", gap: float = GAP) -> list[M]:
    listed = list(items)
    return _placed(listed, cells([item.natural_width for item in listed], area, align, gap))


def bar(left: Iterable[M], right: Iterable[M], area: FRect, gap: float = GAP) -> list[M]:
    """Place some items at the left end of a line, and others at the right."""
    first, last = list(left), list(right)
    if span(first + last, gap) > area.w:
        return row(first + last, area, gap=gap)
    return row(first, area, "left", gap) + row(last, area, "right", gap)


def column(items: Iterable[M], centre: Point, height: float, gap: float = GAP, least: float = 0) -> list[M]:
    """Place items one above another, all as wide as the widest."""
    listed = list(items)
    width = round(max([least, *(item.natural_width for item in listed)]))
    x, top = centre[0] - width / 2, centre[1] - (len(listed) * (height + gap) - gap) / 2
    return _placed(listed, [FRect(x, top + (height + gap) * n, width, height) for n in range(len(listed))])


def extent(items: Sequence[Measured]) -> FRect:
    return items[0].rect.unionall([item.rect for item in items[1:]])


def _levelled(widths: Sequence[float], room: float) -> list[float]:
    wide = sorted(widths)
    while len(wide) > 1 and wide[-1] > room / len(wide):
        room -= wide.pop()
    return [max(width, room / len(wide)) for width in widths]


def _placed(items: list[M], rects: list[FRect]) -> list[M]:
    for item, rect in zip(items, rects, strict=True):
        item.rect = rect
    return items

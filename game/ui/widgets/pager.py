"""A list that is too long for its screen, a page at a time."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Generic, TypeVar

from pygame import FRect

from game.core.words import _
from game.ui.widgets import flow
from game.ui.widgets.basic import Button

T = TypeVar("T")


@dataclass
class Pager(Generic[T]):
    items: Sequence[T]
    per_page: int
    page: int = 0

    @property
    def last_page(self) -> int:
        return max(math.ceil(len(self.items) / self.per_page) - 1, 0)

    @property
    def shown(self) -> Sequence[T]:
        return self.items[self.page * self.per_page : (self.page + 1) * self.per_page]

    def turn(self, pages: int) -> None:
        self.page = max(0, min(self.page + pages, self.last_page))

    def show(self, item: T) -> None:
        self.page = self.items.index(item) // self.per_page

    def buttons(self, area: FRect) -> Iterator[Button]:
        """At the right of `area`, if there is more than one page."""
        if self.last_page:
            first = "" if self.page else _("This is the first page")
            last = _("This is the last page") if self.page == self.last_page else ""
            earlier = Button("previous", _("Previous"), partial(self.turn, -1), disabled=first, least=170)
            later = Button("next", _("Next"), partial(self.turn, 1), disabled=last, least=170)
            yield from flow.row([earlier, later], area, "right")

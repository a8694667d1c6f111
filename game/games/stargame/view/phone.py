"""The score sheet on a phone, where a box is picked with one tap and written in with another."""

from collections.abc import Callable, Iterator
from functools import partial

from game.core.words import _
from game.games.stargame.boxes import score
from game.games.stargame.rules import Scorecard
from game.games.stargame.view.words import NAMES
from game.ui.phone.panels import Choice, Choices

_MOST_AT_FIRST = 6


class PhoneSheet:
    """What the player has opened and picked since the last move."""

    def __init__(self, write: Callable[[str], object]) -> None:
        self._write = write
        self.close()

    def close(self) -> None:
        self.is_open = self._shows_all = False
        self.picked: str | None = None

    def open(self, picked: str | None = None) -> None:
        self.is_open, self.picked = True, picked

    def parts(self, card: Scorecard) -> Iterator[Choices]:
        """Yield the free boxes, richest first, and the button that writes in the picked one."""
        points = {box: score(box, card.dice) for box in card.column.free}
        ranked = sorted(points, key=lambda box: -points[box])
        few = ([box for box in ranked if points[box]] or ranked)[:_MOST_AT_FIRST]
        shown = [box for box in ranked if self._shows_all or box in few or box == self.picked]
        boxes = [
            Choice(
                box, str(NAMES[box]), partial(self.open, box), f"+{points[box]}", chosen=box == self.picked
            )
            for box in shown
        ]
        if shown != ranked:
            boxes.append(Choice("other-boxes", _("Other boxes"), self._show_all))
        yield Choices(tuple(boxes))
        if box := self.picked:
            label = _("Write {points} in {box}", points=points[box], box=NAMES[box])
            write = Choice("write", label, partial(self._write, box), main=True)
        else:
            write = Choice("write", _("Write it down"), self.open, main=True, disabled=_("Pick a box first"))
        yield Choices((write,), layout="row")

    def _show_all(self) -> None:
        self._shows_all = True

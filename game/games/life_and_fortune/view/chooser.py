"""Choosing how many dice to throw."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial

from pygame import FRect

from game.games.life_and_fortune import odds
from game.games.life_and_fortune.view.words import percent
from game.scenes import parts
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.layout import columns
from game.ui.widgets import Chip

ROW = FRect(1160, 892, 712, 76)


@dataclass(kw_only=True)
class CountChip(Chip):
    chance: str

    def _face(self, canvas: Canvas, rect: FRect, ink: str) -> None:
        canvas.text(
            self.label, (rect.centerx, rect.centery - 15 * bool(self.chance)), theme.LABEL, ink, "center"
        )
        canvas.text(self.chance, (rect.centerx, rect.centery + 17), theme.BODY, ink, "center")


def chips(
    targets: Sequence[int], chosen: int | None, pick: Callable[[int], object], *, show_odds: bool
) -> Iterator[Chip]:
    for rect, count in zip(columns(ROW, len(odds.COUNTS), 8), odds.COUNTS, strict=True):
        chance, label = odds.chance(count, targets), parts.dice(count)
        never = "" if chance else f"{label.capitalize()} can only make {count} to {6 * count}"
        shown = percent(chance) if show_odds else ""
        yield CountChip(
            label,
            label,
            partial(pick, count),
            rect=rect,
            chosen=count == chosen,
            disabled=never,
            chance=shown,
        )

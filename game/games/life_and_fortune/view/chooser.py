"""Choosing how many dice to throw."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial

from pygame import FRect

from game.core.words import ngettext
from game.games.life_and_fortune import odds
from game.games.life_and_fortune.view.words import percent
from game.ui import theme
from game.ui.layout import columns
from game.ui.render import shapes
from game.ui.render.art import Art
from game.ui.render.canvas import Canvas
from game.ui.widgets.basic import Chip

ROW = FRect(1160, 892, 712, 76)


@dataclass(kw_only=True)
class CountChip(Chip):
    chance: str
    starred: bool

    def _face(self, canvas: Canvas, rect: FRect, ink: str) -> None:
        (x, y), width = rect.center, rect.w - 8
        canvas.text(
            self.label,
            (x, y - 15 if self.chance or self.starred else y),
            theme.LABEL,
            ink,
            "center",
            width=width,
        )
        canvas.text(self.chance, (x, y + 17), theme.BODY, ink, "center", width=width)
        if self.starred:
            canvas.paint(shapes.gold_star(Art(), (0, 0), 17), (x, y + 18))


def chips(
    targets: Sequence[int],
    pennies: int,
    chosen: int | None,
    pick: Callable[[int], object],
    *,
    show_odds: bool,
    starred: bool,
) -> Iterator[CountChip]:
    """Yield a chip for each number of dice. With `starred`, the one with the best chance has a star."""
    best = max(odds.COUNTS, key=lambda count: odds.chance(count, targets, pennies))
    for rect, count in zip(columns(ROW, len(odds.COUNTS), 8), odds.COUNTS, strict=True):
        chance, most = odds.chance(count, targets, pennies), 6 * count
        never = ngettext(
            "{n} die can only make {n} to {most}", "{n} dice can only make {n} to {most}", count, most=most
        )
        yield CountChip(
            f"dice:{count}",
            ngettext("{n} die", "{n} dice", count),
            partial(pick, count),
            rect=rect,
            chosen=count == chosen,
            disabled="" if chance else never,
            chance=percent(chance) if show_odds else "",
            starred=starred and count == best,
        )

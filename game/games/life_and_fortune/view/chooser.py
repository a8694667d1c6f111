"""Choosing how many dice to throw."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from statistics import median_low

from pygame import FRect

from game.core.words import ngettext
from game.games.life_and_fortune import odds
from game.scenes.dice import figures
from game.scenes.dice.figures import Detail
from game.ui import theme
from game.ui.layout import columns
from game.ui.render import shapes
from game.ui.render.canvas import Canvas
from game.ui.widgets.basic import Chip

ROW = FRect(1160, 864, 712, 104)


@dataclass(kw_only=True)
class CountChip(Chip):
    chance: str
    printed: bool  # Whether the television prints the chance. A phone always does.
    bar: float  # How the chance compares with the best one, from 0 to 1.
    starred: bool

    def _face(self, canvas: Canvas, rect: FRect, ink: str) -> None:
        (x, y), width = rect.center, rect.w - 8
        label = x, y - 24 if self.chance or self.starred else y
        canvas.text(self.label, label, theme.NAME, ink, "center", width=width)
        if self.printed:
            canvas.text(self.chance, (x, y + 11), theme.LABEL, ink, "center", width=width)
        if self.chance and self.bar:
            track = FRect(rect.x + 10, rect.bottom - 20, rect.w - 20, 12)
            canvas.panel(track, 6, theme.NIGHT)
            canvas.panel(track.move_to(w=max(track.w * self.bar, track.h)), 6, theme.GOLD)
        if self.starred:
            canvas.paint(shapes.star(22), (x, y + 22))


def usual_count(targets: Sequence[int], pennies: int, *, hints: bool) -> int:
    """Return the number of dice to start from: the best or, without hints, the middle one that can hit."""
    if hints:
        return odds.best_count(targets, pennies)
    return median_low([count for count in odds.COUNTS if odds.chance(count, targets, pennies)] or odds.COUNTS)


def chips(
    targets: Sequence[int],
    pennies: int,
    chosen: int | None,
    pick: Callable[[int], object],
    detail: Detail,
) -> Iterator[CountChip]:
    """Yield a chip for each number of dice. For a young child, the one with the best chance has a star."""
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
            chance=figures.chance(chance, detail),
            printed=detail == "exact" or count in (best, chosen),
            bar=chance and chance / odds.chance(best, targets, pennies),
            starred=detail == "pictures" and count == best,
        )

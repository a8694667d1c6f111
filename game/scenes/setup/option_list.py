"""A list of options, each with its label and a row of chips. Every screen that offers options uses it."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any

from pygame import FRect

from game.core.play.options import Option
from game.core.records.record import Player
from game.scenes import parts
from game.scenes.seats.roster import PersonChip
from game.ui import theme
from game.ui.layout import columns
from game.ui.render.canvas import Canvas
from game.ui.widgets.basic import Chip, choice


@dataclass(frozen=True)
class OptionList:
    options: Sequence[Option]
    first_row: FRect  # Where the first option's chips go.
    pitch: float  # The distance from one row to the next.
    margin: float = 0  # The room for labels and notes to the left of the rows. Without it, labels go above.

    def row(self, number: int) -> FRect:
        return self.first_row.move(0, number * self.pitch)

    def chips(self, chosen: Mapping[str, Any], pick: Callable[[str, Any], object]) -> Iterator[Chip]:
        """Yield every option's chips. Clicking one calls `pick` with its option's key and its value."""
        for number, option in enumerate(self.options):
            current = chosen.get(option.key, option.default)
            yield from _chips(option, self.row(number), current, partial(pick, option.key))

    def draw(self, canvas: Canvas) -> None:
        for number, option in enumerate(self.options):
            row = self.row(number)
            if self.margin:
                x, width = row.x - self.margin, self.margin - 20
                canvas.text(str(option.label), (x, row.centery - 19), theme.NAME, theme.PAPER, width=width)
                canvas.text(str(option.note), (x, row.centery + 19), theme.BODY, theme.MIST, width=width)
            else:
                canvas.text(str(option.label), (row.x, row.y - 26), theme.LABEL, theme.MIST, width=row.w)


def _chips(option: Option, row: FRect, current: object, pick: Callable[[Any], object]) -> list[Chip]:
    """Return one option's chips. Players get equal shares of the row, and a lone choice gets a quarter."""
    players = {value: shown for value, shown in option.choices.items() if isinstance(shown, Player)}
    labels = {
        value: shown.name if isinstance(shown, Player) else str(shown)
        for value, shown in option.choices.items()
    }
    tips = {value: str(tip) for value, tip in option.tips.items()}
    area = row if len(labels) > 1 else columns(row, 4, 8)[0]
    chips = choice(area, option.key.replace("_", "-"), labels, current, pick, tips)
    for number, value in enumerate(labels if players else ()):
        chip, rect = chips[number], columns(row, len(chips), 8)[number]
        chip.rect = rect
        if value in players:
            style = parts.style_of(players[value])
            chips[number] = PersonChip(
                chip.id, chip.label, partial(pick, value), rect=rect, chosen=chip.chosen, style=style
            )
    return chips

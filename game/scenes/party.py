"""The setup of any game that needs only its players and a few options."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import partial
from typing import Any

import msgspec
from pygame import FRect

from game.core.documents import FORMAT
from game.core.record import Player, Record, Series
from game.scenes import parts
from game.scenes.kit import Game
from game.scenes.seating import Lineup
from game.scenes.setup import Setup
from game.scenes.sitting import saved_table
from game.ui import backdrops, theme
from game.ui.app import App
from game.ui.canvas import Canvas
from game.ui.layout import MARGIN
from game.ui.widgets import Widget, choice

_SIDE = FRect(1110, 140, 762, 806)
_ROOM_FOR_A_PRIMER = 2
_PRIMER = FRect(MARGIN, 456, 1030, 410)
_OPTION_HEIGHT = 116


@dataclass(frozen=True)
class Option:
    key: str  # A record option, or "best_of" for the length of a series.
    label: str
    choices: Mapping[Any, str]
    default: Any
    tips: Mapping[Any, str] = field(default_factory=dict)


class PartyLineup(Lineup, frozen=True):
    options: dict[str, bool | int | str] = msgspec.field(default_factory=dict)


class PartySetup(Setup[PartyLineup]):
    def __init__(
        self,
        app: App,
        game: Game,
        options: Sequence[Option],
        footnote: Callable[[Sequence[Player], Mapping[str, Any]], str] = lambda players, chosen: "",
    ) -> None:
        super().__init__(app, game, PartyLineup)
        self.options, self._footnote = options, footnote
        self._card = _SIDE.move_to(h=(len(options) * _OPTION_HEIGHT + 30) * bool(options)).move_to(
            bottom=_SIDE.bottom - 80
        )

    @property
    def chosen(self) -> dict[str, Any]:
        remembered = self.lineup.options
        return {
            option.key: next(
                (value for value in option.choices if value == remembered.get(option.key)), option.default
            )
            for option in self.options
        }

    def start(self) -> None:
        options = self.chosen
        series = Series(options.pop("best_of", self.game.best_of))
        self.app.go(
            saved_table(self.app, self.game, Record(FORMAT, self.game.id, self.players, (), options, series))
        )

    def widgets(self) -> Iterator[Widget]:
        yield from super().widgets()
        yield from self.party_widgets()
        for index, option in enumerate(self.options):
            row = FRect(self._card.x + 28, self._card.y + 62 + index * _OPTION_HEIGHT, self._card.w - 56, 58)
            pick = partial(self._choose, option.key)
            yield from choice(row, option.label, option.choices, self.chosen[option.key], pick, option.tips)

    def draw(self, canvas: Canvas) -> None:
        canvas.layer(("party", self.game.id), self._paint)
        self.draw_party(canvas)
        if len(self.lineup.players) <= _ROOM_FOR_A_PRIMER:
            canvas.patch(("primer", self.game.id), self._paint_primer, _PRIMER.inflate(40, 40))
        footnote = self._footnote(self.lineup.players, self.chosen)
        canvas.paragraph(
            footnote, (_SIDE.x + 8, self._card.bottom + 32), theme.CAPTION, theme.PAPER, self._card.w - 16
        )

    def _paint(self, canvas: Canvas) -> None:
        backdrops.night(canvas)
        parts.heading(canvas, self.game.title, parts.LEVELS_NOTE)
        picture = _SIDE.move_to(h=self._card.y - _SIDE.y - 20)
        backdrops.paper(canvas, picture, 20)
        canvas.picture(self.game.id, picture.inflate(-60, -40))
        parts.card(canvas, self._card)
        for index, option in enumerate(self.options):
            canvas.text(
                option.label,
                (self._card.x + 28, self._card.y + 36 + index * _OPTION_HEIGHT),
                theme.LABEL,
                theme.MIST,
            )

    def _paint_primer(self, canvas: Canvas) -> None:
        """The opening of the rules, in the room that a small party leaves."""
        backdrops.paper(canvas, _PRIMER, 20)
        x, y = _PRIMER.x + 44, _PRIMER.y + 128
        canvas.text("In short", (x, _PRIMER.y + 58), theme.TITLE, theme.INK)
        for paragraph in self.game.screens().pages[0].paragraphs[:3]:
            y = (
                canvas.paragraph(paragraph, (x, y), theme.exactly(theme.PROSE), theme.INK, _PRIMER.w - 88)
                + 14
            )

    def _choose(self, key: str, value: object) -> None:
        self.change(options=self.chosen | {key: value})

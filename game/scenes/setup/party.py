"""The setup of any game that needs only its players and a few options."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import partial
from typing import Any

import msgspec
from pygame import FRect

from game.core.records.record import Player, Record, Series
from game.core.words import _
from game.scenes import parts
from game.scenes.game_spec import Game
from game.scenes.modes.saved import saved_table
from game.scenes.seats.lineup import Lineup
from game.scenes.seats.seating import SEATS
from game.scenes.setup.frame import Setup
from game.scenes.setup.option_list import OptionList
from game.ui import theme
from game.ui.app import App
from game.ui.render import backdrops
from game.ui.render.canvas import Canvas
from game.ui.text.typesetting import wrapped
from game.ui.widgets.basic import Widget

_SIDE = FRect(1110, 140, 762, 806)
_ROOM_FOR_A_PRIMER = 5
_OPTION_HEIGHT = 116


class PartyLineup(Lineup, frozen=True):
    options: dict[str, bool | int | str] = msgspec.field(default_factory=dict)


class PartySetup(Setup[PartyLineup]):
    def __init__(
        self,
        app: App,
        game: Game,
        footnote: Callable[[Sequence[Player], Mapping[str, Any]], str] = lambda players, chosen: "",
        primer: Callable[[Mapping[str, Any]], int] = lambda chosen: 0,
    ) -> None:
        """Lay out the setup. `primer` returns the number of the rule page that suits the chosen options."""
        super().__init__(app, game, PartyLineup)
        self._primer = primer
        self.options, self._footnote = game.options, footnote
        height = len(self.options) * _OPTION_HEIGHT + 30
        self._card = _SIDE.move_to(h=height).move_to(bottom=_SIDE.bottom - 80)
        first_row = FRect(self._card.x + 28, self._card.y + 62, self._card.w - 56, 58)
        self._list = OptionList(self.options, first_row, _OPTION_HEIGHT)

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
        record = Record(Record.FORMAT, self.game.id, self.players, (), options, series)
        self.app.go(saved_table(self.app, self.game, self.game.engine().ready(record)))

    def widgets(self) -> Iterator[Widget]:
        yield from super().widgets()
        yield from self.party_widgets()
        yield from self._list.chips(self.chosen, self._choose)

    def draw(self, canvas: Canvas) -> None:
        canvas.layer(("party", self.game.id, self._primer(self.chosen)), self._paint)
        self.draw_party(canvas)
        count = len(self.lineup.players)
        if (taken := count + (count + 1 in self.game.seats)) <= _ROOM_FOR_A_PRIMER:
            room = SEATS[taken].union(SEATS[-1]).inflate(0, -20).move(0, 10)
            canvas.layer(
                ("primer", self.game.id, taken, self._primer(self.chosen)),
                partial(self._paint_primer, room),
                room.inflate(30, 18),
            )
        footnote = self._footnote(self.lineup.players, self.chosen)
        canvas.paragraph(
            footnote,
            (_SIDE.x + 8, self._card.bottom + 32),
            theme.CAPTION,
            theme.PAPER,
            self._card.w - 16,
            height=96,
        )

    def _paint(self, canvas: Canvas) -> None:
        backdrops.night(canvas)
        parts.heading(canvas, self.game.title, str(parts.LEVELS_NOTE))
        picture = _SIDE.move_to(h=self._card.y - _SIDE.y - 20)
        backdrops.paper(canvas, picture, 20)
        if (page := self._primer(self.chosen)) and (paint := self.game.screens().pages[page].picture):
            paint(canvas, picture.inflate(-60, -40))
        else:
            canvas.picture(self.game.picture, picture.inflate(-60, -40))
        parts.card(canvas, self._card)
        self._list.draw(canvas)

    def _paint_primer(self, room: FRect, canvas: Canvas) -> None:
        """Draw as much of the opening of the rules as fits under the seats."""
        style, inner = theme.exactly(theme.PROSE), room.inflate(-88, -40)
        paragraphs, height = [], 76.0
        for paragraph in map(str, self.game.screens().pages[self._primer(self.chosen)].paragraphs):
            needed = len(wrapped(paragraph, style, inner.w)) * style.size * theme.LINE_HEIGHT + 14
            if height + needed > inner.h:
                break
            paragraphs.append(paragraph)
            height += needed
        if paragraphs:
            backdrops.parchment(canvas, room.move_to(h=height + 44), 20)
            canvas.text(_("In short"), (inner.x, inner.y + 32), theme.TITLE, theme.INK)
        y = inner.y + 96
        for paragraph in paragraphs:
            y = canvas.paragraph(paragraph, (inner.x, y), style, theme.INK, inner.w) + 14

    def _choose(self, key: str, value: object) -> None:
        chosen = self.chosen | {key: value}
        if self._primer(chosen) != self._primer(self.chosen):
            self.app.crossfade()  # The new picture and primer are baked while the old ones are held.
        self.change(options=chosen)

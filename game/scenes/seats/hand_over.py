"""Handing a seat to a computer while its player is away, and back."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from msgspec.structs import replace
from pygame import FRect

from game.core.records.record import Level, Player, Record, Stint, bots_of, team_of
from game.core.words import _, named
from game.scenes import parts
from game.scenes.faces import draw_portrait
from game.scenes.faces.medallion import face_of
from game.scenes.seats.seating import kind_chips
from game.ui import theme
from game.ui.app import App
from game.ui.layout import STAGE, centred, rest, rows
from game.ui.phone.panels import Choices, Panel, choice_for
from game.ui.render.canvas import Canvas
from game.ui.scene import Overlay
from game.ui.widgets import flow
from game.ui.widgets.basic import Button, Widget

_ROW = 92
_NAMES = 560  # The width of the column of faces and names.


def everyone(seats: Sequence[Player]) -> list[Player]:
    """Return every player with their colour and face fixed, so that a hand-over keeps their look."""
    return [
        replace(member, colour=member.colour_at(seat), face=face_of(member, seat))
        for seat, player in enumerate(seats)
        for member in player.members
    ]


def handed_over(record: Record, members: Sequence[Player]) -> Record:
    """Put `members` in the place of `everyone` in a game, and note who had played until now."""
    waiting = iter(members)
    players = tuple(team_of([next(waiting) for _member in player.members]) for player in record.players)
    stints = record.stints
    if len(record.log) > (stints[-1].until if stints else 0):
        stints = (*stints, Stint(len(record.log), bots_of(record.players)))
    return replace(record, players=players, stints=stints)


class HandOver(Overlay):
    def __init__(self, app: App, players: Sequence[Player], then: Callable[[list[Player]], object]) -> None:
        """Open the dialog. On leaving, it calls `then` with the players if any has changed."""
        super().__init__(app)
        self.asked_of(None)
        self.players, self._before, self._then = list(players), list(players), then
        height = _ROW * len(players)
        self._card = centred(STAGE.center, 1400, height + 290)
        self._rows = rows(FRect(self._card.x + 50, self._card.y + 156, 1300, height), len(players), 0)

    def widgets(self) -> Iterator[Widget]:
        for number, (row, player) in enumerate(zip(self._rows, self.players, strict=True)):
            room = rest(row, _NAMES).inflate(0, -28)
            yield from kind_chips(
                room, f"player-{number + 1}", player.bot, partial(self._hand, number), "fill"
            )
        done = Button("done", _("Done"), self.back, main=True, least=280)
        yield from flow.column([done], (self._card.centerx, self._card.bottom - 68), parts.BUTTON_HEIGHT)

    def phone_panel(self, person: str) -> Panel:
        """Offer a phone its own seat, and those for which no other phone is at hand."""
        chips = [choice_for(each) for each in self.controls.listed()]
        groups = (
            Choices(
                tuple(chip for chip in chips if chip.id.startswith(f"player-{number}:")), named(player.name)
            )
            for number, player in enumerate(self.players, 1)
            if player.person == person or not self.app.input_state.seats.phone_of(player.person)
        )
        return Panel(_("Who plays"), (*groups, Choices(tuple(self.phone_choices()), layout="row")))

    def back(self) -> None:
        self.app.pop()
        if self.players != self._before:
            self._then(self.players)

    def paint(self, canvas: Canvas) -> None:
        parts.card(canvas, self._card)
        x, y = self._card.midtop
        canvas.text(_("Who plays"), (x, y + 60), theme.TITLE, theme.PAPER, "center")
        words = _("A computer can keep a seat warm until its player is back.")
        canvas.text(words, (x, y + 112), theme.BODY, theme.MIST, "center", width=1300)

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        for row, player in zip(self._rows, self.players, strict=True):
            draw_portrait(canvas, player, 0, (row.x + 44, row.centery), 36, "calm")
            canvas.text(player.name, (row.x + 104, row.centery), theme.NAME, theme.PAPER, width=_NAMES - 124)

    def _hand(self, number: int, level: Level | None) -> None:
        self.players[number] = replace(self.players[number], bot=level)

"""The widgets with which a setup's seats are filled: its rows of seats, the roster, and a phone's buttons."""

from collections.abc import Callable, Iterator
from functools import partial

from pygame import FRect

from game.core.records.record import LEVELS, Level
from game.core.words import N_, _, ngettext
from game.scenes import parts
from game.scenes.seats import company, phones
from game.scenes.seats.roster import (
    CHIP_GAP,
    PersonChip,
    ask_who_joins,
    ask_who_sits,
    chip_places,
    why_nobody_can_join,
)
from game.scenes.seats.seat_editor import SeatEditor, face_button
from game.scenes.seats.seats import NAMES_A_PAGE, L, Seats
from game.ui import theme
from game.ui.layout import MARGIN, centred, columns, rest, rows
from game.ui.phone.panels import Choice, Choices, Panel
from game.ui.render.canvas import Canvas
from game.ui.widgets import flow
from game.ui.widgets.basic import Button, Chip, Field, Widget, choice

SEATS = rows(FRect(MARGIN, 140, 1030, 806), 8, 10)
_STRIP = FRect(672, 38, 1200, 62)
_KINDS = {"person": N_("Person")} | {str(level): name for level, name in parts.LEVEL_NAMES.items()}
_LEVEL_TIPS = {
    "easy": N_("A computer toddler, in a propeller cap"),
    "medium": N_("A computer sailor, who knows the ropes"),
    "hard": N_("A computer wizard, who is hard to beat"),
}


def kind_chips(
    room: FRect, group: str, level: Level | None, pick: Callable[[Level | None], object], align: flow.Align
) -> list[Chip]:
    """Return the chips that choose between a person and a computer of each level."""

    def choose(kind: str) -> None:
        pick(next((each for each in LEVELS if each == kind), None))

    kinds, tips = ({kind: str(each[kind]) for kind in each} for each in (_KINDS, _LEVEL_TIPS))
    return choice(room, group, kinds, level or "person", choose, tips, align)


def _inside(seat: int) -> FRect:
    return SEATS[seat].inflate(-44, -30)


class Seating(Seats[L]):
    """A screen on which seats are filled."""

    open_to_phones = offers_not_me = True
    flicks = False  # Whether players flick pencils, and so choose a pencil, a hand and a flick.

    def start(self) -> None:
        raise NotImplementedError

    def confirm(self) -> None:
        """Start, and remember the seats even if none was touched."""
        if not self.waiting:  # Otherwise an impatient player would keep restarting the wait.
            self.change(players=self.lineup.players)
            company.note_game(self.app.home, self.players)
            self.start()

    def phone_panel(self, person: str) -> Panel:
        panel, seat = super().phone_panel(person), self._seat_taken_by(person)
        if seat is None:
            prompt, why_not = _("You have no seat in this game"), self._why_no_seat()
            own = Choice(
                "take-a-seat", _("Take a seat"), partial(self._seat_holder, person), disabled=why_not
            )
        else:
            prompt = _("You have a seat. Start when everyone is ready.")
            own = Choice("give-up-the-seat", _("Give up the seat"), partial(self._unseat, seat))
        return Panel(prompt, (Choices((*self.phone_choices(), own)), *panel.parts[1:]))

    def phone_choices(self) -> Iterator[Choice]:
        """Return the plain buttons. Those of a seat or the roster make sense only in their place."""
        return (
            each
            for each in super().phone_choices()
            if not each.id.startswith(("seat-", "new-player", "more"))
        )

    def roster_widgets(self) -> Iterator[Widget]:
        """Yield the roster's chips and buttons. A click on a name seats that person, or unseats them."""
        sitting, shown = {player.person: player for player in self.players}, self._strip.shown
        buttons = self._strip_buttons()
        room = _STRIP.move_to(w=buttons[0].rect.x - 8 - _STRIP.x)
        usual = columns(room, min(max(len(self.roster), 3), NAMES_A_PAGE), CHIP_GAP)[0].w
        places = chip_places([self.roster[key].name for key in shown], room, usual)
        for rect, key in zip(places, shown, strict=True):
            person = sitting.get(key) or self.roster[key].player(key)
            yield PersonChip(
                f"person-{key}",
                person.name,
                partial(self._toggle, key),
                rect=rect,
                chosen=key in sitting,
                style=theme.seat_style(person.colour_at(0), person.shape),
                tip=_("Give up the seat") if key in sitting else _("Take a seat"),
            )
        yield from buttons

    def draw_roster(self, canvas: Canvas) -> None:
        if self.roster:
            at = self._strip_buttons()[0].rect.x - 8, 117
            canvas.text(
                _("Pick a name to seat or unseat them"), at, theme.exactly(theme.FINE), theme.MIST, "midright"
            )

    def edit(self, seat: int) -> None:
        change, who = partial(self.equip, seat), partial(self._who_widgets, seat)
        self.app.push(
            SeatEditor(
                self.app,
                lambda: self.players,
                seat,
                change,
                who,
                flicks=self.flicks,
                same_pencil=self.for_people,
            )
        )

    def seat_widgets(self, seat: int, row: FRect) -> Iterator[Widget]:
        """Yield a seat's face, which opens the seat editor, and then who sits there."""
        face = centred((row.x + row.h * 0.55, row.centery), row.h * 1.4, row.h * 1.4)
        button = face_button(f"seat-{seat + 1}:face", self.players[seat], face, partial(self.edit, seat))
        button.on_a_phone = phones.has_a_phone(self.app, self.players[seat])
        yield button
        yield from self._who_widgets(seat, rest(row, face.right + 10 - row.x))

    def _who_widgets(self, seat: int, room: FRect) -> Iterator[Widget]:
        """Yield a seat's name, and the choice between a person and a computer."""
        player, group = self.players[seat], f"seat-{seat + 1}"
        ask_name = partial(ask_who_sits, self.app, self.lineup.players, seat, partial(self._put, seat))
        chips = (
            [] if self.for_people else kind_chips(room, group, player.bot, partial(self._seat, seat), "right")
        )
        name = room.move_to(w=chips[0].rect.x - flow.GAP - room.x) if chips else room
        yield Field(f"{group}:name", _("Name"), ask_name, rect=name, value=player.name)
        yield from chips

    def party_widgets(self) -> Iterator[Widget]:
        """Yield a row of widgets for each seat. `draw_party` draws the cards under them."""
        count = len(self.lineup.players)
        needed = (
            ngettext("It takes {n} player", "It takes {n} players", count) if count == self.seats[0] else ""
        )
        for seat in range(count):
            row = _inside(seat)
            if len(self.seats) == 1:
                yield from self.seat_widgets(seat, row)
                continue
            remove = Button(
                f"seat-{seat + 1}:remove",
                _("Remove"),
                partial(self.remove_player, seat),
                disabled=needed,
                padding=40,
            )
            yield from self.seat_widgets(seat, row.move_to(w=row.w - remove.natural_width - 14))
            yield from flow.row([remove], row, "right")
        if count + 1 in self.seats:
            line = SEATS[count].move(0, 12).move_to(h=parts.BUTTON_HEIGHT)
            yield from flow.row([Button("add-a-player", _("Add a player"), self.add_player, least=280)], line)

    def draw_party(self, canvas: Canvas) -> None:
        self.draw_roster(canvas)
        for seat in range(len(self.lineup.players)):
            parts.card(canvas, SEATS[seat])

    def _strip_buttons(self) -> list[Button]:
        strip = self._strip

        def turn() -> None:
            strip.turn(1 if strip.page < strip.last_page else -strip.last_page)

        tip = _("Someone who keeps their colour and their results, and sits down with one click")
        label, full = _("New") if strip.last_page else _("Save a name"), why_nobody_can_join(self.roster)
        buttons = [Button("new-player", label, self._ask_who, tip=tip, disabled=full, least=0, padding=40)]
        if strip.last_page:
            buttons.append(Button("more", _("More"), turn, least=0, padding=40))
        return flow.row(buttons, _STRIP, "right", 8)

    def _seat_holder(self, person: str) -> None:
        for player in company.on_phones(self.app):
            if player.person == person:
                self.phone_joined(player)

    def _ask_who(self) -> None:
        def join(key: str) -> None:
            self._read_roster()
            if key in self.roster:
                self._strip.show(key)
                if key in [player.person for player in self.lineup.players]:
                    self.change(players=self._without_a_needless_computer())
                else:
                    self._toggle(key)

        ask_who_joins(self.app, join, self.lineup.players)

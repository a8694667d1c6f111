"""Who plays: the seats of a setup screen, remembered from last time, and the roster to fill them from."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import Any, Generic, TypeVar

from msgspec.structs import replace
from pygame import FRect

from game.core.records.cast import default_name
from game.core.records.record import LEVELS, Level, Player
from game.core.words import N_, _, ngettext
from game.scenes import parts
from game.scenes.seats import company, phones
from game.scenes.seats.lineup import Lineup, equipped, only, present, seated
from game.scenes.seats.roster import (
    CHIP_GAP,
    PersonChip,
    ask_who_joins,
    ask_who_sits,
    chip_places,
    why_nobody_can_join,
)
from game.scenes.seats.seat_editor import SeatEditor, face_button
from game.storage import nights, people
from game.storage.people import Person
from game.ui import theme
from game.ui.app import App
from game.ui.layout import MARGIN, centred, columns, rest, rows
from game.ui.phone.panels import Choice, Choices, Panel
from game.ui.render.canvas import Canvas
from game.ui.scene import Scene
from game.ui.widgets import flow
from game.ui.widgets.basic import Button, Chip, Field, Widget, choice
from game.ui.widgets.pager import Pager

SEATS = rows(FRect(MARGIN, 140, 1030, 806), 8, 10)
_STRIP = FRect(672, 38, 1200, 62)
_NAMES_A_PAGE = 5
_KINDS = {"person": N_("Person")} | {str(level): name for level, name in parts.LEVEL_NAMES.items()}
_LEVEL_TIPS = {
    "easy": N_("A computer toddler, in a propeller cap"),
    "medium": N_("A computer sailor, who knows the ropes"),
    "hard": N_("A computer wizard, who is hard to beat"),
}


L = TypeVar("L", bound=Lineup)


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


class Seating(Scene, Generic[L]):
    """A screen on which seats are filled. It stores its lineup at every change."""

    open_to_phones = offers_not_me = True
    seats_the_company = True  # Whether those who have just played another game sit down by themselves.
    flicks = False  # Whether players flick pencils, and so choose a pencil, a hand and a flick.
    for_people = False  # Whether computers are left out, and everyone has the same pencil.
    computers_give_way = False  # Whether someone who sits down takes a computer's seat before a new one.

    def __init__(self, app: App, id: str, seats: range, kind: type[L]) -> None:
        super().__init__(app)
        self.seats, self._file = seats, f"setups/{id}.json"
        self._champions = nights.champions(app.home)
        remembered = app.home.load(self._file, kind)
        self.lineup = remembered if remembered and len(remembered.players) in seats else kind()
        if self.seats_the_company and self.lineup is not remembered:
            # The first guest may have taken a name long ago, and be away.
            fresh = (self._stand_in(seat, player.bot) for seat, player in enumerate(self.lineup.players))
            self.lineup = replace(self.lineup, players=tuple(fresh))
        self.roster: dict[str, Person] = {}
        self._seated_by_phone: set[str] = set()  # The ids of those who sat down here by joining on a phone.
        self._strip: Pager[str] = Pager([], _NAMES_A_PAGE)
        self._read_roster()
        if self.seats_the_company:
            self._seat_the_company()

    @property
    def lineup(self) -> L:
        return self._lineup

    @lineup.setter
    def lineup(self, lineup: L) -> None:
        self._lineup = lineup
        self._seated = nights.crowned(seated(lineup.players), self._champions)

    @property
    def players(self) -> tuple[Player, ...]:
        return self._seated

    @property
    def seated(self) -> tuple[Player, ...]:
        return self.players

    @property
    def helps_children(self) -> bool:
        """Whether young children will get their help in the game that is being set up."""
        return True

    def start(self) -> None:
        raise NotImplementedError

    def confirm(self) -> None:
        """Start, and remember the seats even if none was touched."""
        if not self.waiting:  # Otherwise an impatient player would keep restarting the wait.
            self.change(players=self.lineup.players)
            self.start()

    def change(self, **changes: Any) -> None:
        self.lineup = replace(self.lineup, **changes)
        if "players" in changes:
            self.app.company = tuple(
                player.person for player in self.lineup.players if player.person in self.roster
            )
            company.remember(self.app.home, self.lineup.players)
        self.app.home.store(self._file, self.lineup)  # It comes last, since reading waits for earlier writes.

    def equip(self, seat: int, **changes: Any) -> None:
        """Change a player's face, help, pencil, hand or flick.

        A saved player keeps every change, and a named guest keeps being a young child.
        """
        player = replace(self.lineup.players[seat], **changes)
        if (key := player.person) in self.roster:
            person = self.app.home.load(people.file_of(key), Person) or self.roster[key]
            self.roster[key] = replace(person, **{"pencil": player.pencil, "steady": player.steady} | changes)
            self.app.home.store(people.file_of(key), self.roster[key])
        elif "child" in changes:
            people.mark_as_child(self.app.home, key, player.child)
        self._put(seat, player)

    def add_player(self) -> None:
        seat = len(self.lineup.players)
        self._put(seat, self._stand_in(seat, None))

    def phone_joined(self, player: Player) -> None:
        if self._seat_taken_by(player.person) is None and not self._why_no_seat():
            self._read_roster()
            self._sit_down(player)
            self._seated_by_phone.add(player.person)

    def phone_left(self, player: Player) -> None:
        if (
            player.person in self._seated_by_phone
            and (seat := self._seat_taken_by(player.person)) is not None
        ):
            self._unseat(seat)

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
        usual = columns(room, min(max(len(self.roster), 3), _NAMES_A_PAGE), CHIP_GAP)[0].w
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
        return flow.row([*buttons, phones.use_phones_button(self.app)], _STRIP, "right", 8)

    def _read_roster(self) -> None:
        self.roster = people.roster(self.app.home)
        self._strip.items = list(self.roster)
        self.lineup = replace(self.lineup, players=present(self.app.home, self.lineup.players, self.seats[0]))

    def _seat_the_company(self) -> None:
        """Seat those who have just been playing, and give any nameless seats to newcomers to the roster."""
        here = (*company.on_phones(self.app), *company.recall(self.app.home))
        playing = list({player.person: player for player in here}.values())
        joined = company.joined(
            self.lineup.players, playing, self.seats[-1], computers_give_way=self.computers_give_way
        )
        self.lineup, players = replace(self.lineup, players=joined), list(joined)
        standing = self.roster.keys() - {player.person for player in players}
        for seat, key in zip(self._nameless, filter(standing.__contains__, self.app.company), strict=False):
            players[seat] = self.roster[key].player(key)
        self.lineup = replace(self.lineup, players=company.with_young_guests(self.app.home, players))

    @property
    def _nameless(self) -> list[int]:
        return [
            seat
            for seat, player in enumerate(self.lineup.players)
            if player.nameless and not self._on_a_phone(player)
        ]

    def _on_a_phone(self, player: Player) -> bool:
        return player.person in self.app.input_state.seats.phones.values()

    def _seat_taken_by(self, person: str) -> int | None:
        return next(
            (seat for seat, player in enumerate(self.lineup.players) if player.person == person), None
        )

    def _why_no_seat(self) -> str:
        """Return why a phone cannot take a seat, if it cannot. It never takes the seat of another phone."""
        players = self.lineup.players
        full = len(players) + 1 not in self.seats and all(map(self._on_a_phone, players))
        return _("Every seat is taken") if full else ""

    def _seat_holder(self, person: str) -> None:
        for player in company.on_phones(self.app):
            if player.person == person:
                self.phone_joined(player)

    def _put(self, seat: int, player: Player) -> None:
        players = self.lineup.players
        self.change(players=(*players[:seat], player, *players[seat + 1 :]))

    def _toggle(self, key: str) -> None:
        if (seat := self._seat_taken_by(key)) is None:
            self._sit_down(self.roster[key].player(key))
        else:
            self._unseat(seat)

    def _sit_down(self, newcomer: Player) -> None:
        """Seat someone in a nameless guest's seat, a new one, a computer's or, failing those, a person's."""
        players = self.lineup.players
        spare = [len(players)] if len(players) + 1 in self.seats else []
        others = sorted(
            range(len(players)),
            key=lambda seat: (
                self._on_a_phone(players[seat]),
                players[seat].person in self.roster,
                not players[seat].bot,
                -seat,
            ),
        )
        computers = [seat for seat in others if players[seat].bot and self.computers_give_way]
        seat = [*self._nameless, *computers, *spare, *others][0]
        if seat < len(players) and not (players[seat].bot or players[seat].nameless):
            words = _(
                "All seats are taken, so {new} plays instead of {old}",
                new=newcomer.name,
                old=players[seat].name,
            )
            self.app.notify(words, about=self)
        self._put(seat, newcomer)

    def _unseat(self, seat: int) -> None:
        """Remove a seat's player. A stand-in takes over only if the game needs the seat."""
        players = self.lineup.players
        if len(players) - 1 in self.seats:
            self.remove_player(seat)
            return
        people_stay = sum(not player.bot for player in players) > 1
        level: Level | None = "easy" if people_stay and len(self.seats) > 1 else None
        self._put(seat, self._stand_in(seat, level))

    def _ask_who(self) -> None:
        def join(key: str) -> None:
            self._read_roster()
            if key in self.roster:
                self._strip.show(key)
                if key in [player.person for player in self.lineup.players]:
                    self.change(players=self.lineup.players)
                else:
                    self._toggle(key)

        ask_who_joins(self.app, join, self.lineup.players)

    def _seat(self, seat: int, level: Level | None) -> None:
        """Give a seat to a person or to a computer of this level. A typed name stays with the seat."""
        home, players = self.app.home, self.lineup.players
        player = players[seat]
        if level == player.bot:
            return
        successor = self._stand_in(seat, level)
        typed = player.name != default_name(seat, player.bot) if player.bot else not player.nameless
        if typed and level and player.person not in self.roster:
            successor = Player(player.name, level)
        elif typed and not level:
            known = people.called(home, player.name) or people.new_guest(home, player.name)
            successor = successor if known.person in [other.person for other in players] else known
        self._put(seat, successor if successor.person in self.roster else equipped(successor, player))

    def _stand_in(self, seat: int, level: Level | None) -> Player:
        if level:
            return Player(default_name(seat, level), level)
        return people.nameless_guest(self.app.home, seat, self.lineup.players)

    def remove_player(self, gone: int) -> None:
        players = self.lineup.players
        self.change(players=only(players, [seat for seat in range(len(players)) if seat != gone]))

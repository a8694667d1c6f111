"""Who plays: the seats of a setup screen, remembered from last time, and the roster to fill them from."""

from collections.abc import Callable, Iterator, Sequence, Sized
from dataclasses import dataclass
from functools import partial
from typing import Any, Generic, TypeVar

from msgspec.structs import replace
from pygame import FRect

from game.core.documents import Document
from game.core.record import LEVELS, SEAT_NAMES, Level, Player, default_name
from game.scenes import company, parts
from game.scenes.naming import Naming
from game.storage import people
from game.storage.names import unique_name
from game.storage.people import Person
from game.ui import shapes, theme
from game.ui.app import App
from game.ui.canvas import Canvas
from game.ui.layout import MARGIN, columns, rest, rows
from game.ui.pager import Pager
from game.ui.scene import Scene
from game.ui.theme import SeatStyle
from game.ui.widgets import Button, Chip, Field, Widget, choice

SEATS = rows(FRect(MARGIN, 140, 1030, 806), 8, 10)
_STRIP = columns(FRect(672, 38, 1200, 62), 6, 8)
_KINDS: dict[Level | None, str] = {None: "Person", **{level: level.capitalize() for level in LEVELS}}


class Lineup(Document, frozen=True):
    """A game adds its own choices to these."""

    FORMAT = 1

    format: int = FORMAT
    players: tuple[Player, ...] = (Player(default_name(0, None)), Player(default_name(1, "easy"), "easy"))


L = TypeVar("L", bound=Lineup)


@dataclass(kw_only=True)
class PersonChip(Chip):
    style: SeatStyle

    def _face(self, canvas: Canvas, rect: FRect, ink: str) -> None:
        colour = self.style.on_paper if self.chosen else self.style.on_night
        canvas.paint(shapes.marker(self.style.shape, 11, colour), (rect.x + 26, rect.centery))
        canvas.text(self.label, (rect.x + 48, rect.centery), theme.LABEL, ink, width=rect.w - 58)


def seated(players: Sequence[Player]) -> tuple[Player, ...]:
    """With a colour and a shape each that nobody else has. The roster's people choose first."""
    done: dict[int, Player] = {}
    for seat, player in sorted(enumerate(players), key=lambda pair: not pair[1].person):
        colour = _free(player.colour if player.person else seat, [other.colour for other in done.values()])
        shape = _free(player.shape if player.person else colour, [other.shape for other in done.values()])
        named_for_its_colour = not player.person and player.name == default_name(seat, None)
        done[seat] = replace(
            player,
            name=SEAT_NAMES[colour] if named_for_its_colour else player.name,
            colour=colour,
            shape=shape,
        )
    return tuple(done[seat] for seat in sorted(done))


def _free(wanted: int | None, taken: Sequence[int | None]) -> int:
    return next(each for each in ((wanted or 0) % theme.STYLES, *range(theme.STYLES)) if each not in taken)


def ask_who_joins(app: App, then: Callable[[str], object]) -> None:
    """Add someone to the roster, in the colour that is least used. `then` gets their key."""

    def enrol(name: str) -> None:
        colours = [person.colour for person in people.roster(app.home).values()]
        colour, key = min(range(theme.STYLES), key=colours.count), unique_name()
        app.home.store(people.file_of(key), Person(Person.FORMAT, name, colour, colour))
        app.company += (key,)
        then(key)

    app.push(Naming(app, "Who is joining?", "", enrol))


def why_nobody_can_join(roster: Sized) -> str:
    return f"The roster holds {people.MOST_PEOPLE} people" * (len(roster) >= people.MOST_PEOPLE)


def draw_seat(canvas: Canvas, player: Player, row: FRect) -> None:
    parts.badge(canvas, parts.style_of(player), (row.x + 17, row.centery))


class Seating(Scene, Generic[L]):
    def __init__(self, app: App, title: str, seats: range, kind: type[L]) -> None:
        super().__init__(app)
        self.seats, self._file = seats, f"setups/{title}.json"
        remembered = app.home.load(self._file, kind)
        self.lineup = remembered if remembered and len(remembered.players) in seats else kind()
        self.roster: dict[str, Person] = {}
        self._strip: Pager[str] = Pager([], len(_STRIP) - 1)
        self._read_roster()
        self._seat_the_company()

    @property
    def players(self) -> tuple[Player, ...]:
        return seated(self.lineup.players)

    def start(self) -> None:
        raise NotImplementedError

    def confirm(self) -> None:
        """Start, and remember the seats even if none was touched."""
        self.change(players=self.lineup.players)
        self.start()

    def change(self, **changes: Any) -> None:
        self.lineup = replace(self.lineup, **changes)
        self.app.home.store(self._file, self.lineup)
        if "players" in changes:
            self.app.company = tuple(player.person for player in self.lineup.players if player.person)
            company.remember(self.app.home, self.lineup.players)

    def change_player(self, seat: int, field: str, value: object) -> None:
        self._put(seat, replace(self.lineup.players[seat], **{field: value}))

    def roster_widgets(self) -> Iterator[Widget]:
        """A click seats someone, or gives up their seat."""
        seated_keys, strip = [player.person for player in self.lineup.players], self._strip
        places = _STRIP[-1 - len(strip.shown) : -1]
        for rect, key in zip(places, strip.shown, strict=True):
            person = self.roster[key]
            style, sit = theme.seat_style(person.colour, person.shape), partial(self._toggle, key)
            yield PersonChip(
                f"person-{key}",
                person.name,
                sit,
                rect=rect,
                chosen=key in seated_keys,
                style=style,
                tip="Give up the seat" if key in seated_keys else "Take a seat",
            )
        new, more = columns(_STRIP[-1], 2, 8) if strip.last_page else (_STRIP[-1], None)
        full = why_nobody_can_join(self.roster)
        tip = "Someone who keeps their colour and their results, and sits down with one click"
        yield Button(
            "new-player", "New" if more else "New player", self._ask_who, rect=new, tip=tip, disabled=full
        )
        if more:
            yield Button(
                "more",
                "More",
                lambda: setattr(strip, "page", (strip.page + 1) % (strip.last_page + 1)),
                rect=more,
            )

    def draw_roster(self, canvas: Canvas) -> None:
        if self.roster:
            canvas.text(
                "Pick a name to seat them",
                (_STRIP[-1].x - 8, 120),
                theme.exactly(theme.FINE),
                theme.MIST,
                "midright",
            )

    def seat_widgets(self, seat: int, row: FRect) -> Iterator[Widget]:
        """A seat's name, and whether a person or a computer sits there. `draw_seat` goes with it."""
        player, group = self.players[seat], f"Seat {seat + 1}"

        def rename(name: str) -> None:
            if name != player.name:
                self._put(seat, Player(name, player.bot, pencil=player.pencil, steady=player.steady))

        def ask_name() -> None:
            self.app.push(Naming(self.app, "Who is playing?", player.name, rename))

        yield Field(
            f"{group}:name",
            "Name",
            ask_name,
            rect=FRect(row.x + 46, row.y, row.w - 490, row.h),
            value=player.name,
        )
        tips: dict[Level | None, str] = {
            level: f"A computer that plays at the {level} level" for level in _KINDS if level
        }
        yield from choice(rest(row, row.w - 432), group, _KINDS, player.bot, partial(self._seat, seat), tips)

    def party_widgets(self) -> Iterator[Widget]:
        """A row for each seat. `draw_party` goes with it."""
        count = len(self.lineup.players)
        for seat in range(count):
            row = self._row(seat)
            yield from self.seat_widgets(seat, row)
            if len(self.seats) > 1:
                needed = "" if count - 1 in self.seats else f"It takes {parts.counted(count, 'player')}"
                remove = FRect(row.right + 14, row.y, 140, row.h)
                yield Button(
                    f"seat-{seat + 1}:remove",
                    "Remove",
                    partial(self._remove, seat),
                    rect=remove,
                    disabled=needed,
                )
        if count + 1 in self.seats:
            add = partial(self._put, count, Player(default_name(count, None)))
            yield Button(
                "add-a-player",
                "Add a player",
                add,
                rect=FRect(SEATS[count].x, SEATS[count].y + 12, 280, parts.BUTTON_HEIGHT),
            )

    def draw_party(self, canvas: Canvas) -> None:
        self.draw_roster(canvas)
        for seat, player in enumerate(self.players):
            parts.card(canvas, SEATS[seat])
            draw_seat(canvas, player, self._row(seat))

    def _row(self, seat: int) -> FRect:
        row = SEATS[seat].inflate(-44, -30)
        return row.move_to(w=row.w - 154) if len(self.seats) > 1 else row

    def _read_roster(self) -> None:
        self.roster = people.roster(self.app.home)
        self._strip.items = list(self.roster)
        self.lineup = replace(self.lineup, players=tuple(map(self._up_to_date, self.lineup.players)))

    def _up_to_date(self, player: Player) -> Player:
        """People may have changed their names and colours since they were stored, or left."""
        if person := self.roster.get(player.person):
            return replace(person.player(player.person), pencil=player.pencil, steady=player.steady)
        return replace(player, person="")

    def _seat_the_company(self) -> None:
        """Those who have just been playing sit down, and newcomers to the roster take any nameless seats."""
        playing = [
            self._up_to_date(player)
            for player in company.recall(self.app.home)
            if not player.person or player.person in self.roster
        ]
        self.lineup = replace(
            self.lineup, players=company.joined(self.lineup.players, playing, self.seats[-1])
        )
        players = list(self.lineup.players)
        present = self.roster.keys() - {player.person for player in players}
        for seat, key in zip(self._nameless, filter(present.__contains__, self.app.company), strict=False):
            players[seat] = self.roster[key].player(key)
        self.lineup = replace(self.lineup, players=tuple(players))

    @property
    def _nameless(self) -> list[int]:
        return [seat for seat, player in enumerate(self.lineup.players) if company.is_nameless(seat, player)]

    def _put(self, seat: int, player: Player) -> None:
        players = self.lineup.players
        self.change(players=(*players[:seat], player, *players[seat + 1 :]))

    def _toggle(self, key: str) -> None:
        players = self.lineup.players
        if own := [seat for seat, player in enumerate(players) if player.person == key]:
            self._unseat(own[0])
            return
        spare = [len(players)] * (len(players) + 1 in self.seats)
        others = sorted(
            range(len(players)), key=lambda seat: (bool(players[seat].person), not players[seat].bot, -seat)
        )
        self._put([*self._nameless, *spare, *others][0], self.roster[key].player(key))

    def _unseat(self, seat: int) -> None:
        """Where the number of players is free, no stand-in is left for whom the others would wait."""
        players = self.lineup.players
        if len(players) - 1 in self.seats:
            self._remove(seat)
            return
        people_stay = sum(not player.bot for player in players) > 1
        level: Level | None = "easy" if people_stay and len(self.seats) > 1 else None
        self._put(seat, Player(default_name(seat, level), level))

    def _ask_who(self) -> None:
        def join(key: str) -> None:
            self._read_roster()
            if key in self.roster:
                self._strip.show(key)
                self._toggle(key)

        ask_who_joins(self.app, join)

    def _seat(self, seat: int, level: Level | None) -> None:
        player = self.lineup.players[seat]
        if level != player.bot:
            nameless = player.person or player.name == default_name(seat, player.bot)
            self._put(
                seat,
                Player(
                    default_name(seat, level) if nameless else player.name,
                    level,
                    pencil=player.pencil,
                    steady=player.steady,
                ),
            )

    def _remove(self, gone: int) -> None:
        staying = [(seat, player) for seat, player in enumerate(self.lineup.players) if seat != gone]
        # A name that came with a seat must not follow its player to a seat of another colour.
        self.change(
            players=tuple(
                replace(player, name=default_name(new, player.bot))
                if player.name == default_name(old, player.bot) and not player.person
                else player
                for new, (old, player) in enumerate(staying)
            )
        )

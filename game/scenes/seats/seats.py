"""Who sits where in a setup: the lineup that is remembered, and how people take and give up its seats."""

from typing import Any, Generic, TypeVar

from msgspec.structs import replace

from game.core.records.cast import default_name
from game.core.records.record import Level, Player
from game.core.words import _
from game.scenes.seats import company
from game.scenes.seats.lineup import Lineup, equipped, only, present, seated
from game.storage import nights, people
from game.storage.people import Person
from game.ui.app import App
from game.ui.scene import Scene
from game.ui.widgets.pager import Pager

NAMES_A_PAGE = 5

L = TypeVar("L", bound=Lineup)


class Seats(Scene, Generic[L]):
    """A setup's seats, without their widgets. It stores its lineup at every change."""

    seats_the_company = True  # Whether those who have just played another game sit down by themselves.
    for_people = False  # Whether computers are left out, and everyone has the same pencil.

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
        self._strip: Pager[str] = Pager([], NAMES_A_PAGE)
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

    def change(self, **changes: Any) -> None:
        self.lineup = replace(self.lineup, **changes)
        if "players" in changes:
            if not any(player.bot == "easy" for player in self.lineup.players):
                self.lineup = replace(self.lineup, easy_on_purpose=False)
            self.app.company = tuple(
                player.person for player in self.lineup.players if player.person in self.roster
            )
            offered = self.seats[-1] if self.seats_the_company else 0
            company.remember(self.app.home, self.lineup.players, offered)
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
        self._note_choice(player.bot)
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

    def _read_roster(self) -> None:
        self.roster = people.roster(self.app.home)
        self._strip.items = list(self.roster)
        self.lineup = replace(self.lineup, players=present(self.app.home, self.lineup.players, self.seats[0]))

    def _seat_the_company(self) -> None:
        """Seat the people of this evening, and give any nameless seats to newcomers to the roster."""
        home, before = self.app.home, self.lineup.players
        playing = company.next_to_play(self.app, self.seats[-1])
        joined = company.joined(before, playing, self.seats[-1], self.lineup.default_computer)
        self.lineup, players = replace(self.lineup, players=joined), list(joined)
        standing = self.roster.keys() - {player.person for player in players}
        for seat, key in zip(self._nameless, filter(standing.__contains__, self.app.company), strict=False):
            players[seat] = self.roster[key].player(key)
        dressed = company.with_their_looks(home, company.with_young_guests(home, players))
        self.lineup = replace(self.lineup, players=dressed)
        if {player.person for player in players} - {player.person for player in before}:
            self.lineup = replace(self.lineup, players=self._without_a_needless_computer())

    def _without_a_needless_computer(self) -> tuple[Player, ...]:
        """Return the players without the default computer, if the people now have each other to play."""
        players, gone = self.lineup.players, self.lineup.default_computer
        if (
            gone is None
            or sum(not player.bot for player in players) < 2
            or len(players) - 1 not in self.seats
        ):
            return players
        return only(players, [seat for seat in range(len(players)) if seat != gone])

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

    def _put(self, seat: int, player: Player) -> None:
        players = self.lineup.players
        self.change(players=(*players[:seat], player, *players[seat + 1 :]))

    def _toggle(self, key: str) -> None:
        if (seat := self._seat_taken_by(key)) is None:
            self._sit_down(self.roster[key].player(key))
        else:
            self._unseat(seat)

    def _sit_down(self, newcomer: Player) -> None:
        """Seat someone in a nameless guest's seat, the default computer's or a new one.

        Only when the game has no more seats do they replace a chosen computer or, failing that, a person.
        """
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
        default = [seat for seat in others if seat == self.lineup.default_computer]
        seat = [*self._nameless, *default, *spare, *others][0]
        if seat < len(players) and not (players[seat].bot or players[seat].nameless):
            words = _(
                "All seats are taken, so {new} plays instead of {old}",
                new=newcomer.name,
                old=players[seat].name,
            )
            self.app.notify(words, about=self)
        everyone = (*players[:seat], newcomer, *players[seat + 1 :])
        self.change(players=company.with_their_looks(self.app.home, everyone))
        if (fewer := self._without_a_needless_computer()) != self.lineup.players:
            self.change(players=fewer)

    def _unseat(self, seat: int) -> None:
        """Remove a seat's player. A stand-in takes over if the game needs the seat, or one person is left."""
        others = [player for other, player in enumerate(self.lineup.players) if other != seat]
        people_stay = any(not player.bot for player in others) and not self.for_people
        if len(others) in self.seats and not (people_stay and len(others) == 1):
            self.remove_player(seat)
        else:
            self._put(seat, self._stand_in(seat, "easy" if people_stay else None))

    def _seat(self, seat: int, level: Level | None) -> None:
        """Give a seat to a person or to a computer of this level. A typed name stays with the seat."""
        home, players = self.app.home, self.lineup.players
        player = players[seat]
        self._note_choice(level)
        if level == player.bot:
            self.change()
            return
        successor = self._stand_in(seat, level)
        typed = player.name != default_name(seat, player.bot) if player.bot else not player.nameless
        if typed and level and player.person not in self.roster:
            successor = Player(player.name, level)
        elif typed and not level:
            known = people.called(home, player.name) or people.new_guest(home, player.name)
            successor = successor if known.person in [other.person for other in players] else known
        self._put(seat, successor if successor.person in self.roster else equipped(successor, player))

    def _note_choice(self, level: Level | None) -> None:
        """Remember that somebody picked or dressed a computer of this level, so that it keeps its seat."""
        if level == "easy":
            self.lineup = replace(self.lineup, easy_on_purpose=True)

    def _stand_in(self, seat: int, level: Level | None) -> Player:
        if level:
            return Player(default_name(seat, level), level)
        return people.nameless_guest(self.app.home, seat, self.lineup.players)

    def remove_player(self, gone: int) -> None:
        players = self.lineup.players
        self.change(players=only(players, [seat for seat in range(len(players)) if seat != gone]))

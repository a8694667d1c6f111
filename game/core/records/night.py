"""The record of a game night: its players, its fixtures and the standings that they come to.

A night of format 1 was planned whole, with byes and several tables a round, each worth ten points.
One of format 2 has one table a round, which is added when the last has been played.
"""

from itertools import pairwise
from typing import Annotated, NamedTuple

from msgspec import Meta, Struct, field

from game.core.documents import Document
from game.core.records.record import Count, Figure, Player
from game.core.words import _

MOST_ROUNDS = 8
MOST_PLAYERS = 8


class Fixture(Struct, frozen=True, omit_defaults=True):
    """One table of a game night: the game, who plays it, and the points that they won."""

    round: Count
    game: str
    seats: Annotated[tuple[Count, ...], Meta(min_length=1)]  # Which of the night's players take part.
    sky: str = ""
    bye: bool = False
    points: tuple[Count, ...] = ()  # Each participant's points, once the fixture is played.
    sides: tuple[Count, ...] = ()  # Each participant's seat at the table. If empty, they have one each.
    worth: Count = 10  # The points that the winner gets.
    # The game's options, including `best_of`.
    options: dict[str, bool | int | str | None] = field(default_factory=dict)
    offers: tuple[str, ...] = ()  # The games from which this fixture's game is picked.
    picker: Count | None = None
    skipped: bool = False
    # For each finished game of its series: the people for whom a computer made most of the moves.
    stood_in_for: tuple[tuple[Count, ...], ...] = ()

    @property
    def teams(self) -> list[tuple[int, ...]]:
        """The night's players at each seat of the table."""
        pairs = list(zip(self.seats, self.sides or range(len(self.seats)), strict=True))
        return [
            tuple(player for player, own in pairs if own == side) for side in sorted({s for _p, s in pairs})
        ]

    @property
    def waiting(self) -> bool:
        return not (self.points or self.bye or self.skipped)


class Standing(NamedTuple):
    player: int
    place: int
    points: int
    wins: int


class Night(Document, frozen=True):
    """The stored record of a game night."""

    FORMAT = 2
    EARLIER_FORMATS = (1,)

    format: int
    players: Annotated[tuple[Player, ...], Meta(min_length=2, max_length=MOST_PLAYERS)]
    fixtures: Annotated[tuple[Fixture, ...], Meta(min_length=1, max_length=200)]
    over: bool = False
    # The game that was wished for each round.
    programme: Annotated[tuple[str, ...], Meta(max_length=MOST_ROUNDS)] = ()
    head_starts: dict[int, Count] = field(default_factory=dict)  # The points that each latecomer starts with.
    number: Figure = 0  # Counts the household's nights as they end, since the clock may be wrong.
    preset: str = ""  # The preset that the programme came from. Empty for the players' own, and older nights.
    sharing: bool = False  # Whether people share the mouse, and so race in turns where a cup was wished for.

    def __post_init__(self) -> None:
        for fixture in self.fixtures:
            strangers = max(*fixture.seats, fixture.picker or 0) >= len(self.players)
            if strangers or {len(fixture.points), len(fixture.sides)} - {0, len(fixture.seats)}:
                raise ValueError(_("a fixture does not fit the players"))
        rounds = [-1, *(fixture.round for fixture in self.fixtures)]
        if (
            any(later - earlier not in (0, 1) for earlier, later in pairwise(rounds))
            or rounds[-1] >= MOST_ROUNDS
        ):
            raise ValueError(_("the rounds do not run from 0 to at most {last}", last=MOST_ROUNDS - 1))

    @property
    def rounds(self) -> int:
        return max(len(self.programme), self.fixtures[-1].round + 1)

    @property
    def up_next(self) -> int | None:
        waiting = (index for index, fixture in enumerate(self.fixtures) if fixture.waiting)
        return None if self.over else next(waiting, None)

    @property
    def standings(self) -> list[Standing]:
        """The players ranked by points, then by games won outright. Those still level share a place."""
        totals = {player: [self.head_starts.get(player, 0), 0] for player in range(len(self.players))}
        for fixture in self.fixtures:
            for player, points in zip(fixture.seats, fixture.points, strict=False):
                totals[player][0] += points
                totals[player][1] += points == fixture.worth
        table = [
            Standing(player, 1 + sum(other > own for other in totals.values()), *own)
            for player, own in totals.items()
        ]
        return sorted(table, key=lambda standing: standing.place)

    @property
    def winners(self) -> list[Player]:
        """The players in first place, or nobody if everyone is level."""
        first = [self.players[standing.player] for standing in self.standings if standing.place == 1]
        return first if len(first) < len(self.players) else []

    @property
    def champions(self) -> list[Player]:
        """The winners who get a crown: those who played their games themselves."""
        absent = [self.players[player] for player in range(len(self.players)) if self.was_absent(player)]
        return [winner for winner in self.winners if winner not in absent]

    def games_missed(self, player: int) -> int:
        """Count the games that a computer played for this person."""
        return sum(player in away for fixture in self.fixtures for away in fixture.stood_in_for)

    def was_absent(self, player: int) -> bool:
        """Whether a computer played most of this person's games."""
        games = sum(
            max(len(fixture.stood_in_for), bool(fixture.points))
            for fixture in self.fixtures
            if player in fixture.seats and not fixture.bye
        )
        return 2 * self.games_missed(player) > games

"""One game in play: its record and the state that the record leads to."""

from collections.abc import Iterator, Sequence
from itertools import zip_longest
from typing import Any, Generic

from msgspec.structs import replace

from game.core.errors import IllegalError, MalformedError, RefusedError
from game.core.play.moves import Move, Played
from game.core.play.rules import Engine, S
from game.core.records import entries
from game.core.records.record import Player, Record, Result, Series
from game.core.tasks import Task, finish
from game.core.words import _

_BY_SEAT = ("wins", "tiebreak", "tally")


class Match(Generic[S]):
    """One game in play: its record, and the state that the record leads to."""

    def __init__(self, engine: Engine[S], record: Record) -> None:
        self.engine = engine
        record = self._upgraded(record)
        self.record = up_to(record, 0)
        self.state = engine.start(record)
        self.dice = [[0] * 6 for player in record.players]
        self.movers: list[int] = []  # The seat that made each entry.
        self.turns = (0,) * len(record.players)  # The number of turns that each seat has had.
        for key in _BY_SEAT:
            if len(getattr(self.series, key)) != len(record.players):
                raise MalformedError(_("series.{key}: expected one number for each player", key=key))
        finish(self.catch_up(record))

    def catch_up(self, record: Record) -> Task[None]:
        """Play the record's entries from the start of the game, as a task."""
        for _played in self.replay(record):
            yield

    def replay(self, record: Record) -> Iterator[Played[S]]:
        """Play the record's entries from the start of the game, and yield each move."""
        for number, entry in enumerate(record.log, 1):
            before = self.state
            try:
                events = self._advance(entry)
            except RefusedError as error:
                raise type(error)(_("log entry {number}: {cause}", number=number, cause=error)) from None
            yield Played(self.movers[-1], Move(entry), before, self.state, events, by_hand=False)
        self.record = self._upgraded(record)

    def _upgraded(self, record: Record) -> Record:
        return self.engine.upgrade(record) if record.format < Record.FORMAT else record

    @property
    def players(self) -> tuple[Player, ...]:
        return self.record.players

    @property
    def holders(self) -> tuple[Player, ...]:
        """Each seat's player. For a team, this is the member who has its present or next turn."""
        return tuple(player.members[self.holder_of(seat)] for seat, player in enumerate(self.players))

    def holder_of(self, seat: int) -> int:
        """Return the index of the team member who has this seat's present or next turn."""
        return self.players[seat].holder_after(self.turns[seat])

    @property
    def over(self) -> bool:
        return self.state.seat is None

    def play(self, entry: str, note: str = "") -> Sequence[object]:
        """Add an entry and return its events. A refused entry changes nothing."""
        events = self._advance(entry)
        log = (*self.record.log, entry)
        notes = self._noted(len(log), note)
        self.restore(replace(self.record, log=log, notes=notes), self.state)
        return events

    def partial_entry(self, ahead: int = 0) -> str:
        return self.record.notes.get(len(self.record.log) + 1 + ahead, "")

    def save_partial_entry(self, note: str, ahead: int = 0) -> None:
        """Save the unfinished part of the next entry, such as half a fleet, or of one `ahead` of that."""
        self.record = replace(self.record, notes=self._noted(len(self.record.log) + 1 + ahead, note))

    def take_back(self, count: int) -> None:
        """Undo the last entries, by playing the others again."""
        earlier = Match(self.engine, up_to(self.record, len(self.record.log) - count))
        self.restore(earlier.record, earlier.state)
        self.dice, self.movers, self.turns = earlier.dice, earlier.movers, earlier.turns

    def restore(self, record: Record, state: S, turns: tuple[int, ...] = ()) -> None:
        """Move to another position. The seats keep their counts of turns unless `turns` is given."""
        self.turns = turns or self.turns
        progress = state.progress
        self.record, self.state = replace(record, progress=progress.english, reached=progress.stored), state

    @property
    def result(self) -> Result:
        feats = tuple(self.engine.feat(self.state, seat) for seat in range(len(self.players)))
        dice = tuple((a, b, c, d, e, f) for a, b, c, d, e, f in self.dice)
        return Result(self.state.winners, self.state.scores, feats, dice)

    def summary(self) -> dict[str, Any]:
        state = self.state
        return {"over": self.over, "winners": state.winners, "scores": state.scores, **state.details()}

    @property
    def places(self) -> tuple[int, ...]:
        """Each seat's place, from 1. Equals share a place, as partners do."""
        ranks = self.engine.ranks(self.state)
        return self._placed([(seat in self.state.winners, *rank) for seat, rank in enumerate(ranks)])

    @property
    def series(self) -> Series:
        series = self.record.series or Series()
        return replace(series, **{key: getattr(series, key) or (0,) * len(self.players) for key in _BY_SEAT})

    @property
    def wins(self) -> tuple[int, ...]:
        """Games won in the series by each seat, this one included."""
        return tuple(wins + (seat in self.state.winners) for seat, wins in enumerate(self.series.wins))

    @property
    def series_over(self) -> bool:
        series, wins = self.series, self.wins
        most, to_play = max(wins), series.best_of - series.number
        leaders = self.side(wins.index(most))
        chasers = [won for seat, won in enumerate(wins) if seat not in leaders]
        # Where three or more share the wins, the lead can be out of reach without being a majority.
        out_of_reach = len(chasers) > 1 and most > max(chasers) + to_play
        return self.over and (most > series.best_of // 2 or out_of_reach or to_play <= 0)

    @property
    def tiebreak(self) -> tuple[int, ...]:
        return tuple(
            map(sum, zip_longest(self.series.tiebreak, self.engine.tiebreak(self.state), fillvalue=0))
        )

    @property
    def series_places(self) -> tuple[int, ...]:
        if self.series.best_of == 1:
            return self.places
        return self._placed(list(zip(self.wins, self.tiebreak, strict=True)))

    @property
    def series_winners(self) -> tuple[int, ...]:
        """The seats that won the series. Empty until it is over, and if everybody ends level."""
        if self.series.best_of == 1 or not self.series_over:
            return self.state.winners if self.series_over else ()
        places = self.series_places
        return tuple(seat for seat, place in enumerate(places) if place == 1 < max(places))

    @property
    def tally(self) -> tuple[int, ...]:
        return tuple(won + (seat in self.series_winners) for seat, won in enumerate(self.series.tally))

    def sequel(self) -> Record:
        """Return the next game of the series, or a rematch once that is over. Everyone moves up a seat."""
        wins, tiebreak, tally = (
            (*by_seat[1:], by_seat[0]) for by_seat in (self.wins, self.tiebreak, self.tally)
        )
        if self.series_over:
            series = Series(self.series.best_of, tally=tally)
        else:
            series = Series(self.series.best_of, self.series.number + 1, wins, tiebreak, tally)
        first, *rest = (
            replace(player, colour=self.colour(seat), team=_rotated(player.team, self.holder_of(seat)))
            for seat, player in enumerate(self.players)
        )
        record = self.record
        following = Record(
            Record.FORMAT,
            record.game,
            (*rest, first),
            (),
            record.options,
            series,
            counted=record.counted or self.series_over,
            sky=record.sky,
            later_skies=record.later_skies,
        )
        return self.engine.sequel(following)

    def side(self, seat: int) -> Sequence[int]:
        return self.engine.side(self.state, seat)

    def colour(self, seat: int) -> int:
        return self.players[seat].colour_at(seat)

    def _placed(self, ranks: Sequence[tuple[int, ...]]) -> tuple[int, ...]:
        sides = {min(self.side(seat)): rank for seat, rank in enumerate(ranks)}
        return tuple(1 + sum(other > rank for other in sides.values()) for rank in ranks)

    def _noted(self, number: int, note: str) -> dict[int, str]:
        if not note and number not in self.record.notes:
            return self.record.notes
        return {key: words for key, words in (self.record.notes | {number: note}).items() if words}

    def _advance(self, entry: str) -> Sequence[object]:
        if (seat := self.state.seat) is None:
            raise IllegalError(_("The game is already over"))
        self.state, events = self.state.apply(entry)
        seat = self.engine.mover(entry, seat)
        self.movers.append(seat)
        if self.engine.ends_turn(entry, seat, self.state):
            self.turns = tuple(turns + (each == seat) for each, turns in enumerate(self.turns))
        for face in entries.thrown(entry):
            self.dice[seat][face - 1] += 1
        return events


def _rotated(team: tuple[Player, ...], next_up: int) -> tuple[Player, ...]:
    return team[next_up:] + team[:next_up]


def up_to(record: Record, count: int) -> Record:
    """Return the record as it was after its first `count` entries."""
    notes = {number: note for number, note in record.notes.items() if number <= count}
    stints = tuple(replace(stint, until=min(stint.until, count)) for stint in record.stints)
    return replace(record, log=record.log[:count], notes=notes, result=None, stints=stints)

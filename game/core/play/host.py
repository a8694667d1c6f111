"""Running a match: whose turn it is, who decides for them, chance, taking back, and telling everyone."""

from collections import deque
from collections.abc import Callable, Mapping
from copy import copy
from dataclasses import replace
from functools import partial
from random import Random
from typing import Generic

from game.core.errors import IllegalError
from game.core.play.match import Match, up_to
from game.core.play.moves import (
    Chance,
    Decision,
    Gamble,
    Intent,
    Jumped,
    Move,
    News,
    Played,
    Proposed,
    TookBack,
)
from game.core.play.rules import S
from game.core.play.seats import Seat, computer
from game.core.records.record import Record
from game.core.tasks import Task, advance, at_once, finish
from game.core.words import _


class Host(Generic[S]):
    """Runs one match. It moves only when its owner calls `begin_move` and `work`, or else `play_out`."""

    def __init__(self, match: Match[S], luck: Random, seats: Mapping[int, Seat] | None = None) -> None:
        """Host a match. A seat missing from `seats` is a computer's or a person's, as the record says."""
        self._match, self._luck = match, luck
        self._seats: dict[int, Seat] = {seat: computer for seat, each in enumerate(match.players) if each.bot}
        self._seats |= seats or {}
        self.people = tuple(seat for seat in range(len(match.players)) if seat not in self._seats)
        self.chance: Chance[S] = match.engine.chance
        self.stand_in: Seat | None = None  # If set, this plays in place of the people.
        self.open_cards = False  # Whether everything may be seen, as in the replay of a finished game.
        # Savers get the whole match, before any listener is told.
        self.savers: list[Callable[[Match[S]], object]] = []
        # Whether the last move is still on its way to the disk. The next one waits, but frames go on.
        self.saving: Callable[[], bool] = lambda: False
        # Listeners hear only what the whole room may know.
        self.listeners: list[Callable[[News[S]], object]] = []
        self.can_undo = False  # Whether the last entry is revocable. That ends with the next entry.
        self.moves_made = 0  # How often the match has changed here. A move that is taken back counts again.
        self._intents: deque[Intent[Gamble]] = deque()
        self._seat_listeners: list[tuple[int, Callable[[News[S]], object]]] = []
        self._move: Task[bool] | None = None

    # What can be seen

    def view(self, seat: int | None = None) -> S:
        """Return the state as the whole room may see it or, while the others look away, as one person may."""
        if seat is not None:
            self._require_person(seat)
        return self._seen(self._match.state, seat)

    def listen_as(self, seat: int, listener: Callable[[News[S]], object]) -> None:
        """Add a listener that hears the news as one person may, with that person's secrets and no others."""
        self._require_person(seat)
        self._seat_listeners.append((seat, listener))

    @property
    def at_hand(self) -> tuple[int, ...]:
        """The people's seats whose present or next turn is not that of a computer in their team."""
        holders = self._match.holders
        return tuple(seat for seat in self.people if not holders[seat].bot)

    @property
    def match(self) -> Match[S]:
        """A copy of the match, as the whole room may see it."""
        match = copy(self._match)
        if (view := self.view()) is not match.state:
            match.restore(up_to(match.record, 0), view)
        return match

    def partial_entry(self, seat: int) -> str:
        """Return what a person has saved of their next entry, in a game whose seats take one entry each."""
        self._require_person(seat)
        return self._match.partial_entry(self._entries_before(seat))

    @property
    def busy(self) -> bool:
        """Whether a move is being made or is queued."""
        return bool(self._move or self._intents)

    @property
    def waiting_for(self) -> int | None:
        """The seat of the person who is to send an intent, if anyone is."""
        state = self._match.state
        if self.busy or self.stand_in or state.seat not in self.at_hand:
            return None
        return state.seat if self._match.engine.forced(state) is None else None

    # Moves

    def send(self, *intents: Intent[Gamble]) -> None:
        """Queue intents, which make one move each. Raises IllegalError if it is not their seat's turn.

        The first is checked at once. A later one is checked again when its move is due, and refusing it
        drops the rest.
        """
        if self._move or any(intent.seat not in self.at_hand for intent in intents):
            raise IllegalError(_("Wait for your turn"))
        if intents and not self._intents:
            self._require_turn(intents[0].seat)
        self._intents += intents
        self.can_undo = False

    def begin_move(self) -> None:
        """Start on the next move, unless the game is over or waits for a person."""
        if not (self._move or self._match.over or self.waiting_for is not None):
            self._move = self._make_move()

    def work(self) -> bool:
        """Work on the current move for a small part of a frame. Return whether it is finished."""
        if self._intents:
            self.begin_move()
        move = self._move
        return bool(move and not self.saving() and advance(move))

    def play_out(self) -> Task[None]:
        """Make moves until the game ends, is hopeless, or waits for a person."""
        while not (self._match.over or self._match.engine.hopeless(self._match.state)):
            if self.waiting_for is not None:
                return
            yield from self._make_move()
            yield

    def play(self, decision: Decision) -> None:
        """Make a move at once for the person whose turn it is."""
        self.send(Intent(self._match.state.seat or 0, decision))
        while self._intents:
            finish(self._make_move())

    def save_partial_entry(self, seat: int, note: str) -> None:
        """Save the unfinished part of a seat's next entry, such as half a fleet."""
        self._match.save_partial_entry(note, self._entries_before(seat))
        self._save()

    @property
    def entries_to_take_back(self) -> int:
        if not self._match.engine.free_take_backs:
            return int(self.can_undo)
        movers = reversed(self._match.movers)
        return next((count for count, seat in enumerate(movers, 1) if seat in self.people), 0)

    def take_back(self) -> None:
        self._match.take_back(self.entries_to_take_back)
        self._start_afresh(TookBack())

    def jump(self, record: Record, state: S, turns: tuple[int, ...] = ()) -> None:
        self._match.restore(record, state, turns)
        self._start_afresh(Jumped())

    def _make_move(self) -> Task[bool]:
        match, by_hand = self._match, bool(self._intents)
        before, seat = match.state, match.state.seat or 0
        try:
            decision = self._next_decision() if by_hand else (yield from self._decide(seat))
            if isinstance(decision, str):
                move = Move(decision)
            else:
                move = yield from self.chance(before, match.holders[seat], decision, self._luck)
            events = match.play(move.entry, move.note) if move.entry else None
        finally:
            self._move = None
        if events is None:
            self._tell(lambda viewer: Proposed(move) if viewer in (None, seat) else None)
            return True
        self.can_undo = by_hand and match.engine.revocable(move.entry)
        self._save()
        played = Played(seat, move, before, match.state, events, by_hand)
        self._tell(partial(self._as_seen, played))
        return True

    def _next_decision(self) -> Decision:
        intent = self._intents.popleft()
        self._require_turn(intent.seat)
        return intent.decision

    def _require_turn(self, seat: int) -> None:
        if seat != self._match.state.seat:
            self._intents.clear()
            raise IllegalError(_("Wait for your turn"))

    def _entries_before(self, seat: int) -> int:
        return (seat - (self._match.state.seat or 0)) % len(self._match.players)

    def _require_person(self, seat: int) -> None:
        if seat not in self.people:
            raise IllegalError(_("Only a person’s own secrets can be looked at"))

    def _as_seen(self, played: Played[S], viewer: int | None) -> Played[S]:
        """Return a move as one seat may see it or, with no viewer, as the whole room may."""
        after, move = self._seen(played.after, viewer), played.move
        if after is not played.after and viewer != played.seat:
            move = replace(move, entry="", note="")  # The entry itself may hold the secret.
        return replace(played, move=move, before=self._seen(played.before, viewer), after=after)

    def _decide(self, seat: int) -> Task[Decision | Move]:
        if seat in self._seats:
            return self._seats[seat](self._match, self._luck)
        if seat not in self.at_hand:
            return computer(self._match, self._luck)
        if (forced := self._match.engine.forced(self._match.state)) is not None:
            return at_once(forced)
        assert self.stand_in
        return self.stand_in(self._match, self._luck)

    def _seen(self, state: S, seat: int | None = None) -> S:
        if self.open_cards or state.seat is None:
            return state
        alone = self.people if len(self.people) == 1 else ()
        return self._match.engine.view(state, alone if seat is None else (seat,))

    def _start_afresh(self, news: News[S]) -> None:
        self._intents.clear()
        self._move, self.can_undo = None, False
        self._save()
        self._tell(lambda viewer: news)

    def _save(self) -> None:
        for saver in self.savers:
            saver(self._match)

    def _tell(self, news_for: Callable[[int | None], News[S] | None]) -> None:
        """Tell every listener the news for its seat, if there is any. The room's seat is None."""
        self.moves_made += 1
        for viewer, listener in [*((None, each) for each in self.listeners), *self._seat_listeners]:
            if news := news_for(viewer):
                listener(news)

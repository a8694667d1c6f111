"""The rules of StarGame."""

from collections import Counter
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Annotated, Any

from msgspec import Meta, Struct

from game.core import documents
from game.core.errors import IllegalError
from game.core.play.options import Option, numbers
from game.core.records import entries
from game.core.records.entries import Dice
from game.core.records.progress import Progress
from game.core.records.record import Record
from game.core.words import N_, _
from game.games.stargame.boxes import BOXES, DICE, Column, score
from game.games.stargame.progress_units import GAME_AND_TURN, TURN

THROWS = 3
MOST_GAMES = 6


class Options(Struct, frozen=True, omit_defaults=True):
    games: Annotated[
        int, Meta(ge=1, le=MOST_GAMES), Option(N_("How many games?"), numbers(1, MOST_GAMES), repeats=True)
    ] = 1


@dataclass(frozen=True)
class Scored:
    seat: int
    game: int
    box: str
    points: int
    earned_bonus: bool


@dataclass(frozen=True)
class Scorecard:
    """The score sheet, and the dice of the turn in play."""

    columns: tuple[tuple[Column, ...], ...]  # By seat, then by game.
    turns_taken: int = 0
    throws: int = 0
    kept: Dice = ()
    dice: Dice = ()  # Empty while a throw is awaited.

    @property
    def games(self) -> int:
        return len(self.columns[0])

    @property
    def seat(self) -> int | None:
        rounds, seat = divmod(self.turns_taken, len(self.columns))
        return seat if rounds < self.games * len(BOXES) else None

    @property
    def game(self) -> int:
        """Return the game in play, counted from 0 like `turn`. Both keep their last value after the match."""
        return self._round // len(BOXES)

    @property
    def turn(self) -> int:
        return self._round % len(BOXES)

    @property
    def column(self) -> Column:
        """Return the column that is being played."""
        return self.columns[self.seat or 0][self.game]

    @property
    def to_throw(self) -> int:
        """Return how many dice must be thrown now, or 0 while a decision is awaited."""
        return 0 if self.dice else DICE - len(self.kept)

    @cached_property
    def scores(self) -> tuple[int, ...]:
        return tuple(sum(column.total for column in columns) for columns in self.columns)

    @property
    def winners(self) -> tuple[int, ...]:
        scores = self.scores if self.seat is None else ()
        return tuple(seat for seat, total in enumerate(scores) if total == max(scores))

    @property
    def progress(self) -> Progress:
        if self.games == 1:
            return TURN.at(number=self.turn + 1, last=len(BOXES))
        return GAME_AND_TURN.at(number=self.turn + 1, last=len(BOXES), game=self.game + 1, games=self.games)

    def details(self) -> dict[str, Any]:
        return {}

    def apply(self, entry: str) -> "tuple[Scorecard, list[Scored]]":
        verb, words = entries.read(entry, ("roll", "keep", "score"))
        if verb == "roll":
            return self._roll(entries.faces(words)), []
        if self.to_throw:
            raise IllegalError(_("The dice must be thrown first"))
        if verb == "keep":
            return self._keep(entries.faces(words)), []
        return self._score(entries.one_of(words, BOXES))

    @property
    def _round(self) -> int:
        return min(self.turns_taken // len(self.columns), self.games * len(BOXES) - 1)

    def _roll(self, faces: Dice) -> "Scorecard":
        if not self.to_throw:
            raise IllegalError(_("Dice must be kept, or a box filled, before the next throw"))
        entries.check_throw(faces, self.to_throw)
        return replace(self, throws=self.throws + 1, dice=tuple(sorted(self.kept + faces)))

    def _keep(self, faces: Dice) -> "Scorecard":
        if self.throws == THROWS:
            raise IllegalError(_("After the third throw a box must be filled"))
        if not Counter(faces) <= Counter(self.dice):
            raise IllegalError(_("Only dice that are showing can be laid aside"))
        if len(faces) == DICE:
            raise IllegalError(_("With all five dice laid aside there is none to throw"))
        return replace(self, kept=tuple(sorted(faces)), dice=())

    def _score(self, box: str) -> "tuple[Scorecard, list[Scored]]":
        if self.column[box] is not None:
            raise IllegalError(_("The box {box} is already filled", box=repr(box)))
        seat, game, points = self.seat or 0, self.game, score(box, self.dice)
        column = self.column.filled(box, points)
        own = (*self.columns[seat][:game], column, *self.columns[seat][game + 1 :])
        card = Scorecard((*self.columns[:seat], own, *self.columns[seat + 1 :]), self.turns_taken + 1)
        return card, [Scored(seat, game, box, points, column.bonus > self.column.bonus)]


def start(record: Record) -> Scorecard:
    options = documents.convert(record.options, Options, "options")
    return Scorecard(((Column(),) * options.games,) * len(record.players))

"""The computer players. With three across, hard searches to the end of the game, on bit sets of boxes."""

from collections.abc import Iterable, Iterator
from functools import cache, reduce
from operator import or_
from random import Random

from game.core.records.record import Level
from game.core.tasks import Task
from game.games.tic_tac_toe import chains
from game.games.tic_tac_toe.rules import Board, lines

# How often each level notices that it can win, and that it must block.
_NOTICES = {"easy": (0.75, 0.45), "medium": (1.0, 1.0)}
_CHOICES = {"easy": 24, "medium": 8}


def choose(board: Board, level: Level, luck: Random) -> Task[int]:
    if level == "hard":
        return luck.choice((yield from best_boxes(board)))
    mover = board.seat or 0
    for seat, notices in zip((mover, 1 - mover), _NOTICES[level], strict=True):
        if (urgent := board.threats(seat)) and luck.random() < notices:
            return luck.choice(urgent)
    # Among 64 boxes, marks made at random would never meet.
    return luck.choice(chains.promising(board)[: _CHOICES[level]] if board.size > 3 else board.free)


def best_boxes(board: Board) -> Task[list[int]]:
    """Return all the boxes that win soonest, or else draw, or else lose latest.

    Four across is too large to search to the end, so there the result is only a good guess.
    """
    if now := board.threats(board.seat or 0):
        return now
    if board.size > 3:
        return (yield from chains.best_boxes(board))
    search, (mine, theirs), safe = _Search(board.fields), chains.sides(board), board.free
    for moves in range(1, len(board.free) // 2 + 1):
        lasting, winning = [], []
        for box in safe:
            if not (yield from search.wins(theirs, mine | 1 << box, moves)):
                lasting.append(box)
        if len(lasting) <= 1:
            return lasting or safe
        safe = lasting
        for box in safe:
            if (yield from search.loses(theirs, mine | 1 << box, moves)):
                winning.append(box)
        if winning:
            return winning
    return safe


class _Search:
    def __init__(self, fields: int) -> None:
        self._all = (1 << 9 * fields) - 1
        self._completes = _completions(fields)
        # The boxes on most lines first, since they refute most.
        self._order = sorted(range(9 * fields), key=lambda box: -sum(box in line for line in lines(fields)))
        self._threats = {0: 0}
        self._known: dict[tuple[int, int, int], bool] = {}

    def threats(self, side: int) -> int:
        """Return the bits of the boxes, free or not, that would complete a line for `side`."""
        if side not in self._threats:
            last = side.bit_length() - 1
            rest = side ^ 1 << last
            self._threats[side] = reduce(
                or_, (self._completes[last][box] for box in _boxes(rest)), self.threats(rest)
            )
        return self._threats[side]

    def wins(self, mover: int, other: int, moves: int) -> Task[bool]:
        """Whether the player to move can force a line within this many of their own moves."""
        free = self._all & ~(mover | other)
        if self.threats(mover) & free:
            return True
        if moves == 1:
            return False
        if (key := (mover, other, moves)) not in self._known:
            if len(self._known) % 8 == 0:
                yield
            self._known[key] = False
            for box in self._candidates(other, free):
                if (yield from self.loses(other, mover | 1 << box, moves - 1)):
                    self._known[key] = True
                    break
        return self._known[key]

    def loses(self, mover: int, other: int, moves: int) -> Task[bool]:
        """Whether, whatever the player to move does, the other then wins within this many moves."""
        free = self._all & ~(mover | other)
        if not free or self.threats(mover) & free:
            return False
        if moves == 1:
            return (self.threats(other) & free).bit_count() > 1
        for box in self._candidates(other, free):
            if not (yield from self.wins(other, mover | 1 << box, moves)):
                return False
        return True

    def _candidates(self, other: int, free: int) -> Iterable[int]:
        """Return the boxes worth trying: the block if the opponent has a threat, or else all free ones."""
        if forced := self.threats(other) & free:
            return [forced.bit_length() - 1]
        return (box for box in self._order if free >> box & 1)


@cache
def _completions(fields: int) -> list[list[int]]:
    """Return a table that gives, for two boxes in a line, the bit of the third."""
    table = [[0] * (9 * fields) for _ in range(9 * fields)]
    for line in lines(fields):
        for index, box in enumerate(line):
            table[line[index - 1]][line[index - 2]] = table[line[index - 2]][line[index - 1]] = 1 << box
    return table


def _boxes(bits: int) -> Iterator[int]:
    while bits:
        yield bits.bit_length() - 1
        bits ^= 1 << bits.bit_length() - 1

"""The hard computer's play in four across. It looks for chains of threats that each force one reply."""

from functools import cache

from game.core.tasks import Task
from game.games.tic_tac_toe.rules import Board, lines

_FIELDS = 4
_POSITIONS_PER_MOVE = 24_000  # The most positions searched for one move, which keeps a move within a second.
_POSITIONS_PER_SEARCH = 2_500
# What a line adds to the worth of its boxes, by how many marks one player has in it. A threat that leads
# nowhere wastes a line, so two own marks add nothing.
_OWN, _OTHERS = (1, 4, 0, 0), (1, 3, 12, 0)


def promising(board: Board) -> list[int]:
    """Return the free boxes, starting with those that best build own lines and spoil the opponent's."""
    mine, theirs = sides(board)
    worth = dict.fromkeys(board.boxes, 0)
    for line, mask in zip(lines(_FIELDS), _masks(), strict=True):
        own, others = (mine & mask).bit_count(), (theirs & mask).bit_count()
        gain = 0 if own and others else _OTHERS[others] if others else _OWN[own]
        for box in line:
            worth[box] += gain
    return sorted(board.free, key=lambda box: -worth[box])


def best_boxes(board: Board) -> Task[list[int]]:
    """Return the needed blocks, or else the start of a chain, or else boxes that leave the opponent none."""
    if blocks := board.threats(1 - (board.seat or 0)):
        return blocks
    search, (mine, theirs) = _Search(), sides(board)
    if (start := (yield from search.chain(mine, theirs))) is not None:
        return [start]
    boxes, safe = promising(board), list[int]()
    for box in boxes:
        if search.tried > _POSITIONS_PER_MOVE or len(safe) == 3:
            break
        after = mine | 1 << box
        # A threat only delays the opponent's chain, so search from after their block.
        answer = _threats(after, theirs)
        if (yield from search.chain(theirs | answer, after)) is None:
            if not answer and (yield from search.chain(after, theirs)) is not None:
                return [box]
            safe.append(box)
    return safe[: 2 if len(board.marks) < 6 else 1] or boxes[:1]


def has_a_chain(board: Board, seat: int) -> Task[bool]:
    """Whether this seat would have a winning chain of threats if it were to move."""
    mine, theirs = (_bits(board.own(each)) for each in (seat, 1 - seat))
    return (yield from _Search().chain(mine, theirs)) is not None


def sides(board: Board) -> tuple[int, int]:
    """Return the boxes of the player to move and those of the opponent, as two bit sets."""
    seat = board.seat or 0
    return _bits(board.own(seat)), _bits(board.own(1 - seat))


class _Search:
    def __init__(self) -> None:
        self.tried = 0

    def chain(self, mine: int, theirs: int) -> Task[int | None]:
        """Return the first box of a shortest chain that ends in two threats at once, if one is found."""
        # Maps each position reached to the first box of the chain that led there.
        positions: dict[tuple[int, int], int | None] = {(mine, theirs): None}
        waiting = [(mine, theirs)]
        for own, others in waiting:
            if len(positions) > _POSITIONS_PER_SEARCH:
                break
            self.tried += 1
            if self.tried % 40 == 0:
                yield
            must = _threats(others, own)
            for bit, answers in _forcing(own, others).items() if must.bit_count() < 2 else ():
                if must and bit != must:
                    continue
                start = positions[own, others]
                start = bit.bit_length() - 1 if start is None else start
                if answers.bit_count() > 1:
                    return start
                if (after := (own | bit, others | answers)) not in positions:
                    positions[after] = start
                    waiting.append(after)
        return None


def _forcing(own: int, others: int) -> dict[int, int]:
    """Map the bit of each box that would make a threat to the bits of the boxes that would then win."""
    found: dict[int, int] = {}
    for mask in _masks():
        if not mask & others and (gaps := mask & ~own).bit_count() == 2:
            low = gaps & -gaps
            found[low], found[gaps ^ low] = found.get(low, 0) | gaps ^ low, found.get(gaps ^ low, 0) | low
    return found


def _threats(own: int, others: int) -> int:
    return sum({gaps for mask in _masks() if not mask & others and (gaps := mask & ~own).bit_count() == 1})


@cache
def _masks() -> tuple[int, ...]:
    return tuple(map(_bits, lines(_FIELDS)))


def _bits(boxes: tuple[int, ...]) -> int:
    return sum(1 << box for box in boxes)

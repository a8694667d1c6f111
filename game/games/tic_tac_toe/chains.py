"""Hard's play in four across: it looks for chains of threats, each of which leaves one answer."""

from functools import cache

from game.core.thinking import Thinking
from game.games.tic_tac_toe.rules import Board, lines

_FIELDS = 4
_POSITIONS = 24_000  # For one move, which keeps it within a second.
_POSITIONS_A_SEARCH = 2_500
# What a line with so many marks of one player adds to its boxes. A threat that leads nowhere wastes a line.
_OWN, _OTHERS = (1, 4, 0, 0), (1, 3, 12, 0)


def promising(board: Board) -> list[int]:
    """The free boxes, those that build and spoil most first."""
    mine, theirs = sides(board)
    worth = dict.fromkeys(board.boxes, 0)
    for line, mask in zip(lines(_FIELDS), _masks(), strict=True):
        own, others = (mine & mask).bit_count(), (theirs & mask).bit_count()
        gain = 0 if own and others else _OTHERS[others] if others else _OWN[own]
        for box in line:
            worth[box] += gain
    return sorted(board.free, key=lambda box: -worth[box])


def best_boxes(board: Board) -> Thinking[list[int]]:
    """A block if one is needed, or else the start of a chain, or else what leaves the other player none."""
    if blocks := board.threats(1 - (board.seat or 0)):
        return blocks
    search, (mine, theirs) = _Search(), sides(board)
    if (start := (yield from search.chain(mine, theirs))) is not None:
        return [start]
    boxes, safe = promising(board), list[int]()
    for box in boxes:
        if search.tried > _POSITIONS or len(safe) == 3:
            break
        after = mine | 1 << box
        answer = _threats(after, theirs)  # A threat only puts off the other's chain, so look past its block.
        if (yield from search.chain(theirs | answer, after)) is None:
            if not answer and (yield from search.chain(after, theirs)) is not None:
                return [box]
            safe.append(box)
    return safe[: 2 if len(board.marks) < 6 else 1] or boxes[:1]


def has_a_chain(board: Board, seat: int) -> Thinking[bool]:
    """If it were this seat's turn."""
    mine, theirs = (_bits(board.own(each)) for each in (seat, 1 - seat))
    return (yield from _Search().chain(mine, theirs)) is not None


def sides(board: Board) -> tuple[int, int]:
    """As bit sets of boxes: the mover's, and the other's."""
    seat = board.seat or 0
    return _bits(board.own(seat)), _bits(board.own(1 - seat))


class _Search:
    def __init__(self) -> None:
        self.tried = 0

    def chain(self, mine: int, theirs: int) -> Thinking[int | None]:
        """The first box of a shortest chain that ends in two threats at once, if one is found."""
        positions: dict[tuple[int, int], int | None] = {(mine, theirs): None}  # Each with its chain's start.
        waiting = [(mine, theirs)]
        for own, others in waiting:
            if len(positions) > _POSITIONS_A_SEARCH:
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
    """Each box that would make a threat, with the boxes that would then win."""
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

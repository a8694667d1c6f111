"""The steps of a round, for each number of players."""

from typing import Literal, NamedTuple


class Step(NamedTuple):
    seat: int
    action: Literal["obstacle", "stroke"]


def _in_order(players: int) -> tuple[Step, ...]:
    return tuple(step for seat in range(players) for step in (Step(seat, "stroke"), Step(seat, "obstacle")))


PAPER_ROUND = (Step(0, "obstacle"), Step(1, "stroke"), Step(0, "stroke"), Step(1, "obstacle"))
ROUNDS = {1: (Step(0, "stroke"),), 2: PAPER_ROUND, 3: _in_order(3), 4: _in_order(4)}
USUAL_OBSTACLES = {1: 0, 2: 3, 3: 2, 4: 2}

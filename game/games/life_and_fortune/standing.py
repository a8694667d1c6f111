"""What a star and some points are worth to one player: their chance of taking the set."""

import math
from collections.abc import Mapping

from game.games.life_and_fortune.hands import EIGHT
from game.games.life_and_fortune.rules import Fortune

_POINT_WORTH = (
    1e-4  # The worth of a point in itself, so that points still count once a set is as good as decided.
)
_LAST_GAME_POINTS = 42  # The average that the winner of 9 Cards takes from each opponent.


def set_chance(fortune: Fortune, stars: set[int], points: Mapping[int, float]) -> float:
    """Estimate the mover's chance of taking the set, if 8 or 9 Cards ends with these stars and points."""
    seats, sheet, me = range(fortune.players), fortune.sets[-1], fortune.turn
    more_to_come = fortune.game == EIGHT
    doubt = (14 if more_to_come else 7) * (fortune.players - 1)
    last_winners = list(seats) if more_to_come else [None]
    total = 0.0
    for last in last_winners:
        own_stars = [sheet.stars(seat) + (seat in stars) + (seat == last) for seat in seats]
        lead = _LAST_GAME_POINTS * (fortune.players - 1) * 0.7
        sums = [sheet.sum(seat) + points.get(seat, 0) + lead * (seat == last) for seat in seats]
        total += math.prod(
            own_stars[me] > own_stars[other]
            if sheet.ranking == "stars" and own_stars[me] != own_stars[other]
            else 1 / (1 + math.exp((sums[other] - sums[me]) / doubt))
            for other in seats
            if other != me
        )
    return total / len(last_winners) + _POINT_WORTH * points.get(me, 0)

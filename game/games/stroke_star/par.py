"""Par for a sky: the most flicks that a hard computer needs alone in two runs out of three."""

import statistics
from functools import cache
from random import Random

from game.core import documents
from game.core.records.record import Player
from game.core.tasks import Task
from game.games.stroke_star.solo import solo_host
from game.sky.library.bests import course_hash
from game.sky.model import Sky
from game.storage import files
from game.storage.bundled import ASSETS

PARS = ASSETS / "tables" / "pars.json"
_RUNS = 4  # Few runs are played, because a player is waiting.
_MOST_FLICKS = 40


def par(sky: Sky) -> Task[int | None]:
    return known_par(sky) or (yield from played_par(sky, _RUNS))


def known_par(sky: Sky) -> int | None:
    """Return a bundled sky's par, which was worked out beforehand from more runs, or None."""
    return _known().get(course_hash(sky))


def played_par(sky: Sky, runs: int) -> Task[int | None]:
    """Return the par found by playing solo runs. Only runs that reach the star count; None if none does."""
    flicks = []
    for run in range(runs):
        host = solo_host(sky, Player("", "hard"), Random(run))
        for _ in host.play_out():
            if host.view().round >= _MOST_FLICKS:
                break
            yield
        if host.view().winners:
            flicks.append(host.view().round)
    if len(flicks) < 2:
        return max(flicks, default=None)
    return round(statistics.quantiles(flicks, n=3, method="inclusive")[-1])


@cache
def _known() -> dict[str, int]:
    return documents.convert(files.read(PARS), dict[str, int])

"""Working out, while a move is still being shown, what the first frames of the next turns will need."""

from collections.abc import Sequence
from functools import partial

from game.flicking.lane import runs_from
from game.flicking.pencils import HeldPencil
from game.games.stroke_star.rules import Race
from game.games.stroke_star.view.board.camera import within_reach
from game.games.stroke_star.view.board.resting import route_from
from game.sky.sliding.ground import ground_of
from game.sky_view.dots import AIMING_SIZE, marker_among_lines
from game.sky_view.sheet import Sheet
from game.ui import jobs
from game.ui.theme import SeatStyle


def prepare(sheet: Sheet, race: Race, styles: Sequence[SeatStyle], pencils: Sequence[HeldPencil]) -> None:
    """Have jobs fill the caches for every dot. Those of a dot that has not moved are full already."""
    ground = ground_of(race.sky, race.obstacle_lines)
    for seat in race.racing:
        dot = race.dots[seat]
        jobs.begin(partial(marker_among_lines, sheet, ground, dot, styles[seat], 1))
        jobs.begin(partial(marker_among_lines, sheet, ground, dot, styles[seat], AIMING_SIZE))
        jobs.begin(partial(within_reach, ground, dot, pencils[seat].pencil.reach))
        jobs.begin(partial(runs_from, ground, dot))
        jobs.begin(partial(route_from, race.sky, dot))

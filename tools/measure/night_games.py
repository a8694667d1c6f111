"""Real games, played by computers, and timed as if people had played them."""

from collections.abc import Iterator
from dataclasses import dataclass
from random import Random
from typing import Any, NamedTuple

from game.catalog import GAMES
from game.core.play.match import Match
from game.core.records.record import Record
from game.core.tasks import finish
from game.games.shooting_stars.rules import Heat
from game.night import cups
from tools.drive.computers import quick_entry

COUNTDOWN, AFTER_A_HEAT = 3.0, 1.3 + cups.INTERVAL_SECONDS  # The game's own figures, in seconds.
# For each kind of log entry: the seconds that its player takes, and the seconds for which it is then shown.
SECONDS = {
    "stroke": (5.0, 2.0),
    "obstacle": (6.0, 1.0),
    "pass": (0.0, 0.0),  # An obstacle or an answer that nobody claims takes no click.
    "roll": (1.5, 2.0),
    "fleet": (30.0, 3.0),
}
OTHER_MOVE = (3.0, 1.0)  # Keeping dice, writing a score, firing a shot.


class Spell(NamedTuple):
    """A stretch of time in which a seat is acting."""

    seat: int
    turn: int  # How many turns the seat had had, which tells whose it is in a team.
    start: float
    end: float


@dataclass(frozen=True)
class Timed:
    seconds: float
    spells: list[Spell]
    places: tuple[int, ...]


def timed(record: Record, luck: Random) -> Timed:
    """Play a game or a heat from its first record, and return who was acting when."""
    game = GAMES[record.game]
    match = game.match(record)
    if game.real_time:
        finish(game.host(match, luck).play_out())
        return _timed_heat(match.state)
    now, spells = 0.0, []
    for seat, turn, (acting, shown) in _moves(match, luck):
        if acting:
            spells.append(Spell(seat, turn, now, now + acting))
        now += acting + shown
    return Timed(now, spells, match.places)


def _timed_heat(heat: Heat) -> Timed:
    """A racer is acting from "Go" until they are home, or the heat is over."""
    arrivals = dict(zip(heat.home, heat.arrivals, strict=True))
    end = max(heat.arrivals) if len(arrivals) == len(heat.seats) else heat.deadline
    spells = [Spell(seat, 0, COUNTDOWN, COUNTDOWN + arrivals.get(seat, end) / 1000) for seat in heat.seats]
    return Timed(COUNTDOWN + end / 1000 + AFTER_A_HEAT, spells, heat.places)


def _moves(match: Match[Any], luck: Random) -> Iterator[tuple[int, int, tuple[float, float]]]:
    while (seat := match.state.seat) is not None:
        turn, forced = match.turns[seat], match.engine.forced(match.state)
        entry = "resign" if match.engine.hopeless(match.state) else quick_entry(match, luck)
        match.play(entry)
        acting, shown = SECONDS.get(entry.split()[0], OTHER_MOVE)
        yield seat, turn, (0 if forced else acting, shown)

"""A cup: several heats on different skies, with points for each. Every heat's record holds the cup so far."""

from collections.abc import Iterable, Sequence
from itertools import cycle, islice
from random import Random

import msgspec
from msgspec.structs import replace

from game.core.plane import clamp
from game.core.play.match import Match
from game.core.records.record import Cup, HeatResult, Player, Record, Series, sheltered_seats
from game.games.shooting_stars.options import Options
from game.games.shooting_stars.rules import Heat
from game.sky.field import dot_further_along, with_dots_for
from game.sky.model import Sky, read_sky

HEATS = 5
HOME_POINTS = 2  # For getting home at all.
WINNER_POINTS = 1  # For getting home first. Besides these, each rival beaten is worth one point.
LEADER_DELAY = 1000  # How much later the cup's leader starts, in milliseconds.
# A pencil takes about as long to sharpen as a stroke takes to aim, so haste gains nothing over care.
SHARPENING = 3000
_DRYING = {2: 6000, 3: 5500, 4: 5000, 5: 4500, 6: 4000, 7: 3700, 8: 3500}  # By the size of the field.
# A child's dot starts this share of the way along, and each heat's outcome moves it.
_HEAD_START, _MOST_HEAD_START = 0.44, 0.7
_AFTER_A_WIN, _AFTER_A_LOW_PLACE, _AFTER_STAYING_OUT = -0.08, 0.03, 0.08


def first_heat(players: Sequence[Player], luck: Random, skies: Iterable[Sky], heats: int = HEATS) -> Record:
    """Return the first heat of a cup on the first of these skies, which repeat if there are too few."""
    first, *later = islice(cycle(skies), heats)
    cup = Cup(skies=tuple(sky.document() for sky in later))
    return _heat(tuple(players), first, Series(heats), cup, luck)


def next_heat(match: Match[Heat]) -> Record | None:
    """Return the heat that follows a finished one, or None if the cup is over."""
    record = match.record
    if is_last(record) or not record.cup:
        return None
    sky, *later = record.cup.skies
    series = Series(match.series.best_of, match.series.number + 1)
    # The luck comes from the log, so that asking twice gives the same heat.
    cup, luck = Cup(results(match), tuple(later)), Random("".join(record.log))
    following = _heat(record.players, read_sky(sky, "cup.skies"), series, cup, luck)
    return replace(following, counted=record.counted)


def is_last(record: Record) -> bool:
    return not (record.cup and record.cup.skies)


def counts_double(record: Record) -> bool:
    return is_last(record) and bool(record.cup and record.cup.results)


def points(heat: Heat, *, double: bool = False) -> tuple[int, ...]:
    """Return what each seat earns if the heat ends as it stands."""
    earned = (
        sum(other > place for other in heat.places)
        + HOME_POINTS * (seat in heat.home)
        + WINNER_POINTS * (seat in heat.home[:1])
        for seat, place in enumerate(heat.places)
    )
    return tuple(2 * each if double else each for each in earned)


def results(match: Match[Heat]) -> tuple[HeatResult, ...]:
    """Return the result of each finished heat of the cup, this one included if it is over."""
    return _results(match.state, match.record)


def winners(heat: Heat, record: Record) -> tuple[int, ...]:
    """Return the seats that have won the cup. There are none until its last heat is over."""
    if not (heat.over and record.cup and is_last(record)):
        return ()
    places = standings(_results(heat, record), len(record.players))
    return tuple(seat for seat in heat.seats if places[seat] == 1 < max(places))


def _results(heat: Heat, record: Record) -> tuple[HeatResult, ...]:
    earlier = record.cup.results if record.cup else ()
    if not heat.over:
        return earlier
    home = tuple(seat in heat.home for seat in heat.seats)
    return (*earlier, HeatResult(heat.places, points(heat, double=counts_double(record)), home))


def totals(finished: Sequence[HeatResult], seats: int) -> tuple[int, ...]:
    return tuple(sum(result.points[seat] for result in finished) for seat in range(seats))


def standings(finished: Sequence[HeatResult], seats: int) -> tuple[int, ...]:
    """Return each seat's place in the cup, from 1. The latest heat decides between equal points."""
    ranks = [
        (total, -finished[-1].places[seat] if finished else 0)
        for seat, total in enumerate(totals(finished, seats))
    ]
    return tuple(1 + sum(other > rank for other in ranks) for rank in ranks)


def head_start(finished: Sequence[HeatResult], seat: int) -> float:
    """Return the share of the way that a child is spared: less after a win, and more after a poor heat."""
    share = _HEAD_START
    for result in finished:
        if not result.home[seat]:
            share += _AFTER_STAYING_OUT
        elif result.places[seat] == 1:
            share += _AFTER_A_WIN
        elif result.places[seat] > len(result.places) / 2:
            share += _AFTER_A_LOW_PLACE
    return clamp(share, 0, _MOST_HEAD_START)


def ready(record: Record) -> Record:
    """Return a single heat's record with a dot for each player."""
    sky = with_dots_for(read_sky(record.sky, "sky"), len(record.players))
    return replace(record, format=Record.FORMAT, sky=sky.document())


def _heat(players: tuple[Player, ...], sky: Sky, series: Series, cup: Cup, luck: Random) -> Record:
    count, children = len(players), tuple(sheltered_seats(players))
    sky = replace(sky, starts=tuple(luck.sample(with_dots_for(sky, count).starts, count)))
    # A head start needs somebody to be ahead of.
    for seat in children if len(children) < count else ():
        dot = dot_further_along(sky, seat, head_start(cup.results, seat))
        sky = replace(sky, starts=(*sky.starts[:seat], dot, *sky.starts[seat + 1 :]))
    options = Options(SHARPENING, _DRYING[count], children, _delays(players, cup.results))
    chosen = msgspec.json.decode(msgspec.json.encode(options))
    return Record(Record.FORMAT, "shooting-stars", players, (), chosen, series, sky=sky.document(), cup=cup)


def _delays(players: Sequence[Player], finished: Sequence[HeatResult]) -> tuple[int, ...]:
    """Return the delays that hold back whoever leads the cup. A child is never kept waiting."""
    sums = totals(finished, len(players))
    late = [
        total == max(sums) > min(sums) and not each.helped for total, each in zip(sums, players, strict=True)
    ]
    return tuple(LEADER_DELAY if leads else 0 for leads in late) if any(late) else ()

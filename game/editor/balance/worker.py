"""The balance worker: Medium computers play a sky over and over."""

from collections.abc import Iterator, Sequence
from random import Random

import msgspec
import numpy as np
import shapely
from msgspec.structs import replace

from game.core.play import moves
from game.core.play.host import Host
from game.core.play.match import Match
from game.core.records.record import Player
from game.core.tasks import finish
from game.editor.balance.tally import GAMES, Sample
from game.flicking.stroke import Cut
from game.games.stroke_star.engine import ENGINE
from game.games.stroke_star.records import race_record
from game.sky.model import Sky

MEDIUM = Player("Medium", "medium")


def play(sky: Sky, players: Sequence[Player], luck: Random, *, swapped: bool, first_dot: int = 0) -> Sample:
    dots = sky.starts[: len(players)]
    sky = replace(sky, starts=dots[first_dot:] + dots[:first_dot]) if first_dot else sky
    record = race_record(sky, players, {"swap_dots": swapped})
    match, events = Match(ENGINE, record), list[object]()
    host = Host(match, luck)
    host.listeners.append(lambda news: events.extend(news.events if isinstance(news, moves.Played) else ()))
    finish(host.play_out())
    cuts = [event for event in events if isinstance(event, Cut)]
    race = match.state
    strokes = [line for path in race.paths for line in path.strokes] + [
        line for cut in cuts for line in cut.lost
    ]
    trodden = shapely.get_coordinates(shapely.MultiLineString(strokes).simplify(0.5).segmentize(2))
    winner = race.winners[0] if match.over else None
    return Sample(swapped, winner, race.round, len(cuts), np.round(trodden, 1).tolist(), first_dot)


def samples(sky_json: bytes, players: int) -> Iterator[Sample]:
    """Yield the games of a balance test, in which each seat takes each dot equally often."""
    sky = msgspec.json.decode(sky_json, type=Sky)
    for number in range(GAMES):
        first_dot = number // 2 % players if players > 2 else 0
        yield play(sky, [MEDIUM] * players, Random(number), swapped=number % 2 == 1, first_dot=first_dot)

"""The balance worker: reads a sky on stdin, and prints a line of JSON for each game played on it."""

import sys
from collections.abc import Sequence
from random import Random

import msgspec
import numpy as np
import shapely

from game.core import moves
from game.core.host import Host
from game.core.match import Match
from game.core.record import Player, Record
from game.core.thinking import finish
from game.editor.tally import GAMES, Played
from game.games.stroke_star.engine import ENGINE
from game.games.stroke_star.rules import Cut
from game.sky.model import Sky

MEDIUM = Player("Medium", "medium")


def play(sky: Sky, players: Sequence[Player], luck: Random, *, swapped: bool) -> Played:
    record = Record(
        Record.FORMAT, "stroke-star", tuple(players), (), {"swap_dots": swapped}, sky=sky.document()
    )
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
    return Played(swapped, winner, race.round, len(cuts), np.round(trodden, 1).tolist())


def main() -> None:
    sky = msgspec.json.decode(sys.stdin.buffer.read(), type=Sky)
    for number in range(GAMES):
        played = play(sky, (MEDIUM, MEDIUM), Random(number), swapped=number % 2 == 1)
        print(msgspec.json.encode(played).decode(), flush=True)


if __name__ == "__main__":
    main()

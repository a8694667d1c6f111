"""Skies and races for tests. The plain sky is an open sheet with its dots at (30, 80) and (30, 130)."""

from dataclasses import replace

from game.core.play.match import Match
from game.core.records.record import Player, Record
from game.flicking.paths import Path
from game.games.stroke_star.engine import ENGINE
from game.games.stroke_star.events import Obstacle
from tools.drive.computers import next_entry

PEOPLE = (Player("A"), Player("B"))
FOUR_DOTS = [[30, 60], [30, 90], [30, 120], [30, 150]]


def box(left, top, right, bottom):
    return [[left, top], [right, top], [right, bottom], [left, bottom]]


def sky(**changes):
    return {
        "format": 1,
        "name": "Open Sheet",
        "outline": box(10, 10, 287, 200),
        "starts": [[30, 80], [30, 130]],
        "star": {"at": [265, 105]},
        **changes,
    }


def race(*log, options=None, **changes):
    return Match(ENGINE, Record(1, "stroke-star", PEOPLE, log, options or {}, sky=sky(**changes))).state


def record_for(players, *log, options=None, **changes):
    """In format 2, on the plain sky with four dots."""
    document = sky(format=2, starts=FOUR_DOTS) | changes
    return Record(2, "stroke-star", tuple(map(Player, "ABCD"[:players])), log, options or {}, sky=document)


def race_for(players, *log, **more):
    return Match(ENGINE, record_for(players, *log, **more)).state


def with_dots(state, first, second):
    return replace(state, paths=(Path(first), Path(second)))


def with_obstacles(state, *lines):
    """As if Player 1 had drawn them, wherever they are."""
    return replace(state, obstacles=tuple(Obstacle(0, line) for line in lines))


def bots(*levels):
    return tuple(Player(level, level) for level in levels)


def played_out(document, players, luck):
    match = Match(ENGINE, ENGINE.ready(Record(1, "stroke-star", players, (), sky=document)))
    while not match.over and not ENGINE.hopeless(match.state):
        match.play(next_entry(match, luck))
    return match

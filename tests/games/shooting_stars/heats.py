"""Small heats to start tests from."""

from game.core.play.match import Match
from game.core.records.record import Player, Record
from game.games.shooting_stars.engine import ENGINE
from tests.support.records import OPEN_SHEET

SHEET = OPEN_SHEET | {"format": 2, "starts": [[30, 60], [30, 90], [30, 120], [30, 150]]}
SHEET["star"] = {"at": [265, 105], "radius": 5}


def match(*log, levels=(None, None), sky=SHEET, **options):
    players = tuple(Player(name, level) for name, level in zip("ABCDEFGH", levels, strict=False))
    return Match(ENGINE, Record(2, "shooting-stars", players, log, options, sky=sky))


def heat(*log, seats=2, **more):
    return match(*log, levels=(None,) * seats, **more).state

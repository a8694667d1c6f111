"""One pencil alone on a sky."""

from random import Random

from msgspec.structs import replace

from game.core.play.host import Host
from game.core.play.match import Match
from game.core.records.record import Player
from game.games.stroke_star.engine import ENGINE
from game.games.stroke_star.records import race_record
from game.games.stroke_star.rules import Race
from game.sky.model import Sky


def solo_host(sky: Sky, player: Player, luck: Random, *, dot: int = 0) -> Host[Race]:
    sky = replace(sky, starts=(*sky.starts[dot:], *sky.starts[:dot]))
    return Host(Match(ENGINE, race_record(sky, [player])), luck)


def flicks_made(race: Race) -> int:
    """Return the number of flicks made in a solo run, including those that got nowhere."""
    return race.round - (not race.outcome)

"""One pencil alone on a sky. The rules are the race's, with a rival who never moves."""

from collections.abc import Sequence
from dataclasses import replace
from random import Random

from game.core.host import Host
from game.core.match import Match
from game.core.moves import Intent
from game.core.record import Player, Record, default_name
from game.core.thinking import Thinking, at_once
from game.games.stroke_star.engine import ENGINE
from game.games.stroke_star.rules import Race
from game.sky.model import Sky

_ALONE = replace(ENGINE, forced=lambda race: "pass" if race.step.action == "obstacle" else None)


def soloist(players: Sequence[Player]) -> Player:
    """Who of a lineup goes alone: its first person."""
    return next((player for player in players if not player.bot), Player(default_name(0, None)))


def solo_host(sky: Sky, player: Player, luck: Random, *, dot_b: bool = False) -> Host[Race]:
    record = Record(
        Record.FORMAT, "stroke-star", (player, Player("")), (), {"swap_dots": dot_b}, sky=sky.document()
    )
    return Host(Match(_ALONE, record), luck, {1: _stand_still})


def flicks_made(race: Race) -> int:
    """Whether or not they got anywhere."""
    return race.round - (not race.outcome)


def _stand_still(match: Match[Race], luck: Random) -> Thinking[Intent]:
    return at_once("pass" if match.state.step.action == "obstacle" else "stroke")

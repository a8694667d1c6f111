"""The computer player. It chooses an aim as a person does; the flick's luck is not its to choose."""

from collections.abc import Sequence
from dataclasses import replace
from random import Random

from game.core.records.record import Level, Player
from game.core.tasks import Task
from game.flicking.aim.choosing import choose_aim
from game.flicking.aim.map_choice import way_map_for
from game.flicking.pencils import TIMING, Aim, HeldPencil
from game.games.stroke_star.bot.blocking import choose_obstacle
from game.games.stroke_star.rules import Race


def decide(race: Race, players: Sequence[Player], luck: Random) -> Task[Aim | str]:
    """Return an aim, or the entry for an obstacle step. People are assumed to flick as a medium bot does."""
    hands = [replace(HeldPencil.of(player), timing=TIMING[player.bot or "medium"]) for player in players]
    return decide_as(players[race.step.seat].bot or "medium", race, hands, luck)


def decide_as(level: Level, race: Race, hands: Sequence[HeldPencil], luck: Random) -> Task[Aim | str]:
    way_map = yield from way_map_for(race.position, hands[race.step.seat])
    if race.step.action == "stroke":
        return (yield from choose_aim(race.position, way_map, hands, level, luck))
    return (yield from choose_obstacle(race, way_map, hands, level, luck))

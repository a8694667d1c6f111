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


def decide(race: Race, players: Sequence[Player], whim: Random) -> Task[Aim | str]:
    """An aim to flick with, or the entry for an obstacle step. People are taken to flick as medium does."""
    hands = [replace(HeldPencil.of(player), timing=TIMING[player.bot or "medium"]) for player in players]
    return decide_as(players[race.step.seat].bot or "medium", race, hands, whim)


def decide_as(level: Level, race: Race, hands: Sequence[HeldPencil], whim: Random) -> Task[Aim | str]:
    way_map = yield from way_map_for(race.position, hands[race.step.seat])
    if race.step.action == "stroke":
        return (yield from choose_aim(race.position, way_map, hands, level, whim))
    return (yield from choose_obstacle(race, way_map, hands, level, whim))

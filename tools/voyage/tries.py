"""A computer that plays a stop of the Voyage in the player's seat, with the real physics."""

import math
from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from random import Random
from typing import Literal, NamedTuple

import msgspec

from game.core.errors import IllegalError
from game.core.plane import bearing, clamp
from game.core.play.match import Match
from game.core.records.record import Level, Player
from game.core.tasks import finish
from game.flicking.aim.choosing import SIGHTS
from game.flicking.aim.fan import best_of, fan_from
from game.flicking.aim.way_map import way_map_of
from game.flicking.pencils import PENCILS, Aim, HeldPencil
from game.games.stroke_star import bot, entries
from game.games.stroke_star.bot.blocking import best_hurdle
from game.games.stroke_star.rules import Race
from game.sky.library.books import Page
from game.sky.model import Star
from game.sky.things.kinds import DUST_RADIUS, Key
from game.voyage import stops
from game.voyage.stops import Medal
from tools.measure.races.skill import without

MOST_FLICKS = 24
_TRAVELLER = Player("Traveller")


class Try(NamedTuple):
    match: Match[Race]
    medals: Collection[Medal]
    steps: list[str]  # The log, with each of the pilot's strokes given as its aim.

    @property
    def flicks(self) -> int:
        return self.match.state.round if "star" in self.medals else MOST_FLICKS


@dataclass(frozen=True)
class Pilot:
    level: Level | Literal["straight"]
    timing: float = 0.04
    blind_to: tuple[Key, ...] = ()
    gathers: bool = False
    # Whether the pilot allows for its timing error when aiming, but then lets go perfectly.
    flawless: bool = False

    def play(self, page: Page, luck: Random) -> Try:
        host, steps = stops.host_for(page, stops.opening(page, _TRAVELLER), luck), list[str]()
        hand = HeldPencil(PENCILS["HB"], timing=self.timing)
        for _ in range(MOST_FLICKS * (1 if page.par else 4)):
            logged = len(host.match.record.log)
            finish(host.play_out())
            steps += host.match.record.log[logged:]
            if stops.is_over(page, host.match):
                break
            intent = self._decide(
                page, host.view(), [hand, *map(HeldPencil.of, host.match.players[1:])], luck
            )
            if isinstance(intent, Aim):
                aim = Aim(round(intent.angle, 4), round(intent.pressure, 3), 0)
                steps.append(f"flick {aim.angle} {aim.pressure}")
                host.play(aim if self.flawless else hand.released(intent, luck))
            else:
                steps.append(intent)
                host.play(intent)
            if stops.is_over(page, host.match):
                break
        return Try(host.match, stops.earned(page, host.match), steps)

    def _decide(self, page: Page, race: Race, hands: Sequence[HeldPencil], luck: Random) -> Aim | str:
        sky, dot = without(race.sky, self.blind_to), race.dots[0]
        if self.level == "straight":
            aim = Aim(bearing(dot, sky.star.at), clamp(math.dist(dot, sky.star.at) / 50))
            return aim if race.step.action == "stroke" else "pass"
        if self.gathers and race.stardust:
            sky = msgspec.structs.replace(sky, star=Star(race.stardust[0], DUST_RADIUS - 0.3), stardust=())
        seen = replace(race, sky=sky)
        if page.task and self.level == "hard":
            decision = _answer(seen, hands)
        else:
            decision = finish(bot.decide_as(self.level, seen, hands, luck))
        return decision if isinstance(decision, Aim) else _if_legal(race, decision)


def _answer(race: Race, hands: Sequence[HeldPencil]) -> Aim | str:
    """Return the move that a hard computer makes when it knows the page's task."""
    way_map = finish(way_map_of(race.sky, race.obstacle_lines))
    if race.step.action == "obstacle":
        line = finish(best_hurdle(race, way_map, hands))
        return entries.write("obstacle", line) if line else "pass"
    fan = finish(fan_from(way_map, race.dots[0], hands[0], SIGHTS["hard"]))
    return fan.aim(best_of(fan.expected((fan.setbacks(race.paths[1]) > 0) + fan.progress / 1000)))


def _if_legal(race: Race, entry: str) -> str:
    """Return the entry, or "pass" if it is illegal. A pilot blind to wormholes may put an obstacle on one."""
    try:
        race.apply(entry)
    except IllegalError:
        return "pass"
    return entry

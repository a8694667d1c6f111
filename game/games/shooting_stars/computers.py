"""The computer players. They look, aim and let go as people do, and each step takes them time."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from random import Random

from game.core.plane import clamp
from game.core.records.record import Level, Player
from game.core.tasks import Task
from game.flicking.aim.choosing import choose_aim
from game.flicking.aim.fan import Sight, best_of, fan_from
from game.flicking.aim.map_choice import way_map_for
from game.flicking.aim.stakes import worth_of
from game.flicking.aim.way_map import WayMap
from game.flicking.pencils import Aim, HeldPencil
from game.flicking.position import Position
from game.games.shooting_stars.chance import hand_of
from game.games.shooting_stars.rules import Heat

_UNEVENNESS = 0.18  # The spread of the logarithm of a thinking time.
_OFF_THE_MARK, _HESITATION = (0.15, 1.3), 0.12  # Both are shares of the aiming time.
_KEEN_SIGHT = Sight(180, 3.0)
_SPITE = 0.8  # The weight that hard gives to a rival's loss in a duel. It is shared among a larger field.
_FREE_FLICK = 20.0  # What needing no sharpening adds to stardust's usual worth, in millimetres of the way.


@dataclass(frozen=True)
class Computer:
    """How quickly and how well a computer plays. Times are in milliseconds."""

    thinking: int  # The usual time from one flick to the next.
    aiming: int  # The usual time from a last look at the paper to the flick.
    wobble: float  # The usual error of its aim, in degrees. Its pressure errs by as many hundredths.
    tactics: Level = "medium"

    def thinking_time(self, luck: Random) -> int:
        return round(self.thinking * luck.lognormvariate(0, _UNEVENNESS))

    def aiming_time(self, luck: Random) -> int:
        return round(self.aiming * luck.lognormvariate(0, _UNEVENNESS))

    def starting_time(self, luck: Random) -> int:
        """Return the time from "Go" to its first flick. It varies, or a field would flick in unison."""
        return round(self.aiming * luck.uniform(*_OFF_THE_MARK))

    def hesitation(self, luck: Random) -> int:
        """Return how long a sharp pencil waits, even when its aim is settled."""
        return round(self.aiming * _HESITATION * luck.expovariate(1))

    def aim(self, position: Position, hand: HeldPencil, luck: Random) -> Task[Aim]:
        way_map = yield from way_map_for(position, hand)
        if self.tactics == "hard":
            aim = yield from _keen_aim(position, way_map, hand, luck)
        else:
            aim = yield from choose_aim(position, way_map, [hand] * len(position.paths), self.tactics, luck)
        angle = aim.angle + math.radians(luck.gauss(0, self.wobble))
        return Aim(angle, clamp(aim.pressure + luck.gauss(0, self.wobble / 100)))


def _keen_aim(position: Position, way_map: WayMap, hand: HeldPencil, luck: Random) -> Task[Aim]:
    """Return the best aim among finely spread ones, with stardust prized for the flick that it earns.

    Looking a stroke ahead, as hard does in a race with turns, would take seven computers too long.
    """
    fan = yield from fan_from(way_map, position.dot, hand, _KEEN_SIGHT)
    if fan.wedged:
        return fan.way_out(luck)
    worth = worth_of(fan, position, way_map, _SPITE / max(len(position.rivals), 1))
    yield
    return fan.aim(best_of(fan.prospects(worth + _FREE_FLICK * fan.gathers(position.stardust).clip(max=1))))


COMPUTERS: dict[Level, Computer] = {
    "easy": Computer(thinking=3300, aiming=1300, wobble=5, tactics="easy"),
    "medium": Computer(thinking=2500, aiming=1000, wobble=3),
    "hard": Computer(thinking=2000, aiming=700, wobble=1, tactics="hard"),
}


def computer_for(player: Player) -> Computer:
    return COMPUTERS[player.bot or "medium"]


def decide(heat: Heat, players: Sequence[Player], luck: Random) -> Task[Aim]:
    """Return an aim for the pencil that is sharp soonest. This serves a host that has no clock."""
    seat = heat.seat or 0
    position = heat.position(seat, max(heat.time, heat.ready_at(seat)))
    return computer_for(players[seat]).aim(position, hand_of(players[seat]), luck)

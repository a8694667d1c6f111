"""The computer players. They look, aim and let go as people do, and each step takes them time."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from random import Random

from game.core.plane import clamp
from game.core.records.record import Level, Player
from game.core.tasks import Task
from game.flicking.aim.choosing import choose_aim
from game.flicking.aim.map_choice import way_map_for
from game.flicking.pencils import Aim, HeldPencil
from game.flicking.position import Position
from game.games.shooting_stars.chance import hand_of
from game.games.shooting_stars.rules import Heat

_UNEVENNESS = 0.18  # The spread of the logarithm of a thinking time.


@dataclass(frozen=True)
class Computer:
    """How quickly and how well a computer plays. Times are in milliseconds."""

    thinking: int  # The usual time from one flick to the next.
    aiming: int  # The usual time from a last look at the paper to the flick.
    wobble: float  # The usual error of its aim, in degrees. Its pressure errs by as many hundredths.
    gentle: bool = False  # Whether it makes short, safe strokes and pays no heed to its rivals.

    def thinking_time(self, luck: Random) -> int:
        return round(self.thinking * luck.lognormvariate(0, _UNEVENNESS))

    def aiming_time(self, luck: Random) -> int:
        return round(self.aiming * luck.lognormvariate(0, _UNEVENNESS))

    def aim(self, position: Position, hand: HeldPencil, luck: Random) -> Task[Aim]:
        way_map = yield from way_map_for(position, hand)
        # The hard tactician's second look would take seven computers longer than they have.
        tactics: Level = "easy" if self.gentle else "medium"
        aim = yield from choose_aim(position, way_map, [hand] * len(position.paths), tactics, luck)
        angle = aim.angle + math.radians(luck.gauss(0, self.wobble))
        return Aim(angle, clamp(aim.pressure + luck.gauss(0, self.wobble / 100)))


COMPUTERS: dict[Level, Computer] = {
    "easy": Computer(thinking=3100, aiming=1300, wobble=5, gentle=True),
    "medium": Computer(thinking=2500, aiming=1000, wobble=3),
    "hard": Computer(thinking=2000, aiming=700, wobble=1),
}


def computer_for(player: Player) -> Computer:
    return COMPUTERS[player.bot or "medium"]


def decide(heat: Heat, players: Sequence[Player], luck: Random) -> Task[Aim]:
    """Return an aim for the pencil that is sharp soonest. This serves a host that has no clock."""
    seat = heat.seat or 0
    position = heat.position(seat, max(heat.time, heat.ready_at(seat)))
    return computer_for(players[seat]).aim(position, hand_of(players[seat]), luck)

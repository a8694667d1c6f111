"""Hard's second look at its best aims: the stroke that each sets up, and the answers that it invites."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from game.core.plane import Line, Point
from game.core.tasks import Task
from game.flicking.aim.fan import Choice, Fan, Sight, best_of, fan_from
from game.flicking.pencils import HeldPencil
from game.games.stroke_star.rules import Race
from game.sky.geometry.terrain import Floats

_AIMS = 12
_GLANCE = Sight(72, 4.0)
_HOPELESS = 40.0  # An aim this much poorer than the best gets no second look.
_FOLLOW_UP = 0.5  # What the next stroke counts for, since much may happen before it.
_ANSWER, _ANSWER_IN_A_PACK = 0.9, 0.4


class Foresight:
    def __init__(self, race: Race, fan: Fan, hands: Sequence[HeldPencil]) -> None:
        self._race, self._fan, self._hands, self._seat = race, fan, hands, race.step.seat
        self._fans: dict[tuple[int, Point], Fan] = {}

    def best(self, prospects: Floats) -> Task[Choice]:
        choices, values = _spread_out(prospects), []
        for choice in choices:
            if self._fan.wins[choice]:
                return choices[0]  # The star is in reach, and its chances are in the prospects already.
            legs = self._fan.legs(choice) if self._fan.counts[choice] else ()
            values.append(prospects[choice] + (yield from self._outlook(self._after(legs))))
        return choices[int(np.argmax(values))]

    def _after(self, legs: tuple[Line, ...]) -> Race:
        race, paths = self._race, list(self._race.paths)
        if legs:
            paths[self._seat] = paths[self._seat].extended(*legs)
            for rival in race.rivals(self._seat) if race.cutting else ():
                paths[rival] = paths[rival].cut_by(*legs)[0]
        return replace(race, paths=tuple(paths))

    def _outlook(self, race: Race) -> Task[float]:
        rivals, own = race.rivals(self._seat), (yield from self._fan_of(race, self._seat))
        outlook = float(own.prospects(own.progress).max()) * (_FOLLOW_UP if rivals else 1)
        for rival in rivals:
            fan = yield from self._fan_of(race, rival)
            answer = fan.prospects(fan.progress + fan.setbacks(race.paths[self._seat]) * race.cutting).max()
            outlook -= answer * (_ANSWER if len(rivals) == 1 else _ANSWER_IN_A_PACK)
            yield
        return outlook

    def _fan_of(self, race: Race, seat: int) -> Task[Fan]:
        if (key := (seat, race.dots[seat])) not in self._fans:
            self._fans[key] = yield from fan_from(self._fan.way_map, key[1], self._hands[seat], _GLANCE)
        return self._fans[key]


def _spread_out(prospects: Floats) -> list[Choice]:
    """The best aims, no two of them nearly the same."""
    left, floor, choices = prospects.copy(), prospects.max() - _HOPELESS, list[Choice]()
    while len(choices) < _AIMS and left.max() > floor:
        choices.append(best_of(left))
        direction, pressure = choices[-1]
        beside = np.arange(direction - 6, direction + 7) % len(left)
        left[beside, max(pressure - 1, 0) : pressure + 2] = -np.inf
    return choices

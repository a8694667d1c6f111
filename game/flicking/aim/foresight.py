"""Hard's second look at its best aims: the stroke that each sets up, and the answers that it invites."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from game.core.plane import Line, Point
from game.core.tasks import Task
from game.flicking.aim.fan import Choice, Fan, Sight, best_of, fan_from
from game.flicking.pencils import HeldPencil
from game.flicking.position import Position
from game.flicking.stroke import paths_after
from game.sky.geometry.terrain import Floats

_AIMS = 12
_GLANCE = Sight(72, 4.0)
_KICKED_AT_A_GLANCE = 50.0  # The most that a glance expects to gain by way of a bumper.
_HOPELESS = 40.0  # An aim this much poorer than the best gets no second look.
_FOLLOW_UP = 0.5  # The weight of the next stroke's worth, which is reduced since much may happen before it.
_ANSWER, _ANSWER_IN_A_PACK = 0.9, 0.4


class Foresight:
    def __init__(self, position: Position, fan: Fan, hands: Sequence[HeldPencil]) -> None:
        self._position, self._fan, self._hands, self._seat = position, fan, hands, position.seat
        self._fans: dict[tuple[int, Point], Fan] = {}

    def best(self, prospects: Floats) -> Task[Choice]:
        choices, values = _spread_out(prospects), []
        for choice in choices:
            if self._fan.wins[choice]:
                return choices[0]  # The star is in reach, and its chances are in the prospects already.
            outlooks = []
            for stroke in self._strokes_of(choice):
                legs = self._fan.legs(stroke) if self._fan.counts[stroke] or self._fan.wins[stroke] else ()
                outlooks.append((yield from self._outlook(self._after(legs))))
            values.append(prospects[choice] + sum(outlooks) / len(outlooks))
        return choices[int(np.argmax(values))]

    def _strokes_of(self, choice: Choice) -> list[Choice]:
        """Return the strokes that stand for an aim. A bumper spreads them, so it then takes two."""
        direction, pressure = choice
        beside = [((direction + side) % len(self._fan.angles), pressure) for side in (-1, 1)]
        return beside if any(self._fan.kicked[each] for each in beside) else [choice]

    def _after(self, legs: tuple[Line, ...]) -> Position:
        return replace(self._position, paths=paths_after(self._position, legs)[0]) if legs else self._position

    def _outlook(self, position: Position) -> Task[float]:
        rivals, own = position.rivals, (yield from self._fan_of(position, self._seat))
        # A glance is too coarse to tell a kick that can be counted on from a fluke.
        progress = np.where(own.kicked, np.minimum(own.progress, _KICKED_AT_A_GLANCE), own.progress)
        outlook = float(own.prospects(progress).max()) * (_FOLLOW_UP if rivals else 1)
        for rival in rivals:
            fan = yield from self._fan_of(position, rival)
            setbacks = fan.setbacks(position.paths[self._seat]) if position.exposed else 0
            answer = fan.prospects(fan.progress + setbacks).max()
            outlook -= answer * (_ANSWER if len(rivals) == 1 else _ANSWER_IN_A_PACK)
            yield
        return outlook

    def _fan_of(self, position: Position, seat: int) -> Task[Fan]:
        if (key := (seat, position.dots[seat])) not in self._fans:
            self._fans[key] = yield from fan_from(self._fan.way_map, key[1], self._hands[seat], _GLANCE)
        return self._fans[key]


def _spread_out(prospects: Floats) -> list[Choice]:
    """Return the best aims, no two of them nearly the same."""
    left, floor, choices = prospects.copy(), prospects.max() - _HOPELESS, list[Choice]()
    while len(choices) < _AIMS and left.max() > floor:
        choices.append(best_of(left))
        direction, pressure = choices[-1]
        beside = np.arange(direction - 6, direction + 7) % len(left)
        left[beside, max(pressure - 1, 0) : pressure + 2] = -np.inf
    return choices

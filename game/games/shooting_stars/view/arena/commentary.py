"""The one sentence above the paper, which says the most important thing that has lately happened."""

from collections.abc import Callable
from enum import IntEnum

from game.core.words import N_, _

_PLACES = N_("1st"), N_("2nd"), N_("3rd"), N_("4th"), N_("5th"), N_("6th"), N_("7th"), N_("8th")
_READING_SECONDS = 1.6  # Only weightier news replaces a sentence sooner than this.
_STALE_SECONDS = 4.0


class Weight(IntEnum):
    MISHAP = 1
    LEAD = 2
    CUT = 3
    NEAR = 4
    HOME = 5
    FINISH = 6


class Commentary:
    """Keeps each sentence up for long enough to be read, however much happens at once."""

    def __init__(self) -> None:
        self._words, self._weight, self._age = "", 0, _STALE_SECONDS
        self._holds: Callable[[], bool] = lambda: True

    @property
    def words(self) -> str:
        """The latest news, or nothing once it is stale or untrue."""
        return self._words if self._age < _STALE_SECONDS and self._holds() else ""

    def say(self, words: str, weight: Weight, holds: Callable[[], bool] = lambda: True) -> None:
        """Offer a sentence. It gives way to any other as soon as `holds` says that it is no longer true."""
        is_due = self._age >= _READING_SECONDS or not self._holds()
        if is_due or weight > self._weight or weight == self._weight >= Weight.HOME:
            self._words, self._weight, self._age, self._holds = words, weight, 0, holds

    def update(self, seconds: float) -> None:
        self._age += seconds


def ordinal(place: int) -> str:
    return str(_PLACES[place - 1])


def arrival(name: str, place: int) -> str:
    if place == 1:
        return _("{name} wins the heat!", name=name)
    return _("{name} is home: {place}", name=name, place=ordinal(place))

"""The one sentence above the paper, which says the most important thing that has lately happened."""

from enum import IntEnum

from game.core.words import N_, _

_PLACES = N_("1st"), N_("2nd"), N_("3rd"), N_("4th"), N_("5th"), N_("6th"), N_("7th"), N_("8th")
_READING_SECONDS = 1.6  # Only weightier news replaces a sentence sooner than this.
_STALE_SECONDS = 4.0


class Weight(IntEnum):
    MISHAP = 1
    CUT = 2
    LEAD = 3
    NEAR = 4
    HOME = 5
    FINISH = 6


class Commentary:
    """Keeps each sentence up for long enough to be read, however much happens at once."""

    def __init__(self) -> None:
        self._words, self._weight, self._age = "", 0, _STALE_SECONDS

    @property
    def words(self) -> str:
        """The latest news, or nothing once it is stale."""
        return self._words if self._age < _STALE_SECONDS else ""

    def say(self, words: str, weight: Weight) -> None:
        if weight > self._weight or weight == Weight.FINISH or self._age >= _READING_SECONDS:
            self._words, self._weight, self._age = words, weight, 0

    def update(self, seconds: float) -> None:
        self._age += seconds


def ordinal(place: int) -> str:
    return str(_PLACES[place - 1])


def arrival(name: str, place: int) -> str:
    if place == 1:
        return _("{name} wins the heat!", name=name)
    return _("{name} is home: {place}", name=name, place=ordinal(place))

"""How far a game has come, in figures that any language can put into words."""

from collections.abc import Mapping
from string import Formatter
from typing import NamedTuple

from game.core.words import Phrase

StoredProgress = dict[str, str | int]
"""A unit's name under "unit", and each of its figures that is not zero."""


class Unit(NamedTuple):
    """A way in which a game counts its progress, such as in rounds."""

    name: str  # Records store it, so it never changes.
    phrase: Phrase

    def at(self, **figures: int) -> "Progress":
        return Progress(self, figures)

    def read(self, stored: StoredProgress) -> "Progress":
        names = (name for _text, name, _spec, _conversion in Formatter().parse(self.phrase.message) if name)
        return Progress(self, {name: stored.get(name, 0) for name in names})


class Progress(NamedTuple):
    """How far a game has come: a unit and its figures."""

    unit: Unit
    figures: Mapping[str, str | int]

    @property
    def words(self) -> str:
        return self.unit.phrase.filled(**self.figures)

    @property
    def english(self) -> str:
        """The progress in English, which a record holds for other programs."""
        words = self.unit.phrase.message.format(**self.figures)
        return words[0].lower() + words[1:]

    @property
    def stored(self) -> StoredProgress:
        return {"unit": self.unit.name} | {name: figure for name, figure in self.figures.items() if figure}

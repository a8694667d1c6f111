"""A game's options, each declared once as a field of the game's options Struct.

The field's type and default validate records and `--option`. An `Option` in its annotation also offers it in
the setup and in game night, and words it for a summary line.
"""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field, replace
from functools import cache
from typing import Any, get_type_hints

from msgspec import Struct
from msgspec.structs import fields

from game.core.records.record import Player
from game.core.words import N_, Phrase, facts


@dataclass(frozen=True, eq=False)
class Option:
    """A choice that is put to the players before a game."""

    label: Phrase | str
    choices: Mapping[Any, Phrase | str | Player]  # What is shown for each value.
    key: str = ""  # `options_of` fills in the field's name.
    default: Any = None  # What a setup begins with. `options_of` fills in the field's default for None.
    note: Phrase | str = ""  # Shown under the label where there is room.
    tips: Mapping[Any, Phrase] = field(default_factory=dict)
    summary: Callable[[Any], str] | None = None  # Words a value whose label would not be clear alone.
    repeats: bool = False  # Whether the value multiplies the length of a game.

    def in_words(self, value: object) -> str:
        return self.summary(value) if self.summary else str(self.choices[value])


@cache
def options_of(declared: type[Struct]) -> tuple[Option, ...]:
    """Return the options that a Struct offers, in the order of its fields."""
    hints = get_type_hints(declared, include_extras=True)
    return tuple(
        replace(option, key=each.name, default=each.default if option.default is None else option.default)
        for each in fields(declared)
        for option in getattr(hints[each.name], "__metadata__", ())
        if isinstance(option, Option)
    )


def summary_line(options: Iterable[Option], chosen: Mapping[str, Any]) -> str:
    """Return a line that names every choice which differs from its default."""
    return facts(*(each.in_words(chosen[each.key]) for each in options if chosen[each.key] != each.default))


def numbers(first: int, last: int) -> dict[Any, Phrase | str]:
    """Return the choices of an option that counts something."""
    return {number: str(number) for number in range(first, last + 1)}


def series_length(choices: Mapping[int, Phrase], default: int = 1) -> Option:
    """Return the option of a series, which is kept beside a record's options and not among them."""
    return Option(N_("Games"), choices, "best_of", default)


BEST_OF_FIVE = series_length(
    {1: N_("One game"), 3: N_("Best of {count}", count=3), 5: N_("Best of {count}", count=5)}
)

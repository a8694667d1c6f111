"""Reading and writing the words of a log entry."""

from collections.abc import Collection, Iterable, Sequence

from game.core.errors import IllegalError, MalformedError
from game.core.words import _, ngettext

Dice = tuple[int, ...]


def write(verb: str, *words: object) -> str:
    return " ".join([verb, *map(str, words)])


def read(entry: str, verbs: Collection[str]) -> tuple[str, list[str]]:
    """Return an entry's verb and the words after it, in lower case."""
    verb, *words = entry.lower().split() or [""]
    return one_of([verb], verbs), words


def one_of(words: Sequence[str], choices: Collection[str]) -> str:
    if (word := " ".join(words)) not in choices:
        raise MalformedError(
            _("{word} is not one of {choices}", word=repr(word[:30]), choices=", ".join(choices))
        )
    return word


def number(words: Sequence[str], most: int) -> int:
    return int(one_of(words, [str(value) for value in range(1, most + 1)]))


def faces(words: Iterable[str]) -> Dice:
    return tuple(number([word], 6) for word in words)


def thrown(entry: str) -> Dice:
    """Return the faces of a legal `roll` entry, or () for any other entry."""
    verb, *words = entry.lower().split()
    return faces(words) if verb == "roll" else ()


def check_throw(dice: Dice, wanted: int) -> None:
    """Raise IllegalError unless the wanted number of dice was thrown."""
    if len(dice) != wanted:
        raise IllegalError(
            ngettext(
                "This throw is of {n} die, not {count}",
                "This throw is of {n} dice, not {count}",
                wanted,
                count=len(dice),
            )
        )


def longest_run(dice: Dice) -> int:
    """Return the length of the longest run of consecutive faces."""
    return max(map(len, "".join("x" if face in dice else " " for face in range(1, 7)).split()))

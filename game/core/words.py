"""Every sentence that a player reads comes through here. Each is whole, and its placeholders have names."""

import gettext
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass
from typing import SupportsIndex

NAME = "name"  # The context of the names that the game gives.
AND = " & "  # This joins the members' names in a team's name, in every language.

_language = gettext.NullTranslations()


# Letters whose mark Unicode does not separate from them.
_PLAIN = str.maketrans({"ø": "o", "ł": "l", "đ": "d", "ı": "i", "æ": "ae", "œ": "oe"})  # noqa: RUF001


class Verbatim(str):
    """Text that is shown as it is, such as a typed name, even if the game has a name that is spelt alike."""

    def __getitem__(self, part: SupportsIndex | slice) -> "Verbatim":
        return Verbatim(super().__getitem__(part))


class _TeamName(str):
    members: Sequence[str]


class _Local:
    """A placeholder's value, which formats itself in the language's own way."""

    def __init__(self, value: object) -> None:
        self._value = value

    def __format__(self, spec: str) -> str:
        if isinstance(value := self._value, str):
            return format(named(value), spec)
        if not (spec and isinstance(value, int | float)):
            return format(value, spec)
        marks = {".": pgettext("decimal mark", "."), ",": pgettext("between thousands", ",")}
        figure = format(value, spec).translate(str.maketrans(marks))
        return _("{percent}%", percent=figure[:-1]) if spec.endswith("%") else figure


def _fill(words: str, /, **values: object) -> str:
    return words.format_map({name: _Local(value) for name, value in values.items()})


def use(language: gettext.NullTranslations) -> None:
    global _language
    _language = language


def _(message: str, /, **values: object) -> str:
    return _fill(_language.gettext(message), **values)


def ngettext(singular: str, plural: str, count: int, /, **values: object) -> str:
    """Translate a message that has a plural. The count fills the placeholder `{n}`."""
    return _fill(_language.ngettext(singular, plural, count), n=count, **values)


def pgettext(context: str, message: str, /, **values: object) -> str:
    """Translate a message that has another meaning outside this context."""
    return _fill(_language.pgettext(context, message), **values)


def named(name: str) -> str:
    """Return a name for display: translated if the game gave it, and unchanged if it is `Verbatim`."""
    if isinstance(name, _TeamName):
        return Verbatim(AND.join(map(named, name.members)))
    return name if isinstance(name, Verbatim) else Verbatim(_language.pgettext(NAME, name))


def joined(names: Sequence[str]) -> str:
    """Return a team's name, in which each member's is still translated or shown as typed."""
    team = _TeamName(AND.join(names))
    team.members = names
    return team


def alphabetical(name: str) -> str:
    """Return a key for sorting that ignores case and accents, so that Émile stands among the Es."""
    letters = unicodedata.normalize("NFKD", name.casefold()).translate(_PLAIN)
    return "".join(letter for letter in letters if not unicodedata.combining(letter))


def number(value: float, spec: str) -> str:
    """Format a number as `format` does, with the language's own separators."""
    return format(_Local(value), spec)


@dataclass(frozen=True)
class Phrase:
    """A sentence in a constant. `str` translates it, so it follows a change of language."""

    message: str
    values: tuple[tuple[str, object], ...] = ()
    context: str = ""

    def __str__(self) -> str:
        return self.filled()

    def filled(self, **more: object) -> str:
        words = (
            _language.pgettext(self.context, self.message)
            if self.context
            else _language.gettext(self.message)
        )
        return _fill(words, **dict(self.values), **more)


def N_(message: str, /, **values: object) -> Phrase:  # noqa: N802 - gettext's own name for it
    return Phrase(message, tuple(values.items()))


def NP_(context: str, message: str, /) -> Phrase:  # noqa: N802 - likewise
    return Phrase(message, context=context)


def listed(names: Sequence[str]) -> str:
    if len(names) < 2:
        return named(names[0]) if names else ""
    return _("{others} and {last}", others=", ".join(map(named, names[:-1])), last=names[-1])


def either(names: Sequence[str]) -> str:
    if len(names) < 2:
        return named(names[0]) if names else ""
    return _("{others} or {last}", others=", ".join(map(named, names[:-1])), last=names[-1])


def facts(*each: str) -> str:
    """Join independent phrases into one line with dots between them, leaving out empty ones."""
    return Verbatim(" · ".join(map(named, filter(None, each))))

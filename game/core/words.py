"""Every sentence that a player reads comes through here. Each is whole, and its placeholders have names."""

import gettext
from collections.abc import Sequence
from dataclasses import dataclass
from string import Formatter
from typing import Any

NAME = "name"  # The context of the names that the game gives.
AND = " & "  # Between the names in a team's, in every language.

_language = gettext.NullTranslations()


class _Local(Formatter):
    def format_field(self, value: Any, spec: str) -> str:
        if isinstance(value, str):
            return format(named(value), spec)
        if not (spec and isinstance(value, int | float)):
            return format(value, spec)
        marks = {".": pgettext("decimal mark", "."), ",": pgettext("between thousands", ",")}
        figure = format(value, spec).translate(str.maketrans(marks))
        return _("{percent}%", percent=figure[:-1]) if spec.endswith("%") else figure


_fill = _Local().format


def use(language: gettext.NullTranslations) -> None:
    global _language
    _language = language


def _(message: str, /, **values: object) -> str:
    return _fill(_language.gettext(message), **values)


def ngettext(singular: str, plural: str, count: int, /, **values: object) -> str:
    """The count fills the placeholder `{n}`."""
    return _fill(_language.ngettext(singular, plural, count), n=count, **values)


def pgettext(context: str, message: str, /, **values: object) -> str:
    """For a word that has another meaning elsewhere."""
    return _fill(_language.pgettext(context, message), **values)


def named(name: str) -> str:
    """A name that the game gave, such as a sky's or a seat's, is stored in English and shown translated."""
    return AND.join(_language.pgettext(NAME, part) for part in name.split(AND))


def number(value: float, spec: str) -> str:
    """As `format` does, with the language's own marks."""
    return _Local().format_field(value, spec)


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
        return "".join(map(named, names))
    return _("{others} and {last}", others=", ".join(map(named, names[:-1])), last=names[-1])


def either(names: Sequence[str]) -> str:
    if len(names) < 2:
        return "".join(map(named, names))
    return _("{others} or {last}", others=", ".join(map(named, names[:-1])), last=names[-1])


def facts(*each: str) -> str:
    """Things that each stand alone, in one line."""
    return " · ".join(map(named, filter(None, each)))

"""Every sentence that a player reads comes through here. Each is whole, and its placeholders have names."""

import gettext
from collections.abc import Sequence
from dataclasses import dataclass

_language = gettext.NullTranslations()


def use(language: gettext.NullTranslations) -> None:
    global _language
    _language = language


def _(message: str, /, **values: object) -> str:
    return _language.gettext(message).format(**values)


def ngettext(singular: str, plural: str, count: int, /, **values: object) -> str:
    """The count fills the placeholder `{n}`."""
    return _language.ngettext(singular, plural, count).format(n=count, **values)


def pgettext(context: str, message: str, /, **values: object) -> str:
    """For a word that has another meaning elsewhere."""
    return _language.pgettext(context, message).format(**values)


@dataclass(frozen=True)
class Phrase:
    """A sentence in a constant. `str` translates it, so it follows a change of language."""

    message: str
    values: tuple[tuple[str, object], ...] = ()

    def __str__(self) -> str:
        return self.filled()

    def filled(self, **more: object) -> str:
        return _language.gettext(self.message).format(**dict(self.values), **more)


def N_(message: str, /, **values: object) -> Phrase:  # noqa: N802 - gettext's own name for it
    return Phrase(message, tuple(values.items()))


def listed(names: Sequence[str]) -> str:
    if len(names) < 2:
        return "".join(names)
    return _("{others} and {last}", others=", ".join(names[:-1]), last=names[-1])


def either(names: Sequence[str]) -> str:
    if len(names) < 2:
        return "".join(names)
    return _("{others} or {last}", others=", ".join(names[:-1]), last=names[-1])


def facts(*each: str) -> str:
    """Things that each stand alone, in one line."""
    return " · ".join(filter(None, each))

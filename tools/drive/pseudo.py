"""The pseudo-language for layout checks: English made 40% longer, with an accent on every vowel."""

import gettext
import re
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from unittest.mock import patch

from game.core import words
from game.storage import languages

_VOWELS, _MARKED = "aeiouyAEIOUY", "áéíóúýÁÉÍÓÚÝ"
_FILLER = "ñ"
_LONGER = 0.4
_PIECES = re.compile(r"\{[^{}]*\}|.", re.DOTALL)
_PLAIN_WORD = re.compile(rf"\b(?=\w*[{_VOWELS}])\w{{2,}}\b")


class Pseudo(gettext.NullTranslations):
    def gettext(self, message: str) -> str:
        pieces, owed = [], 0.0
        for piece in _PIECES.findall(message):
            owed += _LONGER if len(piece) == 1 else 0
            pieces.append(piece.translate(str.maketrans(_VOWELS, _MARKED)) if len(piece) == 1 else piece)
            if piece.isalpha() and owed >= 0.5:
                pieces.append(_FILLER * round(owed))
                owed -= round(owed)
        return "".join(pieces)

    def ngettext(self, msgid1: str, msgid2: str, n: int) -> str:
        return self.gettext(msgid1 if n == 1 else msgid2)

    def pgettext(self, context: str, message: str) -> str:
        return message if context == words.NAME else self.gettext(message)


@contextmanager
def spoken() -> Iterator[None]:
    """Use the pseudo-language for the length of the block, whatever the settings say."""
    words.use(Pseudo())
    try:
        with patch.object(languages, "speak"):
            yield
    finally:
        words.use(gettext.NullTranslations())


def english(text: str) -> str:
    return text.replace(_FILLER, "").translate(str.maketrans(_MARKED, _VOWELS))


def untranslated(text: str, data: Collection[str]) -> list[str]:
    """Return the words of `text` that are neither in the pseudo-language nor part of a name in `data`."""
    for each in sorted(data, key=len, reverse=True):
        text = "" if text.rstrip("…") in each else text.replace(each, "")
    for stump in re.findall(r"[\w ]+…", text):
        text = text.replace(stump, "") if any(each.startswith(stump[:-1]) for each in data) else text
    return _PLAIN_WORD.findall(text)

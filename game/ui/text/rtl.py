"""Names that are written from right to left, within lines that run from left to right.

Unicode's bidirectional algorithm would carry a name on through a comma or a colon, and so turn a list of
names round or pull a score in front of one. Here those belong to the sentence, and end the name.
"""

import re
import unicodedata
from collections.abc import Iterator

_MIRRORED = str.maketrans("()[]<>«»", ")(][><»«")
# The patterns are over each letter's `_kind`.
_WORD, _NUMBER = r"R[Rm]*", r"\d+(?:[.:]\d+)*"
_BRACKETED = r"\((?=[^()]*\))[R\d][Rm\d .\-']*\)"
_NAME = re.compile(
    rf"(?:^\d+ |(?<![L\d])\d+-?)?{_WORD}"
    rf"(?:[ .\-']*(?:{_WORD}|{_NUMBER}(?![L\d])|{_BRACKETED}))*"
    r"(?:'(?!L)|…)?"
)
_PIECE = re.compile(rf"{_WORD}|{_NUMBER}|.")


def as_drawn(words: str) -> Iterator[str]:
    """Yield a line's pieces from left to right. Each runs one way, and has its letters as typed."""
    kinds, done = "".join(map(_kind, words)), 0
    for name in _NAME.finditer(kinds):
        yield words[done : name.start()]
        for piece in reversed(list(_PIECE.finditer(kinds, *name.span()))):
            yield words[piece.start() : piece.end()].translate(_MIRRORED)
        done = name.end()
    yield words[done:]


def is_leftward(letter: str) -> bool:
    return unicodedata.bidirectional(letter) in ("R", "AL")


def _kind(letter: str) -> str:
    if is_leftward(letter):
        return "R"
    if letter.isdecimal():
        return "0"
    if unicodedata.category(letter) in ("Mn", "Cf"):
        return "m"
    if unicodedata.category(letter) == "Pd" or letter in "_&+/\N{ARABIC COMMA}":
        return "-"
    if letter in "'’\"":
        return "'"
    if letter in " .:()…":
        return letter
    return "L" if letter.isalpha() else "?"

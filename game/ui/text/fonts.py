"""Our two typefaces, and the system's for any letter that they lack."""

import unicodedata
import warnings
from contextlib import suppress
from functools import cache, lru_cache
from itertools import groupby
from typing import TYPE_CHECKING

import font_source_sans_pro
import font_source_serif_pro
import pygame

from game.ui.text.rtl import as_drawn, is_leftward

if TYPE_CHECKING:
    import pygame.freetype

_FILES = font_source_sans_pro.font_files_ttf | font_source_serif_pro.font_files_ttf
_SURELY_OURS = frozenset("’–—×·…±°")
_LIKELIEST = (
    "notosans",
    "segoeui",
    "yahei",
    "yugothic",
    "malgun",
    "nirmala",
    "pingfang",
    "arial",
    "dejavusans",
)
# The scripts whose letters join, stack or change places, by the first word of their Unicode names.
_SHAPED = {"ARABIC": "Arab", "HEBREW": "Hebr", "DEVANAGARI": "Deva", "BENGALI": "Beng", "GUJARATI": "Gujr"}
_SHAPED |= {"GURMUKHI": "Guru", "TAMIL": "Taml", "TELUGU": "Telu", "KANNADA": "Knda", "MALAYALAM": "Mlym"}
_SHAPED |= {"SINHALA": "Sinh", "THAI": "Thai", "KHMER": "Khmr", "MYANMAR": "Mymr", "TIBETAN": "Tibt"}
_SHAPED |= {"SYRIAC": "Syrc", "THAANA": "Thaa", "NKO": "Nkoo"}
_LEFTWARD = ("Arab", "Hebr", "Syrc", "Thaa", "Nkoo")

Source = tuple[str, str]  # A font's file, and the script to shape by, if any.
_found: list[str] = []  # The system's fonts that have helped before.


def width(words: str, face: str, pixels: int) -> float:
    return sum(
        _font(source, pixels).size(run)[0] * _shrink(source, pixels) for source, run in _runs(words, face)
    )


def render(words: str, face: str, pixels: int, colour: str) -> pygame.Surface:
    runs, ours = _runs(words, face), _font((_FILES[face], ""), pixels)
    if (
        all(source == (_FILES[face], "") for source, _ in runs) and ours.size(words)[0]
    ):  # SDL refuses to render text of zero width.
        return ours.render(words, True, colour)
    line, x = pygame.Surface((round(width(words, face, pixels)) + 2, ours.get_height()), pygame.SRCALPHA), 0
    line.fill(colour[:7] + "00")
    for source, run in runs:
        font, shrink = _font(source, pixels), _shrink(source, pixels)
        if font.size(run)[0]:
            piece = pygame.transform.smoothscale_by(font.render(run, True, colour), shrink)
            line.blit(piece, (x, ours.get_ascent() - font.get_ascent() * shrink))
            x += piece.width
    return line


def _shrink(source: Source, pixels: int) -> float:
    """Return the factor by which to scale a font's text. An emoji font comes in one size only."""
    return pixels / _font(source, pixels).get_height() if "emoji" in source[0].lower() else 1


@lru_cache(maxsize=32)
def _font(source: Source, pixels: int) -> pygame.Font:
    path, script = source
    font = pygame.Font(path, max(pixels, 1))
    if script:
        font.set_script(script)
        font.set_direction(pygame.DIRECTION_RTL if script in _LEFTWARD else pygame.DIRECTION_LTR)
    return font


@lru_cache(maxsize=512)
def _runs(words: str, face: str) -> list[tuple[Source, str]]:
    ours: Source = _FILES[face], ""
    if words.isascii() or all(letter.isascii() or letter in _SURELY_OURS for letter in words):
        return [(ours, words)]
    return [
        run
        for piece in filter(None, as_drawn(words))
        for run in _by_font(piece, ours)[:: -1 if is_leftward(piece[0]) else 1]
    ]


def _by_font(words: str, ours: Source) -> list[tuple[Source, str]]:
    sources = [ours]
    for index, letter in enumerate(words):
        following = _source(words[index + 1 : index + 2] or " ", ours[0])
        # A mark stays with its letter, and a space between two words of a script with them.
        joined = unicodedata.category(letter) in ("Mn", "Cf") or (letter == " " and following == sources[-1])
        sources.append(sources[-1] if joined else _source(letter, ours[0]))
    pairs = groupby(zip(sources[1:], words, strict=True), key=lambda pair: pair[0])
    return [(source, "".join(letter for _, letter in run)) for source, run in pairs]


@cache
def _source(letter: str, ours: str) -> Source:
    if letter.isascii() or _has(ours, letter):
        return ours, ""
    path = next((path for path in (*_found, *_system_fonts()) if _has(path, letter)), None)
    if path and path not in _found:
        _found.append(path)
    script = _SHAPED.get(unicodedata.name(letter, " ").partition(" ")[0], "")
    if script in _LEFTWARD and letter.isdecimal():  # Numbers run from left to right in these too.
        script = ""
    return (path, script) if path else (ours, "")


def _has(path: str, letter: str) -> bool:
    face = _face(path)
    if face and not face.scalable:
        return "emoji" in path.lower() and unicodedata.category(letter) == "So"
    return bool(face and face.get_metrics(letter, 12)[0])


@lru_cache(maxsize=16)
def _face(path: str) -> "pygame.freetype.Font | None":
    import pygame.freetype

    pygame.freetype.init()
    with suppress(OSError, pygame.error):
        return pygame.freetype.Font(path, ucs4=True)
    return None


@cache
def _system_fonts() -> list[str]:
    with warnings.catch_warnings(action="ignore"):  # pygame warns if the system has no list of fonts.
        names = sorted(
            pygame.font.get_fonts(), key=lambda name: (not any(map(name.__contains__, _LIKELIEST)), len(name))
        )
    return list(filter(None, map(pygame.font.match_font, names)))

"""Fonts, and making words fit the room they have."""

from functools import lru_cache

import font_source_sans_pro
import font_source_serif_pro
import pygame

from game.ui.theme import SMALLEST_TYPE, Type

_FILES = font_source_sans_pro.font_files_ttf | font_source_serif_pro.font_files_ttf
_LONGEST = 300
_HINTED_BELOW = 23  # Hinting spaces small letters unevenly, so those are drawn large and shrunk.
_MEASURED_AT = 200  # Measuring at one large size gives the same layout at every resolution.


@lru_cache(maxsize=48)
def _font(face: str, pixels: int) -> pygame.Font:
    return pygame.Font(_FILES[face], max(pixels, 1))


def render(words: str, style: Type, colour: str, scale: float) -> pygame.Surface:
    pixels = style.size * scale
    if pixels >= _HINTED_BELOW:
        return _font(style.face, round(pixels)).render(words, True, colour)
    large = _font(style.face, round(pixels * 3)).render(words, True, colour)
    return pygame.transform.smoothscale_by(large, 1 / 3)


def printable(words: str) -> str:
    return "".join(letter if letter.isprintable() else " " for letter in words[:_LONGEST])


@lru_cache(maxsize=2048)
def width_of(words: str, style: Type) -> float:
    return _font(style.face, _MEASURED_AT).size(printable(words))[0] * style.size / _MEASURED_AT


@lru_cache(maxsize=1024)
def fitted(words: str, style: Type, width: float | None) -> tuple[str, Type]:
    """Shrunk as far as a sofa allows, then shortened."""
    words = printable(words)
    if width is None or width_of(words, style) <= width:
        return words, style
    style = Type(style.face, max(SMALLEST_TYPE, int(style.size * width / width_of(words, style))))
    if width_of(words, style) <= width:
        return words, style
    while words and width_of(words + "…", style) > width:
        words = words[:-1].rstrip()
    return words + "…", style


@lru_cache(maxsize=128)
def wrapped(words: str, style: Type, width: float) -> tuple[str, ...]:
    lines: list[str] = []
    for word in words.split():
        if lines and width_of(f"{lines[-1]} {word}", style) <= width:
            lines[-1] += f" {word}"
        else:
            lines.append(word)
    return tuple(lines)

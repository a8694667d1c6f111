"""Making words fit the room they have."""

import re
from bisect import bisect_right
from functools import lru_cache

import pygame

from game.core.words import Verbatim, named
from game.ui.text import fonts
from game.ui.theme import LINE_HEIGHT, SMALLEST_TYPE, Type

_JOINERS = "\u200c\u200d"  # Persian and the scripts of India spell with these.
_ENLARGEMENT, _LARGE_ENOUGH = 5, 36
_LONGEST = 300
_HINTED_BELOW = 23  # Hinting spaces small letters unevenly, so those are drawn large and shrunk.
_MEASURED_AT = 200  # Measuring at one large size gives the same layout at every resolution.


_enlarged = False


def enlarge(wanted: bool) -> None:
    """Turn larger text on or off. It grows the smaller styles, wherever they have room."""
    global _enlarged
    if wanted != _enlarged:
        _enlarged = wanted
        forget()


def forget() -> None:
    """Clear the cached measurements, which a change of language or of text size makes wrong."""
    for cached in (width_of, fitted, wrapped):
        cached.cache_clear()


def sized(style: Type) -> Type:
    larger = _enlarged and not style.exact and style.size < _LARGE_ENOUGH
    return Type(
        style.face, min(style.size + _ENLARGEMENT, _LARGE_ENOUGH) if larger else style.size, exact=True
    )


def render(words: str, style: Type, colour: str, scale: float) -> pygame.Surface:
    """Return a line of text as a premultiplied sprite."""
    pixels = style.size * scale
    if pixels >= _HINTED_BELOW:
        return fonts.render(words, style.face, round(pixels), colour).premul_alpha()
    large = fonts.render(words, style.face, round(pixels * 3), colour)
    return pygame.transform.smoothscale_by(large, 1 / 3).premul_alpha()


def printable(words: str) -> str:
    return "".join(
        letter if letter.isprintable() or letter in _JOINERS else " " for letter in words[:_LONGEST]
    )


@lru_cache(maxsize=2048, typed=True)
def width_of(words: str, style: Type) -> float:
    return fonts.width(printable(named(words)), style.face, _MEASURED_AT) * sized(style).size / _MEASURED_AT


@lru_cache(maxsize=1024, typed=True)
def fitted(words: str, style: Type, width: float | None) -> tuple[str, Type]:
    """Return words and a style that fit `width`: shrunk to `SMALLEST_TYPE` at most, then shortened."""
    words, style = Verbatim(printable(named(words))), sized(style)
    if width is None or width_of(words, style) <= width:
        return words, style
    style = style._replace(size=max(SMALLEST_TYPE, int(style.size * width / max(width_of(words, style), 1))))
    if width_of(words, style) <= width:
        return words, style
    fitting = bisect_right(range(len(words)), width, key=lambda count: width_of(words[:count] + "…", style))
    return words[: max(fitting - 1, 0)].rstrip() + "…", style


@lru_cache(maxsize=128, typed=True)
def wrapped(words: str, style: Type, width: float) -> tuple[str, ...]:
    lines: list[str] = []
    for word in re.findall(r"(?:\S|[\u00a0\u202f])+", named(words)):  # Two kinds of space that do not break.
        if lines and width_of(f"{lines[-1]} {word}", style) <= width:
            lines[-1] += f" {word}"
        elif width_of(word, style) > width and len(pieces := re.findall(r"[^/\\]+|[/\\]", word)) > 1:
            lines.append("")  # A long path is broken at its slashes, as it is no use shortened.
            for piece in pieces:
                lines[-1:] = (
                    [lines[-1] + piece] if width_of(lines[-1] + piece, style) <= width else [lines[-1], piece]
                )
        else:
            lines.append(word)
    # A line break already separates two facts, so the dot between them is dropped.
    return tuple(Verbatim(line.removeprefix("· ").removesuffix(" ·")) for line in lines)


def fitted_in(words: str, style: Type, width: float, height: float) -> Type:
    """Return the style shrunk, to `SMALLEST_TYPE` at most, until the wrapped words fit any `height`."""
    style = sized(style)
    while (
        height
        and style.size > SMALLEST_TYPE
        and len(wrapped(words, style, width)) * style.size * LINE_HEIGHT > height
    ):
        style = style._replace(size=style.size - 1)
    return style

"""The plain draws that every picture comes down to: a sprite, a fill, or a function let loose on an area.

Every see-through sprite has premultiplied alpha, which means that its colours are already multiplied by its
opacity. That is what ThorVG works in, and converting its pictures took ten times as long as drawing them.
"""

from collections.abc import Callable, Hashable
from dataclasses import dataclass, field
from typing import NamedTuple

from pygame import BLEND_PREMULTIPLIED, BLEND_RGBA_MULT, SRCALPHA, Rect, Surface

_IN_THE_SCREENS_ORDER = Surface((1, 1), SRCALPHA)


@dataclass(frozen=True, slots=True)
class Direct:
    """A function that works on the surface itself. Two with the same key have the same effect.

    It is always called for its whole area, since pygame's lines come out differently when they are clipped.
    """

    key: Hashable
    apply: Callable[[Surface], object] = field(compare=False)


class Draw(NamedTuple):
    """A single step in drawing a frame. Equal draws have the same effect."""

    source: Surface | str | Direct  # A string is a colour to fill with.
    area: tuple[int, ...]  # The only pixels that it may change, as x, y, width and height.
    opaque: bool = False  # Whether it hides everything beneath its area.
    corner: tuple[int, int] = (0, 0)  # Where a sprite's top left corner lies.
    alpha: int = 255

    def onto(self, surface: Surface, piece: Rect) -> None:
        """Make the part of this draw that lies in `piece`, which must be inside its area."""
        source, _, opaque, (x, y), alpha = self
        if isinstance(source, str):
            surface.fill(source, piece)
        elif isinstance(source, Direct):
            clip = surface.get_clip()
            surface.set_clip(piece)
            try:
                source.apply(surface)
            finally:
                surface.set_clip(clip)
        elif alpha == 255:
            surface.blit(source, piece, piece.move(-x, -y), 0 if opaque else BLEND_PREMULTIPLIED)
        else:
            _blit_faded(source.subsurface(piece.move(-x, -y)), alpha, surface, piece)


def is_opaque(sprite: Surface) -> bool:
    return not sprite.get_masks()[3]


def blittable(surface: Surface) -> Surface:
    """Return a see-through copy in the screen's channel order, which blits thirty times as fast as others."""
    converted = surface.convert(_IN_THE_SCREENS_ORDER)
    converted.set_alpha(255)  # Otherwise a surface that was opaque goes on ignoring its alpha.
    return converted


def _blit_faded(part: Surface, alpha: int, surface: Surface, place: Rect) -> None:
    if is_opaque(part) and is_opaque(surface):
        part.set_alpha(alpha)
        surface.blit(part, place)
    else:
        faded = blittable(part)
        faded.fill((alpha,) * 4, special_flags=BLEND_RGBA_MULT)
        surface.blit(faded, place, special_flags=BLEND_PREMULTIPLIED)

"""Fast drawing, without antialiasing, of lines so long or so many that `Art` would take minutes."""

from collections.abc import Sequence

import numpy as np
import pygame

from game.core.plane import Line, length
from game.sky.geometry.terrain import Floats
from game.ui.render.canvas import Canvas

_MOST_LINES = 1000
_MOST_INK = 100  # The most line that `Art` is given to draw, in lengths of the sheet.


def too_much_ink(lines: Sequence[Line], side: float) -> bool:
    """Whether lines are too many or too long for `Art`. `side` is the sheet's longer side."""
    return len(lines) > _MOST_LINES or sum(map(length, lines)) > _MOST_INK * side


def draw_lines(canvas: Canvas, lines: Sequence[Line], colour: str, width: float) -> None:
    """Draw lines whose points are in stage coordinates."""
    ink, thickness = pygame.Color(colour), max(round(width * canvas.scale), 1)
    seen, runs = canvas.clip.inflate(2 * thickness, 2 * thickness), [_pixels(canvas, line) for line in lines]

    def draw(surface: pygame.Surface) -> None:
        for pixels in runs:
            if len(pixels) == 1:
                pygame.draw.circle(surface, ink, pixels[0], thickness)
            elif all(map(seen.collidepoint, pixels)):
                pygame.draw.lines(surface, ink, False, pixels, thickness)
            else:  # Zoomed in, a piece can run on for a million pixels.
                for ends in filter(None, map(seen.clipline, pixels, pixels[1:])):
                    pygame.draw.lines(surface, ink, False, ends, thickness)

    canvas.direct(draw, canvas.clip, draw)


def fill(canvas: Canvas, ring: Line, colour: str) -> None:
    # pygame visits every row of a polygon, seen or not.
    seen, pixels = canvas.clip, np.array(ring) * canvas.scale + canvas.origin
    pixels = _above(-_above(-pixels, 1 - seen.top), seen.bottom + 1)
    if len(pixels) > 2:
        corners = pixels.round().astype(int).tolist()
        key = pixels.tobytes(), colour
        canvas.direct(key, seen, lambda surface: pygame.draw.polygon(surface, colour, corners))


def _above(ring: Floats, level: float) -> Floats:
    """Return the part of a polygon whose y is less than `level`."""
    onward, kept = np.roll(ring, -1, axis=0) - ring, ring[:, 1] < level
    crosses = kept != np.roll(kept, -1)
    crossings = ring + onward * ((level - ring[:, 1]) / np.where(crosses, onward[:, 1], 1))[:, None]
    part: Floats = np.stack([ring, crossings], axis=1)[np.stack([kept, crosses], axis=1)]
    return part


def _pixels(canvas: Canvas, line: Line) -> list[list[int]]:
    pixels: list[list[int]] = (np.array(line) * canvas.scale + canvas.origin).round().astype(int).tolist()
    return pixels

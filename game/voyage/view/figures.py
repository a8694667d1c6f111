"""A chapter as a figure of stars, with a stop on each."""

import math
from collections.abc import Sequence
from itertools import pairwise

from pygame import FRect

from game.core.plane import Line, Point
from game.scenes.stargazing import real_figure
from game.ui import theme
from game.ui.layout import fit_lines
from game.ui.render import backdrops
from game.ui.render.art import Art
from game.ui.render.canvas import Canvas
from game.voyage.chapters import Chapter
from game.voyage.journeys.journeys import Journey

_IN_A_ROW = 9
_LEAST_HOLLOW = 6


def lines_of(chapter: Chapter, room: FRect) -> list[Line]:
    """Return a chapter's figure: the real constellation of its name if that has enough stars, or a trail."""
    if (real := real_figure(chapter.name)) and len(real.stars) >= len(chapter.stops):
        return fit_lines(real.as_seen(), room)
    trail = []
    for number in range(len(chapter.stops)):
        row, column = divmod(number, _IN_A_ROW)
        trail.append(
            ((_IN_A_ROW - 1 - column if row % 2 else column) * 10, row * 12 + 2.4 * math.sin(number * 2))
        )
    return fit_lines([tuple(trail)], room, 18)


def stars_of(lines: Sequence[Line]) -> list[Point]:
    return list(dict.fromkeys(star for line in lines for star in line))


def paint(canvas: Canvas, chapter: Chapter, journey: Journey, room: FRect, size: float) -> None:
    """Paint a chapter's figure with its finished stops lit. Spare stars light up when the chapter is done."""
    lines, whole = lines_of(chapter, room), chapter.is_done(journey)
    stars = stars_of(lines)
    lit = {star for star, stop in zip(stars, chapter.stops, strict=False) if stop.visit(journey).done}
    lit |= set(stars[len(chapter.stops) :] if whole else ())
    art = Art()
    for pair in (pair for line in lines for pair in pairwise(line)):
        if whole or lit.issuperset(pair):
            art.line(pair, theme.GOLD, size * 1.3, opacity=0.2).line(pair, "#FFE9A8", size * 0.35)
        else:
            art.line(pair, theme.MIST, size * 0.15 + 1.2, opacity=0.7, dash=(size * 0.3, size * 0.8 + 2))
    for number, star in enumerate(stars):
        if star not in lit:
            has_a_stop = number < len(chapter.stops)
            hollow = has_a_stop and size > _LEAST_HOLLOW
            radius = size * 1.9 if hollow else min(size, 5)
            art.disc(
                star, radius, theme.NIGHT if hollow else theme.MIST, theme.MIST, size * 0.22 if hollow else 0
            )
    canvas.paint(art)
    for star in lit:
        backdrops.starlight(canvas, star, size)

"""Drawing a household's constellation, with the sketch that they made over it."""

from collections.abc import Sequence

from pygame import FRect

from game.core.plane import Line
from game.sky.library.constellations import Constellation
from game.ui.layout import fit_lines
from game.ui.render import backdrops
from game.ui.render.art import Art
from game.ui.render.canvas import Canvas

CHALK = "#F7B8E0"


def fitted(constellation: Constellation, room: FRect) -> tuple[list[Line], list[Line]]:
    """Return a constellation's figure and the sketch drawn over it, both scaled to fit `room`."""
    lines = fit_lines([*constellation.figure, *filter(None, constellation.sketch)], room)
    return lines[: len(constellation.figure)], lines[len(constellation.figure) :]


def draw_constellation(canvas: Canvas, constellation: Constellation, room: FRect, size: float) -> None:
    figure, sketch = fitted(constellation, room)
    draw_sketch(canvas, sketch, size * 0.55)
    backdrops.constellation(canvas, figure, size)


def draw_sketch(canvas: Canvas, lines: Sequence[Line], width: float) -> None:
    canvas.paint(Art().lines([(line[0], *line) for line in lines if line], CHALK, width, opacity=0.85))

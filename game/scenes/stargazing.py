"""A household's constellation, with the real one that it resembles laid over it."""

from collections.abc import Sequence
from functools import cache
from itertools import pairwise

from game.core import documents
from game.core.plane import Line
from game.sky.likeness import POOR, Likeness, RealFigure, ranked
from game.storage import files
from game.storage.bundled import ASSETS
from game.ui import theme
from game.ui.art import Art
from game.ui.canvas import Canvas

REAL = "#7FE3D2"


@cache
def real_figures() -> list[RealFigure]:
    return documents.convert(files.read(ASSETS / "tables" / "figures.json")["figures"], list[RealFigure])


def resemblance(figure: Sequence[Line]) -> Likeness | None:
    return next(
        (likeness for likeness in ranked(figure, real_figures())[:1] if likeness.misfit <= POOR), None
    )


def in_words(likeness: Likeness | None) -> str:
    if not likeness:
        return f"It is like none of {len(real_figures())} well-known constellations: all your own."
    return f"It is rather like {likeness.real.name}, {likeness.real.meaning}."


def draw_real(canvas: Canvas, lines: Sequence[Line], opacity: float = 1) -> None:
    for line in lines:
        for pair in pairwise(line):
            canvas.paint(Art().line(pair, REAL, 2, dash=(3, 9)), opacity=opacity, keep=False)
        for point in line:
            canvas.paint(
                Art().disc((0, 0), 8, None, REAL, 2.5).disc((0, 0), 2.5, theme.WHITE), point, opacity
            )

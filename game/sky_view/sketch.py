"""A small picture of any pencil race: the sky's shape, and the paths that were left on it."""

from collections.abc import Sequence
from functools import partial

from pygame import FRect

from game.core.plane import Line
from game.flicking.paths import Path
from game.sky.model import Sky
from game.sky_view import artwork
from game.sky_view.sheet import Sheet
from game.ui import theme
from game.ui.render import shapes
from game.ui.render.art import Art
from game.ui.render.canvas import Canvas

_MOST_POINTS = 240  # The most points drawn of one line.
_MOST_LINES = 40  # The most islands, or strokes of one path, that are drawn.


def draw_sketch(canvas: Canvas, room: FRect, sky: Sky, paths: Sequence[Path], colours: Sequence[str]) -> None:
    sheet = Sheet.fitted(sky, room.inflate(12, 12))

    def rough(lines: Sequence[Line]) -> list[Line]:
        return [
            sheet.line((*line[:: 1 + len(line) // _MOST_POINTS], line[-1])) for line in lines[-_MOST_LINES:]
        ]

    wash = theme.blend(theme.PAPER, sky.tint, 0.35)
    outline, islands = rough([sky.outline])[0], rough(sky.islands)
    art = Art().shape(outline, wash, theme.INK, 1.5, holes=islands)
    if sky.picture:
        canvas.paint(art)
        canvas.slow_layer(("sketch", sky, *sheet.rect), partial(_draw_picture, sheet, outline), sheet.bleed)
        art = Art().shape(outline, None, theme.INK, 1.5, holes=islands)
    for path, colour in zip(paths, colours, strict=True):
        for line in rough(path.strokes):
            art.line(line, colour, 2.5)
        art.disc(sheet.at(path.dot), 3.5, colour)
    canvas.paint(shapes.gold_star(art, sheet.at(sky.star.at), 7))


def _draw_picture(sheet: Sheet, outline: Line, canvas: Canvas) -> None:
    if image := artwork.placed(canvas, sheet):
        artwork.draw_sticker(canvas, sheet, image, outline, rough=False)

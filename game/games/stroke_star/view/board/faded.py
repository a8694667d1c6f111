"""The sheet with its doodles faded back, so that they do not compete with the paths."""

from functools import partial

from pygame import FRect, Surface

from game.games.stroke_star.rules import Race
from game.sky_view.painter import Painter
from game.sky_view.sheet import Sheet
from game.ui import theme
from game.ui.render import backdrops
from game.ui.render.canvas import Canvas

_STROKES_TO_FADE = 2
_RIM = 8  # The picture leaves out the paper's rim, where the corners are round.


def _share(race: Race) -> float:
    """Return how far the doodles have faded, from 0 to 1."""
    return min(sum(len(path.strokes) for path in race.paths) / _STROKES_TO_FADE, 1)


def draw(canvas: Canvas, sheet: Sheet, race: Race) -> None:
    """Lay the faded sheet over the fresh one, as soon as a job has painted it."""
    if not (_share(race) and Painter(sheet).can_fade):
        return
    key, make = ("faded", sheet.sky, *sheet.rect), partial(picture_of, sheet, sheet.rect, canvas.scale)
    with canvas.within(sheet.rect.inflate(-2 * _RIM, -2 * _RIM)):
        canvas.slow_picture(key, make, sheet.rect.topleft, _share(race))


def picture_of(sheet: Sheet, paper: FRect, scale: float) -> Surface:
    """Return an opaque picture of the part of the sheet that lies on `paper`. This is slow."""
    surface = Surface((round(paper.w * scale), round(paper.h * scale)))
    surface.fill(theme.NIGHT)
    canvas, painter = Canvas.apart(surface, scale, paper.topleft), Painter(sheet, faded=True)
    backdrops.parchment(canvas, paper, 10)
    painter.draw_lines(canvas)
    painter.draw_star(canvas)
    return surface

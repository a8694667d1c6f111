"""The look of wax: yellow crayon that glints."""

import cmath
from collections.abc import Iterator, Sequence
from functools import lru_cache, partial

from game.core.plane import Line, Point
from game.sky.model import Sky
from game.sky_view import wash
from game.sky_view.sheet import Sheet
from game.sky_view.things import drawing, spots
from game.sky_view.things.look import Look, Moment, Mote, Show
from game.ui import theme
from game.ui.render.art import Art
from game.ui.render.canvas import Canvas

WAX, PALE_WAX, DARK_WAX = "#FAC832", "#FFF3B8", "#C48A0A"


def _draw_wax(canvas: Canvas, sheet: Sheet) -> None:
    rings, rough = drawing.rings(sheet, sheet.sky.wax)
    # The edges go first, so that patches which overlap become one.
    drawing.draw_edges(canvas, rings, DARK_WAX, sheet.nib * 0.8, rough=rough)
    wash.crayon(canvas, sheet, rings, (PALE_WAX, WAX), rough=rough)
    shiny, window = _glint_spots(sheet.sky.wax, sheet.sky.outline)[::2], drawing.window_of(canvas)
    glints = [
        drawing.sparkle(at, sheet.nib * 2.6) for spot in shiny if window.collidepoint(at := sheet.at(spot.at))
    ]
    canvas.paint(Art().shapes(glints, "#FFFFFF"))


@lru_cache(maxsize=16)
def _glint_spots(wax: tuple[Line, ...], outline: Line) -> tuple[spots.Spot, ...]:
    sky, slant = spots.polygon(outline), cmath.rect(1, 0.5)
    rows = (spots.rows(spots.polygon(area), sky, slant, 6, spots.MOST // len(wax)) for area in wax)
    return tuple(spots.Spot((place.real, place.imag), reach) for row in rows for place, reach in row)


@lru_cache(maxsize=2)  # Cached by sky, whose hash is kept. Its lines would be hashed afresh in every frame.
def _shiny(sky: Sky) -> Sequence[spots.Spot]:
    return _glint_spots(sky.wax, sky.outline)


def _flashes(moment: Moment) -> Iterator[Mote]:
    for number, spot in enumerate(drawing.few(_shiny(moment.sky))):
        if (flash := drawing.flash(moment.seconds / 2.8, number)) > 0:
            yield drawing.glint(round(moment.mm * 3.4 * flash), "#FFFFFF"), spot.at, 1


def _glints(sheet: Sheet, at: Point) -> Show:
    return partial(drawing.sparks, sheet.at(at), sheet.nib, 9, 17, (theme.WHITE, DARK_WAX))


def _icon(radius: float) -> Art:
    art, centre = Art(), (0, 0)
    zigzag = [
        (-0.68 + 0.17 * step + (0.14 if step % 2 else -0.06), -0.5 if step % 2 else 0.5) for step in range(8)
    ]
    line = drawing.placed(zigzag, centre, radius)
    art.line(line, DARK_WAX, radius * 0.38).line(line, WAX, radius * 0.28)
    art.line(line, PALE_WAX, radius * 0.06)
    art.shape(
        drawing.sparkle((radius * 0.45, radius * 0.35), radius * 0.48),
        theme.WHITE,
        DARK_WAX,
        radius * 0.05,
    )
    return art


LOOK = Look("wax", _icon, "glide", _glints, 0.7, flat=_draw_wax, motes=_flashes)

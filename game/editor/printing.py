"""A sky as a PDF at true scale, to play on with real pencils."""

import io
import math
from collections.abc import Iterator, Sequence
from itertools import chain, product
from typing import Literal, NamedTuple

import font_source_sans_pro
import font_source_serif_pro
import shapely
from reportlab.lib.colors import HexColor, Whiter
from reportlab.lib.units import mm
from reportlab.lib.utils import simpleSplit
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.pdfgen.canvas import Canvas

from game.core.plane import Point, bounds, clamp
from game.core.words import N_, _
from game.games.stroke_star.rounds import USUAL_OBSTACLES
from game.games.stroke_star.rules import KEEP_OUT, OBSTACLE_LENGTH, Options
from game.sky.model import A4, DOT_LETTERS, Sky
from game.sky.outlines import land_of
from game.sky.stamps import stamped
from game.sky.terrain import NARROWEST_GAP

Paper = Literal["a4", "letter"]

PAPERS: dict[Paper, Point] = {"a4": A4, "letter": (279.4, 215.9)}
RULER = 20.0
_MARGIN = 4.0  # Which printers leave blank.
_FOOT = 7.0  # For the ruler and the name.
_OVERLAP = 10.0
_INK = HexColor("#2B2F45")
_SANS, _SERIF = "SourceSansPro", "SourceSerifProSemibold"
_RULES = {
    N_("You need"): N_(
        "Two players, two pencils of different colours, a ruler and an eraser. Each takes one of the "
        "dots A and B. The first to reach the star wins."
    ),
    N_("A round"): N_(
        "Player 1 may draw an obstacle. Player 2 flicks. Player 1 flicks. Player 2 may draw an obstacle."
    ),
    N_("A flick"): N_(
        "Stand the pencil on your dot, with one finger on its end, and press until it slides away. The end "
        "of the first unbroken line is your new dot. A stroke stops at the first bold line or obstacle that "
        "it meets."
    ),
    N_("An obstacle"): N_(
        "A straight line of up to {length:g} cm, at least {distance:g} cm from both dots, and off the paths "
        "and the star. You have {count} each. They stop both players.",
        length=OBSTACLE_LENGTH / 10,
        distance=KEEP_OUT / 10,
        count=USUAL_OBSTACLES[2],
    ),
    N_("A cut"): N_(
        "If your stroke crosses the other path, that player’s dot goes back to the crossing. Rub out the "
        "rest of their path. After round {round}, strokes no longer cut.",
        round=Options().cutting_rounds,
    ),
    N_("You lose"): N_(
        "If you break your pencil, tear the paper, or draw the obstacle that takes away the other player’s "
        "last way to the star. A gap under {gap:g} mm counts as closed.",
        gap=NARROWEST_GAP,
    ),
}


class Leaf(NamedTuple):
    size: Point
    corner: Point  # The sky's coordinates of the page's top left corner.


def leaves(sky: Sky, paper: Paper) -> list[Leaf]:
    """As few pages as hold the outline, upright or on their sides. Doodles beyond them are cut off."""
    return min((list(_tiles(sky, size)) for size in (PAPERS[paper], PAPERS[paper][::-1])), key=len)


def _tiles(sky: Sky, size: Point) -> Iterator[Leaf]:
    box, everything, starts = bounds(sky.outline), bounds(chain(sky.outline, *sky.doodles)), []
    for axis in (0, 1):
        low, span, room = box[axis], box[axis + 2] - box[axis] + 1, size[axis] - 2 * _MARGIN
        count = max(math.ceil((span - _OVERLAP) / (room - _OVERLAP)), 1)
        whole = count * (room - _OVERLAP) + _OVERLAP
        spare = max(whole - everything[axis + 2] + everything[axis] - _FOOT * axis, 0)
        centred = everything[axis] - 0.5 - spare / 2
        first = clamp(centred, low - 0.5 - (whole - span), low - 0.5) - _MARGIN
        starts.append([first + step * (room - _OVERLAP) for step in range(count)])
    return (Leaf(size, (x, y)) for y, x in product(starts[1], starts[0]))


def pdf(sky: Sky, paper: Paper) -> bytes:
    pdfmetrics.registerFont(TTFont(_SANS, font_source_sans_pro.font_files_ttf[_SANS]))
    pdfmetrics.registerFont(TTFont(_SERIF, font_source_serif_pro.font_files_ttf[_SERIF]))
    file, pages = io.BytesIO(), leaves(sky, paper)
    page = Canvas(file, invariant=True)
    name = " ".join(sky.name.split())[:60]
    page.setTitle(name)
    page.setAuthor("")
    page.setCreator("Paper Stars")
    page.setViewerPreference("PrintScaling", "None")
    for number, leaf in enumerate(pages, 1):
        page.setPageSize((leaf.size[0] * mm, leaf.size[1] * mm))
        _draw_sky(page, sky, leaf)
        notes = [_("2 cm, if printed at 100%.")]
        if len(pages) > 1:
            notes.append(
                _("Sheet {number} of {count}: overlap by 1 cm and tape.", number=number, count=len(pages))
            )
        _draw_foot(page, leaf, name, " ".join(notes))
        page.showPage()
    page.setPageSize((pages[0].size[0] * mm, pages[0].size[1] * mm))
    _draw_rules(page, pages[0].size)
    page.save()
    return file.getvalue()


def _draw_sky(page: Canvas, sky: Sky, leaf: Leaf) -> None:
    def trace(
        lines: Sequence[Sequence[Point]], width: float, *, closed: bool = False, fill: bool = False
    ) -> None:
        path = page.beginPath()
        for line in lines:
            path.moveTo(*line[0])
            for point in line[1:] or line:
                path.lineTo(*point)
            if closed:
                path.close()
        page.setLineWidth(width)
        if lines:
            page.drawPath(path, fill=fill)

    page.saveState()
    page.translate(0, leaf.size[1] * mm)
    page.scale(mm, -mm)
    room = page.beginPath()
    room.rect(_MARGIN, _MARGIN, leaf.size[0] - 2 * _MARGIN, leaf.size[1] - 2 * _MARGIN)
    page.clipPath(room, stroke=0)
    page.translate(-leaf.corner[0], -leaf.corner[1])
    page.setLineCap(1)
    page.setLineJoin(1)
    page.setStrokeColor(HexColor(sky.tint))
    trace(sky.doodles, 0.3)
    page.setStrokeColor(_INK)
    page.setFillColor(Whiter(HexColor(sky.tint), 0.3))
    for island in land_of(sky.outline, sky.islands):
        trace([ring.coords for ring in shapely.get_rings(island)], 0.6, closed=True, fill=True)
    trace([sky.outline], 0.6, closed=True)
    trace(sky.walls, 0.7)
    (x, y), radius = sky.star.at, sky.star.radius
    page.setFillColor(HexColor("#F2B632"))
    trace(
        [stamped("star", (x - radius * 0.9, y - radius * 0.95), (x + radius * 0.9, y + radius * 0.78))],
        0.2,
        closed=True,
        fill=True,
    )
    page.circle(x, y, radius)
    page.setFillColor(_INK)
    for letter, (x, y) in zip(DOT_LETTERS, sky.starts, strict=False):
        page.circle(x, y, 0.8, fill=1)
        page.saveState()
        page.transform(1, 0, 0, -1, x, y)
        page.setFont(_SANS, 4.5)
        page.drawRightString(-2, -1.5, letter)
        page.restoreState()
    page.restoreState()


def _draw_foot(page: Canvas, leaf: Leaf, name: str, note: str) -> None:
    left, y = (_MARGIN + 3) * mm, (_MARGIN + 1) * mm
    page.setStrokeColor(_INK)
    page.setFillColor(_INK)
    page.setLineWidth(0.15 * mm)
    page.line(left, y, left + RULER * mm, y)
    for tick in range(int(RULER) + 1):
        page.line(left + tick * mm, y, left + tick * mm, y + (1.2 if tick % 5 else 3) * mm)
    page.setFont(_SANS, 9)
    page.drawString(left + (RULER + 3) * mm, y, note)
    room = (leaf.size[0] - RULER - 2 * _MARGIN - 14) * mm - page.stringWidth(note, _SANS, 9)
    page.setFont(_SERIF, min(13, 13 * room / max(page.stringWidth(name, _SERIF, 13), 1)))
    page.drawRightString((leaf.size[0] - _MARGIN - 3) * mm, y, name)


def _draw_rules(page: Canvas, size: Point) -> None:
    left, y = 25 * mm, (size[1] - 30) * mm
    page.setFillColor(_INK)
    page.setFont(_SERIF, 26)
    page.drawString(left, y, _("Stroke Star, with real pencils"))
    indent = max(page.stringWidth(str(heading), _SERIF, 14) for heading in _RULES) + 8 * mm
    for heading, words in _RULES.items():
        y -= 14 * mm
        page.setFont(_SERIF, 14)
        page.drawString(left, y, str(heading))
        page.setFont(_SANS, 13)
        lines = simpleSplit(str(words), _SANS, 13, (size[0] - 50) * mm - indent)
        for number, line in enumerate(lines):
            page.drawString(left + indent, y - number * 6.5 * mm, line)
        y -= (len(lines) - 1) * 6.5 * mm

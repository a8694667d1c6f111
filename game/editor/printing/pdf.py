"""A sky as a PDF at true scale, to play on with real pencils."""

import io
import math
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from itertools import chain, product
from typing import Literal, NamedTuple

import font_source_sans_pro
import font_source_serif_pro
import shapely
from msgspec.structs import replace
from reportlab.lib.units import mm
from reportlab.lib.utils import simpleSplit
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.pdfgen.canvas import Canvas

from game.core.plane import Line, Point, bounds, clamp
from game.core.words import _
from game.editor.printing import artwork, marks
from game.editor.printing import words as print_words
from game.editor.printing.marks import INK, SANS
from game.sky.model import A4, KINDS, Sky
from game.sky.things.kinds import Key

Paper = Literal["a4", "letter"]

PAPERS: dict[Paper, Point] = {"a4": A4, "letter": (279.4, 215.9)}
RULER = 20.0
_MARGIN = 4.0  # The width of the edge that printers leave blank.
_FOOT = 7.0  # The height kept for the ruler and the name.
_OVERLAP = 10.0
_SERIF = "SourceSerifProSemibold"


class Leaf(NamedTuple):
    """One printed page of a sky."""

    size: Point
    corner: Point  # The sky's coordinates of the page's top left corner.


def leaves(sky: Sky, paper: Paper) -> list[Leaf]:
    """Return the fewest pages, upright or sideways, that hold the outline. Doodles beyond are cut off."""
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
    pdfmetrics.registerFont(TTFont(SANS, font_source_sans_pro.font_files_ttf[SANS]))
    pdfmetrics.registerFont(TTFont(_SERIF, font_source_serif_pro.font_files_ttf[_SERIF]))
    file, pages = io.BytesIO(), leaves(sky, paper)
    page = Canvas(file, invariant=True)
    name = print_words.signed_name(sky)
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
        _draw_foot(page, leaf, name, " ".join(notes), sky.kinds)
        page.showPage()
    page.setPageSize((PAPERS[paper][0] * mm, PAPERS[paper][1] * mm))
    _draw_rules(page, sky, PAPERS[paper])
    page.save()
    return file.getvalue()


@contextmanager
def _in_millimetres(page: Canvas, x: float, y: float, scale: float = 1) -> Iterator[None]:
    """Draw in millimetres, with the origin at this point of the page and y running down."""
    page.saveState()
    page.transform(scale * mm, 0, 0, -scale * mm, x, y)
    page.setLineCap(1)
    page.setLineJoin(1)
    yield
    page.restoreState()


def _draw_sky(page: Canvas, sky: Sky, leaf: Leaf) -> None:
    with _in_millimetres(page, 0, leaf.size[1] * mm):
        room = page.beginPath()
        room.rect(_MARGIN, _MARGIN, leaf.size[0] - 2 * _MARGIN, leaf.size[1] - 2 * _MARGIN)
        page.clipPath(room, stroke=0)
        page.translate(-leaf.corner[0], -leaf.corner[1])
        foot = leaf.corner[1] + leaf.size[1] - _MARGIN - _FOOT
        artwork.draw_picture(page, sky, foot)
        marks.draw_sky(page, replace(sky, doodles=_doodles_above_the_foot(sky, leaf)))


def _doodles_above_the_foot(sky: Sky, leaf: Leaf) -> tuple[Line, ...]:
    """Return the doodles, cut off where they would run through the ruler and the name."""
    (left, top), (width, height) = leaf.corner, leaf.size
    lines = shapely.MultiLineString([(doodle[0], *doodle) for doodle in sky.doodles])
    kept = shapely.clip_by_rect(lines, left, top, left + width, top + height - _MARGIN - _FOOT)
    return tuple(tuple((x, y) for x, y in shapely.get_coordinates(part)) for part in shapely.get_parts(kept))


def _draw_foot(page: Canvas, leaf: Leaf, name: str, note: str, kinds: Sequence[Key]) -> None:
    left, y = (_MARGIN + 3) * mm, (_MARGIN + 1) * mm
    page.setStrokeColor(INK)
    page.setFillColor(INK)
    page.setLineWidth(0.15 * mm)
    page.line(left, y, left + RULER * mm, y)
    for tick in range(int(RULER) + 1):
        page.line(left + tick * mm, y, left + tick * mm, y + (1.2 if tick % 5 else 3) * mm)
    page.setFont(SANS, 9)
    page.drawString(left + (RULER + 3) * mm, y, note)
    room = (leaf.size[0] - RULER - 2 * _MARGIN - 14) * mm - page.stringWidth(note, SANS, 9)
    x, names = (
        left + (RULER + 12) * mm + page.stringWidth(note, SANS, 9),
        [str(KINDS[key].name) for key in kinds],
    )
    widths = [page.stringWidth(each, SANS, 9) + 11 * mm for each in names]
    if kinds and sum(widths) + 35 * mm < room:  # The rules page has a key if this one does not fit.
        room -= sum(widths) + 5 * mm
        for key, each, width in zip(kinds, names, widths, strict=True):
            with _in_millimetres(page, x, y + 1.2 * mm, 0.45):
                marks.draw_sample(page, key)
            page.drawString(x + 4.5 * mm, y, each)
            x += width
    page.setFont(_SERIF, min(13, 13 * room / max(page.stringWidth(name, _SERIF, 13), 1)))
    page.drawRightString((leaf.size[0] - _MARGIN - 3) * mm, y, name)


def _draw_rules(page: Canvas, sky: Sky, size: Point) -> None:
    """Draw the rules page, with a key if the sky has things."""
    left, top, width = 18 * mm, (size[1] - 24) * mm, (size[0] - 36) * mm
    page.setFillColor(INK)
    page.setFont(_SERIF, 26)
    page.drawString(left, top, _("Stroke Star, with real pencils"))
    y, share = top - 14 * mm, 0.56 if sky.kinds else 1
    for heading, words in print_words.rules(sky).items():
        y = _draw_entry(page, str(heading), str(words), (left, y), width * share)
    x, y = left + width * share + 12 * mm, top - 14 * mm
    for heading, keys in print_words.key(sky).items():
        page.setFont(_SERIF, 14)
        page.drawString(x, y, str(heading))
        y -= 9 * mm
        for key in keys:
            with _in_millimetres(page, x + 7 * mm, y - 1.5 * mm):
                marks.draw_sample(page, key)
            name, words = KINDS[key].name, KINDS[key].print_help
            y = _draw_entry(page, str(name), str(words), (x + 18 * mm, y), left + width - x - 18 * mm)
        y -= 3 * mm


def _draw_entry(page: Canvas, heading: str, words: str, at: Point, width: float) -> float:
    """Draw a heading and its paragraph, and return the y at which the next entry begins."""
    page.setFont(_SERIF, 12.5)
    page.drawString(*at, heading)
    page.setFont(SANS, 11.5)
    lines = simpleSplit(words, SANS, 11.5, width)
    for number, line in enumerate(lines, 1):
        page.drawString(at[0], at[1] - number * 5 * mm, line)
    return at[1] - (len(lines) * 5 + 8.5) * mm

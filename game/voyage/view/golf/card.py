"""The paper card: a line for each golfer, with rings under par and boxes over it."""

from collections.abc import Sequence

from pygame import FRect

from game.core.plane import Point
from game.core.records.record import Player
from game.core.words import _
from game.scenes import parts
from game.scenes.faces import Mood, draw_face
from game.sky_view.sketch import draw_sketch
from game.ui import theme
from game.ui.layout import centred, columns, rows
from game.ui.render import backdrops
from game.ui.render.art import Art
from game.ui.render.canvas import Canvas
from game.ui.text.typesetting import width_of
from game.voyage.chapters import Stop
from game.voyage.golf.round import Round, par_of
from game.voyage.view.golf import wording

MOST_HOLES = 18  # The most holes on one side of the card.
_HEAD, _TALLEST_LINE, _KEY = 104, 150, 52
_PICTURE = 150  # The height of the holes' pictures, which are shown only where there is room.
_MOST_PICTURES, _MOST_UNDER_PICTURES = 9, 5
_NAMES, _SUM = 350, 130
_HIGHLIGHT = "#FBE3A2"  # The fill of a ring, and the mark on a leader's score.


def draw_score(canvas: Canvas, score: int, par: int, at: Point, radius: float, ink: str) -> None:
    """Write a score, in a ring if it is under par and in a box if it is over."""
    canvas.paint(_mark(score - par, radius, ink), at)
    figures = theme.Type(theme.TITLE.face, round(radius * (1.3 if score < 10 else 1)), exact=True)
    canvas.text(str(score), at, figures, ink, "center")


def paint(canvas: Canvas, played: Round, holes: Sequence[Stop], room: FRect) -> None:
    """Paint the side of the card that has these holes. The totals are those of the whole round."""
    has_pictures = len(holes) <= _MOST_PICTURES and len(played.golfers) <= _MOST_UNDER_PICTURES
    top = 12 + (_PICTURE if has_pictures else 0)
    height = min(top + _HEAD + _TALLEST_LINE * len(played.golfers) + _KEY, room.h)
    paper = centred(room.center, room.w, height)
    backdrops.paper(canvas, paper, 18)
    table = FRect(paper.x + 24, paper.y + top, paper.w - 48, paper.h - _KEY - top)
    sums = columns(FRect(table.right - 2 * _SUM, table.y, 2 * _SUM, table.h), 2, 0)
    cells = columns(FRect(table.x + _NAMES, table.y, table.w - _NAMES - 2 * _SUM, table.h), len(holes), 0)
    lines = rows(FRect(table.x, table.y + _HEAD, table.w, table.h - _HEAD), len(played.golfers), 0)
    _paint_head(canvas, played, dict(zip(holes, cells, strict=True)), sums)
    if has_pictures:
        for hole, cell in zip(holes, cells, strict=True):
            above = FRect(cell.x, cell.y - _PICTURE, cell.w, _PICTURE)
            draw_sketch(canvas, above.inflate(-16, -16), hole.page.sky, (), ())
    radius = min(lines[0].h * 0.43, cells[0].w * 0.46, 46)
    for golfer, line in zip(played.golfers, lines, strict=True):
        ink = parts.style_of(golfer).on_paper
        canvas.segment(line.bottomleft, line.bottomright, theme.PAPER_EDGE, 3)
        _paint_golfer(canvas, played, golfer, line.move_to(w=_NAMES))
        for hole, cell in zip(holes, cells, strict=True):
            if score := played.play(hole, golfer).score:
                draw_score(canvas, score, par_of(hole), (cell.centerx, line.centery), radius, ink)
        if total := played.total(golfer):
            if len(played.golfers) > 1 and golfer in played.leaders:
                canvas.panel(
                    centred((sums[1].centerx, line.centery), _SUM, min(line.h - 12, 88)), 16, _HIGHLIGHT
                )
            large = theme.Type(theme.TITLE.face, min(round(line.h * 0.7), 64), exact=True)
            for words, cell in zip((str(total), wording.to_par(played.to_par(golfer))), sums, strict=True):
                canvas.text(words, (cell.centerx, line.centery), large, ink, "center", width=cell.w - 8)
    _paint_key(canvas, FRect(table.x, table.bottom, table.w, _KEY - 4))


def _mark(difference: int, radius: float, ink: str) -> Art:
    """Return the ring or box for a score that is this far from par. It is doubled for two or more."""
    art = Art()
    for number, size in enumerate((radius, radius - 5)[: abs(difference)]):
        if difference < 0:
            art.disc((0, 0), size, None if number else _HIGHLIGHT, ink, 2.5)
        else:
            art.box(centred((0, 0), 1.84 * size, 1.84 * size), 3, None, ink, 2.5)
    return art if difference else art.disc((0, 0), radius, None)


def _paint_head(canvas: Canvas, played: Round, cells: dict[Stop, FRect], sums: Sequence[FRect]) -> None:
    """Paint the columns, each under its hole's number and par. The hole that is being played is tinted."""
    first, up = next(iter(cells.values())), played.up
    above, below, label = first.y + 30, first.y + 76, theme.exactly(theme.NAME)
    for words, y in ((_("Hole"), above), (_("Par"), below)):
        canvas.text(words, (first.x - 16, y), label, theme.FAINT_INK, "midright", width=_NAMES - 20)
    for hole, cell in cells.items():
        if up and hole is up[0]:
            canvas.panel(cell, 8, theme.GOLD, opacity=0.22)
        canvas.segment(cell.topleft, cell.bottomleft, theme.PAPER_EDGE, 2)
        number = str(played.holes.index(hole) + 1)
        canvas.text(number, (cell.centerx, above), theme.exactly(theme.TITLE), theme.INK, "center")
        canvas.text(str(par_of(hole)), (cell.centerx, below), label, theme.FAINT_INK, "center")
    total, to_par = sums
    canvas.segment(total.topleft, total.bottomleft, theme.FAINT_INK, 3)
    canvas.segment((first.x - _NAMES, first.y + _HEAD), (to_par.right, first.y + _HEAD), theme.FAINT_INK, 3)
    for words, cell in ((_("Total"), total), (_("To par"), to_par)):
        canvas.text(words, (cell.centerx, above), theme.LABEL, theme.INK, "center", width=cell.w - 4)
    par = str(sum(map(par_of, played.holes)))
    canvas.text(par, (total.centerx, below), label, theme.FAINT_INK, "center")


def _paint_golfer(canvas: Canvas, played: Round, golfer: Player, room: FRect) -> None:
    radius, ink = min(round(room.h * 0.38), 48), parts.style_of(golfer).on_paper
    mood: Mood = "glad" if played.total(golfer) and golfer in played.leaders else "calm"
    draw_face(canvas, golfer, 0, (room.x + radius + 4, room.centery + 2), radius, mood)
    x = room.x + 2 * radius + 20
    width = room.right - x - 8
    if " " in golfer.name.strip() and width_of(golfer.name, theme.NAME) > width:
        canvas.block(golfer.name, FRect(x, room.y, width, room.h), theme.LABEL, ink)
    else:
        canvas.text(golfer.name, (x, room.centery), theme.TITLE, ink, width=width)


def _paint_key(canvas: Canvas, room: FRect) -> None:
    x, y = room.midright
    for words, difference in ((_("Over par"), 1), (_("Under par"), -1)):
        x = canvas.text(words, (x, y), theme.exactly(theme.LABEL), theme.FAINT_INK, "midright").x - 24
        canvas.paint(_mark(difference, 13, theme.FAINT_INK), (x, y))
        x -= 50
    rule = _("Up to eight take turns, and the fewest flicks win")
    canvas.text(rule, room.midleft, theme.exactly(theme.CAPTION), theme.FAINT_INK, width=x - room.x)

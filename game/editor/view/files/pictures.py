"""A sky as a PNG."""

from pygame import FRect, Surface

from game.core.words import Phrase
from game.editor.printing import words as print_words
from game.games.stroke_star.view.board import marks
from game.sky.model import KINDS, Sky
from game.sky.things.kinds import Key
from game.sky_view.painter import Painter
from game.sky_view.sheet import Sheet
from game.sky_view.things import live
from game.ui import theme
from game.ui.layout import rest
from game.ui.render import backdrops
from game.ui.render.canvas import Canvas
from game.ui.widgets import flow

_PNG_SIDE = 2800
_SIDE = 1400  # In design units.
_KEY_WIDTH, _KEY_ROW = 1100, 42


def png(sky: Sky) -> bytes:
    """Return a sky as a PNG, with a key underneath if the sky has things."""
    sheet = Sheet.fitted(sky, FRect(0, 0, _SIDE, _SIDE))
    groups, paper = print_words.key(sky), sheet.rect.copy()
    if groups:
        rows = len(groups) + len(sky.kinds)
        paper = paper.union(
            FRect((_SIDE - _KEY_WIDTH) / 2, paper.bottom, _KEY_WIDTH, (rows + 0.6) * _KEY_ROW)
        )
    scale = _PNG_SIDE / _SIDE
    surface = Surface((max(round(paper.w * scale), 1), max(round(paper.h * scale), 1)))
    canvas = Canvas.apart(surface, scale, paper.topleft)
    backdrops.parchment(canvas, paper, 0)
    Painter(sheet).draw_sky(canvas)
    marks.draw_starts(canvas, sheet)
    _draw_name(canvas, print_words.signed_name(sky), sheet.rect)
    _draw_key(canvas, groups, FRect(paper.x + 40, sheet.rect.bottom, paper.w - 80, _KEY_ROW))
    return canvas.png()


def _draw_name(canvas: Canvas, name: str, sheet: FRect) -> None:
    """Draw the name in the sheet's corner, on a label so that it shows on any backdrop."""
    width = min(flow.widest([name], theme.CAPTION), sheet.w - 52)
    label = FRect(0, 0, width + 32, 42).move_to(bottomright=(sheet.right - 10, sheet.bottom - 6))
    canvas.panel(label, 10, theme.PAPER)
    canvas.text(name, label.center, theme.CAPTION, theme.FAINT_INK, "center", width=label.w - 16)


def _draw_key(canvas: Canvas, groups: dict[Phrase, list[Key]], row: FRect) -> None:
    indent = 60 + flow.widest((str(kind.name) for kind in KINDS.values()), theme.SMALL) + 20
    for heading, keys in groups.items():
        canvas.text(str(heading), row.midleft, theme.CAPTION, theme.INK, width=row.w)
        for key in keys:
            row = row.move(0, row.h)
            live.draw_icon(canvas, key, row.move_to(w=row.h))
            canvas.text(str(KINDS[key].name), rest(row, 60).midleft, theme.SMALL, theme.INK)
            words = str(KINDS[key].print_help)
            canvas.text(words, rest(row, indent).midleft, theme.FINE, theme.INK, width=row.w - indent)
        row = row.move(0, row.h)

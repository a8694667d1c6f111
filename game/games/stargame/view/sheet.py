"""The score sheet: its rows, and any set of columns."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property, partial

from pygame import FRect

from game.core.records.entries import Dice
from game.core.words import N_, _
from game.games.stargame.boxes import BONUS, BONUS_FROM, LOWER, UPPER, Column, score
from game.games.stargame.rules import MOST_GAMES
from game.games.stargame.view.words import NAMES, pays
from game.scenes.dice.look import draw_face
from game.ui import theme
from game.ui.layout import centred
from game.ui.render import backdrops, shapes
from game.ui.render.art import Art
from game.ui.render.canvas import Canvas
from game.ui.text.typesetting import width_of
from game.ui.theme import SeatStyle
from game.ui.widgets import flow

_SUMS = {
    "subtotal": N_("Subtotal (top)"),
    "bonus": N_("Bonus: {bonus} for {total}+", bonus=BONUS, total=BONUS_FROM),
    "top": N_("Total (top)"),
    "bottom": N_("Total (bottom)"),
    "total": N_("Total"),
    "match": N_("All games"),
}
_LEAST_LABELS = 250

_WIDEST_COLUMN = 320
_NARROW = 100
_WIDE = 118  # A column this wide has room for words.
_LABEL_SIZE = theme.exactly(theme.SMALL)
_PAYS = theme.exactly(theme.FINE)
_PREVIEW = theme.Type(theme.BODY.face, 25)


@dataclass(frozen=True)
class ShownColumn:
    """A column as the sheet shows it."""

    title: str
    style: SeatStyle
    column: Column
    all_games: int  # The player's total over this game and those before it.
    begun: bool = True


@dataclass(frozen=True)
class ScoreSheet:
    rect: FRect
    count: int
    several_games: bool

    @cached_property
    def rows(self) -> dict[str, FRect]:
        keys = [*UPPER, "subtotal", "bonus", "top", *LOWER, "bottom", "total"]
        if self.several_games:
            keys.append("match")
        inner = self.rect.inflate(-24, -16)
        height = inner.h / (len(keys) + 1.6)
        rows = {
            key: FRect(inner.x, inner.y + (index + 1.6) * height, inner.w, height)
            for index, key in enumerate(keys)
        }
        return {"head": FRect(inner.topleft, (inner.w, 1.6 * height)), **rows}

    @cached_property
    def _labels(self) -> float:
        """Return the width of the column that names the rows."""
        boxes = (f"{name}    {pays(box)}" for box, name in NAMES.items())
        return max(flow.widest([*map(str, _SUMS.values()), *boxes], _LABEL_SIZE) + 24, _LEAST_LABELS)

    def cell(self, row: str, index: int) -> FRect:
        line = self.rows[row]
        width = min((line.w - self._labels) / self.count, _WIDEST_COLUMN)
        return FRect(line.right - (self.count - index) * width, line.y, width, line.h)

    def label(self, row: str) -> FRect:
        return self.rows[row].move_to(w=self._labels)

    def draw_form(self, canvas: Canvas) -> None:
        backdrops.paper(canvas, self.rect, 10)
        for key, row in self.rows.items():
            if key in _SUMS:
                last = key == list(self.rows)[-1]
                canvas.panel(row, 2, theme.GOLD if last else theme.INK, opacity=0.3 if last else 0.07)
            if key != "head":
                canvas.paint(Art().line([(0, 0), (row.w, 0)], theme.INK, 1.2, opacity=0.2), row.topleft)
                style = theme.SMALL if key in _SUMS else theme.BODY
                name, right = str(_SUMS.get(key) or NAMES[key]), row.x + self._labels - 4
                x = row.x + (50 if key in (*UPPER, "star") else 14)
                if key in NAMES:
                    at = right, row.centery
                    right = canvas.text(pays(key), at, _PAYS, theme.DARK_GOLD, "midright").x - 6
                canvas.text(name, (x, row.centery), style, theme.INK, width=right - x)
        x = self.rows["star"].x + 27
        for face, box in enumerate(UPPER, 1):
            draw_face(canvas, face, (x, self.rows[box].centery), min(self.rows[box].h * 0.66, 28))
        canvas.paint(shapes.gold_star(Art(), (0, 0), 13), (x, self.rows["star"].centery))

    def highlight(self, canvas: Canvas, index: int, style: SeatStyle) -> None:
        canvas.panel(
            self.cell("head", index).union(self.cell(list(self.rows)[-1], index)),
            10,
            style.on_paper,
            opacity=0.09,
        )

    def draw_columns(self, canvas: Canvas, entries: Sequence[ShownColumn]) -> None:
        for index, entry in enumerate(entries):
            self.draw_column(canvas, index, entry)

    def draw_column(self, canvas: Canvas, index: int, entry: ShownColumn, dice: Dice = ()) -> None:
        """Draw one column. If `dice` are given, each free box shows what they would score in it."""
        colour, head = entry.style.on_paper, self.cell("head", index)
        if head.w < max(_NARROW, width_of(_("Game {number}", number=MOST_GAMES), _LABEL_SIZE) + 10):
            # The names take turns on two lines, so that each has the width of two columns.
            name, mark = (head.y + head.h * share for share in (0.26, 0.74)[:: -1 if index % 2 else 1])
            width = 2 * min(head.w - 18, self.rect.right - 3 - head.centerx)
        else:
            name, mark, width = head.y + head.h * 0.68, head.y + head.h * 0.24, head.w - 8
        canvas.paint(shapes.marker(entry.style.shape, 8, colour), (head.centerx, mark))
        canvas.text(entry.title, (head.centerx, name), theme.LABEL, colour, "center", width=width)
        if entry.begun:
            body = self.cell(UPPER[0], index).union(self.cell(list(self.rows)[-1], index))
            paint = partial(self._paint_scores, index, entry, dice)
            canvas.layer(("scores", entry, dice, self.several_games), paint, body.inflate(16, 16))

    def _paint_scores(self, index: int, entry: ShownColumn, dice: Dice, canvas: Canvas) -> None:
        column, colour = entry.column, entry.style.on_paper
        for box in NAMES:
            cell = self.cell(box, index)
            if (points := column[box]) is not None:
                canvas.text(str(points), cell.center, theme.WRITTEN, colour, "center")
            elif dice:
                if points := score(box, dice):
                    canvas.panel(
                        centred(cell.center, min(cell.w - 10, 84), cell.h - 9), 12, theme.WHITE, colour, 1.5
                    )
                canvas.text(
                    f"+{points}", cell.center, _PREVIEW, theme.INK if points else theme.FAINT_INK, "center"
                )
        sums = {
            "subtotal": column.subtotal,
            "top": column.top,
            "bottom": column.bottom,
            "total": column.total,
        }
        for row, figure in (sums | {"match": entry.all_games}).items():
            if row in self.rows:
                canvas.text(str(figure), self.cell(row, index).center, theme.LABEL, theme.INK, "center")
        _draw_bonus(canvas, self.cell("bonus", index), column, colour)


def _draw_bonus(canvas: Canvas, cell: FRect, column: Column, colour: str) -> None:
    if column.bonus or not column.bonus_in_reach:
        canvas.text(str(column.bonus), cell.center, theme.WRITTEN, colour, "center")
        return
    words = _("{points} to go", points=BONUS_FROM - column.subtotal)
    roomy = cell.w >= max(_WIDE, width_of(words, theme.exactly(_PREVIEW)) + 8)
    bar = centred(cell.center, min(cell.w - 18, 130), 6 if roomy else 12)
    if roomy:
        bar.bottom = cell.bottom - 3
        canvas.text(
            words, (cell.centerx, cell.centery - 5), _PREVIEW, theme.FAINT_INK, "center", width=cell.w
        )
    canvas.panel(bar, 6, theme.INK, opacity=0.15)
    canvas.panel(bar.move_to(w=bar.w * column.subtotal / BONUS_FROM), 6, colour)

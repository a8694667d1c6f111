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

_PART_SUMS = "subtotal", "top", "bottom"

_WIDEST_COLUMN = 320
_MOVERS_WIDTH = 2.8  # How many of the other columns the mover's is as wide as.
_NARROW = 100
_LABEL_SIZE = theme.exactly(theme.SMALL)
_PAYS = theme.exactly(theme.FINE)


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
    """The sheet's rows and columns. Only the whole sheet has every subtotal and says what each box pays."""

    rect: FRect
    count: int
    several_games: bool
    whole: bool = False
    mover: int | None = None  # The column that is wide, while the others are narrow.

    @cached_property
    def rows(self) -> dict[str, FRect]:
        keys = [*UPPER, "subtotal", "bonus", "top", *LOWER, "bottom", "total"]
        if not self.whole:
            keys = [key for key in keys if key not in _PART_SUMS]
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
        if not self.whole:
            return self.rect.w * 0.33
        boxes = (f"{name}    {pays(box)}" for box, name in NAMES.items())
        return max(flow.widest([*map(str, _SUMS.values()), *boxes], _LABEL_SIZE) + 24, _LEAST_LABELS)

    @cached_property
    def _widths(self) -> list[float]:
        room = self.rows["head"].w - self._labels
        if self.mover is None:
            return [min(room / self.count, _WIDEST_COLUMN)] * self.count
        narrow = room / (self.count - 1 + _MOVERS_WIDTH)
        return [narrow * _MOVERS_WIDTH if index == self.mover else narrow for index in range(self.count)]

    def _type(self, style: theme.Type, share: float) -> theme.Type:
        """Return a style's typeface at a share of a row's height."""
        return theme.Type(
            style.face, max(round(self.rows["total"].h * share), theme.SMALLEST_TYPE), exact=True
        )

    def cell(self, row: str, index: int) -> FRect:
        line = self.rows[row]
        return FRect(line.right - sum(self._widths[index:]), line.y, self._widths[index], line.h)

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
                style = self._type(theme.NAME, 0.6 if self.whole else 0.68)
                name, right = str(_SUMS.get(key) or NAMES[key]), row.x + self._labels - 4
                x = row.x + (20 + row.h * 0.75 if key in (*UPPER, "star") else 14)
                if key in NAMES and self.whole:
                    at = right, row.centery
                    right = canvas.text(pays(key), at, _PAYS, theme.DARK_GOLD, "midright").x - 6
                canvas.text(name, (x, row.centery), style, theme.INK, width=right - x)
        height = self.rows["star"].h
        x = self.rows["star"].x + 12 + height * 0.36
        for face, box in enumerate(UPPER, 1):
            draw_face(canvas, face, (x, self.rows[box].centery), round(height * 0.7))
        canvas.paint(shapes.star(round(height * 0.34)), (x, self.rows["star"].centery))

    def highlight(self, canvas: Canvas, index: int, style: SeatStyle) -> None:
        canvas.panel(
            self.cell("head", index).union(self.cell(list(self.rows)[-1], index)),
            10,
            style.on_paper,
            opacity=0.13,
        )

    def draw_columns(self, canvas: Canvas, entries: Sequence[ShownColumn]) -> None:
        for index, entry in enumerate(entries):
            self.draw_title(canvas, index, entry)
            self.draw_scores(canvas, index, entry)

    def draw_title(self, canvas: Canvas, index: int, entry: ShownColumn) -> None:
        colour, head = entry.style.on_paper, self.cell("head", index)
        if head.w < max(_NARROW, width_of(_("Game {number}", number=MOST_GAMES), _LABEL_SIZE) + 10):
            # The names take turns on two lines, so that each has the width of two columns.
            name, mark = (head.y + head.h * share for share in (0.26, 0.74)[:: -1 if index % 2 else 1])
            width = 2 * min(head.w - 18, self.rect.right - 3 - head.centerx)
        else:
            name, mark, width = head.y + head.h * 0.68, head.y + head.h * 0.24, head.w - 8
        canvas.paint(shapes.marker(entry.style.shape, 8, colour), (head.centerx, mark))
        canvas.text(entry.title, (head.centerx, name), theme.LABEL, colour, "center", width=width)

    def draw_scores(self, canvas: Canvas, index: int, entry: ShownColumn, dice: Dice = ()) -> None:
        """Draw one column. If `dice` are given, each free box in which they would score shows how much."""
        if not entry.begun:
            return
        paint = partial(self._paint_scores, index, entry, dice)
        if index == self.mover:  # It is wide, and changes with every throw.
            paint(canvas)
        else:
            body = self.cell(UPPER[0], index).union(self.cell(list(self.rows)[-1], index))
            canvas.layer(
                ("scores", entry, dice, tuple(self.rows), self.mover is None), paint, body.inflate(16, 16)
            )

    def _paint_scores(self, index: int, entry: ShownColumn, dice: Dice, canvas: Canvas) -> None:
        column, colour = entry.column, entry.style.on_paper
        share = 0.86 if index == self.mover else 0.72 if self.mover is None else 0.54
        written, printed = self._type(theme.WRITTEN, share), self._type(theme.NAME, share)
        for box in NAMES:
            cell = self.cell(box, index)
            if (points := column[box]) is not None:
                canvas.text(str(points), cell.center, written, colour, "center")
            elif dice and (points := score(box, dice)):
                canvas.panel(
                    centred(cell.center, min(cell.w - 10, 150), cell.h - 6), 12, theme.WHITE, colour, 2.5
                )
                canvas.text(f"+{points}", cell.center, printed, theme.INK, "center")
            elif dice:  # The box is free, but these dice would score 0 in it.
                canvas.panel(
                    centred(cell.center, min(cell.w - 10, 150), cell.h - 14),
                    12,
                    None,
                    colour,
                    1.5,
                    opacity=0.3,
                )
        sums = {
            "subtotal": column.subtotal,
            "top": column.top,
            "bottom": column.bottom,
            "total": column.total,
        }
        for row, figure in (sums | {"match": entry.all_games}).items():
            if row in self.rows:
                cell = self.cell(row, index)
                canvas.text(str(figure), cell.center, printed, theme.INK, "center", width=cell.w - 4)
        _draw_bonus(canvas, self.cell("bonus", index), column, written, colour)


def _draw_bonus(canvas: Canvas, cell: FRect, column: Column, written: theme.Type, colour: str) -> None:
    if column.bonus or not column.bonus_in_reach:
        canvas.text(str(column.bonus), cell.center, written, colour, "center")
        return
    bar = centred(cell.center, min(cell.w - 18, 150), 12)
    canvas.panel(bar, 6, theme.INK, opacity=0.15)
    canvas.panel(bar.move_to(w=bar.w * column.subtotal / BONUS_FROM), 6, colour)

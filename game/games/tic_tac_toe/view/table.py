"""The table of Tic Tac Toe, flat or stacked."""

import math
from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from pygame import FRect

from game.core.match import Match
from game.core.plane import Point, bounds, mix
from game.core.thinking import finish
from game.games.tic_tac_toe import bot
from game.games.tic_tac_toe.rules import SIGNS, Board
from game.games.tic_tac_toe.view import marks
from game.games.tic_tac_toe.view.fields import Fields
from game.scenes import parts
from game.scenes.kit import Game
from game.scenes.occasion import Occasion
from game.scenes.pencil import Pose, draw_pencil
from game.scenes.results import Verdict
from game.scenes.table import Table
from game.ui import backdrops, particles, theme
from game.ui.app import App
from game.ui.canvas import Canvas
from game.ui.events import Cancel, Event, PointerMove, Press, Release, Scroll
from game.ui.hints import Hints
from game.ui.layout import MARGIN, rows
from game.ui.motion import Beat, ease_in_out
from game.ui.widgets import Button, Spot, Widget, choice

_PAPER = FRect(542, 134, 1330, 912)
_PLAYERS = rows(FRect(MARGIN, 134, 470, 296), 2, 16)
_SCORE = FRect(MARGIN, 446, 470, 216)
_MOST_TALLIED = 15
_A_DRAG = 18.0
_TURN_A_NOTCH = math.radians(10)
_TURN_A_UNIT = 0.005


class BoardTable(Table[Board]):
    def __init__(self, app: App, game: Game, match: Match[Board], occasion: Occasion) -> None:
        super().__init__(app, game, match, occasion)
        self.fields = _fields_in(_PAPER, match.state.fields, stacked=app.settings.stacked)
        self._striking = False
        self.colours = self.style(0).on_paper, self.style(1).on_paper
        self.hint: list[int] = []
        self._pressed: Point | None = None
        self._turned_from: float | None = None

    def prompt(self) -> str:
        board = self.shown
        if board.seat is None:
            return (
                f"Three in a line for {self.name(board.winners[0])}!"
                if board.winners
                else "The field is full"
            )
        name = self.name(board.seat)
        return (
            f"{name} is thinking"
            if self.match.players[board.seat].bot
            else f"{name}, pick a box for your {SIGNS[board.seat]}"
        )

    def verdict(self) -> Verdict:
        board, match = self.match.state, self.match

        def picture(canvas: Canvas, room: FRect) -> None:
            backdrops.paper(canvas, room)
            self._draw_board(
                canvas, replace(_fields_in(room, board.fields, stacked=True), yaw=self.fields.yaw)
            )

        reason = (
            f"Three in a line, in {len(board.own(board.winners[0]))} moves"
            if board.winners
            else "Nobody made a line"
        )
        if board.fields > 1 and match.series_over and match.wins == (1, 1):
            one, other = (-moves for moves in match.tiebreak)
            quicker = f"so the win in {min(one, other)} moves beats the win in {max(one, other)}"
            reason = f"One win each, {quicker if one != other else f'and both in {one} moves'}"
        return Verdict(reason, [f"Played {sign}" for sign in SIGNS], picture)

    def reenact(self, entry: str, note: str) -> None:
        self._mark(self.match.state.apply(entry)[0].marks[-1])

    @property
    def entries_to_take_back(self) -> int:
        """Back to before the last mark that a person made."""
        count = len(self.match.state.marks)
        return next(
            (back for back in (1, 2) if back <= count and not self.match.players[(count - back) % 2].bot), 0
        )

    def own_hints(self) -> Hints:
        return super().own_hints() | {"shoulders": "Turn the stack" * (self.fields.stacked == 1)}

    def settle(self) -> None:
        super().settle()
        self.hint, self._striking = [], False

    def widgets(self) -> Iterator[Widget]:
        free = self.shown.free
        for box in () if self.app.steering.by_mouse else range(9 * self.fields.count):
            left, top, right, bottom = bounds(self.fields.outline(box, 0.55 if self.fields.stacked else 0.9))
            place, start = FRect(left, top, right - left, bottom - top), free[len(free) // 2 :][:1] == [box]
            yield Spot(f"box-{box + 1}", f"Box {box + 1}", partial(self._pick, box), rect=place, first=start)
        row = FRect(MARGIN, parts.FOOT + 2, _PLAYERS[0].w, parts.BUTTON_HEIGHT)
        if self.app.settings.hints:
            yield Button(
                "hint",
                "Hint",
                self._advise,
                rect=row,
                disabled="" if self.person_to_play else "Wait for your turn",
            )
        if self.fields.count > 1:
            views = {True: "Stack", False: "Side by side"}
            yield from choice(row.move(0, -88), "View", views, self.fields.stacked > 0.5, self._restack)
        yield from super().widgets()

    def handle(self, event: Event) -> None:
        match event:
            case Press(at):
                self._pressed = at if _PAPER.collidepoint(at) else None
            case PointerMove(at) if self._pressed and self.fields.stacked == 1:
                if self._turned_from is None and math.dist(at, self._pressed) > _A_DRAG:
                    self._turned_from = self.fields.yaw
                if self._turned_from is not None:
                    self.fields = replace(
                        self.fields, yaw=self._turned_from - (at[0] - self._pressed[0]) * _TURN_A_UNIT
                    )
            case Release(at) if self._pressed and self._turned_from is None:
                box, self._pressed = self.fields.box_at(self._pressed), None
                if box is not None and box == self.fields.box_at(at):
                    self._pick(box)
            case Scroll(notches) if self.fields.stacked == 1:
                self.fields = replace(self.fields, yaw=self.fields.yaw + notches * _TURN_A_NOTCH)
            case Release() | Cancel():
                self._pressed = self._turned_from = None

    def _pick(self, box: int) -> None:
        if self.person_to_play:
            self.controls.focus_on(f"box-{box + 1}")
            self._mark(box)

    def _restack(self, stacked: bool) -> None:
        start = self.fields.stacked
        self.app.change_settings(stacked=stacked)

        def step(share: float) -> None:
            self.fields = replace(
                self.fields, stacked=mix(start, stacked, ease_in_out(share)) if share < 1 else float(stacked)
            )

        self.app.sound.play("page")
        self.timeline.linger(Beat(0.4, step=step, dizzy=True), "restack")

    def _advise(self) -> None:
        board = self.match.state
        best, blocks = finish(bot.best_boxes(board)), bot.winning_boxes(board, 1 - (board.seat or 0))
        # Against two threats every box loses, but only a block looks like advice.
        self.hint = [] if self.hint else [box for box in best if box in blocks] or best

    def _mark(self, box: int) -> None:
        board, (x, _) = self.match.state, self.fields.in_box(box)
        seat = board.seat or 0
        if box in board.marks:
            self.refuse("That box is taken", (x, min(corner[1] for corner in self.fields.outline(box))))
            return
        self.play(board.entry_for(box))
        self.hint, after, colour = [], self.match.state, self.colours[seat]

        def write(canvas: Canvas, share: float) -> None:
            draw_pencil(
                canvas,
                Pose(marks.draw_mark(canvas, self.fields, box, seat, colour, ease_in_out(share))),
                colour,
            )

        def strike(canvas: Canvas, share: float) -> None:
            tips = [
                marks.draw_strike(canvas, self.fields, line, colour, ease_in_out(share))
                for line in after.won_by
            ]
            draw_pencil(canvas, Pose(tips[0]), colour)

        def cheer() -> None:
            self.app.sound.play("star")
            self.app.shake(6)
            for each in after.won_by[0]:
                self.timeline.linger(
                    particles.sparks(self.fields.in_box(each), [theme.GOLD, colour], 16, 220)
                )

        sound = partial(self.app.sound.play, "rule")
        beats = [Beat(0.35 if self.match.players[seat].bot else 0), Beat(0.42, write, sound)]
        if after.won_by:
            beats += [
                Beat(0, begin=partial(self._show_unstruck, after)),
                Beat(0.5, strike, sound, caption="Three in a line!"),
            ]
        beats.append(Beat(0, begin=self.settle))
        self.timeline.add(*beats, Beat(2 if self.match.over else 0, begin=cheer if after.won_by else None))

    def _show_unstruck(self, board: Board) -> None:
        self.shown, self._striking = board, True

    @property
    def _moving(self) -> bool:
        return self._turned_from is not None or self.timeline.showing("restack")

    def draw(self, canvas: Canvas) -> None:
        board, fields = self.shown, self.fields
        if self._moving:
            self._paint(canvas)
        else:
            canvas.layer((self._paint_table, board, fields, self._striking), self._paint)
        self.draw_header(canvas)
        if fields.count > 1 and self.app.steering.by_mouse:
            words = "Point at a box to see its lines. The stack turns when you drag it."
            canvas.paragraph(words, (MARGIN + 8, 790), theme.CAPTION, theme.MIST, _PLAYERS[0].w - 16)
        for box in self.hint:
            marks.shade(canvas, fields, box)
        pointed = (
            fields.box_at(self.app.pointer)
            if self._turned_from is None and not self.timeline.current
            else None
        )
        if pointed is not None and fields.count > 1 and board.seat is not None:
            marks.draw_lines_through(canvas, fields, board, pointed, self.colours)
        if pointed is not None and pointed in board.free and self.person_to_play:
            marks.draw_mark(
                canvas, fields, pointed, board.seat or 0, self.colours[board.seat or 0], opacity=0.35
            )
        if self.hint:
            at = _SCORE.centerx, _SCORE.bottom + 50
            canvas.text(_reason(board, self.hint), at, theme.LABEL, theme.GOLD, "center")

    def _paint_table(self, canvas: Canvas) -> None:
        backdrops.night(canvas)
        backdrops.paper(canvas, _PAPER)

    def _paint(self, canvas: Canvas) -> None:
        canvas.layer("tic tac toe", self._paint_table)
        self._draw_board(canvas, self.fields)
        for seat, rect in enumerate(_PLAYERS):
            style, active, x = self.style(seat), self.shown.seat == seat, rect.x + 28
            parts.card(canvas, rect, style.on_night if active else theme.PANEL_EDGE, 3 if active else 2)
            parts.badge(canvas, style, (x + 15, rect.y + 48))
            canvas.text(self.name(seat), (x + 44, rect.y + 47), theme.NAME, theme.PAPER, width=rect.w - 170)
            canvas.text(SIGNS[seat], (rect.right - 52, rect.y + 50), theme.HEADLINE, style.on_night, "center")
            canvas.text(parts.who(self.match.players[seat]), (x, rect.y + 100), theme.BODY, theme.MIST)
        self._draw_score(canvas)

    def _draw_score(self, canvas: Canvas) -> None:
        """In tally marks, on a scrap of paper."""
        series = self.match.series
        backdrops.parchment(canvas, _SCORE, 14)
        whole = (
            "Games won"
            if series.best_of == 1
            else "This pair"
            if self.fields.count > 1
            else f"Best of {series.best_of}"
        )
        canvas.text(whole, (_SCORE.x + 28, _SCORE.y + 38), theme.LABEL, theme.FAINT_INK)
        for seat, wins in enumerate(series.tally if series.best_of == 1 else series.wins):
            x, y, colour = _SCORE.x + 28, _SCORE.y + 98 + 66 * seat, self.colours[seat]
            canvas.text(SIGNS[seat], (x + 14, y), theme.EXCLAMATION, colour, "center")
            marks.draw_tally(canvas, min(wins, _MOST_TALLIED), (x + 64, y), colour)
            words = f"in {-series.tiebreak[seat]} moves" if series.tiebreak[seat] else str(wins)
            canvas.text(words, (_SCORE.right - 28, y), theme.WRITTEN, colour, "midright")

    def _draw_board(self, canvas: Canvas, fields: Fields) -> None:
        board = self.shown
        marks.draw_fields(canvas, fields)
        for box in {box for line in board.won_by for box in line}:
            marks.shade(canvas, fields, box)
        (marks.sketch_marks if self._moving else marks.draw_marks)(canvas, fields, board, self.colours)
        for line in () if self._striking else board.won_by:
            marks.draw_strike(canvas, fields, line, self.colours[board.winners[0]])


def _fields_in(room: FRect, fields: int, *, stacked: bool) -> Fields:
    x, y, width, height = room.inflate(-40, -40).move(0, -8)
    return Fields((x, y, width, height), fields, float(stacked and fields > 1))


def _reason(board: Board, best: list[int]) -> str:
    """Why the hinted boxes are the best."""
    own, other = (bot.winning_boxes(board, seat) for seat in (board.seat or 0, 1 - (board.seat or 0)))
    if own:
        return "Gold wins at once"
    if other:
        return "Gold blocks a line" if len(other) == 1 else "Two lines to block: hope for a slip"
    return "The gold box is best" if len(best) == 1 else "The gold boxes are equally good"

"""The table of Tic Tac Toe, flat or stacked."""

import math
from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from pygame import FRect

from game.core.plane import Point, bounds, mix
from game.core.play.moves import Played
from game.core.tasks import Task
from game.core.words import _, facts
from game.games.tic_tac_toe import bot
from game.games.tic_tac_toe.rules import SIGNS, Board
from game.games.tic_tac_toe.view import marks, pages, phone, sidebar, words
from game.games.tic_tac_toe.view.fields import Fields
from game.scenes import parts
from game.scenes.game_spec import Game
from game.scenes.mode import Mode
from game.scenes.pencil import Pose, draw_pencil
from game.scenes.results.screen import Verdict
from game.scenes.table.table import Table
from game.storage.people import id_of
from game.ui import particles, theme
from game.ui.app import App
from game.ui.input.events import Cancel, Event, PointerMove, Press, Release, Scroll
from game.ui.layout import MARGIN
from game.ui.motion import Beat, ease_in_out
from game.ui.phone.panels import Choice, Choices, Part, choice_for
from game.ui.render import backdrops
from game.ui.render.canvas import Canvas
from game.ui.widgets.basic import Button, Spot, Widget, choice
from game.ui.widgets.hints import Hints

_PAPER = FRect(542, 134, 1330, 912)
_FOOT = FRect(MARGIN, parts.FOOT + 2, sidebar.SCORE.w, parts.BUTTON_HEIGHT)
_MOST_HINTED = 2
_DRAG_THRESHOLD = 18.0
_YAW_PER_NOTCH = math.radians(10)
_YAW_PER_UNIT_DRAGGED = 0.005
_NEXT_NOTCH_SECONDS = 0.4  # How long the stack waits for another notch of the wheel before it is baked.


class BoardTable(Table[Board]):
    def __init__(self, app: App, game: Game, mode: Mode) -> None:
        super().__init__(app, game, mode)
        self.fields = _fields_in(_PAPER, self.shown.fields, stacked=app.settings.stacked)
        self._striking = False
        self.colours = self.style(0).on_paper, self.style(1).on_paper
        self.hint: list[int] = []
        self._why = ""
        self._touched: int | None = None  # The box of the stack that a phone has tapped once.
        self._pressed: Point | None = None
        self._turned_from: float | None = None

    def prompt(self) -> str:
        board = self.shown
        if board.winners:
            return _("A line for {name}!", name=self.match.players[board.winners[0]].name)
        if board.seat is None:
            return _("The field is full")
        if not self.is_a_person(board.seat):
            return _("{name} is thinking", name=self.name(board.seat))
        return _("{name}, pick a box for your {sign}", name=self.name(board.seat), sign=SIGNS[board.seat])

    def subtitle(self) -> str:
        return facts(super().subtitle(), _("Four across") if self.shown.size > 3 else "")

    @property
    def rule_page(self) -> int:
        return pages.FOUR_ACROSS if self.shown.size > 3 else 0

    def verdict(self) -> Verdict:
        board, match = self.match.state, self.match

        def picture(canvas: Canvas, room: FRect) -> None:
            backdrops.paper(canvas, room)
            fields = replace(_fields_in(room, board.fields, stacked=True), yaw=self.fields.yaw)
            marks.draw_fields(canvas, fields)
            self._draw_play(canvas, fields)

        return Verdict(words.outcome(match), [_("Played {sign}", sign=sign) for sign in SIGNS], picture)

    def own_hints(self) -> Hints:
        return super().own_hints() | {"shoulders": _("Turn the stack") if self.fields.stacked == 1 else ""}

    def catch_up(self) -> None:
        super().catch_up()
        self.hint, self._striking, self._touched = [], False, None

    def own_widgets(self) -> Iterator[Widget]:
        free = self.shown.free
        for box in () if self.app.input_state.by_mouse else self.fields.boxes:
            left, top, right, bottom = bounds(self.fields.outline(box, 0.55 if self.fields.stacked else 0.9))
            place, start = FRect(left, top, right - left, bottom - top), free[len(free) // 2 :][:1] == [box]
            yield Spot(f"box-{box + 1}", "", partial(self._pick, box), rect=place, first=start)
        yield from self._hint_button()
        if self.fields.count > 1:
            views = {True: _("Stack"), False: _("Side by side")}
            yield from choice(_FOOT.move(0, -88), "stacked", views, self.fields.stacked > 0.5, self._restack)

    def _hint_button(self) -> Iterator[Button]:
        if self.shows_hints:
            idle = "" if self.person_to_play else _("Wait for your turn")
            yield Button("hint", _("Hint"), self._advise, rect=_FOOT, disabled=idle)

    def phone_parts(self, seat: int) -> Iterator[Part]:
        """Yield the board. The stack's boxes are small, so there it takes a second tap to mark one."""
        board, buttons = self.shown, [*map(choice_for, self._hint_button())]
        yield from phone.grids(board, self.colours, self._touch, self.hint, self._touched)
        if board.fields > 1:
            unready = _("Pick a box first") if self._touched is None else ""
            mark = partial(self._pick, self._touched or 0)
            buttons.insert(0, Choice("mark", _("Mark it"), mark, main=True, disabled=unready))
        if buttons:
            yield Choices(tuple(buttons), self._why if self.hint else "", "row")

    def waiting_phone_parts(self, seat: int) -> Iterator[Part]:
        return phone.grids(self.host.view(), self.colours)

    def _touch(self, box: int) -> None:
        if self.shown.fields == 1 or box == self._touched:
            self._pick(box)
        else:
            self._touched = box

    def handle(self, event: Event) -> None:
        match event:
            case Press(at):
                self._touched = None
                self._pressed = at if _PAPER.collidepoint(at) else None
            case PointerMove(at) if self._pressed and self.fields.stacked == 1:
                if self._turned_from is None and math.dist(at, self._pressed) > _DRAG_THRESHOLD:
                    self._turned_from = self.fields.yaw
                if self._turned_from is not None:
                    self.fields = replace(
                        self.fields,
                        yaw=self._turned_from - (at[0] - self._pressed[0]) * _YAW_PER_UNIT_DRAGGED,
                    )
            case Release(at) if self._pressed and self._turned_from is None:
                box, self._pressed = self.fields.box_at(self._pressed), None
                if box is not None and box == self.fields.box_at(at):
                    self._pick(box)
            case Scroll(notches) if self.fields.stacked == 1:
                self.fields = replace(self.fields, yaw=self.fields.yaw + notches * _YAW_PER_NOTCH)
                self.timeline.linger(Beat(_NEXT_NOTCH_SECONDS), "notch")
            case Release() | Cancel():
                self._pressed = self._turned_from = None

    def _pick(self, box: int) -> None:
        if not self.person_to_play:
            return
        self.controls.focus_on(f"box-{box + 1}")
        if box in self.shown.marks:
            above = self.fields.in_box(box)[0], bounds(self.fields.outline(box))[1]
            self.refuse(_("That box is taken"), above)
        else:
            self.send(self.shown.entry_for(box))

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
        board, most = self.match.state, 1 if self.child_to_play else _MOST_HINTED

        def advice() -> Task[tuple[list[int], str]]:
            best, blocks = (yield from bot.best_boxes(board)), board.threats(1 - (board.seat or 0))
            # Against two threats every box loses, but only a block looks like advice.
            best = ([box for box in best if box in blocks] or best)[:most]
            return best, (yield from words.why(board, best))

        def show(found: tuple[list[int], str]) -> None:
            if self.shown is board:
                self.hint, self._why = found

        if self.hint:
            self.hint = []
        else:
            self.after_task(advice(), show)

    def animate(self, played: Played[Board]) -> Iterator[Beat]:
        seat, after = played.seat, played.after
        self.hint, box, colour = [], after.marks[-1], self.colours[seat]
        pencil = self.hand_style(seat).on_paper

        def write(canvas: Canvas, share: float) -> None:
            draw_pencil(
                canvas,
                Pose(marks.draw_mark(canvas, self.fields, box, seat, colour, ease_in_out(share))),
                pencil,
            )

        def strike(canvas: Canvas, share: float) -> None:
            tips = [marks.draw_strike(canvas, self.fields, line, ease_in_out(share)) for line in after.won_by]
            draw_pencil(canvas, Pose(tips[0]), pencil)

        def cheer() -> None:
            self.app.sound.play("star")
            self.app.shake(6)
            for each in after.won_by[0]:
                self.timeline.linger(
                    particles.sparks(self.fields.in_box(each), [theme.GOLD, colour], 16, 220)
                )

        sound = partial(self.app.sound.play, "rule", at=self.fields.in_box(box))
        yield Beat(0 if played.by_hand else 0.35)
        yield Beat(0.42, write, sound)
        if after.won_by:
            yield self.feeling(seat, "glad", "sad")
            yield Beat(0, begin=partial(self._show_unstruck, after))
            yield Beat(0.5, strike, sound, caption=words.line_caption(after))
        elif len(after.threats(seat)) > 1:
            yield self.feeling(seat, "smug", "shocked")
        elif box in played.before.threats(1 - seat):
            yield self.feeling(seat, "glad")
        if after.seat is None:
            yield Beat(0, begin=self.catch_up)
            yield Beat(2, begin=cheer if after.won_by else None)

    def _show_unstruck(self, board: Board) -> None:
        self.shown, self._striking = board, True

    @property
    def _moving(self) -> bool:
        return self._turned_from is not None or self.timeline.showing("restack")

    @property
    def _pointed(self) -> int | None:
        """The box whose lines are shown: the one that a phone has touched, or the one under the pointer."""
        if self._turned_from is not None or self.timeline.current:
            return None
        return self.fields.box_at(self.app.pointer) if self._touched is None else self._touched

    @property
    def _tip(self) -> str:
        """How to see the lines through a box of the stack, with what the player to move has in hand."""
        input_state, seat = self.app.input_state, self.shown.seat
        if seat is not None and input_state.seats.phone_of(id_of(self.holders[seat])):
            return _("Tap a box on your phone to see its lines. Tap it again to mark it.")
        if not input_state.by_mouse:
            return ""
        if self.fields.stacked:
            return _("Point at a box to see its lines. The stack turns when you drag it.")
        return _("Point at a box to see its lines.")

    def draw(self, canvas: Canvas) -> None:
        board, fields = self.shown, self.fields
        if self._moving or self.timeline.showing("notch"):
            _draw_empty_board(canvas, fields)
        else:  # Slanting lines cannot be redrawn in part, so any change would redraw a whole field.
            canvas.layer(("empty board", fields), partial(_draw_empty_board, fields=fields))
        self._draw_play(canvas, fields)
        sidebar.draw(canvas, self.match, self.holders, board)
        self.draw_header(canvas)
        for seat in (0, 1):
            self.audience.draw(canvas, seat, sidebar.face_place(seat), 52, board.seat, _PAPER.center)
        if fields.count > 1 and (tip := self._tip):
            canvas.paragraph(tip, (MARGIN + 8, 790), theme.CAPTION, theme.MIST, _FOOT.w - 16, height=110)
        for box in self.hint:
            marks.shade(canvas, fields, box)
        pointed = self._pointed
        if pointed is not None and fields.count > 1 and board.seat is not None:
            marks.draw_lines_through(canvas, fields, board, pointed, self.colours)
        if pointed is not None and pointed in board.free and self.person_to_play:
            marks.draw_mark(
                canvas, fields, pointed, board.seat or 0, self.colours[board.seat or 0], opacity=0.35
            )
        if self.hint:
            canvas.block(self._why, FRect(MARGIN + 8, 672, _FOOT.w - 16, 92), theme.LABEL, theme.GOLD)

    def _draw_play(self, canvas: Canvas, fields: Fields) -> None:
        board = self.shown
        for box in {box for line in board.won_by for box in line}:
            marks.shade(canvas, fields, box)
        (marks.sketch_marks if self._moving else marks.draw_marks)(canvas, fields, board, self.colours)
        for line in () if self._striking else board.won_by:
            marks.draw_strike(canvas, fields, line)


def _draw_empty_board(canvas: Canvas, fields: Fields) -> None:
    canvas.layer("tic tac toe", _paint_table)
    marks.draw_fields(canvas, fields)


def _paint_table(canvas: Canvas) -> None:
    backdrops.night(canvas)
    backdrops.paper(canvas, _PAPER)
    backdrops.parchment(canvas, sidebar.SCORE, 14)


def _fields_in(room: FRect, fields: int, *, stacked: bool) -> Fields:
    x, y, width, height = room.inflate(-40, -40).move(0, -8)
    return Fields((x, y, width, height), fields, float(stacked and fields > 1))

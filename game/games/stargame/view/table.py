"""The table of StarGame."""

import math
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from pygame import FRect

from game.core import entries
from game.core.entries import Dice
from game.core.match import Match
from game.core.record import Record
from game.core.thinking import Thinking
from game.games.stargame import coach
from game.games.stargame.boxes import BONUS, DICE, score
from game.games.stargame.coach import Advice, Choice
from game.games.stargame.rules import MOST_GAMES, THROWS, Scorecard, Scored
from game.games.stargame.view import columns, rail, story
from game.games.stargame.view.debrief import Debrief
from game.games.stargame.view.sheet import Entry, ScoreSheet
from game.games.stargame.view.words import NAMES, NEEDS
from game.physics.dice import Toss
from game.scenes import callouts, parts
from game.scenes.dice.table import DiceTable
from game.scenes.dice.tray import Die, Tray
from game.scenes.kit import Game
from game.scenes.occasion import Occasion
from game.scenes.pencil import Pose, draw_pencil
from game.scenes.question import Question
from game.scenes.results import Verdict
from game.ui import backdrops, layout, particles, theme
from game.ui.app import App
from game.ui.canvas import Canvas
from game.ui.motion import Beat, ease_out
from game.ui.widgets import Action, Button, Patch, Widget

_PAPER = FRect(976, 134, 896, 912)
_FOOT = FRect(layout.MARGIN, parts.FOOT, 380, parts.BUTTON_HEIGHT)
_HURRY = 4
_HINTS = ("Best", "Second", "Third")


class ScorecardTable(DiceTable[Scorecard]):
    def __init__(self, app: App, game: Game, match: Match[Scorecard], occasion: Occasion) -> None:
        super().__init__(app, game, match, occasion)
        self.tray = Tray(app, (layout.MARGIN, 134), rail.WIDTH)
        self.hint: list[Advice] = []
        self.viewing: int | None = None  # Whose six columns are open.
        self._writing: tuple[str, int] | None = None  # A box, and how far its points have been counted up.
        self._last: Scored | None = None
        self._hurried = False
        self.settle()

    def prompt(self) -> str:
        card = self.shown
        if card.seat is None:
            return "The sheet is full"
        name = self.name(card.seat)
        if not self.person_to_play:
            return f"{name} throws" if card.to_throw else f"{name} is choosing"
        if self.tray.held:
            return f"{name}, shake, and let go to throw"
        if card.to_throw:
            return f"{name}, throw the dice"
        return (
            f"{name}, pick a box"
            if self.cannot_throw
            else f"{name}, keep dice and throw again, or pick a box"
        )

    def verdict(self) -> Verdict:
        return story.verdict(self.app, self.match)

    def review_button(self, finished: Record) -> Button:
        def review() -> None:
            self.app.push(Debrief(self.app, self.game.match(finished)))

        return Button("luck-or-skill", "Luck or skill?", review, rect=_FOOT)

    def think(self) -> Thinking[Action]:
        return self.throw if self.match.state.to_throw else (yield from super().think())

    def reenact(self, entry: str, note: str) -> None:
        verb, words = entries.read(entry, ("roll", "keep", "score"))
        if verb == "roll":
            self.arranged = (entries.faces(words),)
            self.throw()
        else:
            self._act_out(entries.faces(words) if verb == "keep" else words[0])

    def forget(self) -> None:
        super().forget()
        self.hint, self._last = [], None

    def settle(self) -> None:
        super().settle()
        card, self._writing = self.shown, None
        # After a resume or a take-back the tray may not hold the dice that the rules know of.
        known = card.dice or card.kept
        if not self.tray.dice or not Counter(known) <= Counter(die.face for die in self.tray.dice):
            self.tray.lay_out((*known, *range(1, DICE + 1))[:DICE])
        if not known:
            self.tray.take(DICE)
        if not any(die.parked for die in self.tray.dice) or card.to_throw:
            self._lay_aside(card.kept)

    @property
    def speed(self) -> float:
        return super().speed * (_HURRY if self._hurried and self._computers_turn else 1)

    @property
    def _computers_turn(self) -> bool:
        return self.shown.seat is not None and self.match.players[self.shown.seat].bot is not None

    # Input

    def widgets(self) -> Iterator[Widget]:
        card, sheet, waiting = self.shown, self._sheet, "" if self.person_to_play else "Wait for your turn"
        row = _FOOT
        if self._computers_turn:
            hurry = partial(setattr, self, "_hurried", not self._hurried)
            yield Button(
                "Slow the computers down" if self._hurried else "Hurry",
                "Slow the computers down" if self._hurried else "Hurry",
                hurry,
                rect=row,
            )
        elif card.seat is not None:
            waiting = waiting and "The dice are still rolling"
            label = f"Throw {parts.dice(len(self.tray.loose))}"
            if card.throws == THROWS:
                label = "No throws left"
            yield Button(
                "throw", label, self.throw, rect=row, main=True, disabled=waiting or self.cannot_throw
            )
            if self.app.settings.hints:
                no_dice = waiting or ("Throw the dice first" if card.to_throw else "")
                yield Button(
                    "hint",
                    "Hint",
                    self._toggle_hint,
                    rect=row.move_to(x=row.right + 16, w=170),
                    disabled=no_dice,
                )
        for rect, rank, advice in zip(layout.columns(rail.ADVICE, 3, 10), _HINTS, self.hint, strict=False):
            tip = "Your final total on average, if you do this and then play perfectly. Click to do it."
            yield rail.HintCard(
                rank, rank, partial(self._follow, advice.move), rect=rect, advice=advice, tip=tip
            )
        if self.person_to_play and card.dice and self._active is not None:
            yield from self.dice_spots() if card.throws < THROWS else ()
            richest = self._richest_box if self.cannot_throw else None
            for box in card.column.free:
                pick = partial(self._pick_box, box)
                yield Patch(
                    NAMES[box], NAMES[box], pick, rect=sheet.cell(box, self._active), first=box == richest
                )
                yield Patch(box, box, pick, rect=sheet.label(box), tip=NEEDS[box])
        if self.viewing is None:
            for seat in range(len(card.columns)):
                look, tip = partial(self._view, seat), f"All the games of {self.name(seat)}"
                yield Patch(
                    f"column-{seat + 1}", f"Column {seat + 1}", look, rect=sheet.cell("head", seat), tip=tip
                )
        else:
            yield Button(
                "all-players",
                "All players",
                partial(self._view, None),
                rect=FRect(_PAPER.x + 16, _PAPER.y + 14, 210, 52),
            )
        yield from super().widgets()

    @property
    def cannot_throw(self) -> str:
        if self.shown.throws == THROWS:
            return "That was the last throw: pick a box"
        return "" if self.tray.loose else "All five are laid aside: pick a box"

    @property
    def _richest_box(self) -> str:
        return max(self.shown.column.free, key=lambda box: score(box, self.shown.dice))

    def _view(self, seat: int | None) -> None:
        self.viewing = seat
        self.app.sound.play("page")

    def pick(self, die: Die) -> None:
        if self.shown.to_throw:
            x, y = self.tray.place(die)
            self.tell("Drag to gather the dice and let go, or click Throw", (x, y - 60))
            return
        self.app.sound.play("slide")
        self.tray.park(die, None if die.parked else rail.SLOTS[self.tray.dice.index(die)].center)
        later = [number for number, each in enumerate(self.tray.dice, 1) if not each.parked]
        if die.parked and later:  # The focus stays in the tray, where the next die to keep is.
            here = self.tray.dice.index(die) + 1
            self.controls.focus_on(
                f"die-{min(later, key=lambda number: (number < here, abs(number - here)))}"
            )

    def _lay_aside(self, faces: Dice) -> None:
        wanted = list(faces)
        for die in sorted(self.tray.dice, key=lambda die: not die.parked):
            self.tray.park(die, rail.SLOTS[self.tray.dice.index(die)].center if die.face in wanted else None)
            if die.parked:
                wanted.remove(die.face)

    def _toggle_hint(self) -> None:
        card = self.shown
        other_games = coach.outlook(card, card.seat or 0) - coach.expected(card.column)
        best = [
            Advice(advice.move, advice.worth + other_games) for advice in coach.advise(card)[: len(_HINTS)]
        ]
        self.hint = [] if self.hint else best

    def _follow(self, move: Choice) -> None:
        if isinstance(move, str):
            self._pick_box(move)
        else:
            self.app.sound.play("slide")
            self._lay_aside(move)

    def _pick_box(self, box: str) -> None:
        card, best = self.shown, self._richest_box
        advised = any(advice.move == box for advice in self.hint)
        if advised or score(box, card.dice) or not (score(best, card.dice) or card.throws < THROWS):
            self._write(box)
            return
        title = f"Write 0 in {NAMES[box]}?"
        reasons = [f"These dice would score {score(best, card.dice)} in {NAMES[best]}."] * bool(
            score(best, card.dice)
        )
        detail = " ".join(reasons + ["You may still throw again."] * (card.throws < THROWS))
        question = Question(self.app, title, detail, "Write 0", "Pick another box", partial(self._write, box))
        self.app.push(question.beside((0, self._sheet.rows[box].y)))

    # Entries, and the showing of them

    def _act_out(self, move: Choice) -> None:
        name = self.name(self.shown.seat or 0)
        self.timeline.add(Beat(0.5))
        if isinstance(move, str):
            self._write(move)
        else:
            self.play(coach.entry_for(move))
            caption = f"{name} keeps {' '.join(map(str, move))}" if move else f"{name} throws all five again"
            self.timeline.add(
                Beat(0.7, begin=partial(self._follow, move), caption=caption), Beat(0, begin=self.settle)
            )

    def throw(self, toss: Toss | None = None) -> None:
        if not self.match.state.to_throw:
            self.play(coach.entry_for(tuple(sorted(die.face for die in self.tray.dice if die.parked))))
        self.hint = []
        self.roll_dice(toss, lambda faces, events: ())

    def _write(self, box: str) -> None:
        [scored] = self.play(coach.entry_for(box), revocable=True)
        assert isinstance(scored, Scored)
        self.hint, self.viewing, self._last = [], None, scored
        cell, colour = self._sheet.cell(box, scored.seat), self.style(scored.seat).on_paper

        def count_up(share: float) -> None:
            self._writing = box, round(scored.points * ease_out(share * 1.4))

        def scribble(canvas: Canvas, share: float) -> None:
            tip = cell.centerx - 14 + 34 * share, cell.centery + 9 * math.sin(share * 26)
            draw_pencil(canvas, Pose(tip), colour, min(1, 5 * (1 - share)))

        caption = f"{self.name(scored.seat)} writes {scored.points} in {NAMES[box]}"
        self.timeline.add(Beat(0.8, scribble, partial(self.app.sound.play, "rule"), count_up, caption))
        if box == "star" and scored.points:
            self.timeline.add(self._cheer("A Star!", "star", scored, caption))
        if scored.earned_bonus:
            self.timeline.add(
                self._cheer(f"Bonus {BONUS}!", "fanfare", replace(scored, box="bonus"), caption)
            )
        self.timeline.add(Beat(0.5 if self.match.players[scored.seat].bot else 0, caption=caption))
        if self.match.state.game != scored.game or self.match.over:
            self.timeline.add(Beat(1.6, caption=f"Game {scored.game + 1} is over"))
        self.timeline.add(Beat(0, begin=self.settle))

    def _cheer(self, words: str, sound: str, scored: Scored, caption: str) -> Beat:
        def begin() -> None:
            self.app.sound.play(sound)
            self.app.shake(8)
            colours, middle = [theme.GOLD, self.style(scored.seat).on_night], self.tray.rect.center
            self.timeline.linger(particles.sparks(middle, colours, 50, 460, 1.7))
            self.timeline.linger(
                particles.sparks(self._sheet.cell(scored.box, scored.seat).center, colours, 14, 120)
            )
            self.timeline.linger(callouts.exclamation(words, middle, theme.DARK_GOLD, style=theme.SHOUT))

        return Beat(1.4, begin=begin, caption=caption)

    # Drawing

    @property
    def _entries(self) -> list[Entry]:
        card = self.shown
        return (
            columns.everyone(self.match, card, card.game)
            if self.viewing is None
            else columns.own(self.match, card, self.viewing)
        )

    @property
    def _sheet(self) -> ScoreSheet:
        return ScoreSheet(
            _PAPER, len(self.match.players) if self.viewing is None else MOST_GAMES, self.shown.games > 1
        )

    @property
    def _active(self) -> int | None:
        """Which of the columns on show is being played."""
        card = self.shown
        return card.seat if self.viewing is None else card.game if self.viewing == card.seat else None

    def draw(self, canvas: Canvas) -> None:
        card, active = self.shown, self._active
        canvas.layer((self.tray, card.columns, self.viewing), self._paint_sheet)
        self.draw_header(canvas)
        column = card.column.filled(*self._writing) if self._writing else card.column
        if active is not None:
            entry = self._entries[active]
            entry = replace(
                entry, column=column, all_games=entry.all_games + column.total - card.column.total
            )
            self._sheet.draw_column(canvas, active, entry, () if self._writing else card.dice)
        if not self.hint:
            rail.draw_way_to_bonus(canvas, column, self.name(card.seat or 0))
        rail.draw_throws(canvas, card.throws)
        picking = self.person_to_play and card.dice and not self.tray.held
        pointed = self.tray.die_at(self.app.pointer) if picking else None
        stale = card.to_throw and self.person_to_play and not self.tray.held
        self.tray.draw(canvas, [pointed] if pointed else [], 0.6 if stale else 1)
        if self.numbered and picking:
            self.tray.draw_numbers(canvas)
        if self.hint and active is not None and isinstance(best := self.hint[0].move, str):
            canvas.panel(self._sheet.cell(best, active), 10, None, theme.DARK_GOLD, 3)
        if stale and self.app.steering.by_mouse:
            at = self.tray.felt.centerx, self.tray.felt.bottom - 40
            canvas.text(
                "Drag here to shake and throw, or press Space", at, theme.CAPTION, theme.PAPER, "center"
            )

    def _paint_table(self, canvas: Canvas) -> None:
        backdrops.night(canvas)
        self.tray.draw_felt(canvas)
        rail.draw_rail(canvas)
        self._sheet.draw_form(canvas)

    def _paint_sheet(self, canvas: Canvas) -> None:
        canvas.layer(("stargame", self.shown.games > 1), self._paint_table)
        shown, active = self._entries, self._active
        if active is not None:
            self._sheet.highlight(canvas, active, shown[active].style)
        last = self._last
        if last and self.viewing is None and shown[last.seat].column[last.box] is not None:
            canvas.panel(self._sheet.cell(last.box, last.seat).inflate(-6, -4), 10, theme.GOLD, opacity=0.3)
        self._sheet.draw_columns(canvas, shown, but=active)

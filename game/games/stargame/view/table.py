"""The table of StarGame."""

from collections.abc import Iterable, Iterator
from functools import partial

from msgspec import structs
from pygame import FRect

from game.core.play.moves import Played
from game.core.words import _, ngettext
from game.games.stargame import coach
from game.games.stargame.boxes import score
from game.games.stargame.coach import Advice, Choice
from game.games.stargame.rules import THROWS, Scorecard
from game.games.stargame.view import hints, rail, results
from game.games.stargame.view.animator import Animator
from game.games.stargame.view.columns import PAPER, OpenSheet
from game.games.stargame.view.phone import PhoneSheet
from game.games.stargame.view.words import NAMES, NEEDS
from game.physics.dice import Toss
from game.scenes import parts
from game.scenes.dialogs.question import Question
from game.scenes.dice import tray_art
from game.scenes.dice.table import DiceTable
from game.scenes.dice.tray import Die, Tray
from game.scenes.game_spec import Game
from game.scenes.mode import Mode
from game.scenes.results.screen import Verdict
from game.ui import layout, theme
from game.ui.app import App
from game.ui.motion import Beat
from game.ui.phone import panels
from game.ui.render import backdrops
from game.ui.render.canvas import Canvas
from game.ui.widgets import flow
from game.ui.widgets.basic import Button, Patch, Widget

_FOOT = FRect(layout.MARGIN, parts.FOOT, rail.WIDTH, parts.BUTTON_HEIGHT)
_HURRY = 4
_MAIN_WIDTH = 300  # The main button is this wide, so that it stays put while its label changes.


class ScorecardTable(DiceTable[Scorecard]):
    def __init__(self, app: App, game: Game, mode: Mode) -> None:
        super().__init__(app, game, mode, Tray(app, (rail.RAIL.x, rail.TRAY_TOP), rail.RAIL.w))
        self.animator = Animator(app, self.timeline, self.tray, self.audience)
        self.hint: list[Advice] = []
        # The seat whose six games the sheet shows, or None while it shows every player.
        self.viewing: int | None = None
        self._hurried = False
        self._phone_sheet = PhoneSheet(self._write)
        self.catch_up()

    def prompt(self) -> str:
        card = self.shown
        if card.seat is None:
            return _("The sheet is full")
        if self.viewing is not None and self.viewing != card.seat:
            return _("All the games of {name}", name=self.name(self.viewing))
        name = self.name(card.seat)
        if not self.person_to_play:
            return _("{name} throws", name=name) if card.to_throw else _("{name} is choosing", name=name)
        if self.tray.held and not self.tray.pulled:
            return _("{name}, shake, and let go to throw", name=name)
        if card.to_throw:
            return _("{name}, throw the dice", name=name)
        if self.cannot_throw:
            return _("{name}, pick a box", name=name)
        return _("{name}, keep dice and throw again, or pick a box", name=name)

    def verdict(self) -> Verdict:
        return results.verdict(self.app, self.match)

    # From the host

    def animate(self, played: Played[Scorecard]) -> Iterable[Beat]:
        self.hint, self.viewing = [], None if played.events else self.viewing
        sheet = OpenSheet(self.match, played.before, self.viewing).sheet
        return self.animator.beats(played, self.name(played.seat), self.style(played.seat), sheet)

    def forget(self) -> None:
        self.tray.clear()
        self.hint, self.animator.last = [], None

    def catch_up(self) -> None:
        super().catch_up()
        self.animator.rest(self.shown)
        self._phone_sheet.close()

    @property
    def speed(self) -> float:
        return super().speed * (_HURRY if self._hurried and self._watching else 1)

    @property
    def _watching(self) -> bool:
        return self.shown.seat is not None and not self.is_a_person(self.shown.seat)

    # From the players

    def own_widgets(self) -> Iterator[Widget]:
        card, sheet, active = self.shown, self._open.sheet, self._open.active
        yield from flow.row(self._buttons(), _FOOT, gap=16)
        yield from hints.cards(card, self.hint, self.detail, self._follow)
        if self.person_to_play and card.dice and active is not None:
            yield from self.die_spots() if card.throws < THROWS else ()
            richest = self._richest_box if self.cannot_throw else None
            for box in card.column.free:
                pick, cell = partial(self._pick_box, box), sheet.cell(box, active)
                yield Patch(box, str(NAMES[box]), pick, rect=cell, first=box == richest)
                yield Patch(f"name:{box}", "", pick, rect=sheet.label(box), tip=str(NEEDS[box]))
        if self.viewing is None:
            for seat in range(len(card.columns)):
                look, tip = partial(self._view, seat), _("All the games of {name}", name=self.name(seat))
                yield Patch(f"column-{seat + 1}", "", look, rect=sheet.cell("head", seat), tip=tip)
        else:
            back = Button("all-players", _("All players"), partial(self._view, None))
            yield from flow.row([back], FRect(PAPER.x + 16, PAPER.y + 14, sheet.label("ones").w - 8, 52))

    def _buttons(self) -> Iterator[Button]:
        card, rolling = self.shown, "" if self.person_to_play else _("The dice are still rolling")
        if self._watching:
            label = _("Slow the computers down") if self._hurried else _("Hurry")
            yield Button("hurry", label, self._hurry, least=_MAIN_WIDTH)
        elif card.seat is not None:
            label = _("No throws left") if card.throws == THROWS else parts.throw_label(len(self.tray.loose))
            yield Button(
                "throw",
                label,
                self.throw,
                main=True,
                least=_MAIN_WIDTH,
                disabled=rolling or self.cannot_throw,
            )
            if self.shows_hints:
                no_dice = rolling or (_("Throw the dice first") if card.to_throw else "")
                yield Button("hint", _("Hint"), self._toggle_hint, disabled=no_dice)
                yield from self.figures_button() if self.hint else ()

    @property
    def cannot_throw(self) -> str:
        if self.shown.throws == THROWS:
            return _("That was the last throw: pick a box")
        return "" if self.tray.loose else _("All five are laid aside: pick a box")

    def _hurry(self) -> None:
        self._hurried = not self._hurried

    @property
    def _richest_box(self) -> str:
        return max(self.shown.column.free, key=lambda box: score(box, self.shown.dice))

    def _view(self, seat: int | None) -> None:
        self.viewing = seat
        self.app.crossfade()  # The other form is baked while this one is held.
        self.app.sound.play("page")

    def pick(self, die: Die) -> None:
        if self.shown.to_throw:
            x, y = self.tray.place(die)
            self.tell(_("Drag to gather the dice and let go, or click Throw"), (x, y - 60))
            return
        self.app.sound.play("slide", at=self.tray.place(die))
        self.tray.park(die, None if die.parked else rail.SLOTS[self.tray.dice.index(die)].center)
        later = [number for number, each in enumerate(self.tray.dice, 1) if not each.parked]
        if die.parked and later:  # The focus stays in the tray, where the next die to keep is.
            here = self.tray.dice.index(die) + 1
            self.controls.focus_on(
                f"die-{min(later, key=lambda number: (number < here, abs(number - here)))}"
            )

    def _toggle_hint(self) -> None:
        self.hint = [] if self.hint else hints.best_moves(self.shown)

    def _follow(self, choice: Choice) -> None:
        if isinstance(choice, str):
            self._pick_box(choice)
        else:
            self.animator.keep(choice)

    def _pick_box(self, box: str) -> None:
        card, best, write = self.shown, self._richest_box, partial(self._write, box)
        reasons = []
        if points := score(best, card.dice):
            reasons.append(_("These dice would score {points} in {box}.", points=points, box=NAMES[best]))
        if card.throws < THROWS:
            reasons.append(_("You may still throw again."))
        advised = self.hint if self.detail == "exact" else self.hint[:1]
        if score(box, card.dice) or not reasons or any(advice.move == box for advice in advised):
            write()
            return
        title = _("Write 0 in {box}?", box=NAMES[box])
        question = Question(self.app, title, " ".join(reasons), _("Write 0"), _("Pick another box"), write)
        self.app.push(question.beside((0, self._open.sheet.rows[box].y)))

    def _write(self, box: str) -> None:
        self.send(coach.entry_for(box))

    def throw(self, toss: Toss | None = None) -> None:
        kept = tuple(sorted(die.face for die in self.tray.dice if die.parked))
        keeping = [] if self.shown.to_throw else [coach.entry_for(kept)]
        self.send(*keeping, self.tray.let_go(toss))

    # From the phones

    def phone_prompt(self) -> str:
        if not (self.person_to_play and self.shown.dice):
            return super().phone_prompt()
        if self._phone_shows_boxes:
            return _("Pick a box")
        left = THROWS - self.shown.throws
        return ngettext("Tap the dice to keep. {n} throw left", "Tap the dice to keep. {n} throws left", left)

    def phone_parts(self, seat: int) -> Iterator[panels.Part]:
        """Yield either the dice and the pad that throws them or, at the end of a turn, the boxes."""
        card, sheet, buttons = self.shown, self._phone_sheet, []
        if self._phone_shows_boxes:
            yield from sheet.parts(card)
            if card.throws < THROWS:
                buttons.append(panels.Choice("dice", _("Back to the dice"), sheet.close))
        else:
            yield from self.throwing_pad()
            buttons += self.throwing_button()
            if card.dice:
                kept = (bool(die.parked) for die in self.tray.dice)
                dice = (structs.replace(die, chosen=next(kept)) for die in self.die_choices())
                yield panels.Choices(tuple(dice), layout="row")
                buttons.append(panels.Choice("boxes", _("Pick a box"), sheet.open, main=not self.tray.loose))
        if self.shows_hints and card.dice:
            buttons.append(panels.Choice("hint", _("Hint"), self._prepare_the_best_move))
        yield panels.Choices(tuple(buttons), hints.in_words(card, self.hint, self.detail), "row")
        if self.hint:
            yield panels.Choices(tuple(map(panels.choice_for, self.figures_button())), layout="row")

    def waiting_phone_parts(self, seat: int) -> Iterator[panels.Part]:
        if self._watching:
            yield panels.Choices(tuple(map(panels.choice_for, self._buttons())), layout="row")

    @property
    def _phone_shows_boxes(self) -> bool:
        return bool(self.shown.dice) and (self._phone_sheet.is_open or self.shown.throws == THROWS)

    def _prepare_the_best_move(self) -> None:
        """Show the hint and get its move ready, so that only the throw or the writing is left to do."""
        if not self.hint:
            self._toggle_hint()
        if isinstance(move := self.hint[0].move, str):
            self._phone_sheet.open(move)
        else:
            self._phone_sheet.close()
            self.animator.keep(move)

    # Drawing

    @property
    def _open(self) -> OpenSheet:
        return OpenSheet(self.match, self.shown, self.viewing)

    def draw(self, canvas: Canvas) -> None:
        card, shown = self.shown, self._open
        sheet, active = shown.sheet, shown.active
        column = card.column.filled(*self.animator.writing) if self.animator.writing else card.column
        canvas.layer(("stargame", card.games > 1, sheet.whole), self._paint_table)
        shown.draw(canvas, self.audience, column, self.animator.last)
        self.draw_header(canvas)
        if card.seat is not None:
            face, name = rail.MOVER.move(60, 0).midleft, rail.MOVER.move(140, 36).topleft
            self.draw_mover(canvas, card.seat, face, name, rail.MOVER.right - name[0])
            if not self.hint:
                rail.draw_way_to_bonus(canvas, column)
            rail.draw_throws(canvas, card.throws)
        picking = self.person_to_play and card.dice and not self.tray.held
        pointed = self.tray.die_at(self.app.pointer) if picking else None
        stale = card.to_throw and self.person_to_play and not self.tray.held
        tray_art.draw_dice(canvas, self.tray, [pointed] if pointed else [], 0.6 if stale else 1)
        if picking:
            self.draw_die_numbers(canvas)
        if self.hint and active is not None and isinstance(best := self.hint[0].move, str):
            canvas.panel(sheet.cell(best, active), 10, None, theme.DARK_GOLD, 3)
        if self.person_to_play and active is not None and (picked := self._phone_sheet.picked):
            canvas.panel(sheet.cell(picked, active), 10, None, theme.INK, 4)
        if stale:
            self.invite_to_throw(canvas, _("Drag here to shake and throw, or press Space"))

    def _paint_table(self, canvas: Canvas) -> None:
        backdrops.night(canvas)
        tray_art.draw_felt(canvas, self.tray)
        rail.draw_rail(canvas)
        self._open.sheet.draw_form(canvas)

"""The table of The Life and Fortune."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import partial

from pygame import FRect

from game.core.play.moves import Played
from game.core.records import entries
from game.core.tasks import Task, advance
from game.core.words import _, facts, pgettext
from game.games.life_and_fortune import odds
from game.games.life_and_fortune.cards import MOST_DICE, SUITS
from game.games.life_and_fortune.hands import GAMES
from game.games.life_and_fortune.rules import Fortune
from game.games.life_and_fortune.view import captions, chooser, phone, results, words
from game.games.life_and_fortune.view.animation.animator import Animator
from game.games.life_and_fortune.view.animation.card_beats import CardAnimations
from game.games.life_and_fortune.view.cards import closeup, seats
from game.games.life_and_fortune.view.cards.closeup import Closeup
from game.games.life_and_fortune.view.cards.pack import draw_card
from game.games.life_and_fortune.view.choices import Choices
from game.games.life_and_fortune.view.help import reasons
from game.games.life_and_fortune.view.interludes import Interludes
from game.games.life_and_fortune.view.score_sheet import SetSheet
from game.physics.dice import Toss
from game.scenes import parts
from game.scenes.dice import tray_art
from game.scenes.dice.table import DiceTable
from game.scenes.dice.tray import Die, Tray
from game.scenes.game_spec import Game
from game.scenes.mode import Mode
from game.scenes.results.screen import Verdict
from game.storage.people import id_of
from game.ui import jobs, theme
from game.ui.app import App
from game.ui.motion import Beat
from game.ui.phone import panels
from game.ui.render import backdrops
from game.ui.render.canvas import Canvas
from game.ui.widgets import flow
from game.ui.widgets.basic import Button, Widget, bubble

_FOOT = FRect(chooser.ROW.x, parts.FOOT + 2, chooser.ROW.w, parts.BUTTON_HEIGHT)
_SCORES = FRect(closeup.AREA.right - 230, closeup.AREA.y + 18, 212, parts.BUTTON_HEIGHT)
_HINT = FRect(chooser.ROW.x + 8, 732, chooser.ROW.w - 16, 128)
_PERSON_SPEED, _OTHERS_SPEED, _FAST_FORWARD_SPEED = 1.2, 2.0, 5.0


class FortuneTable(DiceTable[Fortune]):
    def __init__(self, app: App, game: Game, mode: Mode) -> None:
        super().__init__(app, game, mode, Tray(app, (chooser.ROW.x, closeup.AREA.y), chooser.ROW.w - 8))
        seated = range(len(self.match.players))
        self._picked: Die | None = None  # The die that a person last chose to throw again.
        self._phone_dice = phone.PhoneDice(self.tray, self.pick)
        self.choices = Choices(self.send, self._take_dice, self._preselected_count)
        animations, styles = CardAnimations(app, self.timeline, len(seated)), [*map(self.style, seated)]
        self.animator = Animator(
            animations, self.tray, self.audience, self.match.players, self.name, styles, self.show
        )
        self._advising: Task[bool] | None = None
        self._interludes = Interludes(app)
        # The first odds of 5 Cards fill tables that all later ones use, so work them out now.
        jobs.begin(partial(odds.turns_to_clear, frozenset(SUITS[:1])))
        self.forget()

    def subtitle(self) -> str:
        game = pgettext(
            "of a set", "Game {number} of {count}", number=GAMES.index(self.shown.game) + 1, count=len(GAMES)
        )
        return facts(self.shown.progress.words, game)

    def prompt(self) -> str:
        fortune, name = self.shown, self.name(self.shown.turn)
        if fortune.phase == "deal":
            return _("The match is over") if fortune.winners else _("Shuffling")
        if self.host.stand_in:
            return _("Everyone plays on by themselves, until a hit")
        if self.person_to_play:
            return captions.task(name, fortune, self.choices.targets(fortune))
        if fortune.phase in ("count", "roll") and fortune.targets:
            return _("{name} throws for {sums}", name=name, sums=words.sums(fortune.targets))
        return _("{name} is playing", name=name)

    def verdict(self) -> Verdict:
        return results.verdict(self.match)

    @property
    def rule_page(self) -> int:
        return 1 + GAMES.index(self.shown.game)

    # From the host

    def animate(self, played: Played[Fortune]) -> Iterable[Beat]:
        if played.by_hand and played.move.verb == "rethrow":
            played = played.shown_with(self._picked)
        if played.events:
            self.host.stand_in = None
        return self.animator.beats(played, for_a_person=self.is_a_person(played.seat))

    def catch_up(self) -> None:
        super().catch_up()
        self.animator.rest()
        self.choices.clear()
        self._advising, self._phone_dice.touched, fortune = None, None, self.shown
        if self.host.waiting_for is not None and not (fortune.dice or fortune.missed or fortune.thrown):
            # Gather the dice, so that the last player's throw is not taken for this player's.
            self._take_dice(self.choices.count(fortune) or len(self.tray.dice))

    def forget(self) -> None:
        fortune, self.animator.readout = self.match.state, ""
        self.tray.clear()
        missed = odds.a_throw_of(fortune.thrown, fortune.count) if fortune.thrown else ()
        self.tray.lay_out((*(missed or fortune.dice), *range(1, 7))[: fortune.count or MOST_DICE])
        if fortune.phase == "one":
            self.animator.set_aside_all_but(self.tray.dice[-1])

    def interlude(self) -> bool:
        if self.match.state.phase == "deal" and self.mode.free_play:
            self._interludes.open_next(self.match, self.shown, attended=bool(self.host.people))
        return self.app.scene is not self

    @property
    def speed(self) -> float:
        if self.animator.important:
            return super().speed
        if self.host.stand_in:
            return super().speed * _FAST_FORWARD_SPEED
        return super().speed * (_PERSON_SPEED if self.is_a_person(self.shown.turn) else _OTHERS_SPEED)

    def update(self, seconds: float) -> bool:
        advised = bool(self._advising and advance(self._advising))
        if advised:
            self._advising = None
        return super().update(seconds) | advised

    # From the players

    @property
    def cannot_throw(self) -> str:
        if self.choices.count(self.shown):
            return ""
        return _("Choose how many dice first") if self.choices.targets(self.shown) else self.prompt()

    def offers(self) -> list[Button]:
        if self.host.stand_in:
            return [Button("stop", _("Stop"), self._fast_forward, main=True)]
        if self.match.state.phase in ("deal", "lines") or self.animator.dealing or not self.mode.free_play:
            return []
        tip = _("Everyone’s turns, yours too, play themselves until someone hits")
        return [Button("fast-forward", _("Fast-forward"), self._fast_forward, tip=tip)]

    def own_widgets(self) -> Iterator[Widget]:
        fortune = self.shown
        # Two decisions need the room of the button for the figures.
        spare = (
            self.figures_button() if self.person_to_play and len(self.choices.decisions(fortune)) < 2 else ()
        )
        aside = flow.row([*self._hint_button(), *spare], _FOOT, "right", 8)
        if self.person_to_play:
            yield from self.die_spots() if fortune.phase == "review" else ()
            yield from self.choices.widgets(fortune, self.detail)
            main = self.choices.buttons(fortune, self.throw, self.cannot_throw)
            yield from flow.row(
                main, _FOOT.move_to(w=aside[0].rect.x - _FOOT.x - 8) if aside else _FOOT, "fill", 8
            )
        yield from aside
        if not self.animator.tallying:
            yield from flow.row([Button("scores", _("Scores"), self._open_sheet)], _SCORES, "right")

    def _hint_button(self) -> Iterator[Button]:
        if self.shows_hints:
            deciding = self.person_to_play and not self.shown.to_throw
            idle = "" if deciding else _("There is nothing to decide just now")
            yield Button("hint", _("Hint"), self._advise, disabled=idle)

    def _advise(self) -> None:
        self._advising = self.choices.advise(self.shown)

    @property
    def _hint(self) -> str:
        advice = self.choices.advice if self.person_to_play else ""
        return reasons.why(self.shown, advice, self.detail) if advice else ""

    def _fast_forward(self) -> None:
        self.host.stand_in = None if self.host.stand_in else self.choices.stand_in

    def _preselected_count(self, fortune: Fortune, targets: tuple[int, ...]) -> int:
        """Return the number of dice that is chosen already, or 0 in a lesson or on a phone, which ask."""
        player = self.holders[fortune.turn]
        if not self.mode.free_play or self.app.input_state.seats.phone_of(id_of(player)):
            return 0
        return chooser.usual_count(targets, fortune.purse, hints=self.shows_hints)

    def _take_dice(self, count: int) -> None:
        self.animator.readout = ""
        self.tray.take(count)

    def pick(self, die: Die) -> None:
        if self.shown.phase == "review":
            self._picked = die
            self.send(entries.write("rethrow", die.face))

    def gather(self) -> None:
        self.animator.readout = ""
        self.tray.ready(self.choices.count(self.shown))

    def throw(self, toss: Toss | None = None) -> None:
        self.gather()
        self.send(*self.choices.before_the_throw(self.shown), self.tray.let_go(toss))

    def _open_sheet(self) -> None:
        self.app.push(SetSheet(self.app, self.match, self.shown, unattended=not self.host.people))

    # From the phones

    def phone_prompt(self) -> str:
        fortune = self.shown
        if self.person_to_play and (targets := self.choices.targets(fortune)) and not self.cannot_throw:
            return facts(
                parts.throw_label(self.choices.count(fortune)), _("Exactly {sums}", sums=words.sums(targets))
            )
        return super().phone_prompt()

    def phone_parts(self, seat: int) -> Iterator[panels.Part]:
        fortune, choices = self.shown, self.choices
        if fortune.phase == "review":
            yield from self._phone_dice.parts(fortune, self.die_choices(), choices.hinted_face, self.detail)
        answers = tuple(choices.open_question(fortune, self.detail))
        yield panels.Choices(answers)
        yield from self.throwing_pad()
        decisions = (panels.choice_for(button) for button in choices.decisions(fortune))
        hint = (panels.choice_for(button) for button in self._hint_button() if not button.disabled)
        buttons = *decisions, *self.throwing_button(), *choices.second_thoughts(fortune), *hint
        yield panels.Choices(buttons, self._hint, "row")
        if choices.advice or any(answer.detail for answer in answers):
            yield panels.Choices(tuple(map(panels.choice_for, self.figures_button())), layout="row")

    def waiting_phone_parts(self, seat: int) -> Iterator[panels.Part]:
        if self.host.stand_in:
            yield panels.Choices(tuple(map(panels.choice_for, self.offers())), layout="row")

    # Drawing

    def draw(self, canvas: Canvas) -> None:
        fortune = self.shown
        canvas.layer(("life and fortune", fortune.players), self._paint_table)
        seats.draw_seats(canvas, self.match, fortune)
        self.draw_header(canvas)
        for seat in range(fortune.players):
            at, play = (seats.face_place(fortune.players, each) for each in (seat, fortune.turn))
            self.audience.draw(canvas, seat, at, 26, fortune.seat, play)
        if fortune.hands and fortune.phase != "deal":
            # While a lesson waits, its text is still about the pupil's hand, so show that hand.
            waiting = self.mode.holding and self.host.people
            self._draw_closeup(canvas, replace(fortune, turn=self.host.people[0]) if waiting else fortune)
        self._draw_dice(canvas)

    def bake_ahead(self, canvas: Canvas) -> None:
        super().bake_ahead(canvas)
        for hand in self.shown.hands:
            for card, rect in zip(hand.cards, closeup.places(hand.game), strict=True):
                draw_card(canvas, card, rect)

    def _draw_closeup(self, canvas: Canvas, fortune: Fortune) -> None:
        style, choices = self.hand_style(fortune.turn), self.choices
        canvas.panel(seats.panel(fortune.players, fortune.turn), 20, None, style.on_night, 4)
        if self.animator.tallying:
            canvas.panel(closeup.AREA, 20, None, style.on_night, 3)
            return
        self.draw_mover(canvas, fortune.turn, closeup.FACE, closeup.NAME, _SCORES.x - closeup.NAME[0])
        Closeup(fortune, style, self.detail, choices.card, choices.lines).draw(canvas)

    def _draw_dice(self, canvas: Canvas) -> None:
        tray, fortune, readout = self.tray, self.shown, self.animator.readout
        picking = self.person_to_play and fortune.phase == "review"
        pointed = (self._phone_dice.touched or tray.die_at(self.app.pointer)) if picking else None
        hint = self._hint
        hinted = [die for die in tray.dice if hint and die.face == self.choices.hinted_face]
        tray_art.draw_dice(canvas, tray, [pointed] if pointed else hinted[:1])
        if picking:
            self.draw_die_numbers(canvas)
        if self.person_to_play and not (self.cannot_throw or readout):
            self.invite_to_throw(canvas, _("Drag here to throw by hand"))
        if readout:
            if self.animator.thrower != self.name(fortune.turn):
                readout = _("{name}: {throw}", name=self.animator.thrower, throw=readout)
            bubble(canvas, readout, tray.rect.move(0, 6).midbottom, theme.PAPER, theme.INK)
        if pointed:
            x, y = tray.place(pointed)
            bubble(canvas, reasons.prospects(fortune, pointed.face, self.detail), (x, y - 56))
        canvas.block(hint, _HINT, theme.NAME, theme.GOLD)

    def _paint_table(self, canvas: Canvas) -> None:
        backdrops.night(canvas)
        seats.draw_panels(canvas, self.shown.players)
        closeup.draw_baize(canvas)
        tray_art.draw_felt(canvas, self.tray)

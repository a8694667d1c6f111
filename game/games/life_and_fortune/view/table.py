"""The table of The Life and Fortune."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import partial

from msgspec import structs
from pygame import FRect

from game.core.play.moves import Played
from game.core.records import entries
from game.core.tasks import Task, advance
from game.core.words import _, either, facts, ngettext, pgettext
from game.games.life_and_fortune import odds
from game.games.life_and_fortune.cards import MOST_DICE, SUIT_NAMES, SUITS
from game.games.life_and_fortune.hands import GAMES
from game.games.life_and_fortune.rules import Fortune
from game.games.life_and_fortune.view import captions, chooser, words
from game.games.life_and_fortune.view.animation.animator import Animator
from game.games.life_and_fortune.view.animation.card_beats import CardAnimations
from game.games.life_and_fortune.view.cards import closeup, seats
from game.games.life_and_fortune.view.cards.closeup import Closeup
from game.games.life_and_fortune.view.cards.pack import draw_card
from game.games.life_and_fortune.view.choices import Choices
from game.games.life_and_fortune.view.help import goal
from game.games.life_and_fortune.view.score_sheet import SetSheet, draw_sheet, last_played
from game.physics.dice import Toss
from game.scenes import parts
from game.scenes.dice.table import DiceTable
from game.scenes.dice.tray import Die, Tray
from game.scenes.game_spec import Game
from game.scenes.mode import Mode
from game.scenes.results.screen import Verdict
from game.ui import jobs, theme
from game.ui.app import App
from game.ui.motion import Beat
from game.ui.phone import panels
from game.ui.render import backdrops
from game.ui.render.canvas import Canvas
from game.ui.widgets import flow
from game.ui.widgets.basic import Button, Widget, bubble

_FOOT = FRect(chooser.ROW.x, parts.FOOT + 2, chooser.ROW.w, parts.BUTTON_HEIGHT)
_PERSON_SPEED, _OTHERS_SPEED, _FAST_FORWARD_SPEED = 1.2, 2.0, 5.0


class FortuneTable(DiceTable[Fortune]):
    def __init__(self, app: App, game: Game, mode: Mode) -> None:
        super().__init__(app, game, mode, Tray(app, (chooser.ROW.x, closeup.AREA.y), chooser.ROW.w - 8))
        seated = range(len(self.match.players))
        self._picked: Die | None = None  # The die that a person last chose to throw again.
        self._touched: Die | None = None  # The die whose prospects a phone is looking at.
        self.choices = Choices(self.send, self._take_dice)
        animations, styles = CardAnimations(app, self.timeline, len(seated)), [*map(self.style, seated)]
        self.animator = Animator(
            animations, self.tray, self.audience, self.match.players, self.name, styles, self.show
        )
        self._advising: Task[bool] | None = None
        self._seen: set[tuple[str, int]] = set()  # The overlays that have already been shown before a deal.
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
        match, fortune = self.match, self.match.state
        notes = [
            facts(
                ngettext("{n} set", "{n} sets", sets),
                ngettext("{n} star", "{n} stars", fortune.overall.stars(seat)),
                _("SUM {points}", points=fortune.overall.sum(seat)),
            )
            for seat, sets in enumerate(fortune.scores)
        ]
        reason = ngettext("After {n} set", "After {n} sets", last_played(fortune)[0])
        return Verdict(
            reason, notes, lambda canvas, room: draw_sheet(canvas, match, fortune, room), fortune.scores
        )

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
        self._advising, self._touched, fortune = None, None, self.shown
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
        """Before a deal, open the score sheet and then the next game's goal. Return whether one is open."""
        fortune = self.match.state
        if fortune.phase != "deal" or not self.mode.free_play:
            return False
        sheet, card = ("sheet", len(fortune.sheet)), ("goal", fortune.game)
        wanted = self.host.people and goal.key(fortune.game) not in self.app.settings.dismissed
        if fortune.sheet and sheet not in self._seen:
            self._seen.add(sheet)
            self._open_sheet()
        elif wanted and card not in self._seen:
            self._seen.add(card)
            self.app.push(goal.GoalOverlay(self.app, fortune.game, pennies=fortune.options.pennies))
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
        fortune, hints = self.shown, self.shows_hints
        aside = [*self._hint_button()]
        if not (hints and self.person_to_play and fortune.phase == "pay"):  # Four buttons do not fit.
            aside.append(Button("scores", _("Scores"), self._open_sheet))
        aside = flow.row(aside, _FOOT, "right")
        if self.person_to_play:
            yield from self.die_spots() if fortune.phase == "review" else ()
            yield from self.choices.widgets(fortune, show_odds=self._shows_odds, starred=self._shows_star)
            main = self.choices.buttons(fortune, self.throw, self.cannot_throw)
            yield from flow.row(main, _FOOT.move_to(w=aside[0].rect.x - _FOOT.x - flow.GAP), "fill", 8)
        yield from aside

    def _hint_button(self) -> Iterator[Button]:
        if self.shows_hints:
            deciding = self.person_to_play and not self.shown.to_throw
            idle = "" if deciding else _("There is nothing to decide just now")
            yield Button("hint", _("Hint"), self._advise, disabled=idle)

    @property
    def _shows_star(self) -> bool:
        return self.shows_hints and self.child_to_play

    @property
    def _shows_odds(self) -> bool:
        return self.shows_hints and not self.child_to_play

    def _advise(self) -> None:
        self._advising = self.choices.advise(self.shown, briefly=self.child_to_play)

    def _fast_forward(self) -> None:
        self.host.stand_in = None if self.host.stand_in else self.choices.stand_in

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
            yield from self._phone_dice()
        answers = choices.open_question(fortune, show_odds=self._shows_odds, starred=self._shows_star)
        yield panels.Choices(tuple(answers))
        yield from self.throwing_pad()
        decisions = (panels.choice_for(button) for button in choices.decisions(fortune))
        hint = (panels.choice_for(button) for button in self._hint_button() if not button.disabled)
        buttons = *decisions, *self.throwing_button(), *choices.second_thoughts(fortune), *hint
        yield panels.Choices(buttons, choices.hint, "row")

    def waiting_phone_parts(self, seat: int) -> Iterator[panels.Part]:
        if self.host.stand_in:
            yield panels.Choices(tuple(map(panels.choice_for, self.offers())), layout="row")

    def _phone_dice(self) -> Iterator[panels.Choices]:
        """Yield the dice, what the tapped one could clear, and the button that throws it again."""
        hinted = (die for die in self.tray.dice if die.face == self.choices.hinted_face)
        touched = self._touched or next(hinted, None)
        dice = (
            structs.replace(choice, action=partial(self._touch, die), chosen=die is touched)
            for choice, die in zip(self.die_choices(), self.tray.dice, strict=True)
        )
        yield panels.Choices(tuple(dice), layout="row")
        label, first = _("Throw this die again"), _("Tap a die first")
        # The button is there before it can be used, so that it never comes up under a finger.
        if die := touched:
            again = panels.Choice("rethrow", label, partial(self.pick, die), main=not self.shown.clearable)
        else:
            again = panels.Choice("rethrow", label, lambda: None, disabled=first)
        yield panels.Choices((again,), self.prospects(die) if die else first, "row")

    def _touch(self, die: Die) -> None:
        self._touched = die

    # Drawing

    def draw(self, canvas: Canvas) -> None:
        fortune = self.shown
        canvas.layer(("life and fortune", fortune.players), self._paint_table)
        seats.draw_seats(canvas, self.match, fortune)
        self.draw_header(canvas)
        for seat in range(fortune.players):
            at, play = (seats.face_place(fortune.players, each) for each in (seat, fortune.turn))
            self.audience.draw(canvas, seat, at, 31, fortune.seat, play)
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
        name = self.name(fortune.turn)
        Closeup(fortune, name, style, self._shows_odds, choices.card, choices.lines).draw(canvas)

    def _draw_dice(self, canvas: Canvas) -> None:
        tray, fortune, readout = self.tray, self.shown, self.animator.readout
        picking = self.person_to_play and fortune.phase == "review"
        pointed = (self._touched or tray.die_at(self.app.pointer)) if picking else None
        hint = self.choices.hint if self.person_to_play else ""
        hinted = [die for die in tray.dice if hint and die.face == self.choices.hinted_face]
        tray.draw(canvas, [pointed] if pointed else hinted[:1])
        if picking:
            self.draw_die_numbers(canvas)
        if self.person_to_play and not (self.cannot_throw or readout or hint):
            self.invite_to_throw(canvas, _("Drag here to throw by hand"))
        if readout:
            if self.animator.thrower != self.name(fortune.turn):
                readout = _("{name}: {throw}", name=self.animator.thrower, throw=readout)
            bubble(canvas, readout, tray.rect.move(0, 6).midbottom, theme.PAPER, theme.INK)
        if pointed:
            x, y = tray.place(pointed)
            bubble(canvas, self.prospects(pointed), (x, y - 56))
        elif hint:
            dice_matter = fortune.phase in ("review", "clear")
            at = chooser.ROW.move(0, 6).midbottom if dice_matter else tray.rect.move(0, 110).midtop
            bubble(canvas, hint, at, theme.PAPER, theme.INK)

    def prospects(self, die: Die) -> str:
        chances = odds.rethrow_chances(self.shown.dice, die.face, self.shown.hand.suits)
        suits = [
            _("{suit} ({ways} in 6)", suit=SUIT_NAMES[suit], ways=ways)
            if self._shows_odds
            else str(SUIT_NAMES[suit])
            for suit, ways in chances.most_common()
        ]
        if not suits:
            return _("Thrown again, it could clear nothing")
        return _("Thrown again, it could clear {suits}", suits=either(suits))

    def _paint_table(self, canvas: Canvas) -> None:
        backdrops.night(canvas)
        seats.draw_panels(canvas, self.shown.players)
        closeup.draw_baize(canvas)
        self.tray.draw_felt(canvas)

"""The table of Stroke Star."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import partial

import pygame

from game.core.play.moves import Decision, News, Played, Proposed, TookBack
from game.core.records.record import Player
from game.core.words import _
from game.flicking.pencils import HeldPencil
from game.games.stroke_star import standing
from game.games.stroke_star.chance import Flicks
from game.games.stroke_star.chronicle import Chronicle
from game.games.stroke_star.claims import Turn
from game.games.stroke_star.rules import Race
from game.games.stroke_star.view.animation.animator import Animator
from game.games.stroke_star.view.animation.race_beats import RaceAnimations
from game.games.stroke_star.view.board import next_turns
from game.games.stroke_star.view.board.board import Board
from game.games.stroke_star.view.display import PAPER, PAPER_UNDER_A_BAR, Display
from game.games.stroke_star.view.ending.nightfall import Nightfall
from game.games.stroke_star.view.guidance import Guidance
from game.games.stroke_star.view.help.thing_help import ThingHelp
from game.games.stroke_star.view.hud import corners, questions
from game.games.stroke_star.view.hud.contest import Contest
from game.games.stroke_star.view.hud.herald import Herald
from game.games.stroke_star.view.input.phone_panels import PhonePanels
from game.games.stroke_star.view.input.router import Router
from game.games.stroke_star.view.input.rulers import OFFER_ANSWERED, Rulers
from game.games.stroke_star.view.input.turn_input import TurnInput
from game.games.stroke_star.view.solo import Solo
from game.scenes.game_spec import Game
from game.scenes.mode import Mode
from game.scenes.results.screen import Verdict
from game.scenes.rising import keep_unasked
from game.scenes.seats import phones
from game.scenes.table.pause import unpausing
from game.scenes.table.table import Table
from game.sky_view.sheet import Sheet
from game.ui.app import App
from game.ui.input.devices import MOUSE, Phone
from game.ui.input.events import Event, Key, Press
from game.ui.jobs import Job
from game.ui.motion import Beat
from game.ui.phone.panels import Choice, Panel, Part
from game.ui.render.canvas import Canvas
from game.ui.theme import SeatStyle
from game.ui.widgets.basic import Action, Button, Widget
from game.ui.widgets.hints import Hints

_FEWEST_STROKES_IN_A_FIGURE = 3


class RaceTable(Table[Race]):
    """The scene in which a race is played. It joins the board, the input and the animations to the host."""

    def __init__(self, app: App, game: Game, mode: Mode, contest: Contest | None = None) -> None:
        super().__init__(app, game, mode)
        race, alone = self.shown, len(self.shown.paths) == 1
        self.contest = contest or (Solo() if alone else Contest())
        self.styles, self.names = self.contest.styles(self.match), list[str]()
        sheet = Sheet.fitted(race.sky, PAPER_UNDER_A_BAR if mode.has_a_bar else PAPER)
        self.board = Board(sheet, self.styles, corners.draw_partnerships if race.options.teams else None)
        self.camera, self.corners = self.board.camera, corners.Corners(self.audience)
        self.help = ThingHelp(app, self.camera, alone=alone)
        self.shows = RaceAnimations(app, self.timeline, self.camera, self.styles, self.hand_style, self.help)
        self.animator = Animator(self.shows, self.board, self.audience, self.names, self.show)
        self.router, self._phones = Router(self), PhonePanels(self)
        self.hand = TurnInput(app, self.camera, self.send, self.router.rule_off, self.tell)
        practised = OFFER_ANSWERED in app.settings.dismissed
        self.rulers, self.turn = Rulers(self.is_a_person, self.has_a_phone, practised=practised), Turn(race)
        self._chronicle, self._placing = Chronicle(), Job(standing.places)
        self.guidance, self.herald = Guidance(self, self.help), Herald(app, self.timeline, self.camera)
        self._display = Display(self, self.help, self.guidance.coach)
        self.catch_up()

    @property
    def sheet(self) -> Sheet:
        return self.camera.sheet

    def pencil(self, seat: int) -> HeldPencil:
        assert isinstance(self.host.chance, Flicks)
        hand = self.host.chance.hand(self.holders[seat])
        return replace(hand, sturdy=True) if self.contest.for_learners else hand

    def hand_style(self, seat: int) -> SeatStyle:
        return super().hand_style(seat) if self.match.players[seat].team else self.styles[seat]

    @property
    def action(self) -> str | None:
        """What a person is to do now: "stroke", "obstacle", or None if no person's step has come."""
        waiting = super().person_to_play and self.is_a_person(self.turn.seat)
        return self.turn.race.step.action if waiting else None

    @property
    def last_call(self) -> bool:
        """Whether a computer is leaving time to lift a ruler."""
        return bool(super().person_to_play and not self.action)

    @property
    def person_to_play(self) -> Player | None:
        return self.holders[self.turn.seat] if self.action else super().person_to_play

    def has_a_phone(self, seat: int) -> bool:
        return self.is_a_person(seat) and phones.has_a_phone(self.app, self.holders[seat])

    def prompt(self) -> str:
        return self.guidance.prompt()

    def how(self) -> str:
        return self.guidance.how()

    def verdict(self) -> Verdict:
        return self.contest.verdict(self.match, self._chronicle.strokes(self.match.record))

    def epilogue(self, file_name: str, then: Action) -> None:
        race = self.match.state
        if sum(len(path.strokes) for path in race.paths) < _FEWEST_STROKES_IN_A_FIGURE:
            then()
        elif self.mode.asks_for_names:
            self.app.go(Nightfall(self.app, self.match, file_name, self.camera.whole, then))
        else:
            keep_unasked(
                self.app.home, file_name, self.match.record, {seat: race.paths[seat] for seat in race.racing}
            )
            then()

    # From the host

    def hear(self, news: News[Race]) -> None:
        match news:
            case Proposed():
                self.turn = Turn(self.shown)  # The turn's passes are in the log now.
                x, y = self.sheet.at(self.shown.dots[self.shown.step.seat])
                self.refuse(_("A line stopped the pencil at once. Flick again."), (x, y - 150))
            case Played():
                race = self.host.view()
                next_turns.prepare(self.sheet, race, self.styles, [self.pencil(seat) for seat in race.seats])
                self._chronicle.hear(len(self.host.match.record.log), news, self.corners.places)
                if news.move.verb == "obstacle":
                    self.rulers.lifted.discard(news.seat)
                elif news.move.verb == "stroke" and news.by_hand:
                    self.help.clear()
            case TookBack():
                self.rulers.lifted.add(self.host.view().step.seat)
        super().hear(news)

    def animate(self, played: Played[Race]) -> Iterable[Beat]:
        if played.by_hand and played.move.verb == "snap":
            played = played.shown_with(self.hand.pointing.broken_pose)
        return self.animator.beats(
            played, self.pencil(played.seat), aiming=not (played.by_hand or self.mode.holding)
        )

    def forget(self) -> None:
        self.board.smudges = ()
        self.rulers.lifted.clear()

    def catch_up(self) -> None:
        super().catch_up()
        self.names[:] = [holder.name for holder in self.holders]
        self.board.retreating.clear()
        self.board.stir()
        if self.shown.round > 1 and len(self.shown.paths) > 1:
            self._placing.ask(self.shown)
        else:
            self.corners.places = []
        if not self.host.busy:
            self.begin_turn()

    def begin_turn(self) -> None:
        self.turn = self.rulers.begin_turn(self.shown, always_ask=self.always_asks)
        race, (seat, action) = self.turn.race, self.turn.race.step
        if action == "stroke" or race.outcome:
            self.camera.follow(race, self.pencil(seat).pencil.reach)
        elif self.is_a_person(seat):
            self.camera.pull_back()
        self.hand.begin_turn(race, self.holders[seat], self.pencil(seat))
        self.guidance.coach.dismiss()
        if race.outcome or self.mode.holding:
            return
        waits_for_claims = self.turn.unclaimed and not self.is_a_person(seat)
        if len(race.paths) > 1 and self.mode.free_play and not waits_for_claims:
            self.herald.announce(race, self.holders[seat])
        if not self.is_a_person(seat):
            return
        colour = self.hand_style(seat).on_paper
        if action == "stroke":
            self.shows.ring(race.dots[seat], colour)
        elif self.has_a_phone(seat):
            self.app.pointer = self.camera.whole.at(self.hand.keys_and_pad.middle)
        self.guidance.begin_turn(self.pencil(seat), colour)

    # From the players

    def send(self, *decisions: Decision) -> None:
        """Send a player's decisions to the host, first passing every obstacle step that nobody asked for."""
        self.guidance.end_turn(acted=bool(decisions))
        self.herald.dismiss()
        self.hand.drop()
        self.send_intents(*self.turn.intents(*decisions))

    def offers(self) -> list[Button]:
        offers = [*self.contest.offers(self.shown), *super().offers()]
        if self.camera.close and self.action:
            offers.append(Button("whole-sky", _("Whole sky"), self.camera.pull_back, shortcut=pygame.K_TAB))
        if self.action == "obstacle" and self.always_asks and not self.contest.needs_an_obstacle:
            offers.append(
                Button("pass", _("Pass"), partial(self.send, "pass"), main=True, shortcut=pygame.K_SPACE)
            )
        return offers

    def own_widgets(self) -> Iterator[Widget]:
        yield from self._display.rulers()
        yield from self._display.offers()

    def frame_buttons(self) -> list[Button]:
        return super().frame_buttons() if self.mode.has_a_bar else self._display.frame_buttons()

    def pause_extras(self) -> list[Button]:
        offers = self.contest.offers(self.shown)
        if len(self.shown.paths) == 1 or offers:  # A gamepad reaches them only here.
            return [*super().pause_extras(), *(unpausing(self.app, each) for each in offers)]
        why_not = "" if self.person_to_play else _("Wait for your turn")
        return [*super().pause_extras(), Button("resign", _("Resign"), self._ask_to_resign, disabled=why_not)]

    @property
    def concerns(self) -> Player | None:
        """The person to play, who may come after the seat that the host waits for."""
        return self.person_to_play or super().concerns

    def own_phone_panel(self, person: str) -> Panel:
        """A claim changes the step without any move, so the step is part of the moment."""
        panel = super().own_phone_panel(person)
        return replace(panel, moment=(panel.moment, self.turn.race.step)) if panel.your_turn else panel

    def phone_prompt(self) -> str:
        return self._phones.prompt() if self.action else self.prompt()

    def phone_parts(self, seat: int) -> Iterator[Part]:
        return self._phones.to_play(seat)

    def waiting_phone_parts(self, seat: int) -> Iterator[Part]:
        return self._phones.waiting(seat)

    def phone_choices(self) -> Iterator[Choice]:
        return self._phones.frame(super().phone_choices())

    @property
    def wants_focus(self) -> bool:
        return self.mode.holding

    def own_hints(self) -> Hints:
        return self.guidance.hints() if self.person_to_play else super().own_hints()

    def intercept(self, event: Event) -> bool:
        """Keep the arrows for the pencil and the ruler, so that no button takes the focus."""
        self.board.stir()
        if isinstance(event, Key):
            self.herald.dismiss()
        elif isinstance(event, Press) and event.device == MOUSE:
            self.router.answered = event
        # A phone's pointer must reach no button, such as another player's ruler.
        if self.action and isinstance(event.device, Phone):
            self.router.from_phone(event, event.device)
            return True
        if self.router.from_own_key(event) or self.router.claim_by_key(event) or super().intercept(event):
            return True
        return isinstance(event, Key) and not self.mode.holding and self.router.press(event)

    def enter(self) -> None:
        self.router.in_question = None
        if self.idle and self.action != "obstacle":  # The settings may have changed.
            self.begin_turn()

    @property
    def in_hand(self) -> bool:
        return self.hand.in_hand

    def handle(self, event: Event) -> None:
        if isinstance(event, Press):
            self.guidance.coach.dismiss()
            self.timeline.dismiss("told")
        self.router.point(event)

    def update(self, seconds: float) -> bool:
        app, race = self.app, self.turn.race
        moving = self.board.update(seconds, app.window.canvas.scale, calm=app.settings.calm)
        if self.action and (person := self.person_to_play):
            self.router.take_up_an_early_pull()
            moving |= self.hand.update(seconds, race, person, self.pencil(self.turn.seat))
        elif self.last_call and self.mode.free_play:
            moving = True
            self.router.count_down(seconds, self._display.offers())
        if placed := self._placing.collect():
            self.corners.places = placed[1] if self.shown.round > 1 else []
        if self.in_hand:
            self.herald.dismiss()
            self.guidance.coach.dismiss()
        self.guidance.update()
        return super().update(seconds) | self.help.update(seconds) | moving | bool(placed)

    @property
    def always_asks(self) -> bool:
        return (self.app.settings.always_ask and self.mode.free_play) or self.contest.needs_an_obstacle

    def _ask_to_resign(self) -> None:
        turn = self.turn if self.action else Turn(self.shown)

        def resign() -> None:
            self.app.pop()
            self.turn = turn
            self.send("resign")

        self.app.push(questions.to_resign(self.app, turn.race, self.names, self.members, resign))

    def draw(self, canvas: Canvas) -> None:
        self._display.draw(canvas)

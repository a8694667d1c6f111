"""The table of Stroke Star."""

import math
from collections.abc import Iterable
from functools import partial

import pygame
from pygame import FRect

from game.core.moves import Intent, News, Played, Proposed
from game.core.words import _, facts
from game.games.stroke_star import entries
from game.games.stroke_star.chance import Flicks
from game.games.stroke_star.pencils import HeldPencil
from game.games.stroke_star.rules import Race
from game.games.stroke_star.view import coach, marks, sidebar, tools, words
from game.games.stroke_star.view.animator import Animator
from game.games.stroke_star.view.contest import Contest
from game.games.stroke_star.view.guide import Guide
from game.games.stroke_star.view.mouse import Mouse
from game.games.stroke_star.view.nightfall import Nightfall
from game.games.stroke_star.view.sheet import Sheet
from game.games.stroke_star.view.shows import Shows
from game.games.stroke_star.view.tools import Ruling
from game.scenes.kit import Game
from game.scenes.modes.mode import Mode
from game.scenes.pencil import draw_pencil
from game.scenes.question import Question
from game.scenes.results import Verdict
from game.scenes.table import Table
from game.ui import backdrops
from game.ui.app import App
from game.ui.canvas import Canvas
from game.ui.events import ARROWS, ENTER, Event, Key, Press
from game.ui.hints import Hints
from game.ui.motion import Beat
from game.ui.widgets import Action, Button

PAPER = FRect(542, 134, 1330, 912)
_FEWEST_STROKES_IN_A_FIGURE = 3
_OVERLAP = 2.5  # Any closer, and one dot would hide the other.


class RaceTable(Table[Race]):
    def __init__(self, app: App, game: Game, mode: Mode, contest: Contest | None = None) -> None:
        super().__init__(app, game, mode)
        self.contest = contest or Contest()
        self.sheet = Sheet.fitted(self.shown.sky, PAPER)
        self.styles = [self.style(seat) for seat in self.shown.seats]
        self.shows = Shows(app, self.timeline, self.sheet, self.styles)
        self.animator = Animator(self.shows, [player.name for player in self.match.players], self.show)
        self.mouse = Mouse(app, self.sheet, self.send, self._rule_off, self.tell)
        self.guide = Guide(app)
        self._in_question: Ruling | None = None
        self.catch_up()

    @property
    def hand(self) -> HeldPencil:
        assert isinstance(self.host.chance, Flicks)
        return self.host.chance.hand(self.match.players[self.shown.step.seat])

    def subtitle(self) -> str:
        return facts(self.shown.sky.name[:24], self.contest.subtitle(super().subtitle()))

    def prompt(self) -> str:
        race = self.shown
        if race.outcome:
            return self.contest.ending(self.match)
        return words.prompt(self.name(race.step.seat), self._gesture, theirs=bool(self.person_to_play))

    def how(self) -> str:
        return words.how(self._gesture)

    def verdict(self) -> Verdict:
        return self.contest.verdict(self.match)

    def epilogue(self, file_name: str, then: Action) -> None:
        if sum(len(path.strokes) for path in self.shown.paths) >= _FEWEST_STROKES_IN_A_FIGURE:
            self.app.go(Nightfall(self.app, self.match, file_name, self.sheet, then))
        else:
            then()

    # From the host

    def hear(self, news: News[Race]) -> None:
        if isinstance(news, Proposed):
            x, y = self.sheet.at(self.shown.dots[self.shown.step.seat])
            self.refuse(_("A line stopped the pencil at once. Flick again."), (x, y - 150))
        super().hear(news)

    def animate(self, played: Played[Race]) -> Iterable[Beat]:
        if self.contest.racers == 1 and not played.by_hand:
            return ()
        return self.animator.beats(played, self.hand, aiming=not (played.by_hand or self.mode.holding))

    def forget(self) -> None:
        self.animator.smudges = ()

    def catch_up(self) -> None:
        """And invite whoever is next."""
        super().catch_up()
        self.animator.rest()
        race, (seat, action) = self.shown, self.shown.step
        if self.host.waiting_for is None or self.mode.holding:
            return
        self.guide.begin_turn(race)
        if action == "stroke":
            self.shows.beckon(seat, race.dots[seat])
        if race.round == 1 and self.match.series.number == 1 and self.app.steering.by_mouse:
            colour, swipe = self.styles[seat].on_paper, self.app.settings.true_flick
            if action == "stroke":
                self.timeline.linger(
                    coach.flick(self.sheet, race, self.hand, colour, true_flick=swipe), "coach"
                )
            else:
                self.timeline.linger(coach.obstacle(self.sheet, race, colour), "coach")

    # From the players

    def send(self, *intents: Intent) -> None:
        self.mouse.drop()
        self.timeline.dismiss("coach")
        super().send(*intents)

    def offers(self) -> list[Button]:
        if not (self._may("obstacle") and self.mode.free_play):
            return super().offers()
        tip, action = _("Or press Space") if self.app.steering.by_mouse else "", partial(self.send, "pass")
        return [
            *super().offers(),
            Button("pass", _("Pass"), action, main=True, tip=tip, shortcut=pygame.K_SPACE),
        ]

    def pause_extras(self) -> list[Button]:
        if self.contest.racers > 1:
            why_not = "" if self.person_to_play else _("Wait for your turn")
            resign = Button("resign", _("Resign"), self._ask_to_resign, disabled=why_not)
            return [*super().pause_extras(), resign]
        return super().pause_extras()

    @property
    def wants_focus(self) -> bool:
        return self.mode.holding

    def own_hints(self) -> Hints:
        if self.person_to_play:
            return words.hints(flicking=self._may("stroke"), may_pass=self.mode.free_play)
        return super().own_hints()

    def intercept(self, event: Event) -> bool:
        """The arrows are for the pencil and the ruler here, so no button takes the focus."""
        if super().intercept(event):
            return True
        if not isinstance(event, Key) or self.app.steering.by_mouse or self.mode.holding:
            return False
        if self._may("stroke") and event.key == ENTER:
            self.send(self.guide.aim)
        elif self._may("obstacle") and event.key == ENTER:
            self._rule_off(self.guide.ruling(self.shown))
        elif self.person_to_play:
            self.guide.press(event, self.shown)
        return event.key in (ENTER, *ARROWS, pygame.K_TAB)

    def enter(self) -> None:
        self._in_question = None

    @property
    def in_hand(self) -> bool:
        return bool(self.mouse.grip or self.mouse.ruling)

    def handle(self, event: Event) -> None:
        if isinstance(event, Press):
            self.timeline.dismiss("coach", "told")
        if self.person_to_play:
            self.mouse.handle(event, self.shown)

    def update(self, seconds: float) -> bool:
        held = self.mouse.update(seconds, self.shown)
        if not self.app.steering.by_mouse:
            self.timeline.dismiss("coach")
        person = self.person_to_play
        steered = person is not None and self.guide.follow_stick(person, self.shown, seconds)
        return super().update(seconds) or held or steered

    @property
    def _gesture(self) -> words.Gesture:
        device = self.app.steering.device
        if self.shown.step.action == "obstacle":
            return "drag" if device == "mouse" else "ruler"
        if device == "mouse":
            return "swipe" if self.app.settings.true_flick else "pull"
        return "arrows" if device == "keys" else "stick"

    def _may(self, action: str) -> bool:
        return self.person_to_play is not None and self.shown.step.action == action

    def _rule_off(self, ruling: Ruling) -> None:
        draw, at = partial(self.send, entries.write("obstacle", ruling.line)), ruling.note_at(self.sheet)
        if ruling.is_a_click:
            self.tell(_("Drag to draw an obstacle, or click Pass"), at)
        elif ruling.refusal:
            self.refuse(ruling.refusal, at)
        elif ruling.seals:
            other = self.name(1 - self.shown.step.seat)
            detail = _("{name} could never reach the star, so you would lose.", name=other)
            yes, no = _("Draw it and lose"), _("Think again")
            self.app.push(Question(self.app, _("Seal off the star?"), detail, yes, no, draw).beside(at))
            self._in_question = ruling
        else:
            draw()

    def _ask_to_resign(self) -> None:
        def resign() -> None:
            self.app.pop()
            self.send("resign")

        seat = self.shown.step.seat
        title = _("Resign, {name}?", name=self.name(seat))
        detail = _("{name} would win this game.", name=self.name(1 - seat))
        self.app.push(Question(self.app, title, detail, _("Resign"), _("Play on"), resign))

    # Drawing

    def draw(self, canvas: Canvas) -> None:
        race, sheet, racers = self.shown, self.sheet, self.contest.racers
        canvas.layer((sheet, race, self.animator.smudges), self._paint_race, keep=False)
        self.draw_header(canvas)
        if race.step.action == "stroke":
            idle = _("Right-click cancels a flick") if self.person_to_play else ""
            sidebar.draw_gauge(canvas, self.hand, self._gauge, idle)
        else:
            sidebar.draw_obstacle_help(canvas)
        for seat, (dot, style) in enumerate(zip(race.dots[:racers], self.styles, strict=False)):
            if self._may("obstacle"):
                marks.draw_keep_out(canvas, sheet, dot, style.on_paper)
            if seat != self.animator.retreating:
                covered = not seat and racers == 2 and math.dist(*race.dots) < _OVERLAP
                marks.draw_dot(canvas, sheet, dot, style, 1.6 if covered else 1)
        marks.draw_obstacles(canvas, sheet, race, self.styles)  # Again, so that no dot hides the end of one.
        self._draw_tool(canvas)

    @property
    def _guided(self) -> bool:
        return self.person_to_play is not None and not self.app.steering.by_mouse

    @property
    def _gauge(self) -> float:
        if self._guided:
            return self.guide.aim.pressure
        return self.mouse.grip.gauge if self.mouse.grip else self.animator.pressure

    def _draw_tool(self, canvas: Canvas) -> None:
        race, sheet, colour = self.shown, self.sheet, self.styles[self.shown.step.seat].on_paper
        in_use = race.outcome or self.timeline.current or self.timeline.showing("coach")
        if self._guided:
            self.guide.draw(canvas, sheet, race, self.hand, colour)
        elif self.mouse.grip:
            tools.draw_grip(canvas, sheet, race, self.mouse.grip, self.hand, colour)
        elif ruling := self.mouse.ruling or self._in_question:
            tools.draw_ruling(canvas, sheet, ruling, colour)
        elif self._may("obstacle") and sheet.rect.collidepoint(self.app.pointer):
            x, y = sheet.under(self.app.pointer)
            marks.draw_ruler(canvas, sheet, (x, y), (x + 1, y))
        elif race.step.action == "stroke" and not in_use:
            draw_pencil(canvas, tools.at_rest(sheet, race), colour, keep=True)

    def _paint_sheet(self, canvas: Canvas) -> None:
        backdrops.night(canvas)
        self.sheet.draw(canvas)
        self.sheet.draw_scale(canvas)

    def _paint_race(self, canvas: Canvas) -> None:
        canvas.layer(("sheet", self.sheet.sky), self._paint_sheet)
        for seat, line in self.animator.smudges:
            canvas.paint(marks.smudge(self.sheet, line, self.styles[seat].on_paper))
        marks.draw_marks(canvas, self.sheet, self.shown, self.styles[: self.contest.racers])
        self.contest.draw_sidebar(canvas, self.match, self.shown)

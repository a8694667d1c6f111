"""The half of the table that faces the players: their gestures, and the picture."""

import math
from collections.abc import Sequence
from functools import partial

import pygame

from game.core.match import Match
from game.core.plane import Point, rounded
from game.games.stroke_star import entries
from game.games.stroke_star.gestures import Grip, Strain
from game.games.stroke_star.rules import Race
from game.games.stroke_star.view import coach, marks, sidebar, story, tools
from game.games.stroke_star.view.guide import Guide
from game.games.stroke_star.view.stage import Stage
from game.games.stroke_star.view.tools import Ruling
from game.scenes.kit import Game
from game.scenes.occasion import Occasion
from game.scenes.pencil import draw_pencil
from game.scenes.question import Question
from game.scenes.table import Offer
from game.ui import backdrops
from game.ui.app import App
from game.ui.canvas import Canvas
from game.ui.events import ARROWS, ENTER, Cancel, Event, Key, PointerMove, Press, Release
from game.ui.hints import Hints
from game.ui.widgets import Action

_STRAIN_SOUNDS: dict[Strain, str] = {"creaking": "creak", "cracked": "crack"}
_OVERLAP = 2.5  # Any closer, and one dot would hide the other.


class RaceTable(Stage):
    racers = 2

    def __init__(self, app: App, game: Game, match: Match[Race], occasion: Occasion) -> None:
        super().__init__(app, game, match, occasion)
        self.grip: Grip | None = None
        self.ruling: Ruling | None = None
        self._in_question: Ruling | None = None
        self._strain: Strain = "sound"
        self.guide = Guide(app)
        self.settle()

    def subtitle(self) -> str:
        return f"{self.shown.sky.name[:24]} · {super().subtitle().lower()}"

    def prompt(self) -> str:
        race = self.shown
        if race.outcome:
            return story.announcement(self.match)
        name, flicking = self.name(race.step.seat), race.step.action == "stroke"
        if not self.person_to_play:
            return f"{name} flicks" if flicking else f"{name} may draw an obstacle"
        if not self.app.steering.by_mouse:
            return f"{name}, {self.guide.task(flicking=flicking)}"
        if not flicking:
            return f"{name}, drag out an obstacle, or pass"
        if self.app.settings.true_flick:
            return f"{name}, press, swipe and let go while moving"
        return f"{name}, press anywhere, pull back and let go"

    def pause_extras(self) -> dict[str, Action]:
        return super().pause_extras() | ({"Resign": self._ask_to_resign} if self.person_to_play else {})

    @property
    def wants_focus(self) -> bool:
        return self.occasion.holding

    def own_hints(self) -> Hints:
        return (
            self.guide.hints(flicking=self._may("stroke"), may_pass=self.occasion.free_play)
            if self.person_to_play
            else super().own_hints()
        )

    def intercept(self, event: Event) -> bool:
        """The arrows are for the pencil and the ruler here, so no button takes the focus."""
        if super().intercept(event):
            return True
        if not isinstance(event, Key) or self.app.steering.by_mouse or self.occasion.holding:
            return False
        if self.person_to_play and event.key == ENTER:
            if self._may("stroke"):
                self.flick(self.guide.aim)
            else:
                self._put_down(self.guide.ruling(self.shown))
        elif self.person_to_play:
            self.guide.press(event, self.shown)
        return event.key in (ENTER, *ARROWS, pygame.K_TAB)

    def offers(self) -> list[Offer]:
        passing = Offer(
            "Pass",
            partial(self.make, "pass"),
            main=True,
            tip="Or press Space" * self.app.steering.by_mouse,
            shortcut=pygame.K_SPACE,
        )
        return super().offers() + [passing] * (self._may("obstacle") and self.occasion.free_play)

    def enter(self) -> None:
        self._in_question = None

    def back(self) -> None:
        if self.grip or self.ruling:
            self.handle(Cancel())
        else:
            super().back()

    def handle(self, event: Event) -> None:
        match event:
            case Cancel():
                self.grip = self.ruling = None
            case Press(at, time):
                self._press(at, time)
            case PointerMove(at, time) if self.grip:
                self.grip.move(at, time)
            case PointerMove(at) if self.ruling:
                self.ruling = self.ruling.dragged(self.shown, self.sheet.under(at))
            case Release(at, time) if self.grip:
                self.grip.move(at, time)
                self._let_go(self.grip)
            case Release(at) if self.ruling:
                self._put_down(self.ruling.dragged(self.shown, self.sheet.under(at)))

    def update(self, seconds: float) -> bool:
        if self.grip:
            self._hold(self.grip, seconds)
        if not self.app.steering.by_mouse:
            self.timeline.dismiss("coach")
        person = self.person_to_play
        steered = bool(person and self.guide.follow_stick(person, self.shown, seconds))
        return super().update(seconds) or self.grip is not None or steered

    def play(self, entry: str, note: str = "", *, revocable: bool = False) -> Sequence[object]:
        self.grip = self.ruling = None
        self.timeline.dismiss("coach")
        return super().play(entry, note, revocable=revocable)

    def _may(self, action: str) -> bool:
        return self.person_to_play is not None and self.shown.step.action == action

    def _press(self, at: Point, time: float) -> None:
        self.timeline.dismiss("coach", "told")
        if self._may("stroke"):
            self.grip = Grip(at, time, true_flick=self.app.settings.true_flick)
        elif self._may("obstacle") and self.sheet.rect.collidepoint(at):
            self.ruling = Ruling(rounded(self.sheet.under(at)), rounded(self.sheet.under(at)))

    def _hold(self, grip: Grip, seconds: float) -> None:
        grip.hold(seconds, self.app.time)
        if grip.strain == "broken":
            pose, self.grip = tools.pose_of(grip, tools.at_rest(self.sheet, self.shown)), None
            self.make(
                "snap", self.shows.break_pencil(self.shown.step.seat, pose, tears=self.hand.pencil.tears)
            )
        elif grip.strain != self._strain and grip.strain in _STRAIN_SOUNDS:
            self.app.sound.play(_STRAIN_SOUNDS[grip.strain])
        self._strain = grip.strain

    def _let_go(self, grip: Grip) -> None:
        self.grip = None
        if grip.aim:
            self.flick(grip.aim)
        elif grip.true_flick:
            self.tell("Let go while the mouse is still moving", (grip.pointer[0], grip.pointer[1] - 20))
        else:
            self.tell("Hold the button down and pull back", (grip.pointer[0], grip.pointer[1] - 20))

    def _put_down(self, ruling: Ruling) -> None:
        self.ruling = None
        enter = partial(self.make, entries.write("obstacle", ruling.line))
        if ruling.is_a_click:
            self.tell("Drag to draw an obstacle, or click Pass", ruling.note_at(self.sheet))
        elif ruling.refusal:
            self.refuse(ruling.refusal, ruling.note_at(self.sheet))
        elif ruling.seals:
            detail = f"{self.name(1 - self.shown.step.seat)} could never reach the star, so you would lose."
            question = Question(
                self.app, "Seal off the star?", detail, "Draw it and lose", "Think again", enter
            )
            self.app.push(question.beside(ruling.note_at(self.sheet)))
            self._in_question = ruling
        else:
            enter()

    def _ask_to_resign(self) -> None:
        def resign() -> None:
            self.app.pop()
            self.make("resign")

        seat = self.shown.step.seat
        title, detail = f"Resign, {self.name(seat)}?", f"{self.name(1 - seat)} would win this game."
        self.app.push(Question(self.app, title, detail, "Resign", "Play on", resign))

    def settle(self) -> None:
        """Catch up with the match, and invite whoever is next."""
        super().settle()
        race = self.shown
        seat, action = race.step
        if race.outcome or self.match.players[seat].bot or self.occasion.holding:
            return
        self.guide.begin_turn(race)
        colour = self.styles[seat].on_paper
        if action == "stroke":
            self.shows.beckon(seat, race.dots[seat])
        if race.round == 1 and self.match.series.number == 1 and self.app.steering.by_mouse:
            if action == "stroke":
                beat = coach.flick(
                    self.sheet, race, self.hand, colour, true_flick=self.app.settings.true_flick
                )
            else:
                beat = coach.obstacle(self.sheet, race, colour)
            self.timeline.linger(beat, "coach")

    # Drawing

    def draw(self, canvas: Canvas) -> None:
        race, sheet = self.shown, self.sheet
        seat, action = race.step
        canvas.layer((sheet, race), self._paint_race)
        self.draw_header(canvas)
        guided = self.person_to_play and not self.app.steering.by_mouse
        if action == "stroke":
            gauge = self.guide.aim.pressure if guided else self.grip.gauge if self.grip else self.pressure
            sidebar.draw_gauge(
                canvas, self.hand, gauge, "Right-click cancels a flick" * bool(self.person_to_play)
            )
        else:
            sidebar.draw_obstacle_help(canvas)
        for index, (dot, style) in enumerate(zip(race.dots, self.styles, strict=True)):
            if self._may("obstacle"):
                marks.draw_keep_out(canvas, sheet, dot, style.on_paper)
            if index != self.retreating and index < self.racers:
                covered = not index and self.racers == 2 and math.dist(*race.dots) < _OVERLAP
                marks.draw_dot(canvas, sheet, dot, style, 1.6 if covered else 1)
        marks.draw_obstacles(canvas, sheet, race, self.styles)  # Again, so that no dot hides the end of one.
        colour = self.styles[seat].on_paper
        if guided:
            self.guide.draw(canvas, sheet, race, self.hand, colour)
        elif self.grip:
            tools.draw_grip(canvas, sheet, race, self.grip, self.hand, colour)
        elif ruling := self.ruling or self._in_question:
            tools.draw_ruling(canvas, sheet, ruling, colour)
        elif self._may("obstacle") and sheet.rect.collidepoint(self.app.pointer):
            x, y = sheet.under(self.app.pointer)
            marks.draw_ruler(canvas, sheet, (x, y), (x + 1, y))
        elif action == "stroke" and not (
            race.outcome or self.timeline.current or self.timeline.showing("coach")
        ):
            draw_pencil(canvas, tools.at_rest(sheet, race), colour, keep=True)

    def _paint_sheet(self, canvas: Canvas) -> None:
        backdrops.night(canvas)
        self.sheet.draw(canvas)
        self.sheet.draw_scale(canvas)

    def _paint_race(self, canvas: Canvas) -> None:
        canvas.layer(("sheet", self.sheet.sky), self._paint_sheet)
        for seat, line in self.smudges:
            canvas.paint(marks.smudge(self.sheet, line, self.styles[seat].on_paper))
        marks.draw_marks(canvas, self.sheet, self.shown, self.styles[: self.racers])
        self.draw_sidebar(canvas)

    def draw_sidebar(self, canvas: Canvas) -> None:
        sidebar.draw_players(canvas, self.match, self.shown)
        sidebar.draw_round(canvas, self.match, self.shown)

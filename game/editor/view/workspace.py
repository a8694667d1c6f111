"""Where the drawing is done: the sheet, the tools, the checks and the balance."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

import pygame

from game.core.errors import RefusedError
from game.core.plane import Point, clamp
from game.editor import edits
from game.editor.gestures import Corners, Freehand, Pulling
from game.editor.review import Review, review
from game.editor.sky_file import SkyFile
from game.editor.tools import Tools
from game.editor.view import feedback, options, toolbox
from game.editor.view.balance import card
from game.editor.view.balance.card import Balance
from game.editor.view.balance.fair_dots import FairDots
from game.editor.view.flicks import Flicks
from game.editor.view.fun import Fun
from game.editor.view.key_pointer import KeyPointer
from game.editor.view.viewport import VIEW, Subject, Viewport, lines_of
from game.games.stroke_star.view.board import marks
from game.scenes import parts
from game.scenes.table import callouts
from game.sky.model import Sky
from game.sky_view.painter import Painter
from game.sky_view.sheet import Sheet
from game.sky_view.things import stardust
from game.ui import particles, theme
from game.ui.app import App
from game.ui.input.events import Cancel, Event, Key, Pan, PointerMove, Press, Release, Scroll
from game.ui.jobs import Job
from game.ui.motion import Beat, Timeline
from game.ui.render import backdrops
from game.ui.render.canvas import Canvas
from game.ui.widgets.basic import Action, Widget

_REACH = 13.0  # The pointer's reach, in design units.
_LABEL_SECONDS = 4.0  # After this long, a mark is labelled only when it is pointed at.
ZOOM_STEP = 1.25


class Workspace:
    """The editor's sheet and side cards. It passes input to the tools and runs the checks."""

    def __init__(self, app: App, timeline: Timeline, file: SkyFile) -> None:
        self.app, self.timeline = app, timeline
        self.grid = False
        self._checks: Job[Sky, Review] = Job(review)
        self._held_at: Point | None = None  # Where the Pan tool holds the sheet, if it does.
        self.key_pointer: KeyPointer | None = None  # This is set while keys or a gamepad are drawing.
        self.open(file)

    def open(self, file: SkyFile) -> None:
        self.file, self.tools, self.viewport = file, Tools(file), Viewport(file.sky)
        self.balance = Balance(file, self.tell)
        self.flicks, self.fair_dots = Flicks(self.app, self.timeline), FairDots(file)
        self.fun = Fun(self.app, file, self.tell)
        self._reviewed: tuple[Sky, Review] | None = None
        self._asked: Sky | None = None
        self._size = file.sky.size
        self.timeline.dismiss("invitation")
        if edits.is_blank(file.sky):
            self.timeline.linger(
                Beat(7, lambda canvas, share: feedback.draw_invitation(canvas, share * 2 % 1)), "invitation"
            )
        else:
            self.tools.take("select")

    @property
    def sheet(self) -> Sheet:
        return self.viewport.camera.sheet(self.tools.shown)

    @property
    def review(self) -> Review | None:
        """The result of checking the present sky, or None while the check is running."""
        return self._reviewed[1] if self._reviewed and self._reviewed[0] == self.file.sky else None

    @property
    def unplayable(self) -> str:
        """Why the sky cannot be played, by the last finished check, so that buttons do not flicker."""
        faults = self._reviewed[1].faults if self._reviewed else []
        return str(faults[0].words) if faults else ""

    def tell(self, words: str, fill: str = theme.INK) -> None:
        x, y = self.app.pointer
        above = (
            (clamp(x, VIEW.x + 350, VIEW.right - 350), max(y - 30, VIEW.y + 100))
            if VIEW.collidepoint(x, y)
            else (VIEW.centerx, VIEW.bottom - 30)
        )
        beat = callouts.explanation(words, above, self.app.pace * max(len(words) / 40, 1), fill)
        self.timeline.linger(beat, "told")

    def attempt(self, action: Action) -> None:
        """Do something to the sky, and say why if it is refused."""
        was_blank = edits.is_blank(self.file.sky)
        try:
            remark = action()
        except RefusedError as error:
            self.app.sound.play("refuse")
            self.tell(str(error), theme.ALARM)
            return
        if remark and isinstance(remark, str):
            self.tell(remark)
        if was_blank and not edits.is_blank(self.file.sky):
            self.app.sound.play("chime")
            self.timeline.linger(
                particles.sparks(self.sheet.at(self.file.sky.star.at), [theme.GOLD], 18, 150, 0.8)
            )

    def intercept(self, event: Event) -> bool:
        if self.app.input_state.by_mouse:
            self.key_pointer = None
        clicks = bool(self.tools.pen) and self.tools.manner == "corners"
        return bool(
            self.key_pointer and isinstance(event, Key) and self.key_pointer.press(event, clicks=clicks)
        )

    def point_with_keys(self) -> None:
        self.key_pointer = KeyPointer(self.app, self.handle)
        self.timeline.dismiss("invitation")

    def widgets(self) -> Iterator[Widget]:
        yield from toolbox.widgets(self.tools, self.attempt)
        yield from options.widgets(self.tools, self.attempt, self.fair_dots, self.unplayable)
        yield from self.balance.widgets(self.unplayable)

    def handle(self, event: Event) -> None:
        tools, under = self.tools, self.viewport.camera.sheet(self.file.sky).under
        match event:
            case Press(at) if self._takes_the_offer(at):
                self.attempt(self.fair_dots.accept)
            case Press(at) if VIEW.collidepoint(at):
                self.timeline.dismiss("invitation", "told")
                self._held_at = at if tools.tool == "pan" else None
                adding = bool(pygame.key.get_mods() & pygame.KMOD_SHIFT)
                self.attempt(partial(tools.press, under(at), adding=adding))
            case PointerMove(at) if self._held_at:
                self.viewport.pan((at[0] - self._held_at[0], at[1] - self._held_at[1]), self.file.sky)
                self._held_at = at
            case PointerMove(at):
                tools.move(under(at))
                if isinstance(tools.gesture, Freehand) and len(tools.gesture.path) % 24 == 2:
                    self.app.sound.play("scratch-short", 0.3)
            case Release(at):
                self._held_at = None
                gesture = tools.gesture
                self.attempt(partial(tools.release, under(at)))
                if isinstance(gesture, Pulling):
                    self.attempt(partial(self.flicks.let_go, self.sheet, gesture))
            case Pan(by):
                self.viewport.pan(by, self.file.sky)
            case Scroll(notches) if VIEW.collidepoint(self.app.pointer):
                self.viewport.zoom_by(ZOOM_STEP**notches, self.app.pointer, self.file.sky)
            case Key(pygame.K_BACKSPACE) if tools.selection:
                self.attempt(tools.delete)
            case Cancel() if not isinstance(tools.gesture, Corners):  # Corners lasts while one pans.
                self._held_at = None
                tools.cancel()

    def _takes_the_offer(self, at: Point) -> bool:
        tools, place = self.tools, self.sheet.under(at)
        offering = tools.tool == "dots" and VIEW.collidepoint(at) and not tools.pointed(place)
        return offering and self.fair_dots.is_offered(place, tools.guides.reach)

    def update(self, seconds: float) -> bool:
        file, tools, viewport = self.file, self.tools, self.viewport
        if file.sky.size != self._size:
            self._size = file.sky.size
            viewport.fit(file.sky)
        camera = viewport.camera
        tools.guides = replace(
            tools.guides, reach=_REACH / camera.mm, grid=camera.grid_step if self.grid else 0
        )
        pointed = bool(self.key_pointer and self.key_pointer.update(seconds))
        if scattered := self.fun.update(drawing=bool(tools.gesture)):
            self.timeline.dismiss("invitation")
        if self._asked != file.sky:
            self._asked = file.sky
            self._checks.ask(file.sky)
        reviewed = self._checks.collect()
        if reviewed:
            if not self._reviewed or reviewed[1] != self._reviewed[1]:
                seconds_named = _LABEL_SECONDS * self.app.pace if any(reviewed[1]) else 0
                self.timeline.linger(Beat(seconds_named), "labels")
            self._reviewed = reviewed
        scale = self.app.window.canvas.scale
        subject = Subject(lines_of(tools.shown), camera, scale, self.grid, file.underlay, *self.balance.heat)
        playable = bool(self.review and not self.review.faults)
        painted = viewport.update(subject, seconds)
        offered = self.fair_dots.update(wanted=playable and tools.tool == "dots" and not tools.gesture)
        sliding = self.flicks.update(camera.sheet(file.sky), seconds)
        return any(
            (self.balance.update(playable=playable), painted, pointed, reviewed, offered, sliding, scattered)
        )

    def draw(self, canvas: Canvas, *, on_top: bool) -> None:
        tools, sheet, pointer = self.tools, self.sheet, self.app.pointer
        canvas.layer("editor", _paint_cards)
        options.draw(canvas, tools)
        with canvas.within(VIEW):
            self.viewport.draw(canvas, sheet.sky)
            feedback.draw_fold(canvas, sheet, tools)
            stardust.draw(canvas, sheet, sheet.sky.stardust)
            Painter(sheet).draw_star(canvas)
            self.flicks.draw(canvas, sheet)
            if tools.tool == "dots" and not tools.gesture:
                self.fair_dots.draw(canvas, sheet)
            self.balance.draw_suggestion(canvas, sheet)
            marks.draw_starts(canvas, sheet)
            pointing = VIEW.collidepoint(pointer) and on_top and not self.timeline.showing("invitation")
            feedback.draw_work(canvas, sheet, tools, pointer if pointing else None)
            if tools.tool == "flick":
                pull = tools.gesture if isinstance(tools.gesture, Pulling) else None
                self.flicks.draw_pencil(canvas, sheet, pull, pointer if pointing else None)
            if self.key_pointer:
                self.key_pointer.draw(canvas)
            if self.review and not tools.gesture:
                feedback.draw_review(
                    canvas, sheet, self.review, None if self.timeline.showing("labels") else pointer
                )
        self.balance.draw(canvas)


def _paint_cards(canvas: Canvas) -> None:
    backdrops.night(canvas)
    parts.card(canvas, options.CARD)
    parts.card(canvas, card.CARD)

"""The half of the editor where the drawing is done: the sheet, the tools, the checks and the balance."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

import pygame
from pygame import FRect

from game.core.errors import RefusedError
from game.core.plane import Point, clamp
from game.editor import edits
from game.editor.desk import Desk, Page
from game.editor.drafting import Drafting
from game.editor.gestures import Corners, Freehand
from game.editor.review import Review, review
from game.editor.view import balance, overlay, toolbox
from game.editor.view.balance import Balance
from game.editor.view.easel import VIEW, Easel, Subject, lines_of
from game.editor.view.stylus import Stylus
from game.games.stroke_star.view import marks
from game.games.stroke_star.view.sheet import Sheet
from game.scenes import callouts, parts
from game.sky.model import Sky
from game.ui import backdrops, particles, theme
from game.ui.app import App
from game.ui.canvas import Canvas
from game.ui.events import Cancel, Event, Key, Pan, PointerMove, Press, Release, Scroll
from game.ui.hints import Hints
from game.ui.jobs import Job
from game.ui.motion import Beat
from game.ui.scene import Scene
from game.ui.widgets import Action, Spot, Widget

_PROMPT = FRect(560, 32, 860, 66)
_REACH = 13.0  # Of the pointer, in design units.
_LABEL_SECONDS = 4.0  # After that a mark is named only when it is pointed at.
ZOOM_STEP = 1.25


class Workshop(Scene):
    def __init__(self, app: App, desk: Desk) -> None:
        super().__init__(app)
        self.grid = False
        self.reading = False  # Whether a picture is on its way.
        self._checks: Job[Sky, Review] = Job(review)
        self._held_at: Point | None = None  # While the Pan tool holds the sheet.
        self.stylus: Stylus | None = None  # While the keys or a gamepad are on the sheet.
        self._put_on_desk(desk)

    def _put_on_desk(self, desk: Desk) -> None:
        self.desk, self.drafting, self.easel = desk, Drafting(desk), Easel(desk.sky)
        self.balance = Balance(desk, self.tell)
        self._reviewed: tuple[Sky, Review] | None = None
        self._asked: Sky | None = None
        self._size = desk.sky.size
        self.timeline.dismiss("invitation")
        if edits.is_blank(desk.sky):
            self.timeline.linger(
                Beat(7, lambda canvas, share: overlay.draw_invitation(canvas, share * 2 % 1)), "invitation"
            )
        else:
            self.drafting.take("select")

    @property
    def sheet(self) -> Sheet:
        return self.easel.camera.sheet(self.drafting.shown)

    @property
    def review(self) -> Review | None:
        """None while the sky as it is now is still being checked."""
        return self._reviewed[1] if self._reviewed and self._reviewed[0] == self.desk.sky else None

    @property
    def unplayable(self) -> str:
        """As last seen, so that buttons do not flicker while a check runs."""
        faults = self._reviewed[1].faults if self._reviewed else []
        return faults[0].words if faults else ""

    def begin_with(self, page: Page) -> None:
        """A traced picture is a new sky, so it must not take the place of the one on the desk."""
        raise NotImplementedError

    def tell(self, words: str, fill: str = theme.INK) -> None:
        x, y = self.app.pointer
        above = (
            (clamp(x, VIEW.x + 350, VIEW.right - 350), max(y - 30, VIEW.y + 100))
            if VIEW.collidepoint(x, y)
            else (VIEW.centerx, VIEW.bottom - 30)
        )
        beat = callouts.explanation(
            words[0].upper() + words[1:], above, self.speed * max(len(words) / 40, 1), fill
        )
        self.timeline.linger(beat, "told")

    def attempt(self, action: Action) -> None:
        """Do something to the sky, and say why if it is refused."""
        was_blank = edits.is_blank(self.desk.sky)
        try:
            remark = action()
        except RefusedError as error:
            self.app.sound.play("refuse")
            self.tell(str(error), theme.ALARM)
            return
        if remark and isinstance(remark, str):
            self.tell(remark)
        if was_blank and not edits.is_blank(self.desk.sky):
            self.app.sound.play("chime")
            self.timeline.linger(
                particles.sparks(self.sheet.at(self.desk.sky.star.at), [theme.GOLD], 18, 150, 0.8)
            )

    @property
    def wants_focus(self) -> bool:
        return not self.stylus

    def hints(self) -> Hints:
        if not self.stylus:
            on_the_sheet = isinstance(self.controls.focused, Spot)
            return super().hints() | ({"choose": "Work on the sheet"} if on_the_sheet else {})
        return {
            "move": "Move",
            "choose": "Lift" if self.stylus.down else "Put down",
            "shoulders": "Zoom",
            "back": "To the tools",
        }

    def intercept(self, event: Event) -> bool:
        if self.app.steering.by_mouse:
            self.stylus = None
        clicks = bool(self.drafting.pen) and self.drafting.manner == "corners"
        return bool(self.stylus and isinstance(event, Key) and self.stylus.press(event, clicks=clicks))

    def _take_up_stylus(self) -> None:
        self.stylus = Stylus(self.app, self.handle)
        self.controls.focus_on(None)
        self.timeline.dismiss("invitation")

    def widgets(self) -> Iterator[Widget]:
        yield Spot("sheet", "Sheet", self._take_up_stylus, rect=VIEW.inflate(-16, -16), first=True)
        yield from toolbox.widgets(self.drafting, self.attempt)
        yield from self.balance.widgets(self.unplayable)

    def handle(self, event: Event) -> None:
        drafting, under = self.drafting, self.easel.camera.sheet(self.desk.sky).under
        match event:
            case Press(at) if VIEW.collidepoint(at):
                self.timeline.dismiss("invitation", "told")
                self._held_at = at if drafting.tool == "pan" else None
                adding = bool(pygame.key.get_mods() & pygame.KMOD_SHIFT)
                self.attempt(partial(drafting.press, under(at), adding=adding))
            case PointerMove(at) if self._held_at:
                self.easel.pan((at[0] - self._held_at[0], at[1] - self._held_at[1]), self.desk.sky)
                self._held_at = at
            case PointerMove(at):
                drafting.move(under(at))
                if isinstance(drafting.gesture, Freehand) and len(drafting.gesture.path) % 24 == 2:
                    self.app.sound.play("scratch-short", 0.3)
            case Release(at):
                self._held_at = None
                self.attempt(partial(drafting.release, under(at)))
            case Pan(by):
                self.easel.pan(by, self.desk.sky)
            case Scroll(notches) if VIEW.collidepoint(self.app.pointer):
                self.easel.zoom_by(ZOOM_STEP**notches, self.app.pointer, self.desk.sky)
            case Key(pygame.K_BACKSPACE) if drafting.selection:
                self.attempt(drafting.delete)
            case Cancel() if not isinstance(drafting.gesture, Corners):  # Corners lasts while one pans.
                self._held_at = None
                drafting.cancel()

    def update(self, seconds: float) -> bool:
        desk, drafting, easel = self.desk, self.drafting, self.easel
        if desk.sky.size != self._size:
            self._size = desk.sky.size
            easel.fit(desk.sky)
        camera = easel.camera
        drafting.guides = replace(
            drafting.guides, reach=_REACH / camera.mm, grid=camera.grid_step * self.grid
        )
        pointed = bool(self.stylus and self.stylus.update(seconds))
        if self._asked != desk.sky:
            self._asked = desk.sky
            self._checks.ask(desk.sky)
        reviewed = self._checks.collect()
        if reviewed:
            if not self._reviewed or reviewed[1] != self._reviewed[1]:
                self.timeline.linger(Beat(_LABEL_SECONDS * self.speed * any(reviewed[1])), "labels")
            self._reviewed = reviewed
        scale = self.app.window.canvas.scale
        subject = Subject(
            lines_of(drafting.shown), camera, scale, self.grid, desk.underlay, *self.balance.heat
        )
        playable = bool(self.review and not self.review.faults)
        return any(
            [
                super().update(seconds),
                pointed,
                reviewed,
                easel.update(subject, seconds),
                self.balance.update(playable=playable),
            ]
        )

    def draw(self, canvas: Canvas) -> None:
        drafting, sheet, pointer = self.drafting, self.sheet, self.app.pointer
        canvas.layer("editor", _paint_desk)
        toolbox.draw(canvas, drafting)
        with canvas.within(VIEW):
            self.easel.draw(canvas, sheet.sky)
            overlay.draw_fold(canvas, sheet, drafting)
            sheet.draw_star(canvas)
            self.balance.draw_suggestion(canvas, sheet)
            marks.draw_starts(canvas, sheet)
            pointing = (
                VIEW.collidepoint(pointer)
                and self.app.scene is self
                and not self.timeline.showing("invitation")
            )
            overlay.draw_work(canvas, sheet, drafting, pointer if pointing else None)
            if self.stylus:
                self.stylus.draw(canvas)
            if self.review and not drafting.gesture:
                overlay.draw_review(
                    canvas, sheet, self.review, None if self.timeline.showing("labels") else pointer
                )
        self.balance.draw(canvas)
        self._draw_header(canvas)

    def _draw_header(self, canvas: Canvas) -> None:
        desk, trouble = self.desk, "" if self.drafting.gesture else self.unplayable
        state = "Changes not saved" if desk.unsaved else "Saved" if desk.key else "A new sky"
        canvas.text(desk.sky.name, (24, 52), theme.TITLE, theme.PAPER, width=_PROMPT.x - 44)
        canvas.text(f"Sky editor · {state}", (24, 95), theme.BODY, theme.MIST)
        canvas.panel(_PROMPT, 33, theme.PANEL, theme.LIGHT_ALARM if trouble else theme.GOLD, 3)
        words = (
            "Reading the picture…"
            if self.reading and self.awaited
            else trouble or toolbox.task(self.drafting)
        )
        canvas.text(words, _PROMPT.center, theme.PROMPT, theme.PAPER, "center", width=_PROMPT.w - 60)


def _paint_desk(canvas: Canvas) -> None:
    backdrops.night(canvas)
    parts.card(canvas, toolbox.OPTIONS)
    parts.card(canvas, balance.CARD)

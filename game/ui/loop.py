"""The one loop, which listens, moves the top scene on and draws it, frame after frame."""

import math
from contextlib import nullcontext, suppress
from dataclasses import replace
from itertools import chain

import pygame

from game.core.words import _
from game.storage import logs
from game.ui import jobs, memory, theme
from game.ui.app import App
from game.ui.dispatch import Dispatcher
from game.ui.input.events import (
    PointerMove,
    Pulled,
)
from game.ui.input.translator import Translator
from game.ui.layout import STAGE
from game.ui.pacing import Pacer
from game.ui.render.canvas import Canvas
from game.ui.render.sprites import NotReadyError
from game.ui.widgets import hints
from game.ui.widgets.basic import bubble

BAKING_SECONDS = 0.004  # How much of a frame may go on a scene that is not yet seen.
BAKING_RATE = 250  # Steps a second while a scene is baked, or stands still and waits for work.
_LONGEST_STEP = 0.05  # A hiccup must not swallow an animation, or the time to ease off a pencil.
_DOZE_AFTER = 2.0  # With nothing to draw for this long, the loop listens less often.
_DOZING_RATE = 20
_ABANDONED_AFTER = 300.0  # Seconds without input before a screensaver may start. No gamepad stops one.
_RETRY_SECONDS = 2.0  # How often a file that could not be written is tried again.


class Loop:
    """The frame loop: it reads input, updates the top scene and draws it when something has changed."""

    def __init__(self, app: App) -> None:
        self.app = app
        self.baking_seconds = BAKING_SECONDS
        self._translator = Translator(app.input_state.pads.translate, app.window.to_stage)
        self._dispatcher = Dispatcher(app)
        self._touched_at = 0.0
        self._baking = self._baked_ahead = False
        self._failed_at = -math.inf

    def run(self) -> None:
        app = self.app
        pacer, drawn_at = Pacer(), 0.0
        while app.running:
            try:
                if app.fade.holding or (app.scene.awaited and drawn_at < app.time):
                    rate = BAKING_RATE
                elif app.time - drawn_at > _DOZE_AFTER and not app.phones:
                    rate = _DOZING_RATE
                    memory.tidy()
                else:
                    rate = app.window.refresh_rate
                if self.step(pacer.tick(rate)):
                    drawn_at = app.time
            except KeyboardInterrupt:
                app.quit()
                if not app.running:
                    raise
            except Exception as error:
                self._recover(error)
        app.close()

    @jobs.held_back()
    def step(self, seconds: float) -> bool:
        """Run one frame: listen, move on, and draw if anything changed. Returns whether it drew."""
        app = self.app
        batch = pygame.event.get()
        since, app.time = app.time, app.time + seconds
        app.fade.update(min(seconds, _LONGEST_STEP))
        kinds = {event.type for event in batch}
        if pygame.WINDOWCLOSE in kinds:
            app.scene.close()
        elif pygame.QUIT in kinds:  # Cmd+Q, or the system is shutting down. A draft outlasts either.
            app.quit()
        if since // _RETRY_SECONDS != app.time // _RETRY_SECONDS:
            app.home.try_again()
        app.window.follow(batch)
        if pygame.WINDOWDISPLAYCHANGED in kinds and app.window.placed_by_players:
            app.change_settings(display=app.window.display)
        self._listen(batch, since, seconds)
        app.sound.music.update(min(seconds, _LONGEST_STEP), hushed=app.window.unattended)
        if app.window.minimised:
            return False
        seconds = 0 if self._baking else min(seconds, _LONGEST_STEP)  # Nothing moves before it is seen.
        app.shaking.update(seconds)
        moving = [
            not app.window.unattended and app.scene.update(seconds),
            app.scene.controls.update(seconds),
            app.notices.update(seconds, app.scene),
            app.window.canvas.sprites.collect(),
        ]
        if app.phones:
            changed = bool(batch) or any(moving) or app.needs_drawing
            moving.append(app.phones.update(seconds, changed=changed))
        if not (batch or any(moving) or app.needs_drawing or app.fade.under_way or app.shaking.under_way):
            self._bake_ahead()
            return False
        if not app.fade.just_begun:  # Making the scene was enough work for one frame.
            self.draw(self.baking_seconds if app.fade.holding else math.inf)
        return True

    def _listen(self, batch: list[pygame.Event], since: float, seconds: float) -> None:
        app = self.app
        happened = list(self._translator.frame(batch, since, app.time))
        if happened or app.input_state.seats.phones.keys() - app.input_state.seats.away:
            self._touched_at = app.time
        abandoned = app.time - self._touched_at > _ABANDONED_AFTER
        if abandoned != pygame.display.get_allow_screensaver():
            pygame.display.set_allow_screensaver(abandoned)
        from_phones = app.phones.listen() if app.phones else ()
        for event in app.input_state.follow(chain(happened, from_phones), seconds, app.time):
            app.needs_drawing = True
            if app.input_state.by_mouse != app.input_state.was_mouse:
                app.scene.controls.refresh()  # Some widgets are only there for the focus.
            self._dispatcher.dispatch(event)
            # A frame can have a dozen moves, which change no widget.
            if not isinstance(event, PointerMove | Pulled):
                app.scene.controls.refresh()

    def draw(self, baking_seconds: float = math.inf) -> None:
        app = self.app
        try:
            with app.window.frame(app.shaking.jolt(app.window.canvas.scale)) as canvas:
                with canvas.sprites.rationed(baking_seconds) if app.fade.holding else nullcontext():
                    app.scene.render(canvas)
                self._draw_over_the_scene(canvas)
        except NotReadyError:
            self._baking = True
            return  # The window goes on showing the last scene.
        app.needs_drawing = self._baking = self._baked_ahead = False

    def _draw_over_the_scene(self, canvas: Canvas) -> None:
        app = self.app
        app.fade.draw(canvas, app.scene.fade_seconds)
        hints.draw(canvas, app.scene.hints(), app.input_state.scheme)
        if app.window.unattended and app.scene.busy:
            bubble(canvas, _("Paused"), STAGE.center, theme.INK)
        app.notices.draw(canvas)
        if app.phones:
            app.phones.draw(canvas)

    def _bake_ahead(self) -> None:
        if not self._baked_ahead:
            canvas = self.app.window.canvas
            with suppress(NotReadyError), canvas.sprites.rationed(self.baking_seconds):
                self.app.scene.bake_ahead(replace(canvas, frame=[]))  # Its draws are never shown.
                self._baked_ahead = True

    def _recover(self, error: Exception) -> None:
        """Log an error and go back to the menu, from which everything that was saved can be reached."""
        app = self.app
        if app.at_the_menu and app.time - self._failed_at < 1:
            raise error  # The menu itself is failing.
        self._failed_at, where = app.time, logs.report(app.home, error)
        app.abandon_scenes()
        if app.home.failing:
            app.notify(_("Something went wrong, but nothing is saved. {where}", where=where))
        else:
            app.notify(_("Something went wrong, but your game is saved. {where}", where=where))

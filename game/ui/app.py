"""The one loop, and the stack of scenes that it runs."""

import math
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from random import Random
from typing import Any, Protocol, TypeVar

import pygame
from msgspec.structs import replace

from game.core.plane import Point
from game.core.records.record import Record
from game.core.tasks import Task
from game.core.words import _, ngettext
from game.sky.model import Sky
from game.storage import logs
from game.storage.home import Home
from game.storage.settings import PACES, SETTINGS_FILE, Settings
from game.ui import theme
from game.ui.audio.sound import Sound
from game.ui.input.events import (
    ENTER,
    Cancel,
    Drop,
    Event,
    Key,
    Pointer,
    PointerMove,
    Press,
    Release,
    Scroll,
    Wheel,
)
from game.ui.input.hurry import Tapping, hurries
from game.ui.input.input_state import InputState
from game.ui.input.translator import Translator
from game.ui.layout import STAGE
from game.ui.pacing import Pacer
from game.ui.render.canvas import Canvas
from game.ui.render.crossfade import Crossfade
from game.ui.render.sprites import NotReadyError
from game.ui.scene import Scene
from game.ui.text import typesetting
from game.ui.text.language import speak
from game.ui.widgets import hints
from game.ui.widgets.basic import bubble
from game.ui.widgets.notices import Notices
from game.ui.window import Window

T = TypeVar("T", bound=Scene)
BAKING_SECONDS = 0.004  # How much of a frame may go on a scene that is not yet seen.
BAKING_RATE = 250  # Those frames show nothing new, so they need not wait for the display.
_LONGEST_STEP = 0.05  # A hiccup must not swallow an animation, or the time to ease off a pencil.
_DOZE_AFTER = 2.0  # With nothing to draw for this long, it listens less often.
_DOZING_RATE = 20
_ABANDONED_AFTER = 300.0  # Without input. Till then no screensaver starts: a gamepad would not stop it.
_SHAKE_SECONDS = 0.3
_TAPS_BEFORE_A_WORD = 2
_RETRY_SECONDS = 2.0  # For a file that could not be written.


class Navigator(Protocol):
    """Ways to screens that lie above the games, and so cannot be imported by them."""

    def edit_sky(self, sky: Sky | None = None, key: str = "") -> None:
        """Open the editor where it was left, on a copy of a sky or, given its `key`, on the sky itself."""

    def watch(self, record: Record) -> None: ...

    def open_file(self, path: Path) -> None: ...

    def ask_before_quitting(self) -> None:
        """Ask whether to quit although some work could not be written."""

    def trophies_from(self, record: str) -> Task[list[str]]:
        """In words, those that were first won in the game of this file."""


class App:
    def __init__(
        self,
        home: Home,
        settings: Settings,
        window: Window,
        luck: Random,
        navigator: Callable[["App"], Navigator],
    ) -> None:
        self.navigator = navigator(self)
        self.home, self.settings, self.window, self.luck = home, settings, window, luck
        self.input_state = InputState()
        self._translator = Translator(self.input_state.pads.translate, window.to_stage)
        self._tapping = Tapping()
        self.sound = Sound()
        typesetting.enlarge(settings.large_text)
        speak(settings.language)
        self.sound.volume, self.sound.music.volume = settings.volume, settings.music
        self.notices = Notices(home.warnings)
        self.pointer: Point = STAGE.center
        self.company: tuple[str, ...] = ()  # Who of the roster last joined it, or took a seat.
        self.running = True
        self._scenes: list[Scene] = []
        self.time = self._touched_at = 0.0
        self._stale = True
        self._baking = self._baked_ahead = False
        self._failed_at = -math.inf
        self.fade = Crossfade()
        self.baking_seconds = BAKING_SECONDS
        self._shake = self._shake_age = 0.0

    @property
    def scene(self) -> Scene:
        return self._scenes[-1]

    @property
    def pace(self) -> float:
        return PACES[self.settings.pace]

    def push(self, scene: Scene) -> None:
        self._show([*self._scenes, scene])

    def pop(self) -> None:
        self._show(self._scenes[:-1])

    def swap(self, scene: Scene) -> None:
        self._show([*self._scenes[:-1], scene])

    def back_to(self, kind: type[T]) -> T | None:
        """Leave everything that lies over the topmost scene of this kind, if one is open."""
        for height, scene in reversed(list(enumerate(self._scenes, 1))):
            if isinstance(scene, kind):
                self._show(self._scenes[:height])
                return scene
        return None

    def go(self, scene: Scene | None = None) -> None:
        """Leave everything but the menu, and open `scene` over that."""
        self._show([self._scenes[0], scene] if scene else self._scenes[:1])

    def quit(self) -> None:
        """End the program, or ask first if that would lose work that cannot be written."""
        self.home.close()
        if self.home.failing:
            self.navigator.ask_before_quitting()
        else:
            self.quit_anyway()

    def quit_anyway(self) -> None:
        self.running = False

    def change_settings(self, **changes: Any) -> None:
        self.settings = replace(self.settings, **changes)
        self.sound.volume, self.sound.music.volume = self.settings.volume, self.settings.music
        if "large_text" in changes:
            typesetting.enlarge(self.settings.large_text)
            self.window.forget_sprites()
        if "language" in changes:
            speak(self.settings.language)
            self.window.forget_sprites()
        if changes.get("display", self.window.display) != self.window.display:
            self.window.move_to(self.settings.display)
        if "full_screen" in changes:
            self.window.set_full_screen(self.settings.full_screen)
        # A second running copy may have changed others.
        self.home.store(
            SETTINGS_FILE, replace(self.home.load(SETTINGS_FILE, Settings) or self.settings, **changes)
        )

    def point_at(self, at: Point) -> None:
        """Move the pointer without the mouse, so that the focus previews whatever the mouse would."""
        self.pointer = at
        self.scene.handle(PointerMove(at, self.time))

    def crossfade(self) -> None:
        self.fade.begin(self.window.canvas.surface)

    def notify(self, words: str, about: Scene | None = None) -> None:
        self.notices.show(words, about)

    def shake(self, strength: float) -> None:
        self._shake, self._shake_age = 0 if self.settings.calm else strength, 0.0

    def run(self) -> None:
        pacer, drawn_at = Pacer(), 0.0
        while self.running:
            try:
                if self.fade.holding:
                    rate = BAKING_RATE
                elif self.time - drawn_at > _DOZE_AFTER:
                    rate = _DOZING_RATE
                else:
                    rate = self.window.refresh_rate
                if self.step(pacer.tick(rate)):
                    drawn_at = self.time
            except KeyboardInterrupt:
                self.quit()
                if not self.running:
                    raise
            except Exception as error:
                self._recover(error)
        for scene in reversed(self._scenes):
            scene.leave()
        self.home.close()

    def step(self, seconds: float) -> bool:
        """One frame: listen, move on, and draw if anything changed. Returns whether it drew."""
        batch = pygame.event.get()
        since, self.time = self.time, self.time + seconds
        self.fade.update(min(seconds, _LONGEST_STEP))
        kinds = {event.type for event in batch}
        if pygame.WINDOWCLOSE in kinds:
            self.scene.close()
        elif pygame.QUIT in kinds:  # Cmd+Q, or the system is shutting down. A draft outlasts either.
            self.quit()
        if since // _RETRY_SECONDS != self.time // _RETRY_SECONDS:
            self.home.try_again()
        self.window.follow(batch)
        if pygame.WINDOWDISPLAYCHANGED in kinds and self.window.placed_by_players:
            self.change_settings(display=self.window.display)
        happened = list(self._translator.frame(batch, since, self.time))
        self._touched_at = self.time if happened else self._touched_at
        if (
            abandoned := self.time - self._touched_at > _ABANDONED_AFTER
        ) != pygame.display.get_allow_screensaver():
            pygame.display.set_allow_screensaver(abandoned)
        for event in self.input_state.follow(happened, seconds):
            self._stale = True
            if (
                self.input_state.by_mouse != self.input_state.was_mouse
            ):  # Some widgets are only there for the focus.
                self.scene.controls.refresh()
            self._dispatch(event)
            if not isinstance(event, PointerMove):
                self.scene.controls.refresh()
        self.sound.music.update(min(seconds, _LONGEST_STEP), hushed=self.window.unattended)
        if self.window.minimised:
            return False
        seconds = 0 if self._baking else min(seconds, _LONGEST_STEP)  # Nothing moves before it is seen.
        self._shake_age += seconds
        moving = [
            not self.window.unattended and self.scene.update(seconds),
            self.scene.controls.update(seconds),
            self.notices.update(seconds, self.scene),
        ]
        if not (batch or any(moving) or self._stale or self.fade.under_way or self._shake):
            self._bake_ahead()
            return False
        if not self.fade.just_begun:  # Making the scene was enough work for one frame.
            self.draw(self.baking_seconds if self.fade.holding else math.inf)
        return True

    def draw(self, baking_seconds: float = math.inf) -> None:
        canvas = self.window.canvas
        try:
            with canvas.sprites.rationed(baking_seconds):
                self.scene.render(canvas)
        except NotReadyError:
            self._baking = True
            return  # The window goes on showing the last scene.
        self._shudder(canvas)
        self.fade.draw(canvas, self.scene.fade_seconds)
        hints.draw(canvas, self.scene.hints(), self.input_state.device)
        if self.window.unattended and self.scene.busy:
            bubble(canvas, _("Paused"), STAGE.center, theme.INK)
        self.notices.draw(canvas)
        self.window.present()
        canvas.sprites.end_frame()
        self._stale = self._baking = self._baked_ahead = False

    def _bake_ahead(self) -> None:
        if not self._baked_ahead:
            canvas = self.window.canvas
            with suppress(NotReadyError), canvas.sprites.rationed(self.baking_seconds):
                self.scene.bake_ahead(canvas)
                self._baked_ahead = True

    def _recover(self, error: Exception) -> None:
        """Back to the menu, from which everything that was saved can be reached."""
        if len(self._scenes) == 1 and self.time - self._failed_at < 1:
            raise error  # The menu itself is failing.
        self._failed_at, where = self.time, logs.report(self.home, error)
        self._show(self._scenes[:1], gently=False)
        if self.home.failing:
            self.notify(_("Something went wrong, but nothing is saved. {where}", where=where))
        else:
            self.notify(_("Something went wrong, but your game is saved. {where}", where=where))

    def _dispatch(self, event: Event) -> None:
        if isinstance(event, Pointer):
            self.pointer = event.at
        match event:
            case Key(key, mod) if key == pygame.K_F11 or (key == ENTER and mod & pygame.KMOD_ALT):
                self._dispatch(Cancel())
                self.change_settings(full_screen=not self.window.full_screen)
            case Drop(paths):
                self._open(*paths)
            case Key(pygame.K_ESCAPE):
                self.scene.back()
            case _ if self._only_hurries(event):
                self._hurry(event)
            case _:
                self._deliver(event)
                if self.scene.busy and isinstance(event, Key) and hurries(event):
                    self._tapping.add(event, self.time)
                elif self.scene.busy and isinstance(event, Release):
                    self._tapping.add(Press(event.at, event.time), self.time)

    def _only_hurries(self, event: Event) -> bool:
        if self._tapping.continues(event, self.time):
            return True
        on_a_button = isinstance(event, Press) and self.scene.controls.takes_click(event.at)
        return self.scene.busy and hurries(event) and not on_a_button

    def _hurry(self, event: Event) -> None:
        self._tapping.add(event, self.time)
        self._tapping.in_vain += not self.scene.busy
        if self._tapping.in_vain == _TAPS_BEFORE_A_WORD and not self.notices.showing:
            self.notify(_("Quick taps only skip ahead. Wait a second, then play."))
        self.scene.timeline.skip()

    def _deliver(self, event: Event) -> None:
        if self.scene.intercept(event) or self.scene.controls.handle(event):
            return
        if isinstance(event, Key) and event.key in (pygame.K_PAGEUP, pygame.K_PAGEDOWN):
            way = 1 if event.key == pygame.K_PAGEUP else -1
            self.scene.handle(Scroll(way))
            self.scene.handle(Wheel(way))
        else:
            self.scene.handle(event)

    def _open(self, path: Path, *others: Path) -> None:
        self.navigator.open_file(path)
        if others:
            self.notices.queue(
                ngettext(
                    "{n} file was dropped, and only {name} was taken. Drop them one at a time.",
                    "{n} files were dropped, and only {name} was taken. Drop them one at a time.",
                    len(others) + 1,
                    name=typesetting.printable(path.name)[:40],
                )
            )

    def _show(self, scenes: list[Scene], *, gently: bool = True) -> None:
        if self._scenes and gently:
            self._dispatch(Cancel())
            self.crossfade()
            self.scene.awaited = None
        for scene in self._scenes:
            if scene not in scenes:
                scene.leave()
        self._scenes, self._stale = scenes, True
        self.scene.enter()
        self.window.type_at(self.scene.typing_at)
        self.sound.music.wanted = next((each.music for each in reversed(scenes) if each.music), None)
        self.scene.controls.refresh()

    def _shudder(self, canvas: Canvas) -> None:
        if self._shake_age >= _SHAKE_SECONDS:
            self._shake = 0.0
        if self._shake:
            reach = self._shake * canvas.scale * (1 - self._shake_age / _SHAKE_SECONDS)
            turn = self._shake_age * 70
            canvas.surface.scroll(round(reach * math.cos(turn)), round(reach * math.sin(turn * 1.3)))

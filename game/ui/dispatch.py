"""Decides what an input event is for: the window, skipping an animation, or the scene on top."""

from pathlib import Path

import pygame

from game.core.words import _, ngettext
from game.ui.app import App
from game.ui.input.devices import Pad
from game.ui.input.events import (
    ENTER,
    Drop,
    Event,
    Key,
    Pointer,
    Press,
    Release,
)
from game.ui.input.hurry import Tapping, hurries
from game.ui.text import typesetting

_TAPS_BEFORE_A_WORD = 2


class Dispatcher:
    def __init__(self, app: App) -> None:
        self.app = app
        self._tapping = Tapping()

    def dispatch(self, event: Event) -> None:
        app = self.app
        if isinstance(event, Pointer):
            app.pointer = event.at
        match event:
            case Key(key, mod) if key == pygame.K_F11 or (key == ENTER and mod & pygame.KMOD_ALT):
                app.scene.cancel()
                app.change_settings(full_screen=not app.window.full_screen)
            case Drop(paths):
                self._open(*paths)
            case Key(device=Pad(), place=pygame.CONTROLLER_BUTTON_START):
                app.scene.press_start()
            case Key(pygame.K_ESCAPE):
                app.scene.back()
            case _ if self._only_hurries(event):
                self._hurry(event)
            case _:
                app.scene.receive(event)
                if app.scene.busy and isinstance(event, Key) and hurries(event):
                    self._tapping.add(event, app.time)
                elif app.scene.busy and isinstance(event, Release):
                    self._tapping.add(Press(event.at, device=event.device, time=event.time), app.time)

    def _only_hurries(self, event: Event) -> bool:
        if self._tapping.continues(event, self.app.time):
            return True
        on_a_button = isinstance(event, Press) and self.app.scene.controls.takes_click(event.at)
        return self.app.scene.busy and hurries(event) and not on_a_button

    def _hurry(self, event: Event) -> None:
        app = self.app
        self._tapping.add(event, app.time)
        self._tapping.in_vain += not app.scene.busy
        if self._tapping.in_vain == _TAPS_BEFORE_A_WORD and not app.notices.showing:
            app.notify(_("Quick taps only skip ahead. Wait a second, then play."))
        app.scene.timeline.skip()

    def _open(self, path: Path, *others: Path) -> None:
        self.app.navigator.open_file(path)
        if others:
            self.app.notices.queue(
                ngettext(
                    "{n} file was dropped, and only {name} was taken. Drop them one at a time.",
                    "{n} files were dropped, and only {name} was taken. Drop them one at a time.",
                    len(others) + 1,
                    name=typesetting.printable(path.name)[:40],
                )
            )

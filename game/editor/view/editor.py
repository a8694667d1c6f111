"""The editor's buttons: undo, the library, saving, test play and leaving."""

from collections.abc import Callable, Iterator
from functools import partial
from importlib import import_module

import pygame
from pygame import FRect

from game.catalog import GAMES
from game.core.host import Host
from game.core.record import Player, Record, default_name
from game.core.words import _
from game.editor.desk import Desk, Page
from game.editor.gestures import Corners
from game.editor.review import review
from game.editor.view import imports, viewing
from game.editor.view.details import Details
from game.editor.view.export import Export
from game.editor.view.library import Library
from game.editor.view.workshop import Workshop
from game.games.stroke_star.solo import solo_host
from game.games.stroke_star.view.solo import Solo
from game.games.stroke_star.view.table import RaceTable
from game.scenes import parts
from game.scenes.browser import Browser
from game.scenes.modes.trial import TrialMode
from game.scenes.naming import Naming
from game.scenes.question import Question
from game.sky.seeds import UNNAMED, blank
from game.storage import pictures
from game.storage.skies import NAME_LETTERS
from game.ui import theme
from game.ui.events import Event, Key
from game.ui.icons import IconChip
from game.ui.layout import columns
from game.ui.scene import Scene
from game.ui.widgets import Action, Button, Widget

_GAME = GAMES["stroke-star"]
_UNDO = columns(FRect(1440, 35, 280, 60), 2, 8)
_FOOT = FRect(24, parts.FOOT + 6, 0, parts.BUTTON_HEIGHT)


class Editor(Workshop):
    _trials = 0

    def widgets(self) -> Iterator[Widget]:
        yield from super().widgets()
        yield from viewing.widgets(self)
        yield from self._undo_widgets()
        yield Button(
            "leave", "Leave", partial(self._after_saving, self.app.pop), rect=FRect(1744, 35, 152, 60)
        )
        yield from self._filing_widgets()
        alone, race = partial(self._try, alone=True), partial(self._try, alone=False)
        ready, why_not = not isinstance(self.drafting.gesture, Corners), self.unplayable
        yield Button("play-alone", "Play alone", alone, rect=_FOOT.move_to(x=1332, w=220), disabled=why_not)
        yield Button(
            "play-the-computer",
            "Play the computer",
            race,
            rect=_FOOT.move_to(x=1568, w=328),
            main=ready,
            disabled=why_not,
        )

    def _undo_widgets(self) -> Iterator[Widget]:
        drafting, history = self.drafting, self.desk.history
        ways = (
            ("Undo", drafting.undo, "Z", history.past or drafting.gesture),
            ("Redo", drafting.redo, "Y", history.future),
        )
        for rect, (label, action, letter, possible) in zip(_UNDO, ways, strict=True):
            yield IconChip(
                label,
                label,
                action,
                rect=rect,
                icon=label.lower(),
                tip=f"{label} (Ctrl+{letter})",
                shortcut=ord(letter.lower()),
                chord=True,
                disabled="" if possible else f"Nothing to {label.lower()}",
            )

    def _filing_widgets(self) -> Iterator[Widget]:
        app, desk, x = self.app, self.desk, _FOOT.x
        picture, what_for = (
            ("No picture", "Take the picture away")
            if desk.underlay
            else ("Picture", "Trace one, or draw over one")
        )
        filing: list[tuple[str, float, Action, str, str]] = [
            ("Library", 160, self._open_library, "Start another sky, or open a saved one", "O"),
            ("Save", 130, self._save, "Into the game’s gallery", "S"),
            ("Save as", 160, self._save_as, "As a new sky, under another name", ""),
            ("Details", 160, lambda: app.push(Details(app, desk)), "Name, colour and paper", ""),
            (picture, 190, self._picture, what_for, ""),
            ("Print or share", 240, self._export, "PDF, PNG or sky file", "P"),
        ]
        for label, width, action, words, letter in filing:
            tip, shortcut = (f"{words} (Ctrl+{letter})", ord(letter.lower())) if letter else (words, None)
            yield Button(
                label, label, action, rect=_FOOT.move_to(x=x, w=width), tip=tip, shortcut=shortcut, chord=True
            )
            x += width + 12

    def intercept(self, event: Event) -> bool:
        match event:
            case Key(pygame.K_z, mod) if event.chord and mod & pygame.KMOD_SHIFT:
                self.drafting.redo()
                return True
        return super().intercept(event)

    def back(self) -> None:
        if self.stylus:
            self.stylus = None
            self.attempt(self.drafting.put_down)
        elif self.drafting.gesture or self.drafting.selection:
            self.drafting.cancel()
            self.drafting.take(self.drafting.tool)
        else:
            self._after_saving(self.app.pop)

    def close(self) -> None:
        self._after_saving(self.app.quit)

    def leave(self) -> None:
        self.balance.stop()

    def open_desk(self, make: Callable[[], Desk]) -> None:
        """Put another sky on the desk, once this one is saved or given up."""

        def swap() -> None:
            self.balance.stop()
            self._put_on_desk(make())

        self.app.back_to(Editor)
        self._after_saving(swap)

    def begin_with(self, page: Page) -> None:
        def desk() -> Desk:
            new = Desk(self.app.home, blank(page.sky.size))
            new.turn_to(page)
            return new

        self.open_desk(desk)

    def _open_library(self) -> None:
        self.attempt(partial(self.drafting.take, self.drafting.tool))
        self.app.push(Library(self.app, self.desk, self.open_desk))

    def _picture(self) -> None:
        app = self.app
        if self.desk.underlay:
            self.desk.turn_to(Page(self.desk.sky))
            return

        def browse(*, trace: bool) -> None:
            app.push(
                Browser(app, "Choose a picture", pictures.SUFFIXES, partial(imports.bring, self, trace=trace))
            )

        detail = (
            "A silhouette or a closed drawing can be traced for you. Any picture can lie under the sheet."
        )
        question = Question(
            app, "Start from a picture", detail, "Draw over it", "Cancel", partial(browse, trace=False)
        )
        app.push(question.or_rather("Trace it", partial(browse, trace=True)))

    def _save(self, then: Action = lambda: None) -> None:
        self.attempt(self.drafting.put_down)
        if self.desk.key or self.desk.sky.name != UNNAMED:
            self._saved(self.desk.save(), then)
        else:
            self._save_as(then)

    def _save_as(self, then: Action = lambda: None) -> None:
        def named(name: str) -> None:
            self._saved(self.desk.save_as(name), then)

        self.app.push(Naming(self.app, "Name your sky", self.desk.sky.name, named, NAME_LETTERS))

    def _saved(self, worked: bool, then: Action) -> None:
        if not worked:
            self.tell("It could not be saved", theme.ALARM)
            return
        self.app.sound.play("chime")
        self.tell(
            "Saved, but it cannot be played yet"
            if self.unplayable
            else "Saved. It is in Stroke Star’s gallery."
        )
        then()

    def _after_saving(self, then: Action) -> None:
        """Go on at once, or after asking what is to become of unsaved changes."""

        def discard() -> None:
            self.desk.discard()
            then()

        self.attempt(self.drafting.put_down)
        if not self.desk.unsaved:
            then()
            return
        detail = f"{self.desk.sky.name[:NAME_LETTERS]} has changes that are not saved."
        question = Question(self.app, "Save your sky?", detail, "Throw away", "Keep drawing", discard)
        self.app.push(question.or_rather("Save", partial(self._save, then)))

    def _export(self) -> None:
        load = partial(import_module, "game.editor.printing")
        self.after(load, lambda _: self.app.push(Export(self.app, self.desk.sky)))

    def _try(self, *, alone: bool) -> None:
        self.attempt(self.drafting.put_down)
        if not (self.review or review(self.desk.sky)).faults:
            self.app.push(self._table(alone=alone))

    def _table(self, *, alone: bool) -> Scene:
        """Each try starts from the other dot. The person is Player 2, whose first step is a flick."""
        sky, dot_b = self.desk.sky, self._trials % 2 == 1
        self._trials += 1
        person = Player(default_name(0, None), colour=0)
        if alone:
            host = solo_host(sky, person, self.app.luck, dot_b=dot_b)
        else:
            players = Player(default_name(1, "easy"), "easy", colour=1), person
            record = Record(
                Record.FORMAT, _GAME.id, players, (), {"swap_dots": not dot_b}, sky=sky.document()
            )
            host = Host(_GAME.match(record), self.app.luck)
        mode = TrialMode(self.app, host, _("Back to the editor"), self, partial(self._table, alone=alone))
        return RaceTable(self.app, _GAME, mode, Solo() if alone else None)

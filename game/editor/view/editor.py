"""The sky editor's screen: a workspace, with undo, saving, test play and leaving round it."""

from collections.abc import Callable, Iterator
from functools import partial
from importlib import import_module
from pathlib import Path

import pygame
from msgspec.structs import replace
from pygame import FRect

from game.catalog import GAMES
from game.core.play.host import Host
from game.core.records.cast import default_name
from game.core.records.record import Player
from game.core.words import _, facts
from game.editor.drafts import Underlay
from game.editor.gestures import Corners
from game.editor.review import review
from game.editor.sky_file import SkyFile, Snapshot
from game.editor.view import options, toolbox, view_buttons
from game.editor.view.files import imports
from game.editor.view.files.details import Details
from game.editor.view.files.export import Export
from game.editor.view.files.library import Library
from game.editor.view.viewport import VIEW
from game.editor.view.workspace import Workspace
from game.games.stroke_star.records import race_record
from game.games.stroke_star.solo import solo_host
from game.games.stroke_star.view.solo import Solo
from game.games.stroke_star.view.table import RaceTable
from game.scenes import parts
from game.scenes.dialogs.naming import Naming
from game.scenes.dialogs.question import Question
from game.scenes.modes.trial import TrialMode
from game.sky.generate.seeds import UNNAMED
from game.sky.library.skies import NAME_LETTERS
from game.ui import theme
from game.ui.app import App
from game.ui.input.events import Event, Key
from game.ui.jobs import Job
from game.ui.render.canvas import Canvas
from game.ui.scene import Scene
from game.ui.widgets import flow
from game.ui.widgets.basic import Action, Button, Spot, Widget
from game.ui.widgets.hints import Hints, chord_name
from game.ui.widgets.icons import IconChip

_GAME = GAMES["stroke-star"]
_HEAD = FRect(24, 35, 1872, 60)
_FOOT = FRect(_HEAD.x, parts.FOOT + 6, _HEAD.w, parts.BUTTON_HEIGHT)
_PROMPT_LEFT = 560


class Editor(Scene):
    """The sky editor's scene."""

    def __init__(self, app: App, file: SkyFile) -> None:
        super().__init__(app)
        self.workspace = Workspace(app, self.timeline, file)
        self.reading = Job(imports.underlay_of)  # `after` would forget the result when a dialog opens.
        self._trials = 0

    @property
    def file(self) -> SkyFile:
        return self.workspace.file

    @property
    def standing(self) -> str:
        """The words that say whether the sky is saved."""
        return (
            _("Changes not saved") if self.file.unsaved else _("Saved") if self.file.key else _("A new sky")
        )

    @property
    def waiting(self) -> bool:
        return super().waiting or self.reading.busy or self.workspace.fun.busy

    @property
    def wants_focus(self) -> bool:
        return not self.workspace.key_pointer

    def hints(self) -> Hints:
        if pointer := self.workspace.key_pointer:
            press = _("Lift") if pointer.down else _("Put down")
            return {"move": _("Move"), "choose": press, "shoulders": _("Zoom"), "back": _("To the tools")}
        on_the_sheet = isinstance(self.controls.focused, Spot)
        return super().hints() | ({"choose": _("Work on the sheet")} if on_the_sheet else {})

    def widgets(self) -> Iterator[Widget]:
        yield Spot("sheet", _("Sheet"), self._point_with_keys, rect=VIEW.inflate(-16, -16), first=True)
        yield from self.workspace.widgets()
        yield from view_buttons.widgets(self.workspace)
        yield from self._head_buttons()
        yield from flow.bar(self._file_buttons(), self._play_buttons(), _FOOT)

    def _head_buttons(self) -> list[Button]:
        tools, history = self.workspace.tools, self.file.history
        no_undo = "" if history.past or tools.gesture else _("Nothing to undo")
        no_redo = "" if history.future else _("Nothing to redo")
        undo = IconChip("undo", _("Undo"), tools.undo, icon="undo", disabled=no_undo)
        redo = IconChip("redo", _("Redo"), tools.redo, icon="redo", disabled=no_redo)
        leave = Button("leave", _("Leave"), partial(self._after_saving, self.app.pop), least=152)
        pan = toolbox.chip_of("pan", tools, self.workspace.attempt)
        return flow.row([pan, _with_ctrl("Z", undo), _with_ctrl("Y", redo), leave], _HEAD, "right")

    def _file_buttons(self) -> Iterator[Button]:
        tip = _("Start another sky, or open a saved one")
        yield _with_ctrl("O", Button("library", _("Library"), self._open_library, tip=tip))
        yield _with_ctrl("S", Button("save", _("Save"), self._save, tip=_("Into the game’s gallery")))
        yield Button("save-as", _("Save as"), self._save_as, tip=_("As a new sky, under another name"))
        yield Button("details", _("Details"), self._details, tip=_("Name, maker, colour and paper"))
        yield Button("picture", _("Picture"), self._picture, tip=_("Trace one, or draw over one"))
        tip = _("PDF, PNG or sky file")
        yield _with_ctrl("P", Button("print-or-share", _("Print or share"), self._export, tip=tip))
        if self.file.underlay:
            take_away = partial(self.file.step_to, Snapshot(self.file.sky))
            yield Button("no-picture", _("Clear picture"), take_away, tip=_("What you drew stays"))

    def _play_buttons(self) -> Iterator[Button]:
        alone, race = partial(self._try, alone=True), partial(self._try, alone=False)
        ready, why_not = not isinstance(self.workspace.tools.gesture, Corners), self.workspace.unplayable
        yield self.workspace.fun.button(why_not)
        yield Button("play-alone", _("Play alone"), alone, disabled=why_not)
        yield Button("play-the-computer", _("Play the computer"), race, main=ready, disabled=why_not)

    def intercept(self, event: Event) -> bool:
        match event:
            case Key(pygame.K_z, mod) if event.chord and mod & pygame.KMOD_SHIFT:
                self.workspace.tools.redo()
                return True
        return self.workspace.intercept(event)

    def handle(self, event: Event) -> None:
        self.workspace.handle(event)

    def update(self, seconds: float) -> bool:
        if read := self.reading.collect():
            self._lay_under(read[1])
        return super().update(seconds) | self.workspace.update(seconds) | bool(read)

    def draw(self, canvas: Canvas) -> None:
        file, tools = self.file, self.workspace.tools
        self.workspace.draw(canvas, on_top=self.app.scene is self)
        par = self.workspace.fun.par
        room = _PROMPT_LEFT - _HEAD.x - 20
        canvas.text(file.sky.name, (_HEAD.x, 52), theme.TITLE, theme.PAPER, width=room)
        canvas.text(
            facts(_("Par {par}", par=par) if par else _("Sky editor"), self.standing),
            (_HEAD.x, 95),
            theme.BODY,
            theme.MIST,
            width=room,
        )
        trouble = "" if tools.gesture else self.workspace.unplayable
        words = _("Reading the picture…") if self.reading.busy else trouble or toolbox.prompt(tools)
        words = _("Scattering things…") if self.workspace.fun.scattering else words
        prompt = FRect(_PROMPT_LEFT, 32, self._head_buttons()[0].rect.x - 20 - _PROMPT_LEFT, 66)
        canvas.panel(prompt, 33, theme.PANEL, theme.LIGHT_ALARM if trouble else theme.GOLD, 3)
        canvas.text(words, prompt.center, theme.PROMPT, theme.PAPER, "center", width=prompt.w - 60)

    def bake_ahead(self, canvas: Canvas) -> None:
        options.bake_ahead(canvas, self.workspace.tools)

    def back(self) -> None:
        tools = self.workspace.tools
        if self.workspace.key_pointer:
            self.workspace.key_pointer = None
            self._put_down()
        elif tools.gesture or tools.selection:
            tools.cancel()
            tools.take(tools.tool)
        else:
            self._after_saving(self.app.pop)

    def close(self) -> None:
        self._after_saving(self.app.quit)

    def leave(self) -> None:
        self.workspace.balance.stop()

    def switch_to(self, make: Callable[[], SkyFile]) -> None:
        """Open another sky, once this one is saved or given up."""

        def swap() -> None:
            self.workspace.balance.stop()
            self.workspace.open(make())

        self.app.back_to(Editor)
        self._after_saving(swap, _("Save before the next sky opens?"))

    def _draw_over(self, path: Path) -> None:
        self.workspace.tools.cancel()
        self.reading.ask((path, self.file.sky.size))

    def _lay_under(self, underlay: Underlay | str) -> None:
        if isinstance(underlay, str):
            self.app.notify(underlay)
            return
        self.timeline.dismiss("invitation")
        self.file.step_to(Snapshot(self.file.sky, underlay))

    def _point_with_keys(self) -> None:
        self.workspace.point_with_keys()
        self.controls.focus_on(None)

    def _put_down(self) -> None:
        self.workspace.attempt(self.workspace.tools.put_down)

    def _details(self) -> None:
        self.app.push(Details(self.app, self.file))

    def _open_library(self) -> None:
        tools = self.workspace.tools
        self.workspace.attempt(partial(tools.take, tools.tool))
        self.app.push(Library(self.app, self.file, self.switch_to))

    def _picture(self) -> None:
        imports.ask_for_picture(self.app, self._draw_over)

    def _save(self, then: Action = lambda: None) -> None:
        self._put_down()
        if self.file.key or self.file.sky.name != UNNAMED:
            self._saved(self.file.save(), then)
        else:
            self._save_as(then)

    def _save_as(self, then: Action = lambda: None) -> None:
        def named(name: str) -> None:
            self._saved(self.file.save_as(name), then)

        self.app.push(Naming(self.app, _("Name your sky"), self.file.sky.name, named, NAME_LETTERS))

    def _saved(self, worked: bool, then: Action) -> None:
        if not worked:
            self.workspace.tell(_("It could not be saved"), theme.ALARM)
            return
        self.app.sound.play("chime")
        name = self.file.sky.name[:NAME_LETTERS]
        self.workspace.tell(
            _("{name} is saved, but cannot be played yet.", name=name)
            if self.workspace.unplayable
            else _("{name} is saved, and in Stroke Star’s gallery.", name=name)
        )
        then()

    def _after_saving(self, then: Action, title: str = "") -> None:
        """Call `then`, after asking whether to save if there are unsaved changes."""

        def discard() -> None:
            self.file.discard()
            then()

        self._put_down()
        if not self.file.unsaved:
            then()
            return
        detail = _("{name} has changes that are not saved.", name=self.file.sky.name[:NAME_LETTERS])
        question = Question(
            self.app, title or _("Save your sky?"), detail, _("Don’t save"), _("Keep drawing"), discard
        )
        self.app.push(question.or_rather(_("Save"), partial(self._save, then)))

    def _export(self) -> None:
        load = partial(import_module, "game.editor.printing.pdf")
        self.after(load, lambda module: self.app.push(Export(self.app, self.file.sky)))

    def _try(self, *, alone: bool) -> None:
        self._put_down()
        if not (self.workspace.review or review(self.file.sky)).faults:
            self.app.push(self._table(alone=alone))

    def _table(self, *, alone: bool) -> Scene:
        """Return a test play's table, from the next dot each time.

        Against a computer the user flicks first.
        """
        sky, dot = self.file.sky, self._trials % len(self.file.sky.starts)
        self._trials += 1
        person = Player(default_name(0, None), colour=0)
        if alone:
            host = solo_host(sky, person, self.app.luck, dot=dot)
        else:
            players = Player(default_name(1, "easy"), "easy", colour=1), person
            record = race_record(replace(sky, starts=(sky.starts[dot - 1], sky.starts[dot])), players)
            host = Host(_GAME.match(record), self.app.luck)
        mode = TrialMode(self.app, host, _("Back to the editor"), self, partial(self._table, alone=alone))
        return RaceTable(self.app, _GAME, mode, Solo() if alone else None)


def _with_ctrl(letter: str, button: Button) -> Button:
    button.shortcut, button.chord = ord(letter.lower()), True
    button.tip = _("{tip} ({keys})", tip=button.tip or button.label, keys=chord_name(letter))
    return button

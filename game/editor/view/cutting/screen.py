"""The screen that a picture opens on: its sky, the ways to touch it up, and the button to race."""

from collections.abc import Callable, Iterator
from functools import partial
from random import Random
from typing import Literal, TypeVar

import pygame
from msgspec.structs import replace
from PIL.Image import Image
from pygame import FRect

from game.catalog import GAMES
from game.core.errors import RefusedError, result_or_refusal
from game.core.plane import Point
from game.core.words import N_, Phrase, _
from game.editor.view.cutting import crowd, views
from game.editor.view.cutting.views import Easel
from game.games.stroke_star.par import par
from game.games.stroke_star.view.setup.screen import RaceSetup
from game.scenes import parts
from game.scenes.dialogs.naming import Naming
from game.scenes.navigator import navigator_of
from game.sky.generate.fun import with_some_fun
from game.sky.generate.seeds import UNNAMED
from game.sky.importing import ink, paper, sticker, tracing
from game.sky.importing.ink import Drawing
from game.sky.importing.sticker import Dab, Way, Wishes
from game.sky.importing.tracing import Tracing
from game.sky.library import skies
from game.sky.library.skies import Offer
from game.sky.model import Sky
from game.ui import theme
from game.ui.app import App
from game.ui.input.events import Cancel, Event, PointerMove, Press, Release
from game.ui.layout import MARGIN, STAGE, centred
from game.ui.render import backdrops
from game.ui.render.canvas import Canvas
from game.ui.scene import Scene
from game.ui.widgets import flow
from game.ui.widgets.basic import Button, Chip, Widget

T = TypeVar("T")
Tool = Literal["subject", "in", "out"]

LARGE = FRect(MARGIN, 136, 1160, 820)
_PANEL = FRect(LARGE.right + 28, LARGE.y, STAGE.w - MARGIN - LARGE.right - 28, LARGE.h)
_ROW = FRect(_PANEL.x + 24, 0, _PANEL.w - 48, 60)
_WAYS_ROW, _TOOLS_ROW, _UNDO_ROW, _FUN_ROW = (_ROW.move(0, y) for y in (200, 332, 402, 868))
_SMALL = FRect(_ROW.x, 484, _ROW.w, 360)
_WAYS: dict[Way, tuple[Phrase, Phrase]] = {
    "sticker": (N_("Sticker"), N_("The sky is cut round the subject")),
    "walls": (N_("Maze"), N_("The lines are walls")),
    "sheet": (N_("Whole sheet"), N_("The race runs over the whole picture")),
}
_TOOLS: dict[Tool, tuple[Phrase, Phrase]] = {
    "subject": (N_("Subject"), N_("Click what you want to race on")),
    "in": (N_("Brush in"), N_("Brush over what you want to race on")),
    "out": (N_("Brush out"), N_("Brush over what you want to leave out")),
}
_STEPS = (
    N_("Reading the picture…"),
    N_("Evening out the light…"),
    N_("Looking for the subject…"),
    N_("Cutting it out…"),
)


class Cutting(Scene):
    """The scene that makes a sky of a picture. The sky is saved when it is raced on or edited."""

    unreadable = N_("{name} cannot be opened: {cause}.")

    def __init__(self, app: App, name: str, source: str, read: Callable[[int], Image]) -> None:
        """`name` is the sky's, and `source` says whose the picture is. `read` returns it at a given size."""
        super().__init__(app)
        self.name, self._source, self._read = name, source, read
        self.drawing: Drawing | None = None
        self.cuts: list[tuple[Wishes, Tracing]] = []  # Undo goes back through these.
        self.sky: Sky | None = None  # The last cut's sky, with any fun that was added.
        self.tool: Tool | None = None
        self._step = 0
        self._par: int | None = None
        self._dab: Dab | None = None
        self._pointer: Point = (0, 0)

    def enter(self) -> None:
        self._dab = None
        if not self.cuts:
            self._step = 0
            self._work(partial(self._read, paper.SIDE), self._even_out)

    @property
    def easel(self) -> Easel | None:
        """The whole drawing, which is large while a tool is in hand."""
        return Easel.fitted(self.drawing, LARGE if self.tool else _SMALL) if self.drawing else None

    def widgets(self) -> Iterator[Widget]:
        wait = "" if self.sky else str(_STEPS[self._step])
        way = self.cuts[-1][1].way if self.cuts else None
        ways = [
            Chip(f"way:{each}", str(name), partial(self._cut_as, each), chosen=each == way, tip=str(tip))
            for each, (name, tip) in _WAYS.items()
        ]
        tools = [
            Chip(f"tool:{each}", str(name), partial(self._take, each), chosen=each == self.tool, tip=str(tip))
            for each, (name, tip) in _TOOLS.items()
        ]
        undo = Button("undo", _("Undo"), self._undo, shortcut=pygame.K_z, chord=True)
        undo.disabled = "" if len(self.cuts) > 1 or self._has_fun else _("Nothing to undo")
        done = [Button("done", _("Done"), partial(self._take, None))] if self.tool else []
        buttons = [
            *flow.row(ways, _WAYS_ROW, "fill"),
            *flow.row(tools, _TOOLS_ROW, "fill"),
            *flow.row([undo, *done], _UNDO_ROW, "fill"),
            *flow.row([Button("fun", _("Add some fun"), self._add_fun)], _FUN_ROW, "fill"),
        ]
        back, *foot = flow.bar(
            [
                Button("cancel", _("Cancel"), self.app.pop),
                Button("rename", _("Rename"), self._ask_for_a_name),
                Button("edit", _("Open in the editor"), self._edit, for_phones=False),
            ],
            [
                Button("players", _("Choose the players"), self._set_up),
                Button("race", _("Race on it"), self._race, main=True, least=320),
            ],
            parts.FOOT_LINE,
        )
        for button in (*buttons, *foot):
            button.disabled = wait or button.disabled
        yield from (*buttons, back, *foot)

    def handle(self, event: Event) -> None:
        if not (self.cuts and (easel := self.easel)):
            return
        wishes = self.cuts[-1][0]
        match event:
            case Press(at) if easel.rect.collidepoint(at) and self.tool in ("in", "out"):
                if not self._dab:
                    self.awaited = None  # A par that is still being sought is for the sky before this.
                    self._dab = Dab((easel.under(at),), self.tool == "in")
            case Press(at) if easel.rect.collidepoint(at):
                way: Way = "walls" if wishes.way == "walls" else "sticker"
                self._cut(Wishes(way, easel.under(at)))
            case Press(at) if _SMALL.collidepoint(at):
                self._take(None)
            case PointerMove(at):
                self._pointer = at
                if self._dab and not self.waiting:
                    self._dab = self._dab._replace(line=(*self._dab.line, easel.under(at)))
            case Release() if self._dab and not self.waiting:
                self._cut(wishes._replace(dabs=(*wishes.dabs, self._dab)))
            case Cancel():
                self._dab = None

    def update(self, seconds: float) -> bool:
        return super().update(seconds) | self.waiting

    def back(self) -> None:
        if self.tool:
            self._take(None)
        else:
            super().back()

    def draw(self, canvas: Canvas) -> None:
        canvas.layer("cutting", _paint_backdrop)
        parts.heading(canvas, self.name, self.status(), LARGE.w)
        if not (self.sky and (easel := self.easel)):
            self._draw_progress(canvas)
            return
        views.draw_sky(canvas, self.sky, _SMALL if self.tool else LARGE)
        easel.draw(canvas, self.cuts[-1][1].shape)
        if self._dab:
            easel.draw_dab(canvas, self._dab)
        if easel.rect.collidepoint(self._pointer):
            if self.tool in ("in", "out"):
                easel.draw_brush(canvas, self._pointer, adds=self.tool == "in")
            elif figure := sticker.subject_of(easel.drawing, easel.under(self._pointer)):
                easel.draw_figure(canvas, figure)
        if self._par:
            canvas.text(_("Par {par}", par=self._par), (_PANEL.right, 92), theme.NAME, theme.GOLD, "midright")

    @property
    def _has_fun(self) -> bool:
        return bool(self.sky and self.sky.kinds)

    def status(self) -> str:
        if not self.cuts:
            return _("Your picture is becoming a sky")
        if self.tool:
            return str(_TOOLS[self.tool][1])
        wishes, cut = self.cuts[-1]
        if cut.way == wishes.way:
            return str(_WAYS[cut.way][1])
        if wishes.way == "walls":
            return _("Its lines make no maze")
        return _("No subject stands out, so the race runs over the whole picture")

    def _draw_progress(self, canvas: Canvas) -> None:
        parts.card(canvas, LARGE)
        words, track = str(_STEPS[self._step]), centred((LARGE.centerx, LARGE.centery + 40), 640, 20)
        canvas.text(
            words, (track.centerx, track.y - 60), theme.TITLE, theme.PAPER, "center", width=LARGE.w - 80
        )
        canvas.panel(track, 10, theme.RAISED)
        canvas.panel(track.move_to(w=track.w * (self._step + 0.6) / len(_STEPS)), 10, theme.GOLD)

    def _work(self, work: Callable[[], T], then: Callable[[T], object]) -> None:
        """Do slow work on a thread. If it is refused, say why, and leave if there is no sky to show."""

        def answer(outcome: T | RefusedError) -> None:
            self._dab = None
            if not isinstance(outcome, RefusedError):
                then(outcome)
            elif self.cuts:
                self.app.notify(str(outcome))
            else:
                self.app.pop()
                self.app.notify(self.unreadable.filled(name=self._source, cause=outcome))

        self.after(partial(result_or_refusal, work), answer)

    def _even_out(self, picture: Image) -> None:
        self._step = 1
        self._work(partial(paper.scanned, picture), self._look)

    def _look(self, picture: Image) -> None:
        self._step = 2
        self._work(partial(ink.drawing_in, picture), self._cut_first)

    def _cut_first(self, drawing: Drawing) -> None:
        self._step, self.drawing = 3, drawing
        self._cut(Wishes())

    def _cut(self, wishes: Wishes) -> None:
        def keep(cut: Tracing) -> None:
            self.cuts.append((wishes, cut))
            self.app.sound.play("chime")
            self._show(cut.sky)

        assert self.drawing
        self._work(partial(tracing.trace, self.drawing, self.name, wishes), keep)

    def _show(self, sky: Sky) -> None:
        self.sky, self._par, self._dab, self.awaited = self._named(sky), None, None, None

    def _named(self, sky: Sky) -> Sky:
        return replace(sky, name=self.name, name_typed=self.name != UNNAMED)

    def _cut_as(self, way: Way) -> None:
        self._take(None)
        self._cut(Wishes(way, self.cuts[-1][0].subject))

    def _take(self, tool: Tool | None) -> None:
        self.app.crossfade()
        self.tool = None if tool == self.tool else tool

    def _undo(self) -> None:
        if not self._has_fun:
            self.cuts.pop()
        self._show(self.cuts[-1][1].sky)

    def _add_fun(self) -> None:
        def show(sky: Sky) -> None:
            self._show(sky)
            if self._has_fun:
                self.after_task(par(sky), self._set_par)
            else:
                self.app.notify(_("This sky has no room for more things."))

        self._take(None)
        self._work(partial(with_some_fun, self.cuts[-1][1].sky, Random(self.app.luck.random())), show)

    def _set_par(self, flicks: int | None) -> None:
        self._par = flicks

    def _ask_for_a_name(self) -> None:
        def rename(name: str) -> None:
            self.name = name

        self.app.push(Naming(self.app, _("Name your sky"), self.name, rename, skies.NAME_LETTERS))

    def _kept(self) -> Offer:
        """Save the sky among the household's own, unless it is there already."""
        assert self.sky
        home, sky = self.app.home, self._named(self.sky)
        return Offer(skies.twin_of(home, sky) or skies.keep(home, sky), sky)

    def _edit(self) -> None:
        offer = self._kept()
        self.app.pop()
        navigator_of(self.app).edit_sky(offer.sky, offer.key)

    def _race(self) -> None:
        """Start a race for everybody who is here. A lone computer cannot race, and waits at the setup."""
        if players := crowd.gathered(self.app):
            luck = Random(self.app.luck.random())
            self._work(
                partial(crowd.first_heat, players, self._kept().sky, luck), partial(crowd.begin, self.app)
            )
            return
        setup = self._set_up()
        if len(setup.players) > 1 or not setup.players[0].bot:
            setup.confirm()

    def _set_up(self) -> RaceSetup:
        offer, setup = self._kept(), self.open_setup()
        setup.pick(offer)
        return setup

    def open_setup(self) -> RaceSetup:
        """Leave this screen for Stroke Star's setup, and return that."""
        self.app.swap(setup := RaceSetup(self.app, GAMES["stroke-star"]))
        return setup


def _paint_backdrop(canvas: Canvas) -> None:
    backdrops.night(canvas)
    parts.card(canvas, _PANEL)
    for words, row in ((_("How it is cut"), _WAYS_ROW), (_("Touch it up"), _TOOLS_ROW)):
        canvas.text(words, (row.x, row.y - 28), theme.CAPTION, theme.MIST, width=row.w)

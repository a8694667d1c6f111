"""The Our sky screen, where players browse their constellations and act on one."""

import math
from collections.abc import Iterator
from functools import partial

import pygame
from msgspec.structs import replace
from pygame import FRect, Surface

from game.catalog import GAMES
from game.core.plane import Line, Point, clamp
from game.core.words import _, facts, listed, ngettext
from game.household.our_sky.album import Album
from game.household.our_sky.heavens import Heavens
from game.household.our_sky.sketchpad import Sketchpad
from game.household.replays import watch_stored
from game.scenes import constellation_art, parts, stargazing
from game.scenes.dialogs.browser import tell_of_export
from game.scenes.dialogs.naming import Naming
from game.scenes.modes import lesson
from game.scenes.navigator import navigator_of
from game.sky.library import constellations
from game.sky.library.constellations import Constellation
from game.storage import saves
from game.storage.home import Home
from game.ui import theme
from game.ui.app import App
from game.ui.input.events import ARROWS, ENTER, Cancel, Event, Key, Pan, PointerMove, Press, Release, Scroll
from game.ui.layout import MARGIN, STAGE, centred, columns, fit_lines
from game.ui.render import backdrops
from game.ui.render.canvas import Canvas
from game.ui.scene import Scene
from game.ui.widgets import flow
from game.ui.widgets.basic import Button, Spot, Widget
from game.ui.widgets.controls import neighbour
from game.ui.widgets.hints import Hints
from game.ui.widgets.icons import IconChip

_BAR = FRect(MARGIN, 856, STAGE.w - 2 * MARGIN, 190)
_FOOT = FRect(_BAR.x + 24, _BAR.bottom - 88, _BAR.w - 48, parts.BUTTON_HEIGHT)
_ZOOMS = FRect(_BAR.x, 40, _BAR.w, 64)
_MIDDLE = (STAGE.centerx, 470)
_EXAMPLES = FRect(240, 260, 1440, 380)
_A_DRAG = 10.0
_ZOOM_STEP = 1.2


class OurSky(Scene):
    def __init__(self, app: App, name: str = "") -> None:
        super().__init__(app)
        self.heavens = heavens = Heavens(app.home, _MIDDLE)
        self.chosen: int | None = None
        self.deleted: list[int] = []
        self._held: tuple[Point, Point] | None = None  # A drag's start and current point.
        self._among_buttons = False
        if heavens.names:
            self.chosen = heavens.names.index(name) if name in heavens.names else len(heavens.names) - 1
            x, y = heavens.places[self.chosen]
            heavens.centre = x - clamp(x, -520, 520), y - clamp(y, -170, 170)  # Keep its neighbours in view.

    @property
    def constellation(self) -> Constellation | None:
        return None if self.chosen is None else self.heavens.constellation(self.chosen)

    @property
    def wants_focus(self) -> bool:
        return self._among_buttons or not self.heavens.names

    def widgets(self) -> Iterator[Widget]:
        wide = partial(Button, least=284)
        back = wide("back", _("Back"), self.app.pop)
        if (constellation := self.constellation) and self.chosen is not None:
            record = self.heavens.names[self.chosen].replace(constellations.FOLDER, saves.RECORDS, 1)
            actions = [
                Button(
                    "watch-that-game",
                    _("Watch it"),
                    partial(self._watch, record),
                    disabled=_("It was found on the Voyage")
                    if constellation.name == constellation.like
                    else "",
                ),
                Button("draw", _("Draw on it"), partial(self._sketch, self.chosen, constellation)),
                Button("make-a-sky-from-it", _("Make a sky"), partial(self._make_sky, constellation)),
                Button("save-as-a-picture", _("Save a picture"), partial(self._save_picture, constellation)),
                Button("rename", _("Rename"), partial(self._ask_name, self.chosen, constellation)),
                Button("delete", _("Delete"), partial(self._delete, self.chosen)),
            ]
            back.least = 0
            flow.row([back, *actions], _FOOT, "fill", 14)
        elif not self.heavens.names:
            actions = [wide("play-stroke-star", _("Play Stroke Star"), self._race, main=True)]
            flow.bar([back], actions, _FOOT)
        else:
            actions = [wide("undo-delete", _("Undo delete"), self._restore)] if self.deleted else []
            flow.row([back, *actions], _FOOT, gap=14)
        yield from (*actions, back)  # The focus starts on the first action.
        if self.heavens.names:
            zooms = [
                Button(
                    "album",
                    _("Album"),
                    lambda: self.app.push(Album(self.app)),
                    tip=_("The real constellations that you have found"),
                ),
                self._zoom_chip("zoom-out", _("Zoom out"), "further", _ZOOM_STEP**-2),
                self._zoom_chip("zoom-in", _("Zoom in"), "closer", _ZOOM_STEP**2),
            ]
            yield from flow.row(zooms, _ZOOMS, "right", 8)

    def _zoom_chip(self, id: str, label: str, icon: str, factor: float) -> IconChip:
        return IconChip(id, label, partial(self.heavens.zoom_by, factor, _MIDDLE), icon=icon, tip=label)

    def hints(self) -> Hints:
        return super().hints() | {"shoulders": _("Zoom")}

    def intercept(self, event: Event) -> bool:
        """Move between constellations with the arrows, until Enter hands the focus to the buttons."""
        if self.wants_focus or not isinstance(event, Key) or event.key not in (*ARROWS, ENTER, pygame.K_TAB):
            return False
        if event.key in ARROWS:
            here = self.chosen or 0
            near = [
                index
                for index, place in enumerate(self.heavens.places)
                if math.dist(place, self.heavens.places[here]) < 1200
            ]
            spots: dict[int, Widget] = {
                index: Spot(str(index), "", int, rect=self.heavens.rect(index)) for index in near
            }
            self._choose(int(neighbour(spots[here], list(spots.values()), event.key).id))
        else:
            self._among_buttons = True
        return True

    def back(self) -> None:
        if self._among_buttons and not self.app.input_state.by_mouse:
            self._among_buttons = False
            self.controls.focus_on(None)
        else:
            super().back()

    def handle(self, event: Event) -> None:
        match event:
            case Press(at) if not _BAR.collidepoint(at):
                self._held = at, at
            case PointerMove(at) if self._held:
                self.heavens.pan((at[0] - self._held[1][0], at[1] - self._held[1][1]))
                self._held = self._held[0], at
            case Release(at) if self._held:
                clicked, self._held = math.dist(at, self._held[0]) < _A_DRAG, None
                under = [
                    index for index in self.heavens.in_view() if self.heavens.rect(index).collidepoint(at)
                ]
                if clicked and under:
                    self._choose(under[0])
            case Pan(by):
                self.heavens.pan(by)
            case Scroll(notches):
                about = self.app.pointer if self.app.input_state.by_mouse else _MIDDLE
                self.heavens.zoom_by(_ZOOM_STEP**notches, about)
            case Cancel():
                self._held = None

    def update(self, seconds: float) -> bool:
        return self.heavens.update(seconds, calm=self.app.settings.calm)

    def draw(self, canvas: Canvas) -> None:
        backdrops.milky_way(canvas)
        left, top = canvas.to_stage((0, 0))
        self.heavens.view = FRect(left, top, STAGE.w - 2 * left, _BAR.y + 20 - top)
        with canvas.within(self.heavens.view):
            self.heavens.draw(canvas, self.chosen, FRect(0, 134, STAGE.w, _BAR.y - 134))
        count = len(self.heavens.names) - len(self.deleted)
        subtitle = ngettext(
            "{n} constellation. Drag to look around.", "{n} constellations. Drag to look around.", count
        )
        if not self.heavens.names:
            subtitle = _("Three real constellations, until you draw your own")
            canvas.layer("real figures", _paint_examples, _EXAMPLES.inflate(160, 160))
        width = max(flow.widest([subtitle], theme.BODY) + 48, 600)
        canvas.panel(FRect(MARGIN - 24, 18, width, 112), 20, theme.PANEL, opacity=0.85)
        parts.heading(canvas, _("Our sky"), subtitle, width)
        parts.card(canvas, _BAR)
        x, y = _BAR.x + 36, _BAR.y + 52
        if constellation := self.constellation:
            right = canvas.text(constellation.name, (x, y), theme.TITLE, theme.GOLD, width=700).right
            credit, width = _credit(self.app.home, constellation), _BAR.right - right - 60
            canvas.text(credit, (right + 30, y + 4), theme.PROSE, theme.MIST, width=width)
        else:
            words = (
                _("Pick a constellation")
                if count
                else _("The paths of a race in Stroke Star become a constellation, and shine here.")
            )
            canvas.text(words, (x, y), theme.ASIDE, theme.MIST, width=_BAR.w - 72)

    def _choose(self, index: int) -> None:
        self.chosen, self.heavens.heading_for = index, self.heavens.places[index]
        self.app.sound.play("click")

    def _race(self) -> None:
        app, game = self.app, GAMES["stroke-star"]
        lesson.offer_first(app, game, lambda: app.go(game.screens().setup(app, game)))

    def _watch(self, record: str) -> None:
        if record in self.app.home.names(saves.RECORDS):
            watch_stored(self.app, record)
        else:
            self.app.notify(_("The record of that game is no longer in the players’ folder."))

    def _make_sky(self, constellation: Constellation) -> None:
        from game.sky.generate import seeds

        navigator_of(self.app).edit_sky(seeds.from_constellation(constellation.name, constellation.figure))

    def _save_picture(self, constellation: Constellation) -> None:
        canvas = Canvas.over(Surface((1920, 1080)))
        backdrops.milky_way(canvas)
        constellation_art.draw_constellation(
            canvas, constellation, centred((STAGE.centerx, 450), 1400, 640), 9
        )
        canvas.text(
            constellation.name, (STAGE.centerx, 900), theme.HEADLINE, theme.PAPER, "center", width=1700
        )
        canvas.text(
            _credit(self.app.home, constellation),
            (STAGE.centerx, 980),
            theme.ASIDE,
            theme.MIST,
            "center",
            width=1700,
        )
        tell_of_export(
            self.app,
            _("The picture is saved"),
            self.app.home.export(constellation.name, ".png", canvas.png()),
        )

    def _sketch(self, index: int, constellation: Constellation) -> None:
        def keep(sketch: tuple[Line, ...]) -> None:
            if sketch != constellation.sketch:
                self.app.home.store(self.heavens.names[index], replace(constellation, sketch=sketch))
                self.heavens.reload(index)

        self.app.push(Sketchpad(self.app, constellation, keep))

    def _ask_name(self, index: int, constellation: Constellation) -> None:
        def rename(name: str) -> None:
            self.app.home.store(self.heavens.names[index], replace(constellation, name=name))
            self.heavens.reload(index)

        self.app.push(
            Naming(
                self.app, _("Name the constellation"), constellation.name, rename, figure=constellation.figure
            )
        )

    def _delete(self, index: int) -> None:
        if self.app.home.bin(self.heavens.names[index]):
            self.deleted.append(index)
            self.heavens.reload(index)
            self.app.sound.play("rub")

    def _restore(self) -> None:
        index = self.deleted.pop()
        self.app.home.unbin(self.heavens.names[index])
        self.heavens.reload(index)
        self._choose(index)


def _credit(home: Home, constellation: Constellation) -> str:
    names = constellations.finders_names(home, constellation)
    by = _("Drawn by {names}", names=listed(names)) if names else ""
    return facts(by, parts.when(constellation.drawn))


def _paint_examples(canvas: Canvas) -> None:
    """Paint three real constellations, for a household that has none of its own yet."""
    reals = [real for real in stargazing.real_figures() if real.name in ("Orion", "Cassiopeia", "Leo")]
    for room, real in zip(columns(_EXAMPLES, len(reals), 160), reals, strict=True):
        backdrops.constellation(canvas, fit_lines(real.as_seen(), room), 4.5)
        at = room.centerx, room.bottom + 50
        canvas.text(stargazing.title(real), at, theme.CAPTION, theme.MIST, "center", width=room.w + 140)

"""After the podium: the constellations that the night left, to be named by anyone who cares to."""

from collections.abc import Iterator, Sequence
from functools import partial

from msgspec.structs import replace
from pygame import FRect

from game.core.records.record import NAME_LETTERS, Player
from game.core.words import _, named
from game.scenes import parts
from game.scenes.constellation_art import draw_constellation
from game.scenes.dialogs.naming import Naming, entered_name
from game.scenes.rising import SUGGESTIONS
from game.sky.library import constellations
from game.sky.library.constellations import Constellation
from game.storage import nights
from game.storage.home import Home
from game.ui import theme
from game.ui.app import App
from game.ui.input.events import Event, Typed
from game.ui.layout import MARGIN, STAGE, centred
from game.ui.phone.panels import Choices, Entry, Panel
from game.ui.render import backdrops
from game.ui.render.canvas import Canvas
from game.ui.scene import Scene
from game.ui.widgets import flow
from game.ui.widgets.basic import Action, Button, Field, Patch, Widget
from game.ui.widgets.pager import Pager

_HEAVENS = centred((STAGE.centerx, 420), 1240, 400)
_NAME_LINE, _NAME_WIDTH = centred((STAGE.centerx, 706), STAGE.w, 76), 560
_STRIP = FRect(MARGIN, 776, STAGE.w - 2 * MARGIN, 170)
_IN_THE_STRIP = 7


def constellations_of(home: Home, night: str) -> dict[str, Constellation]:
    """Return the constellations of the night with this name, by the names of their files."""
    names = nights.left_in(home, constellations.FOLDER, night)
    return {name: found for name in names if (found := home.load(name, Constellation))}


class NightSky(Scene):
    """Shows a night's constellations one at a time. All are in Our sky already, and stay there."""

    music = "podium"
    open_to_phones = True
    typing_at = _NAME_LINE

    def __init__(
        self, app: App, found: dict[str, Constellation], players: Sequence[Player], then: Action
    ) -> None:
        super().__init__(app)
        self.found, self._players, self._then = found, players, then
        self._strip = Pager(list(found), _IN_THE_STRIP, scrolls=True)
        self.shown = self._strip.items[0]

    @property
    def seated(self) -> Sequence[Player]:
        return self._players

    def enter(self) -> None:
        super().enter()
        self.controls.focus_on(None)  # With nothing in focus, Enter goes on to the next constellation.

    def widgets(self) -> Iterator[Widget]:
        is_last = self.shown == self._strip.items[-1]
        on = Button("next", _("Done") if is_last else _("Next"), self._go_on, main=True, least=320)
        leave = [] if is_last else [Button("done", _("Keep the other names"), self.back)]
        yield from flow.row([on], parts.FOOT_LINE, "right")
        yield from flow.row(leave, parts.FOOT_LINE)
        another = Button("another-idea", _("Another idea"), self._suggest, least=240)
        name, beside = flow.cells([_NAME_WIDTH, another.natural_width], _NAME_LINE, "centre", 20)
        another.rect = beside.inflate(0, parts.BUTTON_HEIGHT - beside.h)
        yield Field("name", _("Name"), self._ask_name, rect=name, value=self.found[self.shown].name)
        yield another
        for place, (file, rect) in enumerate(self._places(), 1):
            yield Patch(f"constellation-{place}", self.found[file].name, partial(self._show, file), rect=rect)

    def phone_panel(self, person: str) -> Panel:
        """Offer a field of this constellation's own, so that a name which comes late goes to no other."""
        name, number = named(self.found[self.shown].name), self._strip.items.index(self.shown) + 1
        entry = Entry(f"name-{number}", _("Name"), _("Keep it in our sky"), NAME_LETTERS, self._enter, name)
        return Panel(_("Name the constellation"), (entry, Choices(tuple(self.phone_choices()))), self.shown)

    def handle(self, event: Event) -> None:
        if isinstance(event, Typed) and event.text.strip():
            self._ask_name().handle(event)
        else:
            super().handle(event)

    def back(self) -> None:
        self.app.pop()
        self._then()

    def draw(self, canvas: Canvas) -> None:
        backdrops.night(canvas)
        x, files = STAGE.centerx, self._strip.items
        canvas.text(_("Tonight’s constellations"), (x, 84), theme.HEADLINE, theme.PAPER, "center", width=1800)
        words = _(
            "{number} of {count}: what does it look like?",
            number=files.index(self.shown) + 1,
            count=len(files),
        )
        canvas.text(words, (x, 156), theme.ASIDE, theme.MIST, "center", width=1700)
        self._draw_figure(canvas, self.shown, _HEAVENS, 6)
        for file, rect in self._places():
            chosen = file == self.shown
            parts.card(canvas, rect, theme.GOLD if chosen else theme.PANEL_EDGE)
            self._draw_figure(canvas, file, FRect(rect.x + 24, rect.y + 20, rect.w - 48, rect.h - 80), 2)
            name, at, ink = (
                self.found[file].name,
                (rect.centerx, rect.bottom - 28),
                theme.GOLD if chosen else theme.MIST,
            )
            canvas.text(name, at, theme.SMALL, ink, "center", width=rect.w - 16)

    def _draw_figure(self, canvas: Canvas, file: str, room: FRect, size: float) -> None:
        paint = partial(draw_constellation, constellation=self.found[file], room=room, size=size)
        canvas.layer(
            ("tonight's constellation", file, tuple(room)), paint, room.inflate(16 * size, 16 * size)
        )

    def _places(self) -> Iterator[tuple[str, FRect]]:
        """Return the files in the strip, each with its place. One constellation alone needs no strip."""
        files = self._strip.shown if len(self.found) > 1 else ()
        return zip(files, flow.cells([250] * len(files), _STRIP, "centre", 12) if files else (), strict=True)

    def _show(self, file: str) -> None:
        self.app.crossfade()
        self.app.sound.play("chime")
        self.shown = file
        self._strip.move_to(self._strip.items.index(file) - _IN_THE_STRIP // 2)

    def _go_on(self) -> None:
        if later := self._strip.items[self._strip.items.index(self.shown) + 1 :]:
            self._show(later[0])
        else:
            self.back()

    def _suggest(self) -> None:
        taken = {each.name for each in self.found.values()}
        self._rename(self.app.luck.choice([name for name in SUGGESTIONS if name not in taken] or SUGGESTIONS))

    def _ask_name(self) -> Naming:
        shown = self.found[self.shown]
        naming = Naming(self.app, _("Name the constellation"), shown.name, self._rename, figure=shown.figure)
        self.app.push(naming)
        return naming

    def _enter(self, typed: str) -> None:
        name = entered_name(typed)
        if name != named(self.found[self.shown].name):  # An unchanged suggestion still follows the language.
            self._rename(name)
        self._go_on()

    def _rename(self, name: str) -> None:
        self.found[self.shown] = replace(self.found[self.shown], name=name)
        self.app.home.store(self.shown, self.found[self.shown])

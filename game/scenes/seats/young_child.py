"""The switch that marks a player as a young child, and the dialog that offers it to someone who joins."""

from collections.abc import Callable, Iterator
from functools import partial

from pygame import FRect

from game.core.words import N_, _
from game.scenes import parts
from game.scenes.dialogs.naming import CARD, Naming
from game.scenes.faces.sprout import sprout
from game.ui import theme
from game.ui.app import App
from game.ui.input.events import Event, Press
from game.ui.layout import rest
from game.ui.render.art import Art
from game.ui.render.canvas import Canvas
from game.ui.widgets.basic import Chip, Widget

SWITCH_SIZE = (370, 64)
_HELP = N_(
    "A steady hand, a path that nobody can cut, a pencil that never snaps, a head start in Shooting Stars, "
    "and hints in pictures"
)
_STRIP = FRect(CARD.x, CARD.y - 168, CARD.w, 156)
_SWITCH = FRect((_STRIP.x + 40, _STRIP.centery - SWITCH_SIZE[1] / 2), SWITCH_SIZE)


class _Switch(Chip):
    def _face(self, canvas: Canvas, rect: FRect, ink: str) -> None:
        y = rect.centery
        canvas.paint(sprout(22), (rect.x + 36, y))
        canvas.text(self.label, (rect.x + 70, y), theme.LABEL, ink, width=rect.w - 158)
        track, knob = ("#2E9E62", 13) if self.chosen else (theme.NIGHT, -13)
        art = Art().line([(-13, 0), (13, 0)], track, 32).disc((knob, 0), 12, theme.WHITE)
        canvas.paint(art, (rect.right - 46, y))


def child_switch(rect: FRect, on: bool, set_to: Callable[[bool], object], *, tip: bool = True) -> Chip:
    words = str(_HELP) if tip else ""
    return _Switch("young-child", _("Young child"), partial(set_to, not on), rect=rect, chosen=on, tip=words)


class Joining(Naming):
    """Asks for a new player's name, and calls `done` with it and with whether they are a young child."""

    def __init__(self, app: App, title: str, done: Callable[[str, bool], object], *, child: bool) -> None:
        super().__init__(app, title, "", lambda name: done(name, self.child))
        self.child = child

    def widgets(self) -> Iterator[Widget]:
        yield from super().widgets()
        yield child_switch(_SWITCH, self.child, partial(setattr, self, "child"), tip=False)

    def handle(self, event: Event) -> None:
        if not (isinstance(event, Press) and _STRIP.collidepoint(event.at)):
            super().handle(event)

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        parts.card(canvas, _STRIP, theme.MIST)
        canvas.block(str(_HELP), rest(_STRIP.inflate(-80, -24), _SWITCH.w + 28), theme.BODY, theme.MIST)

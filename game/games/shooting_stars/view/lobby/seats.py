"""The lobby's eight seats, in a column on each side of the practice sheet."""

import math
from dataclasses import dataclass

from pygame import FRect

from game.core.records.record import Player
from game.core.words import _
from game.scenes import parts
from game.scenes.faces import Mood, draw_portrait
from game.ui import theme
from game.ui.layout import MARGIN, STAGE, centred, rows
from game.ui.render import shapes
from game.ui.render.art import Art
from game.ui.render.canvas import Canvas
from game.ui.widgets.basic import Button, Look

_COLUMN = FRect(MARGIN, 136, 330, 818)
PLACES = (*rows(_COLUMN, 4, 14), *rows(_COLUMN.move_to(right=STAGE.right - MARGIN), 4, 14))
MIDDLE = FRect(_COLUMN.right + 24, _COLUMN.y, STAGE.w - 2 * (_COLUMN.right + 24), _COLUMN.h)
_RADIUS = 54
_CROSS = 52
_NO_FACE = Art().line(shapes.arc((0, 0), _RADIUS - 8, 0, math.tau), theme.MIST, 3, opacity=0.5, dash=(7, 12))


def pencil_of(place: FRect) -> FRect:
    cross = cross_of(place)
    return cross.move_to(w=76).move_to(right=cross.x - 10)


def cross_of(place: FRect) -> FRect:
    return FRect(place.right - _CROSS - 10, place.y + 10, _CROSS, _CROSS)


def face_of(place: FRect) -> FRect:
    return centred((place.x + 80, place.y + 76), 2 * _RADIUS + 16, 2 * _RADIUS + 16)


def draw_seat(canvas: Canvas, place: FRect, player: Player, plays_with: str, glow: float) -> None:
    """Draw a taken seat, but for a person's face. `glow` runs from 1, just after a press, to 0."""
    colour = parts.style_of(player).on_night
    parts.card(canvas, place, theme.PANEL_EDGE if player.bot else colour, 2 if player.bot else 4)
    canvas.panel(place, 20, colour, opacity=0.45 * glow)
    if player.bot:
        draw_portrait(canvas, player, 0, face_of(place).center, _RADIUS, "calm", slot=tuple(place))
    canvas.text(player.name, (place.x + 22, place.bottom - 34), theme.NAME, colour, width=place.w - 44)
    room = FRect(place.x + 154, place.y + 70, place.w - 166, 68)
    canvas.block(plays_with, room, theme.LABEL, theme.MIST if player.bot else theme.PAPER)


def draw_free(canvas: Canvas, place: FRect) -> None:
    canvas.panel(place, 20, None, theme.PANEL_EDGE)
    canvas.paint(_NO_FACE, face_of(place).center)
    canvas.text(_("Free seat"), (place.x + 22, place.bottom - 34), theme.BODY, theme.MIST, width=place.w - 44)


@dataclass(kw_only=True)
class SeatFace(Button):
    """A person's face on their seat, which hops when they press their button."""

    player: Player
    glow: float

    def draw_at_rest(self, canvas: Canvas) -> None:
        self.draw(canvas, Look())

    def draw(self, canvas: Canvas, look: Look) -> None:
        x, y = self.rect.center
        mood: Mood = "glad" if self.glow or look.hover else "calm"
        at = x, y - 5 * look.hover - 14 * math.sin(math.pi * self.glow)
        draw_portrait(canvas, self.player, 0, at, _RADIUS, mood, slot=self.id)
        if look.focused:
            self._ring(canvas, self.rect.inflate(-12, -12), _RADIUS, theme.WHITE)

"""A setup's seats as large portraits, each with a pencil. A click on one opens the seat editor."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any

from msgspec.structs import replace
from pygame import FRect

from game.core.plane import Point
from game.core.records.record import Player
from game.core.words import _
from game.scenes import parts
from game.scenes.faces import Mood, draw_face, draw_portrait
from game.scenes.faces.sprout import pin_sprout
from game.scenes.pencil import Pose, draw_pencil
from game.scenes.seats import phones
from game.scenes.seats.equipment import summary
from game.scenes.seats.seating import Seating
from game.ui import theme
from game.ui.layout import STAGE
from game.ui.render import shapes
from game.ui.render.art import Art
from game.ui.render.canvas import Canvas
from game.ui.widgets.basic import Button, Look

WIDTH, HEIGHT = 280, 340
_CROSS = 52
_RADIUS = 92


def widgets(
    seating: Seating[Any], order: Sequence[int], places: Sequence[FRect], *, inwards: bool = False
) -> Iterator[Button]:
    """Yield a portrait for each seat in `order`, and "Add a player" if one of the `places` is left over.

    The cross that removes a player is at their right or, with `inwards`, towards the middle of the screen.
    """
    players = seating.players
    for seat, rect in zip(order, places, strict=False):
        player, id = players[seat], f"seat-{seat + 1}"
        player = player if seating.helps_children else replace(player, child=False)
        lines = summary(player, seating.app.settings)
        edit, on_a_phone = partial(seating.edit, seat), phones.has_a_phone(seating.app, player)
        yield Portrait(id, player.name, edit, rect=rect, player=player, lines=lines, on_a_phone=on_a_phone)
        if len(players) > 1:
            x = rect.x - _CROSS if inwards and rect.x >= STAGE.centerx else rect.right
            words, remove = _("Remove {name}", name=player.name), partial(seating.remove_player, seat)
            yield Cross(f"{id}:remove", words, remove, rect=FRect(x, rect.y, _CROSS, _CROSS), tip=words)
    if len(places) > len(players):
        yield EmptySeat("add-a-player", _("Add a player"), seating.add_player, rect=places[-1])


def bake_ahead(canvas: Canvas, player: Player) -> None:
    draw_face(canvas, player, 0, STAGE.center, _RADIUS, "glad", slot="portrait")


@dataclass(kw_only=True)
class Portrait(Button):
    player: Player
    lines: tuple[str, str]
    on_a_phone: bool = False

    def draw_at_rest(self, canvas: Canvas) -> None:
        """Draw the portrait part by part, so that a new face can be left to a job."""
        self.draw(canvas, Look())

    def draw(self, canvas: Canvas, look: Look) -> None:
        rect, style = self.rect, parts.style_of(self.player)
        x, y = _centre(rect, look)
        canvas.paint(Art().glow((0, 0), 114, style.on_night, 1), (x, y), 0.6 + 0.4 * look.hover)
        mood: Mood = "glad" if look.hover > 0.5 else "calm"
        draw_portrait(canvas, self.player, 0, (x, y), _RADIUS, mood, slot=self.id)
        draw_pencil(canvas.shifted(x + 62, y + 92), Pose((0, 0), math.radians(112), 132), style.on_paper)
        if self.player.helped:  # The pencil has covered the sprout that came with the face.
            pin_sprout(canvas, (x, y), _RADIUS)
        if self.on_a_phone:
            phones.pin_phone(canvas, self.player, (x - _RADIUS, y - 20))
        canvas.text(self.label, (x, rect.y + 244), theme.TITLE, theme.PAPER, "center", width=rect.w)
        for words, drop in zip(self.lines, (288, 322), strict=True):
            canvas.text(words, (x, rect.y + drop), theme.BODY, theme.MIST, "center", width=rect.w)
        if look.focused:
            self._ring(canvas, rect, 20, theme.WHITE)


class EmptySeat(Button):
    def draw(self, canvas: Canvas, look: Look) -> None:
        rect, ink = self.rect, theme.blend(theme.MIST, theme.GOLD, look.hover)
        art = Art().line(shapes.arc((0, 0), _RADIUS - 14, 0, math.tau), ink, 4, opacity=0.7, dash=(9, 14))
        art.line([(-26, 0), (26, 0)], ink, 7).line([(0, -26), (0, 26)], ink, 7)
        canvas.paint(art, _centre(rect, look))
        canvas.text(self.label, (rect.centerx, rect.y + 236), theme.LABEL, ink, "center", width=rect.w)
        if look.focused:
            self._ring(canvas, rect, 20, theme.WHITE)


class Cross(Button):
    def _face(self, canvas: Canvas, rect: FRect, ink: str) -> None:
        art = Art().line([(-8, -8), (8, 8)], ink, 3.5).line([(-8, 8), (8, -8)], ink, 3.5)
        canvas.paint(art, rect.center)


def _centre(seat: FRect, look: Look) -> Point:
    return seat.centerx, seat.y + 114 - (0 if look.pressed else 6 * look.hover)

"""The faces down both sides of the paper, each with its live place, its points and its device."""

import math
from collections.abc import Sequence
from functools import lru_cache, partial

from pygame import FRect

from game.core.plane import Point, between
from game.core.records.record import Player
from game.core.words import ngettext
from game.games.shooting_stars.view.arena import effects, tokens
from game.games.shooting_stars.view.arena.arena import Arena
from game.scenes import parts
from game.scenes.faces import Mood
from game.scenes.faces.medallion import draw_face
from game.ui import theme
from game.ui.layout import STAGE, centred
from game.ui.motion import ease_in_out
from game.ui.render import shapes
from game.ui.render.art import Art
from game.ui.render.canvas import Canvas

_RADIUS, _RADIUS_OF_FEW = 56, 68
_FEW = 3  # The most faces on one side that leave room for large ones.
_FLIGHT_SECONDS = 0.8
_MARGIN = 12
_MEDAL = centred((0, 0), 84, 84)
_NAME, _FACT, _PLACE = theme.exactly(theme.LABEL), theme.exactly(theme.FINE), theme.exactly(theme.NAME)
_MOODS: tuple[Mood, ...] = ("keen", "shocked", "smug", "sad", "glad")
_FRAMES_FOR_A_FACE = 2


class Sidelines:
    """The players beside the paper. Their places change, but they themselves stay put."""

    def __init__(self, arena: Arena, players: Sequence[Player], points: Sequence[int], room: FRect) -> None:
        """`points` is each seat's total before this heat, or empty outside a cup. `room` is the paper's."""
        self._arena, self._players, self._points = arena, players, tuple(points)
        self._width = room.x - 2 * _MARGIN
        left = math.ceil(len(players) / 2)
        self._radius, pitch = _RADIUS_OF_FEW if left <= _FEW else _RADIUS, room.h / max(left, _FEW)
        self._centres = [
            (x, room.centery + (row - (count - 1) / 2) * pitch - 40)
            for x, count in ((room.x / 2, left), (STAGE.right - room.x / 2, len(players) - left))
            for row in range(count)
        ]
        self._frames = 0

    def draw(self, canvas: Canvas, devices: Sequence[str]) -> None:
        animator = self._arena.animator
        for seat, (player, at) in enumerate(zip(self._players, self._centres, strict=True)):
            runner = animator.runners[seat]
            if runner.home or self._arena.is_pulsing(seat):
                canvas.paint(_aura(theme.GOLD if runner.home else runner.style.on_night, self._radius), at)
            draw_face(canvas, player, seat, at, self._radius, self._arena.mood(seat), slot=(self, seat))
            room = FRect(at[0] - self._width / 2 - 4, at[1], self._width + 8, self._radius + 100)
            key = "sideline", player, seat, self._radius, self._points, devices[seat]
            canvas.layer(key, partial(self._paint_label, seat, devices[seat]), room)
            if animator.order.places:
                place, spot = (
                    animator.order.places[seat],
                    canvas.shifted(at[0] + self._radius + 16, at[1] - 14),
                )
                spot.layer(("place", place, runner.home), partial(_paint_place, place, runner.home), _MEDAL)
        if not self._arena.calm:
            self._draw_homecomings(canvas)

    def _draw_homecomings(self, canvas: Canvas) -> None:
        """Draw each face that has just touched the star, flying to its place like a shooting star."""
        for runner in self._arena.animator.runners:
            if (share := runner.arrived / _FLIGHT_SECONDS) < 1:
                head, *tail = (self._flown(runner.seat, share - 0.045 * step) for step in range(6))
                effects.draw_comet_tail(canvas, tail, runner.style.on_night)
                player, slot = self._players[runner.seat], (self._arena, runner.seat)
                draw_face(canvas, player, runner.seat, head, tokens.FACE_RADIUS, "glad", slot=slot)

    def bake_moods(self, canvas: Canvas) -> None:
        """Have one more of the faces' moods made in the background, so that none is made in mid-race."""
        mood, seat = divmod(self._frames // (2 * _FRAMES_FOR_A_FACE), len(self._players))
        if mood < len(_MOODS):
            radius = (tokens.FACE_RADIUS, self._radius)[self._frames // _FRAMES_FOR_A_FACE % 2]
            draw_face(canvas, self._players[seat], seat, STAGE.center, radius, _MOODS[mood], 0, slot=self)
            self._frames += 1

    def _flown(self, seat: int, share: float) -> Point:
        sheet, gone = self._arena.sheet, ease_in_out(share)
        x, y = between(sheet.at(sheet.sky.star.at), self._centres[seat], gone)
        return x, y - 90 * math.sin(math.pi * gone)

    def _paint_label(self, seat: int, device: str, canvas: Canvas) -> None:
        (x, y), player = self._centres[seat], self._players[seat]
        colour = (style := parts.style_of(player, seat)).on_night
        pin = x - self._radius * 0.8, y + self._radius * 0.66
        canvas.paint(Art().disc((0, 0), 17, theme.NIGHT), pin)
        parts.badge(canvas, style, pin, 10)
        canvas.text(player.name, (x, y + self._radius + 21), _NAME, colour, "center", width=self._width)
        points = ngettext("{n} point", "{n} points", self._points[seat]) if self._points else ""
        for line, words in enumerate(filter(None, (points, device))):
            at = x, y + self._radius + 51 + 27 * line
            canvas.text(words, at, _FACT, theme.MIST, "center", width=self._width)


def _paint_place(place: int, home: bool, canvas: Canvas) -> None:
    """Paint a place on a disc, or on a star once it is final because the player is home."""
    if home:
        star = shapes.star_points((0, 1), 38, waist=0.6)
        canvas.paint(Art().shape(star, theme.GOLD if place == 1 else theme.PAPER, theme.NIGHT, 3))
    else:
        canvas.paint(Art().disc((0, 0), 25, theme.GOLD if place == 1 else theme.RAISED, theme.NIGHT, 3))
    canvas.text(str(place), (0, 0), _PLACE, theme.INK if home or place == 1 else theme.PAPER, "center")


@lru_cache(maxsize=9)
def _aura(colour: str, radius: float) -> Art:
    return Art().glow((0, 0), radius * 1.8, colour, 2.4)

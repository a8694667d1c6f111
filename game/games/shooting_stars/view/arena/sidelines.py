"""The faces down both sides of the paper, each with its live place, its points and its device."""

import math
from collections.abc import Sequence
from functools import lru_cache, partial

from pygame import FRect

from game.core.plane import Point
from game.core.records.record import Player
from game.core.words import ngettext
from game.games.shooting_stars.view.arena import tokens
from game.games.shooting_stars.view.arena.arena import Arena
from game.scenes import parts
from game.scenes.faces import Mood
from game.scenes.faces.medallion import draw_face, draw_portrait
from game.ui import theme
from game.ui.layout import STAGE, centred
from game.ui.render import shapes
from game.ui.render.art import Art
from game.ui.render.canvas import Canvas

_RADIUS = 56
_ROW = 238
_MARGIN = 12
_NAME, _FACT, _PLACE = theme.exactly(theme.LABEL), theme.exactly(theme.FINE), theme.exactly(theme.NAME)
_MOODS: tuple[Mood, ...] = ("keen", "shocked", "smug", "sad", "glad")
_FRAMES_FOR_A_FACE = 2


class Sidelines:
    """The players beside the paper. Their places change, but they themselves stay put."""

    def __init__(self, arena: Arena, players: Sequence[Player], points: Sequence[int], room: FRect) -> None:
        """`points` is each seat's total before this heat, or empty outside a cup. `room` is the paper's."""
        self._arena, self._players, self._points = arena, players, points
        self._width = room.x - 2 * _MARGIN
        left = math.ceil(len(players) / 2)
        self._centres = [
            (x, room.centery + (row - (count - 1) / 2) * _ROW - 44)
            for x, count in ((room.x / 2, left), (STAGE.right - room.x / 2, len(players) - left))
            for row in range(count)
        ]
        self._frames = 0

    def draw(self, canvas: Canvas, devices: Sequence[str]) -> None:
        animator = self._arena.animator
        for seat, (player, at) in enumerate(zip(self._players, self._centres, strict=True)):
            runner = animator.runners[seat]
            if runner.home or self._arena.is_pulsing(seat):
                canvas.paint(_aura(theme.GOLD if runner.home else runner.style.on_night), at)
            draw_portrait(canvas, player, seat, at, _RADIUS, self._arena.mood(seat), slot=(self, seat))
            if animator.places:
                _draw_place(canvas, (at[0] + 72, at[1] - 14), animator.places[seat], home=runner.home)
            room = centred((at[0], at[1] + _RADIUS + 50), self._width + 8, 100)
            key = "sideline", player, seat, tuple(self._points), devices[seat]
            canvas.layer(key, partial(self._paint_words, seat, devices[seat]), room)

    def bake_moods(self, canvas: Canvas) -> None:
        """Have one more of the faces' moods made in the background, so that none is made in mid-race."""
        mood, seat = divmod(self._frames // (2 * _FRAMES_FOR_A_FACE), len(self._players))
        if mood < len(_MOODS):
            radius = (tokens.FACE_RADIUS, _RADIUS)[self._frames // _FRAMES_FOR_A_FACE % 2]
            draw_face(canvas, self._players[seat], seat, STAGE.center, radius, _MOODS[mood], 0, slot=self)
            self._frames += 1

    def _paint_words(self, seat: int, device: str, canvas: Canvas) -> None:
        (x, y), player = self._centres[seat], self._players[seat]
        colour = parts.style_of(player, seat).on_night
        canvas.text(player.name, (x, y + _RADIUS + 21), _NAME, colour, "center", width=self._width)
        points = ngettext("{n} point", "{n} points", self._points[seat]) if self._points else ""
        for line, words in enumerate(filter(None, (points, device))):
            at = x, y + _RADIUS + 51 + 27 * line
            canvas.text(words, at, _FACT, theme.MIST, "center", width=self._width)


def _draw_place(canvas: Canvas, at: Point, place: int, *, home: bool) -> None:
    """Draw a place on a disc, or on a star once it is final because the player is home."""
    canvas.paint(_medal(first=place == 1, home=home), at)
    canvas.text(str(place), at, _PLACE, theme.INK if home or place == 1 else theme.PAPER, "center")


@lru_cache(maxsize=4)
def _medal(*, first: bool, home: bool) -> Art:
    if home:
        star = shapes.star_points((0, 1), 38, waist=0.6)
        return Art().shape(star, theme.GOLD if first else theme.PAPER, theme.NIGHT, 3)
    return Art().disc((0, 0), 25, theme.GOLD if first else theme.RAISED, theme.NIGHT, 3)


@lru_cache(maxsize=9)
def _aura(colour: str) -> Art:
    return Art().glow((0, 0), _RADIUS * 1.9, colour, 2.4)

"""The cup's standings as a ladder of faces, on which a heat's points land and the rungs change places."""

import math
from collections.abc import Iterator, Sequence
from functools import partial
from typing import NamedTuple

from pygame import FRect

from game.core.plane import Point, between, mix
from game.core.records.record import Player
from game.scenes import parts
from game.scenes.faces import Mood, draw_portrait
from game.scenes.results.podium import draw_medal
from game.ui import theme
from game.ui.motion import ease_in_out, part
from game.ui.render import shapes
from game.ui.render.art import Art
from game.ui.render.canvas import Canvas

_ROOM = FRect(48, 160, 1090, 884)
_TALLEST = 190  # The most height that one rung takes.
_FIRST_LEAVES, _LAST_LEAVES, _FLIGHT = 0.45, 1.65, 0.55  # In seconds, as are the times below.
_SHUFFLE_BEGINS, SETTLED = 2.3, 3.0
_POINT = shapes.gold_star(Art().glow((0, 0), 40, theme.GOLD, 0.7), (0, 0), 19)


class Rung(NamedTuple):
    """One player's line in the standings, before and after a heat."""

    player: Player
    before: int  # The points from earlier heats.
    gained: int
    place_before: int
    place: int
    note: str  # How the heat went.


class Flight(NamedTuple):
    """One point on its way from the star to a face."""

    seat: int
    leaves: float


class Ladder:
    """The standings at any `age`, in seconds: points fly from `star`, and then the rungs are sorted."""

    def __init__(self, rungs: Sequence[Rung], star: Point) -> None:
        self.rungs, self._star = rungs, star
        seats = range(len(rungs))
        self._order_before = sorted(seats, key=lambda seat: rungs[seat].place_before)
        self.order = sorted(seats, key=lambda seat: rungs[seat].place)
        self._pitch = min(_ROOM.h / len(rungs), _TALLEST)
        self._radius = round(min(self._pitch * 0.41, 66))
        self._most = max(*(rung.before + rung.gained for rung in rungs), 1)
        self._flights = list(self._plan_flights())

    def landed(self, age: float, seat: int | None = None) -> int:
        """Return how many points have reached one seat's face, or all the faces."""
        return sum(seat in (None, each) and age >= leaves + _FLIGHT for each, leaves in self._flights)

    def draw(self, canvas: Canvas, age: float, *, calm: bool) -> None:
        """Draw the standings. If motion is reduced, nothing flies or slides."""
        if calm and age > _SHUFFLE_BEGINS:
            age = SETTLED
        for seat in reversed(self.order):  # A rung that climbs passes in front.
            self._draw_rung(canvas.shifted(0, self._top(seat, age)), seat, age)
        for number, (seat, leaves) in enumerate(() if calm else self._flights):
            if 0 < (share := (age - leaves) / _FLIGHT) < 1:
                face = self._face[0], self._face[1] + self._top(seat, age)
                x, y = between(self._star, face, ease_in_out(share))
                canvas.paint(_POINT, (x, y - math.sin(math.pi * share) * (30 + 22 * (number % 5))))

    def _plan_flights(self) -> Iterator[Flight]:
        """Yield a flight for each point. All are paid at one rate, so the winner's stream is longest."""
        gap = (_LAST_LEAVES - _FIRST_LEAVES) / max(*(rung.gained for rung in self.rungs), 1)
        for seat, rung in enumerate(self.rungs):
            for number in range(rung.gained):
                yield Flight(seat, _FIRST_LEAVES + gap * (number + seat / len(self.rungs)))

    @property
    def _card(self) -> FRect:
        """A rung's rectangle, before it is moved down to its place."""
        return FRect(_ROOM.x, 0, _ROOM.w, self._pitch - 10)

    @property
    def _face(self) -> Point:
        return self._card.x + 104 + self._radius, self._card.centery

    def _top(self, seat: int, age: float) -> float:
        moved = ease_in_out(part(age, _SHUFFLE_BEGINS, SETTLED))
        row = mix(self._order_before.index(seat), self.order.index(seat), moved)
        return _ROOM.centery + (row - len(self.rungs) / 2) * self._pitch

    def _draw_rung(self, canvas: Canvas, seat: int, age: float) -> None:
        rung, card, settled = self.rungs[seat], self._card, age >= SETTLED
        leads, colour = settled and rung.place == 1, parts.style_of(rung.player, seat).on_night
        points, left = rung.before + self.landed(age, seat), self._face[0] + self._radius + 26
        canvas.panel(card, 20, theme.PANEL, theme.GOLD if leads else theme.PANEL_EDGE, 4 if leads else 2)
        track = FRect(left, card.centery + 14, card.right - 230 - left, min(card.h * 0.2, 26))
        canvas.panel(track, track.h / 2, theme.NIGHT)
        if points:
            canvas.panel(track.move_to(w=max(track.w * points / self._most, track.h)), track.h / 2, colour)
        y = card.centery - 20
        note = canvas.text(
            rung.note, (track.right, y + 2), theme.BODY, theme.MIST, "midright", width=track.w * 0.4
        )
        canvas.text(rung.player.name, (left, y), theme.NAME, colour, width=note.x - left - 16)
        if rung.gained:
            at = card.right - 172, card.centery
            canvas.text(f"+{rung.gained}", at, theme.exactly(theme.EXCLAMATION), theme.GOLD, "center")
        at = card.right - 24, card.centery
        canvas.text(str(points), at, theme.exactly(theme.HEADLINE), theme.PAPER, "midright")
        if settled or any(each.before for each in self.rungs):
            place = rung.place if settled else rung.place_before
            medal = partial(draw_medal, place=place, at=(card.x + 50, card.centery), radius=33)
            canvas.layer(("cup medal", place), medal, card.move_to(w=100))
        mood = self._mood(rung) if settled else "keen"
        draw_portrait(canvas, rung.player, seat, self._face, self._radius, mood, slot=("ladder", seat))

    def _mood(self, rung: Rung) -> Mood:
        if rung.place == 1:
            return "smug"
        if rung.place < rung.place_before or rung.gained == max(each.gained for each in self.rungs):
            return "glad"
        return "shocked" if rung.place_before == 1 and rung.before else "calm"

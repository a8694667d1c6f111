"""The camera, which shows either the whole sheet or a close fight."""

import math
from functools import lru_cache
from typing import NamedTuple

import numpy as np
import pygame
from pygame import FRect, Surface

from game.core.plane import Point, between, clamp, mix
from game.games.stroke_star.rules import Race
from game.games.stroke_star.view.board import faded
from game.sky.sliding.ground import Ground
from game.sky.sliding.rays import cast
from game.sky_view.sheet import Sheet
from game.ui.jobs import Job
from game.ui.motion import ease_in_out
from game.ui.render.canvas import Canvas

_CLOSE, _STILL_CLOSE = 12.0, 24.0  # Millimetres between rival dots.
_LEAST_ZOOM, _MOST_ZOOM = 1.4, 2.3
_MARGIN = 4.0
_GLIDE_SECONDS = 0.5
_AROUND = np.radians(np.arange(0, 360, 10.0))


class Framing(NamedTuple):
    centre: Point
    zoom: float


class Camera:
    """The view of the sheet. It glides in on a close fight once a job has painted the close picture."""

    def __init__(self, whole: Sheet) -> None:
        self.whole = self.sheet = whole
        self.destination = whole  # The sheet as it will lie when the glide ends.
        self.paper = whole.rect
        self.picture: Surface | None = None  # The painted close view, once the camera has arrived.
        self._wide = Framing(whole.under(self.paper.center), 1)
        self._from = self._to = self._wanted = self._wide
        self.progress = 1.0  # The share of the glide that has been made.
        self._scale = 0.0
        self._job = Job(_paint)
        self._next_picture: Surface | None = None

    @property
    def close(self) -> bool:
        return self._wanted != self._wide

    @property
    def gliding(self) -> bool:
        return self.progress < 1

    def sees(self, point: Point) -> bool:
        return self.paper.collidepoint(self.sheet.at(point))

    def follow(self, race: Race, reach: float) -> None:
        """Move in on a close fight, but never so far that the next stroke could leave the view."""
        dot = race.dots[race.step.seat]
        gap = min(
            (math.dist(dot, race.dots[rival]) for rival in race.rivals(race.step.seat)), default=math.inf
        )
        if race.outcome or gap > (_STILL_CLOSE if self.close else _CLOSE) or race.round == 1:
            self.pull_back()
            return
        box = within_reach(race.position.ground, dot, reach)
        zoom = min(self.paper.w / box.w / self.whole.mm, self.paper.h / box.h / self.whole.mm, _MOST_ZOOM)
        view = self._sheet_for(self._wanted)
        if self.close and all(
            self.paper.inflate(40, 40).collidepoint(view.at(at)) for at in (box.topleft, box.bottomright)
        ):
            return
        # The view is a little wider than needed, so that the next player's turn may fit too.
        self._want(
            self._framing(box.center, max(zoom * 0.9, _LEAST_ZOOM)) if zoom >= _LEAST_ZOOM else self._wide
        )

    def pull_back(self) -> None:
        self._want(self._wide)

    def update(self, seconds: float, scale: float, *, calm: bool) -> bool:
        """Advance the glide, and return whether the view changed."""
        if scale != self._scale:
            self._scale, self.picture, self._next_picture = scale, None, None
            self._ask()
        if (done := self._job.collect()) and done[0][2:] == (self._wanted, scale):
            self._set_off(done[1])
        if not self.gliding:
            return False
        self.progress = 1 if calm else min(self.progress + seconds / _GLIDE_SECONDS, 1)
        self.sheet = self._sheet_for(self._now) if self.gliding else self.destination
        self.picture = None if self.gliding else self._next_picture
        return True

    def enlarge(self, canvas: Canvas, whole: Surface) -> None:
        """Fill the paper with what the gliding camera sees of `whole`, the screen without any zoom."""
        corners = (self.whole.at(self.sheet.under(at)) for at in (self.paper.topleft, self.paper.bottomright))
        (left, top), (right, bottom) = corners
        seen = canvas.to_pixels(FRect(left, top, right - left, bottom - top)).clip(whole.get_rect())
        place = canvas.to_pixels(self.paper).clip(canvas.bounds)

        def scale(surface: Surface) -> None:
            pygame.transform.scale(whole.subsurface(seen), place.size, surface.subsurface(place))

        canvas.direct((whole, *seen), place, scale)

    @property
    def _now(self) -> Framing:
        share = ease_in_out(self.progress)
        width = mix(1 / self._from.zoom, 1 / self._to.zoom, share)
        return (
            Framing(between(self._from.centre, self._to.centre, share), 1 / width)
            if self.gliding
            else self._to
        )

    def _want(self, framing: Framing) -> None:
        if framing != self._wanted:
            self._wanted = framing
            self._ask() if self.close else self._set_off(None)

    def _ask(self) -> None:
        if self.close:
            self._job.ask((self._sheet_for(self._wanted), self.paper, self._wanted, self._scale))

    def _set_off(self, picture: Surface | None) -> None:
        self._from, self._to, self.progress = self._now, self._wanted, 0.0
        self.destination, self._next_picture = self._sheet_for(self._to), picture

    def _framing(self, centre: Point, zoom: float) -> Framing:
        """Return the framing nearest this centre that keeps the view on the paper."""
        (x, y), spare = self._wide.centre, (1 - 1 / zoom) / 2 / self.whole.mm
        across, down = self.paper.w * spare, self.paper.h * spare
        return Framing((clamp(centre[0], x - across, x + across), clamp(centre[1], y - down, y + down)), zoom)

    def _sheet_for(self, framing: Framing) -> Sheet:
        if framing == self._wide:
            return self.whole
        (x, y), mm, corner = framing.centre, self.whole.mm * framing.zoom, self.whole.corner
        origin = self.paper.centerx - (x - corner[0]) * mm, self.paper.centery - (y - corner[1]) * mm
        return Sheet(self.whole.sky, FRect(origin, self.paper.scale_by(framing.zoom).size), mm, corner)


@lru_cache(maxsize=8)
def within_reach(ground: Ground, dot: Point, reach: float) -> FRect:
    """Return the part of the sky, in millimetres, that holds every stroke from a dot with room to spare."""
    places = cast(ground, dot, _AROUND, reach, stride=4).places
    left, top = places.real.min() - _MARGIN, places.imag.min() - _MARGIN
    return FRect(left, top, places.real.max() + _MARGIN - left, places.imag.max() + _MARGIN - top)


def _paint(wanted: tuple[Sheet, FRect, Framing, float]) -> Surface:
    sheet, paper, _, scale = wanted
    return faded.picture_of(sheet, paper, scale)

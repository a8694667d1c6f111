"""The pencil and the ruler in the hands of someone with keys or a gamepad."""

import math

import pygame

from game.core.plane import Point, ahead, bearing, clamp, rounded
from game.core.records.record import Player
from game.flicking.pencils import STEADY_UP_TO, Aim
from game.games.stroke_star.rules import KEEP_OUT, OBSTACLE_LENGTH, Race
from game.games.stroke_star.standing import threat
from game.games.stroke_star.view.board.tools import Ruling
from game.storage.people import id_of
from game.ui.app import App
from game.ui.input.events import ARROWS, Key

TURN = math.radians(2)
SQUEEZE = 0.05
SLIDE = 2.0
RULER_TURN = math.radians(15)
_RULER_SPEED = 110.0


class KeyAndPadAim:
    """The aim, or the ruler's place, as set with keys or a gamepad."""

    def __init__(self, app: App) -> None:
        self.app = app
        self.middle: Point = (0, 0)  # The middle of the obstacle.
        self.slant = 0.0
        self._keyed = Aim(0, STEADY_UP_TO)
        self._pulled: Aim | None = None
        self._ruled: tuple[tuple[Point, float], Ruling] | None = None

    @property
    def aim(self) -> Aim:
        return self._pulled or self._keyed

    def begin_turn(self, race: Race) -> None:
        """Aim the pencil at the star, and lay the ruler across a rival's way."""
        own, other = race.dots[race.step.seat], threat(race)
        self._keyed, self._pulled, self._ruled = (
            Aim(bearing(own, race.sky.star.at), STEADY_UP_TO),
            None,
            None,
        )
        way = bearing(other, race.sky.star.at)
        for aside in (0, 0.5, -0.5, 1, -1, 2, -2) if race.step.action == "obstacle" else ():
            self.middle, self.slant = ahead(other, way + aside, KEEP_OUT * 1.6), way + aside + math.pi / 2
            if self.app.input_state.by_mouse or not (self.ruling(race).refusal or self.ruling(race).seals):
                break

    def ruling(self, race: Race) -> Ruling:
        if not self._ruled or self._ruled[0] != (self.middle, self.slant):
            start, end = (
                rounded(ahead(self.middle, self.slant, way * OBSTACLE_LENGTH / 2)) for way in (-1, 1)
            )
            self._ruled = (self.middle, self.slant), Ruling(start, start).dragged(race, end)
        return self._ruled[1]

    def press(self, key: Key, race: Race) -> None:
        across, down = (0, 0) if key.stick else ARROWS.get(key.key, (0, 0))
        haste = 1 + min(key.repeats // 3, 4)
        if race.step.action == "stroke":
            angle, pressure = self._keyed.angle + across * TURN * haste, self._keyed.pressure - down * SQUEEZE
            self._keyed = Aim(angle, clamp(pressure, SQUEEZE))
        else:
            self._slide(race, across * SLIDE * haste, down * SLIDE * haste)
            self.slant += RULER_TURN * ((key.key == pygame.K_PAGEDOWN) - (key.key == pygame.K_PAGEUP))

    def follow_stick(self, person: Player, race: Race, seconds: float) -> bool:
        """Move the aim or the ruler with the stick, and return whether anything moved."""
        x, y = self.app.input_state.tilt(id_of(person) if self.app.settings.own_pads else None)
        size, before = math.hypot(x, y), self._pulled
        self._pulled = (
            Aim(math.atan2(-y, -x), min(size, 1)) if size and race.step.action == "stroke" else None
        )
        if size and race.step.action == "obstacle":
            self._slide(race, x * size * _RULER_SPEED * seconds, y * size * _RULER_SPEED * seconds)
        return bool(size or before)

    def _slide(self, race: Race, across: float, down: float) -> None:
        left, top, right, bottom = race.sky.sheet
        self.middle = clamp(self.middle[0] + across, left, right), clamp(self.middle[1] + down, top, bottom)

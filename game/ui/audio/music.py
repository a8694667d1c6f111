"""The piece that is playing. It fades into the next, and ducks under big moments."""

from typing import Literal

import pygame

from game.core.plane import clamp
from game.storage.bundled import ASSETS

Piece = Literal["menu", "table", "podium", "heat"]

_FADE_SECONDS = 0.9
_DUCK_SECONDS = 0.15
_DUCKED = 0.3


class Music:
    """The background music. Set `wanted`, and `update` fades over to that piece."""

    def __init__(self) -> None:
        self.volume = 1.0
        self.wanted: Piece | None = None
        self.playing: Piece | None = None
        self._level = self._ducking = 0.0
        self._loudness: float | None = None  # The volume that the mixer was last given.

    def duck(self, seconds: float) -> None:
        self._ducking = max(self._ducking, seconds)

    def update(self, seconds: float, *, hushed: bool = False) -> None:
        wanted = self.wanted if self.volume and not hushed else None
        if not (pygame.mixer.get_init() and (wanted or self.playing)):
            return
        self._ducking = max(self._ducking - seconds, 0)
        goal = 0 if wanted != self.playing else _DUCKED if self._ducking else 1
        step = seconds / (_DUCK_SECONDS if self._ducking else _FADE_SECONDS)
        self._level = clamp(goal, self._level - step, self._level + step)
        # Setting the volume lets go of the interpreter, which a busy job is slow to give back.
        if (loudness := self._level * self.volume**2) != self._loudness:
            self._loudness = loudness
            pygame.mixer.music.set_volume(loudness)
        if wanted != self.playing and not self._level:
            self._change_to(wanted)

    def _change_to(self, piece: Piece | None) -> None:
        self.playing = piece
        pygame.mixer.music.stop()  # Even silent music costs as much as all the rest of an idle screen.
        if piece:
            pygame.mixer.music.load(ASSETS / "music" / f"{piece}.ogg")
            pygame.mixer.music.play(-1)

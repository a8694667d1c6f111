"""Playing the sounds in assets/sounds, and the music. With no audio device, everything here is silent."""

from contextlib import suppress
from random import Random

import pygame

from game.core.plane import Point, clamp
from game.storage.bundled import ASSETS
from game.ui.audio.music import Music
from game.ui.layout import STAGE

_BIG_MOMENTS = ("star", "fanfare", "night", "sink", "cut", "snap", "tear", "near")
_SAMPLE_RATE = 32_000  # The rate of every file. At any other, a frame would wait for a sound to be resampled.
_WIDTH = 0.6  # How much the far speaker drops, for a sound at the edge of the screen.


class Sound:
    def __init__(self) -> None:
        self.volume = 1.0
        self.music = Music()
        self._rng = Random()  # Not the game's luck: how often it is drawn on depends on the audio device.
        self._takes: dict[str, list[pygame.Sound]] = {}

    def open(self) -> None:
        with suppress(pygame.error):
            pygame.mixer.init(_SAMPLE_RATE, channels=2, buffer=512, allowedchanges=0)
            pygame.mixer.set_num_channels(24)

    def play(self, name: str, loudness: float = 1.0, at: Point = STAGE.center) -> None:
        """Play one of a sound's takes, which differ in pitch, panned to a place on the stage."""
        if not pygame.mixer.get_init():
            return
        if name not in self._takes:
            self._takes[name] = [pygame.Sound(path) for path in (ASSETS / "sounds").glob(f"{name}-?.wav")]
        if channel := pygame.mixer.find_channel():
            channel.play(take := self._rng.choice(self._takes[name]))
            channel.set_volume(
                *(side * loudness * self.volume**2 for side in panned(at))
            )  # The volume is squared because ears hear ratios.
            if name in _BIG_MOMENTS and self.volume:
                self.music.duck(take.get_length())


def panned(at: Point) -> tuple[float, float]:
    """Return the loudness of the left and the right speaker for a sound at this place."""
    across = clamp(2 * at[0] / STAGE.w - 1, -1, 1)
    return 1 - _WIDTH * max(across, 0), 1 + _WIDTH * min(across, 0)

"""Playing the sounds in assets/sounds. With no audio device, everything here is silent."""

from contextlib import suppress
from random import Random

import pygame

from game.storage.bundled import ASSETS


class Sound:
    def __init__(self) -> None:
        self.volume = 1.0
        self._whim = Random()  # Its own, since how often it is asked depends on the audio device.
        self._takes: dict[str, list[pygame.Sound]] = {}

    def open(self) -> None:
        with suppress(pygame.error):
            pygame.mixer.init(channels=1, buffer=512, allowedchanges=0)
            pygame.mixer.set_num_channels(24)

    def play(self, name: str, loudness: float = 1.0) -> None:
        """One of the sound's takes, which differ in pitch."""
        if not pygame.mixer.get_init():
            return
        if name not in self._takes:
            self._takes[name] = [pygame.Sound(path) for path in (ASSETS / "sounds").glob(f"{name}-?.wav")]
        if channel := pygame.mixer.find_channel():
            channel.play(self._whim.choice(self._takes[name]))
            channel.set_volume(loudness * self.volume**2)  # Ears hear ratios.

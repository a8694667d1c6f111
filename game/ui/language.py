"""Choosing the language."""

import pygame.system

from game.storage import languages
from game.ui import text


def speak(chosen: str) -> None:
    """With none chosen, the system's."""
    languages.speak([chosen, *(locale["language"] for locale in pygame.system.get_pref_locales())])
    text.forget()

"""Choosing the language."""

import os
import re

import pygame.system

from game.storage import languages
from game.ui.text import typesetting

_VARIABLES = ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG")  # In gettext's order, which SDL does not follow.


def speak(chosen: str) -> None:
    """Switch to the chosen language, or to the system's if none is chosen."""
    languages.speak([chosen, *_system_languages()])
    typesetting.forget()


def _system_languages() -> list[str]:
    """Return the codes of the languages that the system asks for, the most wanted first."""
    if locales := next(filter(None, map(os.environ.get, _VARIABLES)), None):
        return [re.split("[_.@-]", locale)[0] for locale in locales.split(":")]
    return [locale["language"] for locale in pygame.system.get_pref_locales()]

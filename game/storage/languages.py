"""The languages in assets/locale."""

import gettext
from collections.abc import Sequence

from game.core import words
from game.storage.bundled import ASSETS

FOLDER = ASSETS / "locale"
# Each language's name is in that language.
LANGUAGES = {"en": "English", "de": "Deutsch", "fr": "Français", "es": "Español"}


def speak(wishes: Sequence[str]) -> None:
    """Switch to the first of these languages that the game has, or else to English."""
    code = next((wish for wish in wishes if wish in LANGUAGES), "en")
    if code == "en":
        words.use(gettext.NullTranslations())
        return
    with (FOLDER / f"{code}.mo").open("rb") as catalogue:
        words.use(gettext.GNUTranslations(catalogue))

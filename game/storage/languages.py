"""The languages in assets/locale."""

import gettext
from collections.abc import Sequence

from game.core import words
from game.storage.bundled import ASSETS

FOLDER = ASSETS / "locale"
LANGUAGES = {"en": "English", "de": "Deutsch", "fr": "Français", "es": "Español"}  # Each in its own words.


def speak(wishes: Sequence[str]) -> None:
    """The first of these languages that we have, or else English."""
    code = next((wish for wish in wishes if wish in LANGUAGES), "en")
    if code == "en":
        words.use(gettext.NullTranslations())
        return
    with (FOLDER / f"{code}.mo").open("rb") as catalogue:
        words.use(gettext.GNUTranslations(catalogue))

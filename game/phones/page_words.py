"""The few sentences that are the page's own. Its scripts ask for them by these keys."""

from functools import lru_cache

from game.core.words import _, pgettext
from game.phones.messages import PHOTO_BYTES, Words


def words() -> Words:
    """Return them in the household's language. Anybody may read them, so they tell nothing of the game."""
    return _words_in(pgettext("the language's two-letter code", "en"))


@lru_cache(maxsize=1)  # The room asks in every frame.
def _words_in(language: str) -> Words:
    return Words(
        language,
        {
            "connecting": _("Looking for the game…"),
            "unreachable": _("The game does not answer. Check the Wi-Fi, or scan the code again."),
            "retry": _("Try again"),
            "your_turn": _("Your turn"),
            "cancel": _("Cancel"),
            "photo_sending": _("Sending the photo…"),
            "photo_sent": _("The photo has been sent"),
            "photo_lost": _("The photo did not arrive. Try again, or pick a smaller one."),
            "photo_too_large": _("A photo may be {limit} MB at most", limit=PHOTO_BYTES // 2**20),
        },
    )

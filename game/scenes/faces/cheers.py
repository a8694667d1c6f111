"""The cheers that a waiting phone offers."""

from collections.abc import Callable
from functools import partial

from game.core.words import N_, Phrase
from game.scenes.faces.moods import Mood
from game.ui.phone.panels import Choice, Choices

_CHEERS: dict[Mood, Phrase] = {"glad": N_("Hooray!"), "shocked": N_("Oh no!"), "smug": N_("Ha!")}


def cheers(show: Callable[[Mood, str], object]) -> Choices:
    """Return a row of cheers. `show` gets the mood and the words of the one that is tapped."""
    choices = (
        Choice(f"cheer:{mood}", str(words), partial(show, mood, str(words)))
        for mood, words in _CHEERS.items()
    )
    return Choices(tuple(choices), layout="row")

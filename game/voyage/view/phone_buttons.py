"""The phones' buttons on the screens from which a party sets out."""

from collections.abc import Iterable, Sequence

from msgspec.structs import replace

from game.core.records.record import Player
from game.core.words import _
from game.storage.people import id_of
from game.ui.app import App
from game.ui.phone.panels import Choice, Choices


def setting_out(app: App, choices: Iterable[Choice], party: Sequence[Player]) -> Choices:
    """Return the buttons, leading to Who plays instead of Play if nobody in the party has a phone."""
    if any(app.input_state.seats.phone_of(id_of(member)) for member in party):
        return Choices(tuple(choices))
    why_not = _("First take a seat, under Who plays")
    changed = (
        replace(
            choice,
            main=choice.id == "who-plays",
            disabled=why_not if choice.id == "play" else choice.disabled,
        )
        for choice in choices
    )
    return Choices(tuple(sorted(changed, key=lambda choice: not choice.main)))

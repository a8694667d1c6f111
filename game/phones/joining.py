"""The panel on which the holder of a new phone says who they are."""

from collections.abc import Callable
from functools import partial

from game.core.records.record import Player
from game.core.words import _
from game.storage import people
from game.ui.app import App
from game.ui.phone.panels import Choice, Choices, Panel


def panel(app: App, sit: Callable[[Player], object]) -> Panel:
    players = (person.player(id) for id, person in people.roster(app.home).items())
    choices = (Choice(f"join:{each.person}", each.name, partial(sit, each)) for each in players)
    return Panel(_("Who are you?"), (Choices(tuple(choices)),))

"""Keeps track of the people who have joined on a phone and still wait for a seat in a cup."""

from collections.abc import Sequence

from game.core.records.record import Player
from game.games.shooting_stars.view.lobby.lineup import MOST
from game.scenes.seats.lineup import newcomer
from game.storage.people import id_of
from game.ui.app import App


def waiting_on_phones(app: App, seated: Sequence[Player]) -> list[Player]:
    """Return the phones' holders who have no seat, except those who are away or who gave their seat up."""
    ties, sitting = app.input_state.seats, {id_of(player) for player in seated if not player.bot}
    holders = app.phones.holders if app.phones else {}
    willing = (player for phone, player in holders.items() if phone in ties.joined and phone not in ties.away)
    return [player for player in willing if player.person not in sitting]


def with_newcomers(players: Sequence[Player], newcomers: Sequence[Player]) -> tuple[Player, ...]:
    """Return a field in which each newcomer has a computer's seat or else a new one, while there are any."""
    field = list(players)
    for player in newcomers:
        seat = next((seat for seat, each in enumerate(field) if each.bot), len(field))
        if seat < MOST:
            field[seat : seat + 1] = [newcomer(player, [*field[:seat], *field[seat + 1 :]])]
    return tuple(field)

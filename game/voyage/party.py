"""Who travels."""

from game.core.cast import default_name
from game.core.record import Player
from game.scenes.lineup import Lineup, seated
from game.storage import people
from game.storage.home import Home

SETUP = "voyage"
MOST = 4


class Party(Lineup, frozen=True):
    players: tuple[Player, ...] = (Player(default_name(0, None)),)


def party_at(home: Home) -> tuple[Player, ...]:
    stored = home.load(f"setups/{SETUP}.json", Party) or Party()
    members = []
    for player in [player for player in stored.players if not player.bot][:MOST] or Party().players:
        person = people.roster(home).get(player.person) if player.person else None
        members.append(person.player(player.person) if person else player)
    return seated(members)

"""What is said of the ships, on the television and on phones."""

from typing import NamedTuple

from game.core.words import N_, NP_, Phrase, _
from game.games.battleship.ships import Options

NO_ROOM = N_("There is no room for the rest. Move a ship, or choose Clear.")


class Kind(NamedTuple):
    """The phrases for one kind of ship."""

    name: Phrase
    in_dock: Phrase  # The heading over the ships of this kind that wait to be placed.
    sunk: Phrase
    sinks: Phrase


KINDS = {  # Keyed by the ship's size.
    4: Kind(
        NP_("ship", "Battleship"),
        NP_("ship", "Battleship"),
        N_("Battleship sunk!"),
        N_("{name} sinks a battleship!"),
    ),
    3: Kind(N_("Destroyer"), N_("Destroyers"), N_("Destroyer sunk!"), N_("{name} sinks a destroyer!")),
    2: Kind(N_("Cruiser"), N_("Cruisers"), N_("Cruiser sunk!"), N_("{name} sinks a cruiser!")),
    1: Kind(N_("Submarine"), N_("Submarines"), N_("Submarine sunk!"), N_("{name} sinks a submarine!")),
}


def touching_rule(options: Options) -> str:
    if options.sides_touch:
        return _("Ships may touch.")
    if options.corners_touch:
        return _("Ships may touch at corners only.")
    return _("Ships may not touch, even at a corner.")

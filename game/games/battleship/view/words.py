"""What is said of each kind of ship."""

from typing import NamedTuple

from game.core.words import N_, NP_, Phrase


class Kind(NamedTuple):
    name: Phrase
    in_dock: Phrase  # Over all of the kind that a fleet has.
    sunk: Phrase
    sinks: Phrase


KINDS = {  # By size.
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

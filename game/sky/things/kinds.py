"""The kinds of thing that can lie on the paper, each with its name, its line of help and its limit."""

from typing import Literal, NamedTuple

from game.core.words import N_, Phrase

Key = Literal["bands", "wax", "winds", "planets", "blots", "wormholes", "stardust"]

# In millimetres.
HOLE_RADIUS = 4.0
DUST_RADIUS = 4.0  # A stroke that passes this near gathers it.
DEEPEST_INK = 15.0  # So that a gentle flick gets out of any blot.
ORBIT = 3.5  # How far a planet pulls, in its own radii.


class Kind(NamedTuple):
    name: Phrase
    help: Phrase
    most: int  # On one sky.
    on_real_paper: bool  # Whether it can be played on a print, with real pencils.


KINDS: dict[Key, Kind] = {
    "bands": Kind(N_("Rubber band"), N_("A stroke bounces off a rubber band."), 200, False),
    "wax": Kind(N_("Wax"), N_("A stroke slides three times as far on wax."), 100, False),
    "winds": Kind(N_("Wind"), N_("A stroke bends with the wind, and goes far along it."), 100, False),
    "planets": Kind(N_("Planet"), N_("A stroke that passes near a planet swings round it."), 100, False),
    "blots": Kind(N_("Ink blot"), N_("A stroke may cross ink, but is lost if it ends there."), 200, True),
    "wormholes": Kind(N_("Wormhole"), N_("A stroke that enters a wormhole leaves by its twin."), 50, True),
    "stardust": Kind(
        N_("Stardust"), N_("Pass stardust to gather it. In a race it earns an obstacle."), 200, True
    ),
}

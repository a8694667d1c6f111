"""What a stroke is worth to a player: the way gained, the way that rivals lose, and stardust."""

import numpy as np

from game.flicking.aim.fan import Fan
from game.flicking.aim.way_map import WayMap
from game.flicking.position import Position
from game.sky.geometry.terrain import Floats

# The worth of a speck of stardust, in millimetres of the way to the star.
DUST_WORTH, DUST_WORTH_ALONE = 12.0, 0.0
# The finish begins this many rounds from the star. A small lead gained earlier is mostly cut away.
FINISH = 3.2
_STRIDE = 45.0  # What an ordinary stroke gains.
_CLOSE = 30.0  # A rival this far behind another is about a third of the threat.


def worth_of(fan: Fan, position: Position, way_map: WayMap, spite: float = 1.0) -> Floats:
    """Return each stroke's worth. `spite` is the weight of a millimetre that the leading rival loses."""
    worth, rivals = fan.progress, list(position.rivals)
    if position.stardust and (dust := DUST_WORTH if rivals else DUST_WORTH_ALONE):
        worth = worth + dust * fan.gathers(position.stardust)
    if position.cuttable:
        ways = way_map.estimate(np.array(position.dots)[rivals])
        setbacks = np.stack([fan.setbacks(position.paths[rival]) for rival in rivals], axis=-1)
        setbacks = setbacks * np.isin(rivals, position.cuttable)
        worth = worth + spite * (front(ways + setbacks) - front(ways))
    return worth


def front(ways: Floats) -> Floats:
    """Return one distance for a pack (..., players): its leader's, reduced if others are close behind."""
    least = ways.min(axis=-1)
    ahead: Floats = least - _CLOSE * np.log(np.exp((least[..., None] - ways) / _CLOSE).sum(axis=-1))
    return ahead


def threat(position: Position, way_map: WayMap) -> int:
    """Return the rival who is nearest to the star."""
    rivals = list(position.rivals)
    return rivals[int(way_map.estimate(np.array(position.dots)[rivals]).argmin())]


def rounds_left(position: Position, way_map: WayMap) -> float:
    """Return the rounds that the leader needs to reach the star if nobody hinders them."""
    return float(way_map.estimate(np.array(position.dots)[list(position.racing)]).min()) / _STRIDE

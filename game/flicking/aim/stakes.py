"""What a stroke is worth to a player: the way gained, the way that rivals lose, and stardust."""

import numpy as np

from game.flicking.aim.fan import Fan
from game.flicking.aim.way_map import WayMap
from game.flicking.position import Position
from game.sky.geometry.terrain import Floats

# In millimetres of the way.
DUST_WORTH, DUST_WORTH_ALONE = 12.0, 0.0
FINISH = 3.2  # Rounds from the star. A small lead that is gained earlier is mostly cut away again.
_STRIDE = 45.0  # What an ordinary stroke gains.
_CLOSE = 30.0  # A rival this far behind another is about a third of the threat.


def worth_of(fan: Fan, position: Position, way_map: WayMap, spite: float = 1.0) -> Floats:
    """`spite` is what a millimetre that the leading rival loses counts for."""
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
    """The way of a pack (..., players) as one player's: its leader's, less for others close behind."""
    least = ways.min(axis=-1)
    ahead: Floats = least - _CLOSE * np.log(np.exp((least[..., None] - ways) / _CLOSE).sum(axis=-1))
    return ahead


def threat(position: Position, way_map: WayMap) -> int:
    """The rival who is nearest to the star."""
    rivals = list(position.rivals)
    return rivals[int(way_map.estimate(np.array(position.dots)[rivals]).argmin())]


def rounds_left(position: Position, way_map: WayMap) -> float:
    """If nobody hinders the leader."""
    return float(way_map.estimate(np.array(position.dots)[list(position.racing)]).min()) / _STRIDE

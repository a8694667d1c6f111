"""One player in many imagined games at once. Each array has a row for every game."""

from dataclasses import dataclass, replace

import numpy as np
import shapely

from game.games.stroke_star.bot import rays
from game.games.stroke_star.bot.fan import PRESSURES, SURE_CUT, way_from
from game.games.stroke_star.bot.way_map import UNREACHED, Ints, WayMap
from game.games.stroke_star.paths import Path
from game.games.stroke_star.pencils import HeldPencil
from game.sky.terrain import Floats, segments_of

_STRAIGHTENED = 0.4  # How far an imagined path may lie from the real one.
# Strokes still needed, by the way to the star in full reaches. The last must also hit a small target.
_STROKES_BY_WAY = (0, 0.45, 0.9, 100), (1, 1.05, 1.7, 135)


@dataclass
class Runner:
    way_map: WayMap
    reaches: Floats  # This and the next two are for each of PRESSURES, and the same in every game.
    spreads: Floats
    skips: Floats
    dots: Floats
    ways: Floats  # From the dot to the star.
    path: Floats  # (games, segments, 2 ends, xy). An erased segment has no length.
    path_ways: Floats  # From the start of each segment to the star.

    @classmethod
    def of(cls, path: Path, hand: HeldPencil, way_map: WayMap) -> "Runner":
        """In a single game."""
        lines = [shapely.LineString(stroke).simplify(_STRAIGHTENED) for stroke in path.strokes]
        segments, way = (
            segments_of([shapely.get_coordinates(line).tolist() for line in lines]),
            way_from(way_map, path.dot),
        )
        ways = _ways(way_map, segments[:, 0], np.array(way))
        reaches, spreads, skips = (
            np.array(list(map(figure, PRESSURES))) for figure in (hand.reach, hand.spread, hand.skip_chance)
        )
        return cls(
            way_map,
            reaches,
            spreads,
            skips,
            np.array([path.dot]),
            np.array([way]),
            segments[None],
            ways[None],
        )

    def copies(self, games: int) -> "Runner":
        dots, ways, path, path_ways = (
            each.repeat(games, axis=0) for each in (self.dots, self.ways, self.path, self.path_ways)
        )
        return replace(self, dots=dots, ways=ways, path=path, path_ways=path_ways)

    def strokes_left(self) -> Floats:
        return np.asarray(np.interp(self.ways / self.reaches[-1], *_STROKES_BY_WAY))

    def advance(self, ends: Floats) -> None:
        self.path = np.concatenate([self.path, np.stack([self.dots, ends], axis=1)[:, None]], axis=1)
        self.path_ways = np.column_stack([self.path_ways, self.ways])
        self.dots, self.ways = ends, _ways(self.way_map, ends, self.ways)

    def exposure(self, origins: Floats, directions: Floats, lengths: Floats) -> tuple[Floats, Floats]:
        """For (games, rays) strokes: how far along each would cut this path, and roughly at what loss."""
        met, first = self._cuts(origins, directions, lengths)
        games = np.arange(len(met))[:, None]
        into = origins[:, None] + directions * met[..., None] - self.path[games, first, 0]
        return met, self.path_ways[games, first] - np.hypot(into[..., 0], into[..., 1]) - self.ways[:, None]

    def suffer(self, origins: Floats, directions: Floats, lengths: Floats) -> None:
        """Be cut by one stroke in each game, if it meets the path."""
        met, first = self._cuts(origins, directions[:, None], lengths[:, None])
        cut = met[:, 0] < lengths
        self.dots[cut] = (origins + directions * met)[cut]
        self.ways[cut] = _ways(self.way_map, self.dots[cut], self.path_ways[cut, first[cut, 0]])
        self.path[cut, first[cut, 0], 1] = self.dots[cut]
        self.path[cut[:, None] & (np.arange(self.path.shape[1]) > first)] = 0

    def _cuts(self, origins: Floats, directions: Floats, lengths: Floats) -> tuple[Floats, Ints]:
        """How far along each stroke it meets the earliest segment that it crosses, and which that is."""
        near = rays.nearness(origins, directions, self.path)
        near *= (near < 1 / SURE_CUT) & (near * lengths[:, None].astype(np.float32) > 1)
        first = (near > 0).argmax(axis=1)
        nearness = near[np.arange(len(near))[:, None], first, np.arange(near.shape[2])]
        return 1 / np.maximum(nearness, 1 / UNREACHED, dtype=float), first


def _ways(way_map: WayMap, points: Floats, off_the_map: Floats) -> Floats:
    ways = way_map.distance(points)
    return np.where(ways < UNREACHED, ways, off_the_map)

"""The paper as one player finds it when about to flick."""

from dataclasses import dataclass

from game.core.plane import Line, Point
from game.flicking.paths import Path
from game.sky.geometry.terrain import Terrain, terrain_of
from game.sky.model import Sky
from game.sky.sliding.ground import Ground, ground_of


@dataclass(frozen=True)
class Position:
    """Everything that one stroke depends on. Whose turn it is, if anybody's, is the game's affair."""

    sky: Sky
    paths: tuple[Path, ...]  # One for each seat.
    seat: int  # The seat that flicks.
    racing: tuple[int, ...]  # Every seat that is still in the race.
    rivals: tuple[int, ...]  # The racing seats that are not on this seat's side.
    cuttable: tuple[int, ...]  # The rivals whose paths this stroke can cut.
    stardust: tuple[Point, ...]  # The stardust that is still there to gather.
    obstacle_lines: tuple[Line, ...] = ()
    exposed: bool = False  # Whether rivals can cut this seat's path.

    @property
    def dot(self) -> Point:
        return self.paths[self.seat].dot

    @property
    def dots(self) -> tuple[Point, ...]:
        return tuple(path.dot for path in self.paths)

    @property
    def terrain(self) -> Terrain:
        return terrain_of(self.sky)

    @property
    def ground(self) -> Ground:
        return ground_of(self.sky, self.obstacle_lines)

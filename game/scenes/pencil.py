"""The pencil itself: standing, leaning into a flick, cracked, or turned round to rub out."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import lru_cache

from game.core.plane import Point, ahead
from game.ui import theme
from game.ui.render.art import Art
from game.ui.render.canvas import Canvas
from game.ui.theme import blend

AT_REST = math.radians(122)  # It points down and to the left, as a right hand holds it.
_HALF_WIDTH = 12.0
WOOD, _FERRULE, RUBBER = "#EBCB94", "#C9CEDA", "#F2A3A8"


@dataclass(frozen=True)
class Pose:
    tip: Point
    angle: float = AT_REST
    length: float = 170.0  # The length seen from above, which grows as the pencil leans.
    lift: float = 0.0
    bend: float = 0.0
    cracked: bool = False
    rubbing: bool = False
    piece: tuple[float, float] = (0, 1)  # The part that is drawn, as shares of the length.

    def on(self, along: float, across: float) -> Point:
        """Return a point of the pencil: `along` from the tip, and `across` from -1 to 1."""
        along = min(max(along, self.piece[0] * self.length), self.piece[1] * self.length)
        bow = self.bend * math.sin(math.pi * along / self.length)
        spine = ahead(self.tip, self.angle, along - self.length if self.rubbing else -along)
        x, y = ahead(spine, self.angle + math.pi / 2, across * _HALF_WIDTH + bow)
        return x, y - self.lift


def leaning(tip: Point, angle: float, gauge: float) -> Pose:
    return Pose(tip, angle, 150 + 90 * gauge)


def sliding(tip: Point, angle: float, gauge: float, swung: float = 1) -> Pose:
    """Return the pose during a flick. The pencil swings up and aside, or it would hide its own stroke."""
    pose = leaning(tip, angle, gauge * (1 - swung))
    return replace(pose, angle=angle + math.copysign(0.85, math.cos(angle)) * swung)


def draw_pencil(canvas: Canvas, pose: Pose, colour: str, opacity: float = 1) -> None:
    """Draw a pencil. While it only moves, without turning or leaning, the same sprite serves."""
    canvas.paint(_pencil(replace(pose, tip=(0, 0)), colour), pose.tip, opacity)


@lru_cache(maxsize=32)
def _pencil(pose: Pose, colour: str) -> Art:
    end, art = pose.length, Art()
    steps = 6 if pose.bend else 1
    barrel = [36 + (end - 70) * step / steps for step in range(steps + 1)]

    def band(alongs: Sequence[float], left: float, right: float, fill: str) -> None:
        art.shape([*(pose.on(a, left) for a in alongs), *(pose.on(a, right) for a in reversed(alongs))], fill)

    def shadow(along: float, across: float) -> Point:
        (x, y), height = pose.on(along, across), (end - along if pose.rubbing else along) * 26 / end
        return x + height * 0.5 + pose.lift * 0.5, y + height + pose.lift * 1.4

    outline = [(0, 0), (36, -1), (end - 5, -1), (end, -0.5), (end, 0.5), (end - 5, 1), (36, 1)]
    art.shape([shadow(*corner) for corner in outline], theme.INK, theme.INK, 3, opacity=0.13)
    if pose.piece[0] == 0:
        art.shape([pose.on(0, 0), pose.on(37, -1), pose.on(37, 1)], WOOD)
        art.shape([pose.on(0, 0), pose.on(37, 0.34), pose.on(37, 1)], blend(WOOD, theme.INK, 0.16))
        art.shape([pose.on(0, 0), pose.on(13, -0.36), pose.on(13, 0.36)], blend(colour, theme.INK, 0.3))
    band(barrel, -1, 1, colour)
    band(barrel, -1, -0.34, blend(colour, theme.WHITE, 0.3))
    band(barrel, 0.34, 1, blend(colour, theme.NIGHT, 0.3))
    if pose.piece[1] == 1:
        art.shape([pose.on(*corner) for corner in ((end - 20, -1), *outline[2:6], (end - 20, 1))], RUBBER)
        band([end - 35, end - 17], -1.05, 1.05, _FERRULE)
        for ring in (end - 30, end - 23):
            band([ring, ring + 1.6], -1.05, 1.05, blend(_FERRULE, theme.INK, 0.35))
    if pose.cracked:
        zigzag = [
            pose.on(end / 2 + along, across) for along, across in ((-4, -1), (7, -0.4), (-6, 0.1), (5, 0.7))
        ]
        art.line(zigzag, WOOD, 5).line(zigzag, theme.INK, 2)
    return art

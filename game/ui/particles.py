"""Bursts of sparks and crumbs, as beats."""

import math
from collections.abc import Sequence
from functools import lru_cache
from random import Random

from game.core.plane import Point, ahead
from game.ui.motion import Beat, ease_out, part
from game.ui.render import shapes
from game.ui.render.art import Art
from game.ui.render.canvas import Canvas


def sparks(
    at: Point, colours: Sequence[str], count: int = 36, reach: float = 260, seconds: float = 1.4
) -> Beat:
    looks = [_spark(colour, size, tips) for colour in colours for size, tips in ((7, 4), (10, 5), (15, 5))]
    return _burst(at, looks, count, reach, reach * 0.45, seconds)


@lru_cache(maxsize=64)
def _spark(colour: str, size: float, tips: int) -> Art:
    return Art().shape(shapes.star_points((0, 0), size, tips, 0.42, size), colour)


def crumbs(at: Point, colours: Sequence[str], count: int = 12, reach: float = 44) -> Beat:
    looks = [Art().disc((0, 0), size, colour) for colour in colours for size in (1.6, 2.4, 3.2)]
    return _burst(at, looks, count, reach, 0, 0.55)


def _burst(at: Point, looks: Sequence[Art], count: int, reach: float, fall: float, seconds: float) -> Beat:
    rng = Random(f"{at[0]:.0f} {at[1]:.0f} {count}")  # Seeded, so that screenshots can be repeated.
    motes = [
        (
            rng.randrange(len(looks)),
            rng.uniform(0, math.tau),
            reach * rng.uniform(0.25, 1),
            rng.uniform(0.6, 1),
        )
        for _ in range(count)
    ]

    def draw(canvas: Canvas, share: float) -> None:
        sprites = [(canvas.sprite(look), look.pixels(canvas.scale)) for look in looks]
        flown, fallen = ease_out(share), fall * share**2
        for look, angle, distance, life in motes:
            if share < life:
                sprite, area = sprites[look]
                x, y = canvas.to_pixel(ahead((at[0], at[1] + fallen), angle, distance * flown))
                canvas.put(sprite, (x + area.x, y + area.y), 1 - part(share, life * 0.55, life))

    return Beat(seconds, draw, dizzy=True)

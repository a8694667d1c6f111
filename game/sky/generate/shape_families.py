"""The families of shape that "Surprise me" draws from."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from random import Random

import numpy as np
import shapely
from shapely import affinity
from shapely.geometry.base import BaseGeometry

from game.core.plane import Point
from game.sky.generate.stamps import STAMPS, stamped
from game.sky.geometry.terrain import Floats
from game.sky.outlines import softened

_ROUND = np.linspace(0, math.tau, 120, endpoint=False)


@dataclass(frozen=True)
class Family:
    """A family of generated skies: its names, its shape, and how many islands and walls it may have."""

    names: tuple[str, ...]
    idea: str
    water: Callable[[Random], BaseGeometry]  # Returns the open area, at about the size of the sheet.
    islands: range
    walls: range = range(1)


def _blob(centre: Point, radii: Floats, stretch: float = 1) -> shapely.Polygon:
    return shapely.Polygon(
        np.stack([np.cos(_ROUND) * stretch, np.sin(_ROUND)], axis=1) * radii[:, None] + centre
    )


def _wobble(luck: Random, amount: float, most_waves: int) -> Floats:
    waves = [luck.uniform(0.3, 1) * np.cos(n * _ROUND + luck.uniform(0, 7)) for n in range(2, most_waves + 1)]
    wobble: Floats = 1 + amount * np.sum(waves, axis=0)
    return wobble


def pebble(at: Point, radius: float, luck: Random) -> BaseGeometry:
    return _blob(at, radius * _wobble(luck, 0.1, 4))


def island(at: Point, radius: float, luck: Random) -> BaseGeometry:
    if luck.random() < 0.7:
        return pebble(at, radius, luck)
    corners = (at[0] - radius, at[1] - radius), (at[0] + radius, at[1] + radius)
    return affinity.rotate(shapely.Polygon(stamped(luck.choice(STAMPS[2:]), *corners)), luck.uniform(-25, 25))


def _lagoon(luck: Random) -> BaseGeometry:
    return _blob((0, 0), 90 * _wobble(luck, 0.075, 7), 1.5)


def _river(luck: Random) -> BaseGeometry:
    xs, bends, phase = np.linspace(0, 220, 40), luck.uniform(0.95, 1.3), luck.uniform(0, math.tau)
    bed = np.stack([xs, 58 * np.sin(xs / 220 * math.tau * bends + phase)], axis=1)
    pools = [
        shapely.Point(bed[index]).buffer(luck.uniform(30, 42)) for index in (0, luck.randint(14, 26), -1)
    ]
    return softened(shapely.union_all([shapely.LineString(bed).buffer(luck.uniform(19, 24)), *pools]), 9)


def _flower(luck: Random) -> BaseGeometry:
    petals = np.abs(np.cos(luck.randint(5, 8) / 2 * _ROUND)) ** luck.uniform(0.6, 1.2)
    bloom = affinity.rotate(_blob((0, 0), 58 + 36 * petals), luck.uniform(0, 90))
    return softened(bloom, 4).difference(_blob((0, 0), luck.uniform(20, 27) * _wobble(luck, 0.03, 3)))


def _lakes(luck: Random) -> BaseGeometry:
    count = luck.randint(3, 4)
    centres = [(190 * n / (count - 1), (-1) ** n * luck.uniform(26, 42)) for n in range(count)]
    lakes = [_blob(centre, luck.uniform(40, 50) * _wobble(luck, 0.06, 4)) for centre in centres]
    return softened(shapely.union_all([shapely.LineString(centres).buffer(15), *lakes]), 7)


def _atoll(luck: Random) -> BaseGeometry:
    reef = _blob((luck.uniform(-14, 14), luck.uniform(-6, 6)), 34 * _wobble(luck, 0.11, 5), 1.7)
    return _blob((0, 0), 90 * _wobble(luck, 0.035, 6), 1.5).difference(reef)


def _cloud(luck: Random) -> BaseGeometry:
    count = luck.randint(8, 11)
    rim = [(100 * math.cos(math.tau * n / count), 56 * math.sin(math.tau * n / count)) for n in range(count)]
    puffs = [shapely.Point(at).buffer(luck.uniform(30, 42)) for at in rim]
    return shapely.union_all([shapely.Polygon(rim), *puffs])


def _bay(luck: Random) -> BaseGeometry:
    cape = shapely.LineString([(luck.uniform(-25, 25), 130), (luck.uniform(-30, 30), luck.uniform(-8, 12))])
    water = _blob((0, 0), 90 * _wobble(luck, 0.03, 5), 1.5)
    return softened(water.difference(cape.buffer(luck.uniform(22, 36))), 12)


FAMILIES = (
    Family(
        ("The Misty Lagoon", "The Hidden Isles", "The Silver Sea", "The Faraway Isles"),
        "Pick your way between the islands.",
        _lagoon,
        range(4, 8),
    ),
    Family(
        ("The Sleepy River", "The Dizzy Serpent", "The Silver Stream", "The Midnight River"),
        "One winding way, so the paths must meet.",
        _river,
        range(1, 3),
    ),
    Family(
        ("The Midnight Flower", "The Silver Blossom", "The Dizzy Daisy", "The Sleepy Flower"),
        "Round the middle, and keep out of the petals.",
        _flower,
        range(1),
    ),
    Family(
        ("The Misty Lakes", "The Hidden Pools", "The Sleepy Ponds", "The Whispering Lakes"),
        "From lake to lake, through the narrows.",
        _lakes,
        range(2, 5),
    ),
    Family(
        ("The Faraway Atoll", "The Silver Ring", "The Misty Moat", "The Hidden Atoll"),
        "Two ways round. Follow, or go alone?",
        _atoll,
        range(4),
    ),
    Family(
        ("The Wandering Cloud", "The Midnight Storm", "The Faraway Nebula", "The Dizzy Cloud"),
        "Curved walls catch a careless flick.",
        _cloud,
        range(2),
        range(3, 6),
    ),
    Family(
        ("The Whispering Bay", "The Misty Cape", "The Hidden Cove", "The Sleepy Bay"),
        "The inside of the bend is short, and crowded.",
        _bay,
        range(2, 5),
    ),
)

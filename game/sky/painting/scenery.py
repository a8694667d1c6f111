"""The backdrops of the Voyage and the editor, on an A4 sheet. Each varies a little with its luck."""

from collections.abc import Callable, Iterator
from random import Random

from game.sky.painting import pen
from game.sky.painting.pen import Shape, box, cloud, flower, limb, oval, star, waves

Layers = Iterator[tuple[str, Shape]]
Scenery = Callable[[Random], Layers]
_ALL = box(0, 0, 297, 210)


def _daylight(luck: Random) -> Layers:
    yield "#CFE8FA", _ALL
    x = luck.choice((26, 271))
    yield "#FFEBA6", star(x, 26, 21, 12, 0.7)
    yield pen.SUN, oval(x, 26, 12)
    for left in (55, 120, 200):
        yield pen.WHITE, cloud(left + luck.uniform(0, 40), luck.uniform(18, 60), luck.uniform(13, 20))
    yield pen.WHITE, cloud(297 - x, 75, 16)


def meadow(luck: Random) -> Layers:
    yield from _daylight(luck)
    yield "#C5E6A5", waves(luck.uniform(150, 165), 9, 190)
    yield "#9CD283", waves(luck.uniform(180, 186), 4, 140)
    for x in range(12, 290, 19):
        at = x + luck.uniform(-5, 5), luck.uniform(190, 201)
        yield luck.choice((pen.WHITE, pen.PINK, pen.LILAC)), flower(*at, 3.4)
        yield pen.SUN, oval(*at, 1.1)


def desert(luck: Random) -> Layers:
    yield "#FFE0BD", _ALL
    yield "#FFC79A", oval(255, 140, 52)
    yield "#FFA877", oval(255, 140, 30)
    yield "#F0C08A", waves(152, 8, 210)
    yield "#E2A870", waves(181, 5, 150)
    for x in range(15, 290, 34):
        yield pen.BROWN, oval(x + luck.uniform(-8, 8), luck.uniform(192, 201), 4, 2)


def sea(luck: Random) -> Layers:
    yield from _daylight(luck)
    for y, colour in ((158, "#9AD0EE"), (176, "#76BBE6"), (194, "#5AA6DB")):
        yield colour, waves(y)


def deep(luck: Random) -> Layers:
    yield "#BEE6F4", _ALL
    for y, colour in ((55, "#A6DAEF"), (120, "#8CCBE8")):
        yield colour, waves(y, 4, 80)
    for x in (14, 26, 268, 282):
        top = luck.uniform(140, 165)
        yield pen.LEAF, limb(f"{x},200 {x - 4},185 {x + 3},172 {x - 2},{top:.0f}", 4.5)
    yield "#F3DFAE", waves(193, 3, 90)
    for _ in range(22):
        yield "#E4F6FC", oval(luck.uniform(10, 287), luck.uniform(10, 170), luck.uniform(1.2, 3.6))
    yield pen.RED, star(luck.uniform(45, 80), 199, 5.5)


def night(luck: Random) -> Layers:
    yield "#46509A", _ALL
    yield "#5662AE", waves(110, 10, 260)
    x = luck.choice((28, 269))
    yield pen.CREAM, oval(x, 28, 14) - oval(x + 7, 23, 12)
    for _ in range(46):
        yield "#DDE3FF", star(luck.uniform(8, 289), luck.uniform(8, 170), luck.uniform(1.4, 3), 4, 0.35)
    yield "#C9D6F5", waves(176, 7, 200)
    yield "#EEF3FF", waves(190, 4, 130)


def room(wall: str, floor: float = 178) -> Scenery:
    def layers(luck: Random) -> Layers:
        yield wall, _ALL
        for x in range(luck.randrange(4, 20), 297, 30):
            yield pen.paler(wall, 0.45), box(x, 0, x + 13, 210)
        yield pen.WOOD, box(0, floor, 297, 215)
        yield pen.BROWN, box(0, floor, 297, floor + 3.2)

    return layers


def cloth(colour: str) -> Scenery:
    """Return a background of gingham in this colour."""

    def layers(luck: Random) -> Layers:
        yield pen.paler(colour, 0.5), _ALL
        for column in range(10):
            for row in range(column % 2, 7, 2):
                corner = column * 30, row * 30
                yield pen.WHITE if column % 2 else colour, box(*corner, corner[0] + 30, corner[1] + 30, 0.1)

    return layers


def party(wall: str) -> Scenery:
    def layers(luck: Random) -> Layers:
        yield wall, _ALL
        for _ in range(60):
            x, y = luck.uniform(8, 289), luck.uniform(8, 202)
            yield luck.choice(pen.BRIGHTS), oval(x, y, 3, 1.4, luck.uniform(0, 180))

    return layers

"""Ready-made little pictures. Each is drawn 20 mm across, round (0, 0), and takes one colour of choice."""

from collections.abc import Callable
from typing import Literal

import shapely

from game.sky.generate.stamps import stamped
from game.sky.painting.pen import DARK, RED, SUN, WHITE, Shape, blob, cloud, flower, limb, oval, paler, star

Sticker = Literal["eye", "wink", "smile", "grin", "flower", "heart", "sparkle", "cloud", "leaf", "window"]
RADIUS = 10.0

_Layers = list[tuple[str, Shape]]


def _eye(colour: str) -> _Layers:
    return [
        (WHITE, oval(0, 0, 10)),
        (colour, oval(1.5, 0, 6.6)),
        (DARK, oval(1.7, 0, 4.8)),
        (WHITE, oval(3.4, -2.5, 2)),
    ]


def _wink(colour: str) -> _Layers:
    lashes = [limb(points, 1.4) for points in ("-6,2 -8.5,5.5", "0,4 0,8", "6,2 8.5,5.5")]
    lid = limb("-9,-2 -5,2.6 0,4 5,2.6 9,-2", 2)
    return [
        (colour, blob("-9,-2 -5,-6 0,-7 5,-6 9,-2 5,2.6 0,4 -5,2.6")),
        (DARK, shapely.union_all([lid, *lashes])),
    ]


def _smile(colour: str) -> _Layers:
    return [
        (colour, oval(-9, -2, 3) | oval(9, -2, 3)),
        (DARK, limb("-8,-1.5 -4.5,2.6 0,4 4.5,2.6 8,-1.5", 1.5)),
    ]


def _grin(colour: str) -> _Layers:
    mouth = blob("-10,-5 0,-3.6 10,-5 7,3.6 0,7 -7,3.6")
    inner = mouth.buffer(-0.9)
    return [(DARK, mouth), (RED, oval(0, 6.5, 6, 4.6) & inner), (WHITE, oval(0, -6, 11, 5) & inner)]


def _flower(colour: str) -> _Layers:
    return [(colour, flower(0, 0, 10) | oval(0, 0, 5)), (WHITE if colour == SUN else SUN, oval(0, 0, 3.2))]


def _heart(colour: str) -> _Layers:
    heart = shapely.Polygon(stamped("heart", (-10, -9), (10, 9)))
    return [(colour, heart), (paler(colour, 0.7), oval(-5.2, -4.6, 2.6, 1.5, -40))]


def _sparkle(colour: str) -> _Layers:
    return [(colour, star(0, 0, 10, 4, 0.38)), (paler(colour, 0.7), star(0, 0, 4.6, 4, 0.38))]


def _cloud(colour: str) -> _Layers:
    whole = cloud(0, 1, 10.5)
    return [(paler(colour, 0.5), whole), (WHITE, whole & cloud(-0.4, -0.4, 10.5))]


def _leaf(colour: str) -> _Layers:
    leaf = oval(5, 5, 14) & oval(-5, -5, 14)
    return [(colour, leaf), (paler(colour, 0.6), limb("-6.5,6.5 -0.4,-0.4 6,-6", 1))]


def _window(colour: str) -> _Layers:
    panes = [shapely.box(x, y, x + 6.5, y + 6.5) for x in (-7.2, 0.7) for y in (-7.2, 0.7)]
    return [(WHITE, shapely.box(-8, -8, 8, 8).buffer(1, 3)), (colour, shapely.union_all(panes))]


STICKERS: dict[Sticker, Callable[[str], _Layers]] = {
    "eye": _eye,
    "wink": _wink,
    "smile": _smile,
    "grin": _grin,
    "flower": _flower,
    "heart": _heart,
    "sparkle": _sparkle,
    "cloud": _cloud,
    "leaf": _leaf,
    "window": _window,
}

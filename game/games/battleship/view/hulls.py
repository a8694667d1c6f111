"""The picture of a ship, straight or bent."""

import math
from functools import cache, lru_cache

import shapely

from game.core.plane import Line, Point, between
from game.games.battleship.ships import Box, Ship, beside
from game.ui import theme
from game.ui.render.art import Art

_BEAM = 0.33  # Half a ship's width, in boxes.
_WAYS = ((1, 0), (0, 1), (-1, 0), (0, -1))


@lru_cache(maxsize=64)
def hull(ship: Ship, size: float, colour: str) -> Art:
    """Return the picture of a ship, with the middle of box (0, 0) at the origin."""
    deck, nib = theme.blend(theme.WHITE, colour, 0.3), max(size * 0.045, 1.5)
    art = Art().shape([(x * size, y * size) for x, y in _outline(ship)], deck, colour, nib)
    for box, others in _neighbours(ship).items():
        centre = box[0] * size, box[1] * size
        if others and others[-1] > box:  # Draw a gun that points to the bow.
            art.line(
                [centre, between(centre, (others[-1][0] * size, others[-1][1] * size), 0.36)],
                colour,
                nib * 1.3,
            )
        art.disc(centre, size * 0.14, colour).disc(centre, size * 0.055, deck)
    return art


def _neighbours(ship: Ship) -> dict[Box, list[Box]]:
    return {box: sorted(beside([box], _WAYS) & ship) for box in sorted(ship)}


@cache
def _outline(ship: Ship) -> Line:
    """Return the outline of a hull, measured in boxes.

    The last box with at most one neighbour is the bow, and bends are rounded. A square ship has no such box,
    and is drawn as a broad barge.
    """
    neighbours = _neighbours(ship)
    ends = [box for box, others in neighbours.items() if len(others) < 2]
    bow = (ends or list(neighbours))[-1]
    behind = neighbours[bow][0] if neighbours[bow] else (bow[0] - 1, bow[1])
    beam = _BEAM if len(neighbours) > 1 else 0.25
    if not ends:
        deck = shapely.MultiPoint([(0, 0), (0, 1), (0.55, -0.04), (0.55, 1.04), (0.9, 0.1), (0.9, 0.9)])
        body = deck.buffer(beam).union(shapely.Point(1.5, 0.5)).convex_hull
    else:
        heading = complex(bow[0] - behind[0], bow[1] - behind[1])
        neck = complex(*bow) - 0.2 * heading

        def aft(box: Box) -> Point:
            return (neck.real, neck.imag) if box == bow else box

        keel = [[aft(box), aft(other)] for box, others in neighbours.items() for other in others]
        body = shapely.MultiLineString(keel or [[aft(bow), aft(bow)]]).buffer(beam)
        side = [complex(0.66 * step / 6, beam * math.cos(step / 6 * math.pi / 2) ** 0.8) for step in range(6)]
        prow = [neck + heading * point for point in (*side, 0.66, *(each.conjugate() for each in side[::-1]))]
        body = body.union(shapely.Polygon([(point.real, point.imag) for point in prow]))
        body = body.buffer(0.45).buffer(-0.45)
    return tuple(map(tuple, shapely.get_coordinates(shapely.get_exterior_ring(body)).tolist()))

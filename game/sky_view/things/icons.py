"""An emblem for each kind of thing."""

import math
from functools import lru_cache

from game.core.plane import Line, ahead
from game.sky.things.kinds import Key
from game.sky_view.things import looks
from game.ui import theme
from game.ui.render import shapes
from game.ui.render.art import Art


@lru_cache(maxsize=32)
def icon(key: Key, radius: float) -> Art:
    """Round the origin."""
    art, centre = Art(), (0, 0)
    match key:
        case "bands":
            band = looks.placed(((-0.7, -0.15), (0.1, 0.5), (0.7, -0.6)), centre, radius)
            looks.pins(looks.bands(art, [band], radius * 0.13), band[::2], radius * 0.11)
        case "wax":
            zigzag = [
                (-0.68 + 0.17 * step + (0.14 if step % 2 else -0.06), -0.5 if step % 2 else 0.5)
                for step in range(8)
            ]
            line = looks.placed(zigzag, centre, radius)
            art.line(line, looks.DARK_WAX, radius * 0.38).line(line, looks.WAX, radius * 0.28)
            art.line(line, looks.PALE_WAX, radius * 0.06)
            art.shape(
                looks.sparkle((radius * 0.45, radius * 0.35), radius * 0.48),
                theme.WHITE,
                looks.DARK_WAX,
                radius * 0.05,
            )
        case "winds":
            art.disc(centre, radius * 0.92, looks.PALE_WIND, looks.WIND, radius * 0.08)
            art.lines(looks.gust((0, radius * 0.1), 0, radius * 0.7), looks.WIND, radius * 0.13)
        case "planets":
            art.disc(centre, radius * 0.92, looks.PALE_PULL, opacity=0.35)
            dash = radius * 0.26, radius * 0.22
            art.line(looks.circle(centre, radius * 0.92), "#917AE0", radius * 0.08, dash=dash)
            looks.planet(art, centre, radius * 0.58, 0, radius * 0.08)
        case "blots":
            art.shape(splat(radius * 0.92), looks.BLOT, looks.WET_BLOT, radius * 0.07)
            art.line(shapes.arc(centre, radius * 0.34, 3.3, 4.5), looks.WET_BLOT, radius * 0.11)
        case "wormholes":
            looks.hole(art, centre, radius * 0.7, 0)
        case "stardust":
            looks.stardust(art, centre, radius * 0.9, glow=1.1)
    return art


def splat(radius: float) -> Line:
    """The edge of a drop of ink that has fallen on the origin."""
    return tuple(
        ahead(
            (0, 0),
            turn,
            radius
            * (
                0.6
                + (0.3 + 0.1 * math.sin(2 * turn))
                * (0.5 + math.sin(7 * turn + math.sin(3 * turn)) / 2) ** 1.5
            ),
        )
        for turn in (math.tau * step / 112 for step in range(112))
    )

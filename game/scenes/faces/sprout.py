"""The emblem that a young child wears."""

from functools import lru_cache

from game.core.plane import Point
from game.ui import theme
from game.ui.render.art import Art
from game.ui.render.canvas import Canvas

_DRAWN_RADIUS = 20
_SHOOT = (
    '<path d="M0,13 Q1,4 -1,-2" fill="none" stroke="#1F7A45" stroke-width="3.4" stroke-linecap="round"/>'
    '<path d="M0,3 Q-14,5 -14,-8 Q-1,-10 0,3" fill="#2E9E62"/>'
    '<path d="M-1,0 Q-1,-14 13,-12 Q14,2 -1,0" fill="#4DB848"/>'
)


@lru_cache(maxsize=32)
def sprout(radius: float) -> Art:
    """Return a green shoot on a pale disc, centred on the origin."""
    shoot = f'<g transform="scale({radius / _DRAWN_RADIUS:.4f})">{_SHOOT}</g>'
    return Art().disc((0, 0), radius, "#FFF6CF", theme.NIGHT, radius / 7).svg(shoot)


def pin_sprout(canvas: Canvas, centre: Point, radius: float, opacity: float = 1) -> None:
    """Draw the sprout on the rim of a face with this centre and radius."""
    pin = centre[0] + radius * 0.86, centre[1] + radius * 0.5
    canvas.paint(sprout(round(7 + radius / 5)), pin, opacity)

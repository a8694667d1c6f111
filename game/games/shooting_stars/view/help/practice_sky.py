"""The plain, wide sky of the lesson and of the rule pages' pictures."""

import math

from game.sky.model import Sky, Star
from game.ui.render import shapes

_CORNERS = (170, 105), (30, 105), (30, 30), (170, 30)

SKY = Sky(
    format=Sky.FORMAT,
    name="Practice",
    size=(200, 135),
    outline=tuple(
        point
        for turn, centre in enumerate(_CORNERS)
        for point in shapes.arc(centre, 25, turn * math.pi / 2, (turn + 1) * math.pi / 2)
    ),
    starts=((22, 48), (22, 88)),
    star=Star((176, 68)),
)

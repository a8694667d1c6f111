"""The players' faces as SVG documents that are small enough to send to a phone."""

import re
from functools import cache

from shapely import LineString

from game.scenes.faces.animals import ANIMALS
from game.scenes.faces.face import Face
from game.scenes.faces.moods import EXPRESSIONS

_POLYLINE = re.compile(r"(?<=M)(?:-?[\d.]+,-?[\d.]+ ){3,}-?[\d.]+,-?[\d.]+")
_TOLERANCE = 0.3  # How far an outline may stray, on a face that is about 200 wide.


@cache
def picture(name: str) -> str:
    """Return the head of the animal with this name. Drawing it takes half a frame, once."""
    animal, face = ANIMALS[name], Face(EXPRESSIONS["calm"])
    animal.draw(face, animal.coat)
    return (
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="-110 -120 220 220" stroke-linecap="round" '
        f'stroke-linejoin="round">{_POLYLINE.sub(_thinned, face.svg)}</svg>'
    )


def draw_ahead() -> None:
    for name in ANIMALS:
        picture(name)


def _thinned(polyline: re.Match[str]) -> str:
    line = LineString([tuple(map(float, point.split(","))) for point in polyline[0].split()])
    return " ".join(f"{x:.1f},{y:.1f}" for x, y in line.simplify(_TOLERANCE, preserve_topology=False).coords)

"""What is worn on the head: a computer's hat tells its level, and a champion has a crown."""

from collections.abc import Callable
from typing import Literal

from shapely import Polygon, affinity, union_all

from game.core.records.record import Level
from game.scenes.faces.face import Face
from game.scenes.faces.pen import Shape, mirrored, oval, patch
from game.ui.render import shapes
from game.ui.theme import GOLD, WHITE

Hat = Level | Literal["crown"]


def _propeller_cap(face: Face) -> None:
    face.part(mirrored("M0,-98 L2,-98 L2,-76 L0,-76"), WHITE, shade=0)
    face.part(mirrored(oval(17, -99, 16, 5)), "#FF6B6B", shade=0)
    cap = mirrored("M0,-84 C22,-84 36,-68 37,-48 Q18,-54 0,-54")
    face.part(cap, "#5FC8F0", (mirrored("M0,-90 L4,-90 L16,-44 L0,-44"), "#FFDA4D"), shade=3)


def _sailors_cap(face: Face) -> None:
    face.part(mirrored("M0,-92 C30,-92 54,-86 54,-76 Q50,-64 38,-56 L0,-56"), WHITE, shade=4)
    face.part(
        mirrored("M0,-66 Q22,-66 41,-60 L40,-46 Q20,-52 0,-52"), "#2F62B8", (oval(0, -59, 5), GOLD), shade=0
    )


def _wizards_hat(face: Face) -> None:
    stars = union_all(
        [Polygon(shapes.star_points(at, size)) for at, size in (((-6, -70), 9), ((11, -88), 6))]
    )
    cone = patch("M-32,-52 Q-18,-84 0,-106 Q20,-116 38,-100 Q24,-101 20,-95 Q24,-72 34,-52")
    face.part(cone, "#6A4BD0", (stars, GOLD), shade=0)
    face.part(oval(0, -51, 58, 8), "#5438B4", shade=0)


def _crown(face: Face) -> None:
    def jaunty(shape: Shape) -> Shape:
        return affinity.rotate(shape, -9, (0, 0))

    crown = mirrored("M0,-102 L15,-76 L36,-94 L30,-50 Q14,-55 0,-55").buffer(1.5)
    face.part(jaunty(crown), GOLD, (jaunty(oval(0, -68, 5.5)), "#E0405A"), shade=4)


HATS: dict[Hat, Callable[[Face], None]] = {
    "easy": _propeller_cap,
    "medium": _sailors_cap,
    "hard": _wizards_hat,
    "crown": _crown,
}

"""The features that all animals share. Each animal says where they go, and the mood what they do."""

from shapely import affinity

from game.core.plane import Point
from game.scenes.faces.moods import Expression, Eye
from game.scenes.faces.pen import Marking, Shape, fill, flipped, ink, mirrored, moved, oval, patch, stroke
from game.ui.theme import INK, WHITE, blend

_BLUSH = "#FF6F7D"
_THROAT = "#7A2440"
_TONGUE = "#FF8593"
_WATER = "#8AD4FF"
_LINE = 4.8


class Face:
    """A head being drawn, back to front, on a medallion of radius 100.

    For a pair of features, such as the eyes, give the right-hand one: the left is its mirror image.
    """

    def __init__(self, expression: Expression) -> None:
        self.svg = ""
        self.parts: list[Shape] = []  # The parts drawn so far, which together are the head's silhouette.
        self._expression = expression

    def part(self, shape: Shape, colour: str, *markings: Marking, shade: float = 7) -> None:
        self.parts.append(shape)
        self.svg += ink(shape, colour, *markings, shade=shade)

    def mark(self, shape: Shape, colour: str = INK, opacity: float = 1) -> None:
        self.svg += fill(shape, colour, opacity)

    def ears(self, shape: Shape, colour: str, *markings: Marking, root: Point, swing: float) -> None:
        """Draw both ears. Each turns about its `root`, by `swing` degrees when it hangs fully."""
        for side, droop in zip((-1, 1), self._expression.droop, strict=True):
            angle = swing * (droop if droop > 0 else droop / 4)
            turned = [affinity.rotate(s, angle, root) for s in (shape, *(mark for mark, _ in markings))]
            ear, *marks = turned if side > 0 else map(flipped, turned)
            self.part(ear, colour, *zip(marks, (paint for _, paint in markings), strict=True), shade=4)

    def cheeks(self, at: Point, size: float = 11) -> None:
        self.mark(mirrored(oval(*at, size, size * 0.65)), _BLUSH, self._expression.blush)

    def nose(self, y: float, size: float, colour: str = INK) -> None:
        shape = _placed(mirrored("M0,-.6 C1.3,-.6 1.2,.1 .5,.55 Q.25,.75 0,.75"), (0, y), size, size)
        self.svg += ink(shape, colour, outline=2.2)
        self.mark(oval(-size * 0.25, y - size * 0.25, size * 0.36, size * 0.17), WHITE, 0.7)

    def eyes(self, at: Point, size: float, iris: str, *, stern: bool = False) -> None:
        x, y = at
        for side, eye in zip((-1, 1), self._expression.eyes, strict=True):
            centre = side * x, y
            rise, slant = eye.brow, eye.brow_slant * 0.75
            # Stern brows are only for the calm eye, or the moods would be hard to tell apart.
            if stern and eye == Eye():
                rise, slant = 1.4, 0.28
            brow = f"M-.7,{slant - rise} Q0,{-rise - eye.brow_arch} .8,{-slant - rise}"
            self.mark(_placed(stroke(brow, 4.8 / size), centre, side * size, size))
            if eye.shut:
                lashes = "M-1,.35 C-.7,-.85 .7,-.85 1,.35"
                if eye.shut == "winking":
                    lashes = "M.9,-.35 Q0,-.15 -.85,.3 Q0,.2 .9,.55"
                self.mark(_placed(stroke(lashes, 6.2 / size), centre, side * size, size))
            else:
                self._open_eye(eye, centre, side, size * eye.size, iris)
        if self._expression.touch == "tear":
            self._drop((x + size * 0.6, y + size + 12), 6)
        elif self._expression.touch == "sweat":
            self._drop((x + size + 20, y - size - 6), 7)

    def mouth(self, y: float, width: float, *, cleft: float = 0, teeth: bool = False) -> None:
        """Draw the mouth. `cleft` is the length of the line from the upper lip to the nose."""
        look = self._expression
        if cleft:
            self.mark(stroke(f"M0,{y - cleft} L0,{y}", _LINE * 0.85))
        if self._gasping:
            self._open_mouth(oval(0, y + 10, 3 + width * 0.33, 11), y, teeth)
        elif look.gape:
            lip = f"M0,{y} Q{width * 0.55},{y + 3} {width * 1.1},{y - 5}"
            self._open_mouth(mirrored(f"{lip} C{width},{y + 14} {width * 0.5},{y + 21} 0,{y + 21}"), y, teeth)
        else:
            self._shut_mouth(y, width, bool(cleft), teeth)

    def beak(self, y: float, width: float, length: float, colour: str) -> None:
        look = self._expression
        if self._gasping:
            width *= 0.8
            self._lower_beak(oval(0, y + 11, width * 0.9, 15), colour)
        elif look.gape:
            chin = y + length / 2 + 19
            self._lower_beak(
                mirrored(f"M0,{y - 5} L{width},{y - 4} C{width + 3},{y + 12} 8,{chin} 0,{chin}"), colour
            )
        else:
            self.svg += ink(oval(0, y + length / 2, width * 0.6, length / 2 + 1), colour, outline=3, shade=8)
        if look.touch == "tongue":
            self._tongue((width * 0.75, y + 5))
        left, right = (y - 4 * lift for lift in look.smile)
        top = f"M{-width},{left} C{-width / 2},{y - 14} {width / 2},{y - 14} {width},{right}"
        tip = y + length * (0.9 - 0.4 * look.gape)
        upper = patch(f"{top} Q{width / 2},{y + 3} 0,{tip} Q{-width / 2},{y + 3} {-width},{left}")
        self.svg += ink(upper, colour, outline=3, shade=3)
        self.mark(oval(-width * 0.2, y - 6, width * 0.25, 1.8), WHITE, 0.7)
        for side, lift, corner in zip((-1, 1), look.smile, (left, right), strict=True):
            if abs(lift) > 0.3:  # A beak cannot bend, so the cheek does the smiling.
                crease = stroke(f"M0,0 Q4,0 6.5,{-4 * lift}", _LINE)
                self.mark(_placed(crease, (side * width, corner), side, 1))

    @property
    def _gasping(self) -> bool:
        return bool(self._expression.gape) and not any(self._expression.smile)

    def _lower_beak(self, shape: Shape, colour: str) -> None:
        inside = shape.buffer(-3)
        tongue = oval(0, inside.bounds[3], 8, 7).intersection(inside)
        self.svg += ink(shape, colour, (inside, _THROAT), (tongue, _TONGUE), outline=3)

    def _open_eye(self, eye: Eye, centre: Point, side: int, size: float, iris: str) -> None:
        (x, y), (across, down) = centre, self._expression.gaze
        ball = oval(x, y, size * 0.9, size)
        if eye.lid:
            edge, slant = 2 * eye.lid - 1, 2 * eye.lid_slant
            lid = patch(f"M-2,{edge + slant} L2,{edge - slant} L2,-3 L-2,-3")
            ball = ball.difference(_placed(lid, centre, side * size, size))
        x, y, radius = x + (across - side * 0.07) * size, y + down * size, size * eye.pupil
        pupil = oval(x, y, radius * 0.88, radius)
        markings = [(pupil, INK)]
        if eye.pupil > 0.5:
            glint = y - radius * (0.42 - 1.2 * eye.lid)
            markings += [
                (pupil.buffer(-1.2).difference(oval(x, y - radius * 0.3, radius * 0.92)), iris),
                (oval(x - radius * 0.28, glint, radius * (0.33 - 0.2 * eye.lid)), WHITE),
                (oval(x + radius * 0.36, y + radius * 0.36, radius * 0.14), WHITE),
            ]
        if self._expression.touch == "tear":
            markings.append((ball.difference(moved(oval(*centre, size * 1.6, size), (0, -4))), _WATER))
        self.mark(moved(ball.buffer(2.2), (0, -1.4)))
        self.svg += ink(ball, WHITE, *markings, outline=2.2)

    def _open_mouth(self, shape: Shape, y: float, teeth: bool) -> None:
        left, _, right, bottom = shape.bounds
        self.svg += ink(shape, _THROAT, (oval(0, bottom, (right - left) * 0.3, 9), _TONGUE), outline=3)
        if teeth:
            self._teeth(y)

    def _shut_mouth(self, y: float, width: float, cleft: bool, teeth: bool) -> None:
        left, right = self._expression.smile
        if self._expression.touch == "tongue":
            self._tongue((width * 0.68, y + 4))
        elif teeth and left >= 0:
            self._teeth(y + 2)
        if left < 0:
            lips = moved(stroke(f"M{-width * 0.75},10 Q0,-8 {width * 0.75},10", _LINE), (0, y))
        elif cleft and left == right:
            lips = mirrored(
                stroke(f"M0,{y} C{width * 0.2},{y + 7} {width * 0.8},{y + 7} {width},{y - 2}", _LINE)
            )
        else:
            start, end = y + 1 - 8 * left, y + 1 - 8 * right
            sag = (left + right) * (4 if cleft else width * 0.45)
            bend = f"{width * (right - left) * 0.4},{y + 2 + sag}"
            lips = stroke(f"M{-width * (0.7 + left / 2)},{start} Q{bend} {width},{end}", _LINE)
            if right > 1:
                self.mark(moved(stroke("M-4,-3 Q2,-3 4,2", 3.4), (width, end)))
        self.mark(lips)

    def _teeth(self, y: float) -> None:
        teeth = moved(mirrored("M0,3 L4.5,3 L4.5,9 L0,9").buffer(2), (0, y))
        self.svg += ink(teeth, WHITE, (oval(0, y + 5, 0.8, 12), INK), outline=2)

    def _tongue(self, at: Point) -> None:
        shape = affinity.rotate(patch("M-5.5,-3 L5.5,-3 C7,10 -7,10 -5.5,-3"), -28, (0, 0))
        crease = moved(stroke("M-1.2,-2.5 L1.2,2", 1.8), at), blend(_TONGUE, _THROAT, 0.5)
        self.svg += ink(moved(shape, at), _TONGUE, crease, outline=2.4)

    def _drop(self, at: Point, size: float) -> None:
        drop = _placed(mirrored("M0,-1.7 C.3,-1 1,-.5 1,.1 C1,.7 .5,1.05 0,1.05"), at, size, size)
        glint = _placed(oval(-0.35, 0, 0.2, 0.35), at, size, size)
        self.svg += ink(drop, _WATER, (glint, WHITE), outline=2)


def _placed(shape: Shape, at: Point, across: float, down: float) -> Shape:
    return affinity.affine_transform(shape, (across, 0, 0, down, *at))

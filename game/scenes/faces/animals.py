"""The drawings of the animals.

A path given to `mirrored` is the right half of its shape, and one given to `patch` is the whole. y runs
downwards.
"""

from collections.abc import Callable
from dataclasses import dataclass

from shapely import affinity, union_all

from game.scenes.faces.face import Face
from game.scenes.faces.pen import mirrored, moved, oval, patch, stroke
from game.ui.theme import GOLD, WHITE

_PINK = "#F9A3AE"
_CREAM = "#FFF3DC"
_HAZEL = "#A8683C"
_BEAK = "#FF9A2E"


@dataclass(frozen=True)
class Animal:
    coat: str
    draw: Callable[[Face, str], None]  # Draws the animal on a face, given the colour of its coat.


def _fox(face: Face, coat: str) -> None:
    face.ears(
        patch("M14,-44 Q32,-78 59,-88 Q75,-58 62,-18"),
        coat,
        (oval(63, -94, 27), "#5B3A3A"),
        (patch("M30,-40 Q40,-62 56,-72 Q64,-52 56,-28"), _CREAM),
        root=(26, -24),
        swing=20,
    )
    head = mirrored("M0,-54 C34,-54 58,-40 65,-10 Q71,4 85,11 L75,19 L81,29 C54,38 32,66 0,68")
    face.part(head, coat, (mirrored("M0,30 C14,28 12,10 38,11 Q62,12 90,0 L90,80 L0,80"), WHITE))
    face.mark(mirrored(oval(0, -44, 2.2, 6).union(oval(9, -45, 1.8, 4))), "#D3621F")
    face.cheeks((47, 24), 10)
    face.eyes((29, -7), 12.5, "#D98A2B")
    face.mouth(39, 17, cleft=10)
    face.nose(25, 8.5)


def _bear(face: Face, coat: str) -> None:
    face.ears(oval(52, -52, 22), coat, (oval(51, -50, 12), "#E8B98A"), root=(20, -14), swing=14)
    head = mirrored("M0,-60 C40,-60 64,-36 68,-4 C82,40 48,66 0,66")
    tuft = patch("M-14,-56 Q-10,-68 2,-71 L0,-63 Q6,-68 14,-67 L10,-56")
    face.part(head.union(tuft), coat, (mirrored("M0,5 C20,5 32,22 32,37 C32,54 16,61 0,61"), "#F6DDB4"))
    face.cheeks((49, 20))
    face.eyes((30, -10), 12, _HAZEL)
    face.mouth(35, 17, cleft=10)
    face.nose(19, 11)


def _owl(face: Face, coat: str) -> None:
    dark = "#6F4E48"
    tuft = patch("M22,-52 Q48,-60 62,-82 Q69,-72 66,-62 L77,-66 Q77,-44 62,-28")
    face.ears(tuft, dark, root=(42, -38), swing=26)
    feathers = (f"M{x - 6},{y} Q{x},{y + 9} {x + 6},{y}" for x, y in ((11, 55), (29, 49), (46, 40)))
    discs = mirrored(oval(31, -5, 36, 39))
    face.part(
        mirrored("M0,-58 C46,-62 75,-42 75,4 C75,48 42,68 0,68"),
        coat,
        (discs.buffer(4), dark),
        (discs, "#FBE8C4"),
        (mirrored(union_all([stroke(feather, 3.4) for feather in feathers])), "#FBE8C4"),
    )
    face.cheeks((46, 20), 9)
    face.eyes((31, -3), 16.5, GOLD)
    face.beak(24, 13, 17, GOLD)


def _rabbit(face: Face, coat: str) -> None:
    face.ears(
        patch("M10,-28 C0,-60 10,-98 31,-101 C54,-98 54,-58 37,-24"),
        coat,
        (patch("M20,-32 C14,-60 20,-86 30,-90 C42,-84 40,-58 29,-30"), _PINK),
        root=(20, -22),
        swing=56,
    )
    head = mirrored("M0,-42 C32,-42 50,-24 55,4 C80,34 58,69 0,69")
    face.part(head, coat, (mirrored(oval(11, 45, 22, 20)).union(oval(0, 20, 9, 44)), WHITE))
    face.cheeks((44, 32))
    face.eyes((26, 5), 12, "#8A6BC0")
    face.mark(mirrored(stroke("M54,40 Q68,37 79,39", 2.4).union(stroke("M52,47 Q64,48 73,54", 2.4))))
    face.mouth(39, 16, cleft=9, teeth=True)
    face.nose(27, 6.5, "#F4788C")


def _cat(face: Face, coat: str) -> None:
    face.ears(
        patch("M18,-48 Q38,-72 62,-78 Q73,-50 66,-14"),
        coat,
        (patch("M33,-44 Q44,-60 57,-65 Q63,-48 59,-26"), _PINK),
        root=(36, -24),
        swing=22,
    )
    stripes = (
        "M0,-56 L6,-56 Q5,-38 0,-28",
        "M11,-56 L22,-54 Q19,-42 13,-36",
        "M80,-12 Q64,-10 55,-3 Q66,0 80,-1",
        "M80,4 Q68,5 59,10 Q68,13 80,13",
    )
    face.part(
        mirrored("M0,-52 C44,-52 72,-30 75,12 C76,48 40,63 0,63"),
        coat,
        *((mirrored(stripe), "#5F6B94") for stripe in stripes),
        (mirrored("M0,-6 C6,18 34,18 36,40 Q36,58 20,70 L0,70"), WHITE),
    )
    face.cheeks((47, 23), 10)
    face.eyes((31, -2), 13.5, "#8FDB6A")
    whiskers = "M52,29 Q72,22 92,24", "M52,35 Q72,34 90,40", "M50,41 Q66,45 79,55"
    face.mark(mirrored(union_all([stroke(whisker, 2.6) for whisker in whiskers])))
    face.mouth(33, 17, cleft=9)
    face.nose(21, 6.5, "#F4788C")


def _frog(face: Face, coat: str) -> None:
    belly = "#E6F5B0"
    head = oval(0, 15, 80, 50).union(mirrored(oval(40, -36, 31, 35))).buffer(5).buffer(-5)
    spots = oval(0, -18, 5, 4), oval(10, -9, 3), oval(-9, -8, 2.5), mirrored(oval(68, -2, 3))
    face.part(head, coat, (oval(0, 66, 70, 25), belly), (union_all(spots), "#56A548"))
    # A pale patch goes under the cheeks, since pink on green looks muddy.
    face.mark(mirrored(oval(59, 14, 12, 7.8)), belly, 0.7)
    face.cheeks((59, 14), 12)
    face.eyes((40, -26), 15.5, GOLD)
    face.mark(mirrored(oval(8, 6, 2.2, 2.8)))
    face.mouth(26, 37)


def _pig(face: Face, coat: str) -> None:
    deep = "#F2879B"
    face.ears(
        patch("M20,-50 C34,-74 58,-76 78,-68 C83,-50 76,-32 60,-22"),
        coat,
        (patch("M36,-46 C44,-64 58,-66 71,-63 C73,-50 68,-40 58,-30"), deep),
        root=(38, -32),
        swing=30,
    )
    face.part(mirrored("M0,-57 C42,-57 68,-30 73,10 C77,50 42,68 0,68"), coat)
    face.mark(stroke("M-3,-59 C-10,-74 8,-80 9,-71 C9,-66 2,-66 2,-70", 3.6))
    face.cheeks((50, 21), 12)
    face.eyes((32, -12), 11.5, "#5FA8E0")
    face.mouth(42, 18)
    face.part(mirrored("M0,2 C14,2 22,10 22,19 C22,28 12,30 0,30"), deep, shade=3)
    face.mark(mirrored(oval(8, 17, 3.6, 5.6)), "#8A3550")


def _koala(face: Face, coat: str) -> None:
    fluff = (oval(x, y, 12) for x, y in ((60, -59), (76, -54), (86, -40), (87, -24), (78, -11)))
    inside = (oval(x, y, 8) for x, y in ((64, -47), (75, -39), (76, -26)))
    face.ears(
        union_all([oval(64, -36, 29), *fluff]),
        coat,
        (union_all([oval(60, -32, 18), *inside]), "#FDE4E4"),
        root=(14, -10),
        swing=18,
    )
    head = mirrored("M0,-52 C38,-52 60,-28 66,8 C72,48 40,68 0,68")
    tuft = patch("M-14,-48 L-13,-61 L-4,-55 L2,-65 L7,-55 L15,-59 L14,-48")
    face.part(head.union(tuft), coat, (oval(0, 56, 32, 26), "#EEF0F2"))
    face.cheeks((45, 25))
    face.eyes((33, -4), 11.5, _HAZEL)
    face.mouth(42, 16)
    face.part(mirrored("M0,-6 C9,-6 13,10 13,19 C13,28 6,29 0,29"), "#4A4A63", shade=3)
    face.mark(oval(-4, 4, 2.6, 6), WHITE, 0.5)


def _chick(face: Face, coat: str) -> None:
    fluff = mirrored("M60,0 Q66,12 76,14 Q73,22 66,24 Q68,30 73,33 Q64,44 50,42")
    face.part(oval(0, 8, 66, 60).union(fluff), coat)
    shell = "M-54,-32 C-52,-104 52,-104 54,-32 L39,-43 L27,-31 L13,-45 L0,-33 L-13,-45 L-27,-31 L-39,-43"
    freckles = union_all([oval(-18, -68, 5, 4), oval(12, -73, 3), oval(26, -58, 4), oval(-33, -54, 2.5)])
    hat, freckles = (affinity.rotate(shape, 12, (0, 9)) for shape in (patch(shell), freckles))
    face.part(hat, WHITE, (freckles, "#E8CFA6"), shade=4)
    face.cheeks((43, 30))
    face.eyes((29, 6), 13, _HAZEL)
    face.beak(33, 14, 10, _BEAK)


def _penguin(face: Face, coat: str) -> None:
    head = mirrored("M0,-70 C42,-70 64,-40 68,4 C74,48 42,68 0,68")
    crest = patch("M-12,-66 Q-14,-80 -24,-86 Q-6,-86 0,-76 Q2,-88 12,-93 Q15,-80 11,-66")
    bib = mirrored("M0,-16 C8,-52 50,-54 54,-4 C68,36 44,70 0,70")
    face.part(head.union(crest), coat, (bib, WHITE), (stroke("M-46,-44 Q-36,-58 -18,-61", 5), "#7385BC"))
    face.cheeks((42, 23))
    face.eyes((27, -4), 12.5, "#5FA8E0")
    face.beak(27, 17, 12, _BEAK)


def _lion(face: Face, coat: str) -> None:
    lock = patch("M-22,-54 C-24,-74 -8,-84 12,-85 C9,-77 22,-72 22,-54")
    locks = (affinity.rotate(lock, angle, (0, 0)) for angle in range(0, 360, 30))
    mane = union_all([oval(0, 0, 64), *locks])
    ruff = affinity.scale(affinity.rotate(mane, 15, (0, 0)), 0.84, 0.84, origin=(0, 0))
    face.part(moved(mane, (0, -3)), "#A8482A", (moved(ruff, (0, -3)), "#D06E2E"))
    face.ears(oval(43, -43, 14), coat, (oval(43, -42, 7.5), "#D06E2E"), root=(16, -14), swing=14)
    head = mirrored("M0,-40 Q10,-52 24,-48 C46,-42 54,-20 55,6 C56,38 30,61 0,61")
    face.part(head, coat, (mirrored(oval(14, 32, 20, 16)).union(oval(0, 47, 20, 18)), _CREAM))
    face.mark(mirrored(union_all([oval(21, 25, 1.4), oval(27, 29, 1.4)])), _HAZEL)
    face.cheeks((41, 17), 8)
    face.eyes((25, -8), 12, "#D98A2B", stern=True)
    face.mouth(34, 17, cleft=10)
    face.nose(17, 10.5, "#8A4038")


def _panda(face: Face, coat: str) -> None:
    black = "#454863"
    face.ears(oval(52, -50, 22), black, root=(20, -14), swing=16)
    patches = mirrored(affinity.rotate(oval(32, -2, 21, 27), -28))
    face.part(mirrored("M0,-58 C42,-58 66,-32 71,4 C78,46 44,67 0,67"), coat, (patches, "#6C7090"))
    face.cheeks((50, 31), 10)
    face.eyes((30, -4), 11.5, _HAZEL)
    face.mouth(37, 16, cleft=9)
    face.nose(23, 9.5)


def _dog(face: Face, coat: str) -> None:
    brown = "#9A5F3A"
    head = mirrored("M0,-58 C36,-58 56,-36 58,0 C66,42 40,68 0,68")
    blaze = mirrored("M0,-60 L7,-60 C6,0 34,14 35,40 Q34,62 16,70 L0,70")
    face.part(head, coat, (blaze, WHITE), (oval(29, -9, 20, 22), "#C98B52"))
    ear = patch("M38,-52 C66,-62 88,-26 84,14 C82,34 62,32 58,12 Q56,-28 38,-52")
    face.ears(ear, brown, root=(46, -46), swing=10)
    face.cheeks((43, 26), 9)
    face.eyes((27, -8), 12, _HAZEL)
    face.mouth(36, 18, cleft=10)
    face.nose(19, 11.5)


def _mouse(face: Face, coat: str) -> None:
    face.ears(oval(54, -50, 33), coat, (oval(55, -49, 22), _PINK), root=(18, -12), swing=22)
    face.part(mirrored("M0,-46 C36,-46 58,-22 61,10 C62,42 28,68 0,68"), coat, (oval(0, 50, 30, 26), _CREAM))
    face.cheeks((41, 26), 10)
    face.eyes((25, 0), 12, "#8A6BC0")
    face.mark(mirrored(stroke("M48,36 Q66,30 86,32", 2.4).union(stroke("M46,43 Q64,43 80,51", 2.4))))
    face.mouth(38, 14, cleft=9, teeth=True)
    face.nose(25, 7, "#F4788C")


ANIMALS = {
    "fox": Animal("#F28A35", _fox),
    "bear": Animal("#AE7446", _bear),
    "owl": Animal("#A9805E", _owl),
    "rabbit": Animal("#E4DAD8", _rabbit),
    "cat": Animal("#929FC6", _cat),
    "frog": Animal("#7FCB5C", _frog),
    "pig": Animal("#FFBDBD", _pig),
    "koala": Animal("#ADB5BA", _koala),
    "chick": Animal("#FFDA4D", _chick),
    "penguin": Animal("#44517F", _penguin),
    "lion": Animal("#F8BE55", _lion),
    "panda": Animal("#FBF8F0", _panda),
    "dog": Animal("#EBC088", _dog),
    "mouse": Animal("#C4B4CC", _mouse),
}

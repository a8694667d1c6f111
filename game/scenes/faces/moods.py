"""What each mood does to a face, whatever the animal. Pairs are left and right, as we see them."""

from dataclasses import dataclass
from typing import Literal

from game.core.plane import Point

Mood = Literal["calm", "keen", "glad", "shocked", "sad", "smug", "looking left", "looking right"]


@dataclass(frozen=True)
class Eye:
    """The shape of one eye and its brow.

    Lengths are in radii of the eye. A slant is positive when it falls towards the nose.
    """

    shut: Literal["laughing", "winking"] | None = None
    size: float = 1
    pupil: float = 0.96
    lid: float = 0  # The share of the eye that is covered.
    lid_slant: float = 0
    brow: float = 1.7  # The brow's height above the middle of the eye.
    brow_slant: float = -0.15
    brow_arch: float = 0.4


@dataclass(frozen=True)
class Expression:
    eyes: tuple[Eye, Eye]
    smile: tuple[float, float]  # How far each corner of the mouth is lifted, from -1 to 1.
    gape: float = 0  # How far the mouth is open, from 0 to 1.
    gaze: Point = (0, 0)
    tilt: float = 0  # The head's tilt, in degrees clockwise.
    droop: tuple[float, float] = (0, 0)  # How far each ear droops, from -1 (pricked) to 1 (hanging).
    blush: float = 0.4
    touch: Literal["tongue", "tear", "sweat"] | None = None


_WATCHING = Eye(pupil=0.76)
_LAUGHING = Eye("laughing", brow=1.75, brow_slant=-0.25)
_STARING = Eye(size=1.25, pupil=0.36, brow=2.05, brow_slant=-0.3, brow_arch=0.6)
_BRIMMING = Eye(size=1.05, lid=0.2, lid_slant=-0.45, brow=1.45, brow_slant=-0.55, brow_arch=-0.35)

EXPRESSIONS: dict[Mood, Expression] = {
    "calm": Expression((Eye(), Eye()), smile=(0.6, 0.6)),
    "looking left": Expression((_WATCHING, _WATCHING), smile=(0.5, 0.5), gaze=(-0.34, 0.05), tilt=-3),
    "looking right": Expression((_WATCHING, _WATCHING), smile=(0.5, 0.5), gaze=(0.34, 0.05), tilt=3),
    "keen": Expression(
        (
            Eye(pupil=0.78, lid=0.22, lid_slant=0.4, brow=1.2, brow_slant=0.5, brow_arch=0.1),
            Eye("winking", brow=1.05, brow_slant=0.5, brow_arch=0.1),
        ),
        smile=(0, 0.5),
        gaze=(0.15, 0.05),
        tilt=4,
        droop=(-0.5, -0.5),
        blush=0.25,
        touch="tongue",
    ),
    "glad": Expression((_LAUGHING, _LAUGHING), smile=(1, 1), gape=1, tilt=-6, droop=(0.15, 0.15), blush=0.7),
    "shocked": Expression((_STARING, _STARING), smile=(0, 0), gape=1, droop=(-1, -1), blush=0, touch="sweat"),
    "sad": Expression(
        (_BRIMMING, _BRIMMING), smile=(-1, -1), gaze=(0, 0.1), tilt=-4, droop=(1, 1), blush=0.2, touch="tear"
    ),
    "smug": Expression(
        (
            Eye(pupil=0.74, lid=0.46, brow=1.05, brow_slant=0.12, brow_arch=0.1),
            Eye(pupil=0.74, lid=0.42, brow=1.75, brow_slant=0.15, brow_arch=0.8),
        ),
        smile=(0.1, 1.2),
        gaze=(0.36, 0.15),
        tilt=-8,
        droop=(0.5, -0.4),
    ),
}

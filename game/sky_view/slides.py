"""What is seen and heard as a pencil's tip slides, in any race."""

from collections.abc import Iterator

from game.core.plane import Line, between
from game.physics.flick import Flick
from game.sky.geometry.meeting import kinds_at, nearest_kind
from game.sky.model import KINDS, Sky
from game.sky.things.kinds import Key


def so_far(clip: Line, share: float) -> Line:
    """Return the part of a line drawn after this share of its time. Its points are evenly spaced in time."""
    index, within = divmod(share * (len(clip) - 1), 1)
    at = int(index)
    return (*clip[: at + 1], between(clip[at], clip[min(at + 1, len(clip) - 1)], within))


def scratch_of(steps: int) -> str:
    """Return the sound of a slide of this many steps. It fades as the tip slows, so its length must fit."""
    return "scratch-long" if steps > 19 else "scratch-mid" if steps > 11 else "scratch-short"


def things_met(sky: Sky, flick: Flick, leg: Line) -> Iterator[tuple[int, Key, int]]:
    """Yield the index of each point at which the tip bounces or enters a force, with the kind it met.

    The last of the three values is how many kicks came before, if this is a kick, and otherwise 0.
    """
    before, kicks = None, [number for number, at in enumerate(flick.kicks) if at in leg]
    for index, (point, kind) in enumerate(zip(leg, kinds_at(sky, leg), strict=True)):
        while kicks and flick.kicks[kicks[0]] == point:
            yield index, nearest_kind(sky, "kick", point), kicks.pop(0)
        if point in flick.bounces:
            yield index, nearest_kind(sky, "rebound", point), 0
        elif kind and kind != before and KINDS[kind].has_forces:
            yield index, kind, 0
        before = kind

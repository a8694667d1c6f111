"""What the look of a kind of thing provides."""

from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple

from game.core.plane import Point
from game.sky.model import Sky
from game.sky.things.kinds import Key
from game.sky_view.sheet import Sheet
from game.ui.render.art import Art
from game.ui.render.canvas import Canvas

Show = Callable[[Canvas, float], None]  # Draws an animation at a share of its length, from 0 to 1.
Mote = tuple[Art, Point, float]  # A small moving sprite, its place in the sky, and its opacity.
LARGEST_MM = 16.0  # Zoomed in further than this many design units a millimetre, small sprites grow no larger.


class Moment(NamedTuple):
    """The frame that motes are wanted for."""

    sky: Sky
    seconds: float
    mm: float  # Design units in a millimetre, up to LARGEST_MM.
    full_mm: float  # Design units in a millimetre without that limit, for a sprite that must fit its thing.
    stardust: Iterable[Point]  # The stardust that has not been gathered.


class Look(NamedTuple):
    """How one kind of thing is drawn. The functions are called only for a sky that has that kind."""

    key: Key
    icon: Callable[
        [float], Art
    ]  # Returns an emblem of a radius round the origin. It must read on night and on paper.
    sound: str  # The sound that plays when the tip meets it.
    reaction: Callable[[Sheet, Point], Show]  # Returns the animation for a tip that meets it at a point.
    reaction_seconds: float
    flat: Callable[[Canvas, Sheet], None] | None = None  # Draws what lies in the paper, cut to the outline.
    raised: Callable[[Canvas, Sheet], None] | None = None  # Draws what lies over the sky's lines.
    motes: Callable[[Moment], Iterator[Mote]] | None = None  # Yields what moves in every frame.
    later_sounds: tuple[str, ...] = ()  # The sounds that follow `sound` along a chain of kicks.

    def sound_after(self, earlier: int) -> str:
        """Return the sound of a meeting that follows `earlier` others in a chain."""
        return (self.sound, *self.later_sounds)[min(earlier, len(self.later_sounds))]

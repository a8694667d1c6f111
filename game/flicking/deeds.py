"""What a stroke achieved, for the trophies and awards of any pencil race."""

from collections.abc import Iterator, Sequence

from game.core.plane import Line, length
from game.core.play.deeds import Deed
from game.flicking.flicks import bounces_of, could_be_flicked
from game.flicking.position import Position
from game.flicking.stroke import Blotted, Cut, Gathered


def deeds_of_a_stroke(position: Position, legs: tuple[Line, ...], events: Sequence[object]) -> Iterator[Deed]:
    """Yield a stroke's own deeds. It has none if it was rubbed out, or is too long to have been flicked."""
    if Blotted() in events or not all(map(could_be_flicked, legs)):
        return
    yield Deed("stroke", round(sum(map(length, legs))))
    if cuts := sum(isinstance(event, Cut) for event in events):
        yield Deed("cut", cuts)
    if len(legs) > 1:
        yield Deed("jump")
    if position.sky.bands and (bounces := bounces_of(position.ground, legs)):
        yield Deed("bank", len(bounces))


def deeds_of_events(events: Sequence[object]) -> Iterator[Deed]:
    for event in events:
        match event:
            case Cut(seat=seat):
                yield Deed("was cut", seat=seat)
            case Gathered():
                yield Deed("stardust")
            case Blotted():
                yield Deed("blotted")

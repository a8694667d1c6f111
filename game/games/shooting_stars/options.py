"""The options of a heat. Times are in milliseconds."""

from typing import Annotated

from msgspec import Meta, Struct

LONGEST_HEAT = 90_000

_Time = Annotated[int, Meta(ge=0, le=LONGEST_HEAT)]


class Options(Struct, frozen=True, omit_defaults=True):
    sharpening: _Time = 2000  # The least time between two flicks of one seat.
    drying: Annotated[int, Meta(ge=0, le=10**9)] = 4000  # How long a stroke stays wet, and so can be cut.
    sheltered: tuple[Annotated[int, Meta(ge=0)], ...] = ()  # The seats that cannot be cut.
    delays: tuple[_Time, ...] = ()  # Each seat's earliest time for its first flick. Empty means all 0.

"""The limits on the coordinates in a sky's file, which are millimetres."""

from typing import Annotated

from msgspec import Meta

SKY_SIDE = 1000

Side = Annotated[float, Meta(gt=0, le=SKY_SIDE)]
Coordinate = Annotated[float, Meta(ge=-SKY_SIDE, le=SKY_SIDE)]
SheetPoint = tuple[Coordinate, Coordinate]
Spots = tuple[SheetPoint, ...]

"""Colours and type. Sizes are design units: pixels at 1920 x 1080."""

from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Literal, NamedTuple

from pygame import Color

NIGHT = "#090C20"
DUSK = "#232A5C"
PANEL = "#1B2148"
PANEL_EDGE = "#333C7C"
RAISED = "#2B3470"
MIST = "#B4BCE4"  # Quiet text on night.
PAPER = "#F6EFDD"
PAPER_EDGE = "#E6D9B8"
WHITE = "#FFFDF6"
INK = "#2B2F45"
FAINT_INK = "#575B73"  # Quiet text on paper.
GOLD = "#F2B632"
DARK_GOLD = "#8F5F00"
ALARM = "#B8233C"
LIGHT_ALARM = "#FF8E9B"

Shape = Literal["circle", "diamond", "triangle", "square", "hexagon", "wedge", "cross", "pentagon"]


@dataclass(frozen=True)
class SeatStyle:
    on_paper: str
    on_night: str
    shape: Shape


# The colours differ in lightness as well as hue, so that tools/measure/colour_vision.py can tell them apart.
_SEATS = (
    SeatStyle("#C2364D", "#FF8E9B", "circle"),
    SeatStyle("#176BA8", "#72BEF8", "diamond"),
    SeatStyle("#0F5025", "#BAF6E0", "triangle"),
    SeatStyle("#994B00", "#F4C47E", "square"),
    SeatStyle("#674ADB", "#B58FFE", "hexagon"),
    SeatStyle("#165B74", "#9AEEF9", "wedge"),
    SeatStyle("#AF279C", "#FF6BD8", "cross"),
    SeatStyle("#414955", "#B1B6C9", "pentagon"),
)


STYLES = len(_SEATS)


@lru_cache(maxsize=128)
def seat_style(colour: int, shape: int | None = None) -> SeatStyle:
    style = _SEATS[colour % STYLES]
    return style if shape is None else replace(style, shape=_SEATS[shape % STYLES].shape)


class Type(NamedTuple):
    face: str
    size: float
    exact: bool = False  # Whether the size is final, so that the larger text setting leaves it alone.


SMALLEST_TYPE = 24
LINE_HEIGHT = 1.32
LOGO = Type("SourceSerifProSemibold", 116)
HEADLINE = Type("SourceSerifProSemibold", 72)
TITLE = Type("SourceSerifProSemibold", 46)
ASIDE = Type("SourceSerifProIt", 36)
CAPTION = Type("SourceSerifProIt", 28)
EXCLAMATION = Type("SourceSerifProBoldIt", 46)
SHOUT = Type("SourceSerifProBoldIt", 96)
WRITTEN = Type("SourceSerifProBoldIt", 31)
LARGE = Type("SourceSansProSemibold", 42)
NAME = Type("SourceSansProSemibold", 34)
PROMPT = Type("SourceSansProSemibold", 32)
LABEL = Type("SourceSansProSemibold", 28)
PROSE = Type("SourceSansPro", 32)
STORY = Type("SourceSansPro", 36)
BODY = Type("SourceSansPro", 26)
FINE = Type("SourceSansPro", 24)
SMALL = Type("SourceSansProSemibold", 24)


@lru_cache(maxsize=1024)
def blend(a: str, b: str, share: float) -> str:
    return Color(a).lerp(b, share).hex[:7]


def exactly(style: Type) -> Type:
    """Return a style that is never enlarged, for text that already fills its room."""
    return style._replace(exact=True)

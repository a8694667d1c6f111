"""Colours and type. Sizes are design units: pixels at 1920 x 1080."""

from dataclasses import dataclass
from typing import Literal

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


_SEATS = (
    SeatStyle("#C2364D", "#FF8E9B", "circle"),
    SeatStyle("#176BA8", "#72BEF8", "diamond"),
    SeatStyle("#22744C", "#74D9A2", "triangle"),
    SeatStyle("#A8500A", "#FFAE66", "square"),
    SeatStyle("#7146B8", "#C3A4FA", "hexagon"),
    SeatStyle("#0B707A", "#66DADF", "wedge"),
    SeatStyle("#AB2F85", "#F9A1DD", "cross"),
    SeatStyle("#5A5F6E", "#CDD1DE", "pentagon"),
)


def seat_style(colour: int) -> SeatStyle:
    return _SEATS[colour % len(_SEATS)]


@dataclass(frozen=True)
class Type:
    face: str
    size: float


SMALLEST_TYPE = 24
LOGO = Type("SourceSerifProSemibold", 116)
HEADLINE = Type("SourceSerifProSemibold", 72)
TITLE = Type("SourceSerifProSemibold", 46)
ASIDE = Type("SourceSerifProIt", 36)
CAPTION = Type("SourceSerifProIt", 28)
EXCLAMATION = Type("SourceSerifProBoldIt", 46)
SHOUT = Type("SourceSerifProBoldIt", 96)
WRITTEN = Type("SourceSerifProBoldIt", 31)
NAME = Type("SourceSansProSemibold", 34)
PROMPT = Type("SourceSansProSemibold", 32)
LABEL = Type("SourceSansProSemibold", 28)
PROSE = Type("SourceSansPro", 32)
STORY = Type("SourceSansPro", 36)
BODY = Type("SourceSansPro", 26)
FINE = Type("SourceSansPro", 24)
SMALL = Type("SourceSansProSemibold", 24)


def blend(a: str, b: str, share: float) -> str:
    return Color(a).lerp(b, share).hex[:7]

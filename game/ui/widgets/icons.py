"""Line icons, and the buttons that wear them."""

from dataclasses import dataclass
from functools import cache

from pygame import FRect

from game.ui import theme
from game.ui.render.art import Art
from game.ui.render.canvas import Canvas
from game.ui.widgets.basic import Chip

# SVG paths on a square from -20 to 20.
_PATHS = {
    "outline": "M-15-4C-20-16-6-19 0-12C6-18 20-14 17-2C21 10 8 18 0 13C-10 20-21 8-15-4Z",
    "island": "M-14-6C-10-17 10-17 15-5C19 8 6 16-4 14C-15 12-17 2-14-6ZM-10 2L2-10M-7 10L10-7M3 10L11 2",
    "wall": "M-18-12H18V12H-18ZM-18 0H18M-6-12V0M8-12V0M1 0V12M-12 0V12",
    "doodle": "M-18 8C-10-20 0-16-6-2C-11 12 2 14 5 0C8-14 16-10 12 2C10 10 16 12 19 6",
    "fill": "M-4-13L10 1L-3 14L-17 0ZM-4-13L-8-17M-16 1H10M15 7C10 14 13 16 15 16S20 14 15 7Z",
    "brush": "M17-17L-1-3L3 1ZM-4 1C-13 0-9 11-17 14C-8 18 1 13 0 5Z",
    "stickers": "M-16 0a16 16 0 1 0 32 0a16 16 0 1 0-32 0M-6-6v2M6-6v2M-8 4Q0 13 8 4",
    "eraser": "M-17 5L3-15L17-1L3 13H-9ZM-8-4L6 10M3 13H17",
    "select": "M-10-17V12L-3 6L2 17L8 14L3 4H12Z",
    "points": "M-10 7L-3-6M4-6L11 5M-17 8h8v8h-8ZM-4-15h8v8h-8ZM10 6h8v8h-8Z",
    "dots": "M-17-9a7 7 0 1 0 14 0a7 7 0 1 0-14 0M10-18l8 9l-8 9l-8-9ZM-10 3l8 13h-16ZM4 4h12v12H4Z",
    "things": "M-11 0a11 11 0 1 0 22 0a11 11 0 1 0-22 0M-11 0C-27 12-14 14 3 5S27-12 9-6M15 10v8M11 14h8",
    "flick": "M-17-12L-12-17L0-5L2 2L-5 0ZM6 6l1 1M10 10l1 1M13 15a2 2 0 1 0 4 0a2 2 0 1 0-4 0",
    "turn-left": "M-14 4A14 14 0 1 0-10-10L-15-5M-15-15V-5H-5",
    "turn-right": "M14 4A14 14 0 1 1 10-10L15-5M15-15V-5H5",
    "shrink": "M16-16L4-4M4-14V-4H14M-16 16L-4 4M-14 4H-4V14",
    "grow": "M4-4L15-15M5-15H15V-5M-4 4L-15 15M-15 5V15H-5",
    "star": "M0-17L5-6L17-5L8 4L11 16L0 10L-11 16L-8 4L-17-5L-5-6Z",
    "ruler": "M-19 8L8-19L19-8L-8 19ZM-11 0L-6 5M-5-6L-2-3M1-12L6-7",
    "pan": "M0-18V18M-18 0H18M-5-13L0-18L5-13M-5 13L0 18L5 13M-13-5L-18 0L-13 5M13-5L18 0L13 5",
    "freehand": "M-17 10C-10-22-2-10 0 0C2 12 10 16 17-10",
    "corners": "M-17 12L-8-12L5 6L17-11",
    "stamp": "M-15 16H15M-15 10V3H-5V-4C-12-18 12-18 5-4V3H15V10Z",
    "undo": "M-8-14L-16-6L-8 2M-16-6H5C19-6 19 13 5 13H-6",
    "redo": "M8-14L16-6L8 2M16-6H-5C-19-6-19 13-5 13H6",
    "across": "M0-18V-12M0-5V2M0 9V17M-6-11V11H-18ZM6-11V11H18Z",
    "down": "M-18 0H-12M-5 0H2M9 0H17M-11-6H11V-18ZM-11 6H11V18Z",
    "grid": "M-16-16H16V16H-16ZM-5-16V16M5-16V16M-16-5H16M-16 5H16",
    "closer": "M-16-4A12 12 0 1 0 8-4A12 12 0 1 0-16-4M5 5L17 17M-9-4H1M-4-9V1",
    "further": "M-16-4A12 12 0 1 0 8-4A12 12 0 1 0-16-4M5 5L17 17M-9-4H1",
    "fit": "M-17-6V-14H-8M8-14H17V-6M17 6V14H8M-8 14H-17V6",
    "duplicate": "M-6-6H16V16H-6ZM-11 6H-16V-16H6V-11",
    "delete": "M-15-10H15M-6-10V-16H6V-10M-11-10L-9 17H9L11-10M-3-3V10M3-3V10",
    "play": "M-8-13L13 0L-8 13Z",
    "pause": "M-7-12V12M7-12V12",
    "start": "M-13-12V12M1-11L-9 0L1 11M14-11L4 0L14 11",
    "earlier": "M5-12L-7 0L5 12",
    "later": "M-5-12L7 0L-5 12",
    "fast": "M-15-10L-1 0L-15 10ZM2-10L16 0L2 10Z",
    "list": "M-14-11h1M-6-11H15M-14 0h1M-6 0H15M-14 11h1M-6 11H15",
    "settings": "M-16-10H16M-16 0H16M-16 10H16M-6-15V-5M7-5V5M-3 5V15",
    "quit": "M0-17V-1M-8-11A14 14 0 1 0 8-11",
    "pencil": "M-12 12L-10 3L6-13L13-6L-3 10ZM2-9L9-2",
    "phone": "M-6-15H6Q9-15 9-12V12Q9 15 6 15H-6Q-9 15-9 12V-12Q-9-15-6-15ZM-2 10H2",
    "folder": "M-18-13H-6L-2-8H18V14H-18Z",
    "file": "M-12-17H4L12-9V17H-12ZM4-17V-9H12M-6 1H6M-6 8H6",
    "picture": "M-18-14H18V14H-18ZM-18 10L-6-3L3 7L9 1L18 10M7-7h1",
}


@cache
def icon(name: str, colour: str) -> Art:
    path = f'<path d="{_PATHS[name]}" fill="none" stroke="{colour}" stroke-width="2.8"/>'
    return Art().svg(path, (-22, -22), (22, 22))


@dataclass(kw_only=True)
class IconChip(Chip):
    """A chip with an icon. The label is under it if tall, beside it if wide, and otherwise left out."""

    icon: str

    @property
    def natural_width(self) -> float:
        return 76

    def _face(self, canvas: Canvas, rect: FRect, ink: str) -> None:
        art = icon(self.icon, ink)
        if rect.h >= 80:
            canvas.paint(art, (rect.centerx, max(rect.centery - 15, rect.y + 28)))
            canvas.text(
                self.label, (rect.centerx, rect.bottom - 20), theme.SMALL, ink, "center", width=rect.w - 4
            )
        elif rect.w >= 200:
            canvas.paint(art, (rect.x + 38, rect.centery))
            canvas.text(self.label, (rect.x + 76, rect.centery), theme.LABEL, ink, width=rect.w - 90)
        else:
            canvas.paint(art, rect.center)

"""One grid on the paper, and the ships and shots that are pencilled onto it."""

import math
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import lru_cache

from pygame import FRect

from game.core import words
from game.core.plane import Point, bounds
from game.games.battleship.fleet_draft import straight
from game.games.battleship.placements import proven_empty
from game.games.battleship.rules import Waters
from game.games.battleship.ships import COLUMNS, FLEET, ROWS, Box, Ship
from game.games.battleship.view.hulls import hull
from game.games.battleship.view.words import KINDS
from game.ui import theme
from game.ui.render import shapes
from game.ui.render.art import Art
from game.ui.render.canvas import Canvas
from game.ui.text.typesetting import width_of
from game.ui.widgets import flow

SEA, WATER, WRECK = "#1F69A6", "#A9D8F2", "#6A6E80"
_RULING = "#74B1DA"


@dataclass(frozen=True)
class GridView:
    """The position and size of one grid on the screen, with methods that draw on it."""

    topleft: Point
    size: float  # The width of one box.

    @property
    def rect(self) -> FRect:
        return FRect(self.topleft, (len(COLUMNS) * self.size, len(ROWS) * self.size))

    def cell(self, box: Box) -> FRect:
        return FRect(
            self.topleft[0] + box[0] * self.size, self.topleft[1] + box[1] * self.size, self.size, self.size
        )

    def box_at(self, point: Point) -> Box:
        """Return the box under a point. The box may be off the grid."""
        return math.floor((point[0] - self.topleft[0]) / self.size), math.floor(
            (point[1] - self.topleft[1]) / self.size
        )

    def draw_grid(self, canvas: Canvas) -> None:
        rect = self.rect
        canvas.panel(rect.inflate(4, 4), 4, WATER, SEA, 3)
        for x, letter in enumerate(COLUMNS):
            cell = self.cell((x, 0))
            canvas.segment(cell.topleft, (cell.x, rect.bottom), _RULING, 1.5)
            canvas.text(letter, (cell.centerx, rect.y - 20), theme.SMALL, theme.FAINT_INK, "center")
        for y, number in enumerate(ROWS):
            cell = self.cell((0, y))
            canvas.segment(cell.topleft, (rect.right, cell.y), _RULING, 1.5)
            canvas.text(str(number), (rect.x - 20, cell.centery), theme.SMALL, theme.FAINT_INK, "center")
        canvas.panel(rect.inflate(4, 4), 4, None, SEA, 3)

    def draw_ships(self, canvas: Canvas, ships: Iterable[Ship], colour: str, opacity: float = 1) -> None:
        for ship in ships:
            draw_ship(canvas, ship, self.cell((0, 0)).center, self.size, colour, opacity)

    def draw_waters(self, canvas: Canvas, waters: Waters) -> None:
        self.shade(canvas, proven_empty(waters))
        self.draw_ships(canvas, waters.sunk, WRECK)
        for box in waters.misses:
            canvas.paint(miss(self.size), self.cell(box).center)
        self.draw_hits(canvas, waters)

    def draw_hits(self, canvas: Canvas, waters: Waters) -> None:
        for box in waters.shot - waters.misses:
            canvas.paint(cross(self.size, burning=box in waters.hits), self.cell(box).center)

    def shade(self, canvas: Canvas, boxes: Iterable[Box]) -> None:
        for box in boxes:
            canvas.paint(_hatch(self.size), self.cell(box).center)

    def draw_likeliest(self, canvas: Canvas, heat: Mapping[Box, float]) -> None:
        """Put a star in the one box with the best chance of a hit."""
        cell = self.cell(max(heat, key=heat.__getitem__))
        art = Art().glow((0, 0), self.size, theme.GOLD, 1)
        canvas.paint(shapes.gold_star(art, (0, 0), self.size * 0.44), cell.center)

    def draw_heat(self, canvas: Canvas, heat: Mapping[Box, float]) -> None:
        """Shade each box by its chance of a hit, and write the chance in the five likeliest."""
        hottest, best = max(heat.values()), sorted(heat, key=heat.__getitem__)[-5:]
        for box, chance in heat.items():
            if chance > 0.005:
                warmth = round(0.1 + 0.9 * (chance / hottest) ** 3, 1)
                canvas.panel(self.cell(box).inflate(-4, -4), 8, theme.blend(theme.WHITE, "#F08A24", warmth))
                if box in best:
                    canvas.text(
                        words.number(chance, ".0%"), self.cell(box).center, theme.SMALL, theme.NIGHT, "center"
                    )


def draw_ship(
    canvas: Canvas, ship: Ship, origin: Point, size: float, colour: str, opacity: float = 1
) -> None:
    """Draw a ship with the middle of box (0, 0) at `origin`."""
    left, top = bounds(ship)[:2]
    shape = frozenset((x - int(left), y - int(top)) for x, y in ship)
    canvas.paint(hull(shape, size, colour), (origin[0] + left * size, origin[1] + top * size), opacity)


def draw_roster(canvas: Canvas, waters: Waters, rect: FRect, colour: str) -> None:
    """Draw each kind of ship, with how many of that kind are still afloat."""
    widths = [max(size * 27 + 56, width_of(str(kind.name), theme.FINE) + 4) for size, kind in KINDS.items()]
    for (size, kind), cell in zip(KINDS.items(), flow.cells(widths, rect, "fill"), strict=True):
        afloat, x = waters.afloat[size], cell.x
        hull_colour, opacity, ink = (colour, 1, theme.INK) if afloat else (WRECK, 0.4, theme.FAINT_INK)
        draw_ship(canvas, straight(size), (x + 14, rect.y + 16), 27, hull_colour, opacity)
        canvas.text(f"{afloat}/{FLEET.count(size)}", (x + size * 27 + 8, rect.y + 15), theme.SMALL, ink)
        canvas.text(str(kind.name), (x + 2, rect.y + 46), theme.FINE, ink, width=cell.w)


@lru_cache(maxsize=8)
def miss(size: float) -> Art:
    """Return a splash: a deep hole in the water, ringed with foam."""
    art = Art().disc((0, 0), size * 0.39, None, theme.WHITE, size * 0.045)
    return art.disc((0, 0), size * 0.24, SEA, theme.WHITE, size * 0.08)


@lru_cache(maxsize=8)
def cross(size: float, *, burning: bool) -> Art:
    art, reach = Art(), size * 0.19
    if burning:
        art.shape(shapes.star_points((0, 0), size * 0.56, 9, 0.68), "#F0571E", "#9E2410", size * 0.03)
        art.shape(shapes.star_points((0, 0), size * 0.4, 9, 0.68), "#FFD84A")
    for side in (1, -1):
        art.line(
            [(-side * reach, -reach), (side * reach, reach)],
            "#9E2410" if burning else theme.INK,
            size * 0.1,
        )
    return art


@lru_cache(maxsize=4)
def _hatch(size: float) -> Art:
    art, half = Art(), size * 0.46
    for share in (0.33, 0.67, 1):
        for side in (1, -1) if share < 1 else (1,):
            corner = -side * half
            art.line(
                [(corner, corner + side * 2 * half * share), (corner + side * 2 * half * share, corner)],
                "#5C9BC8",
                2,
            )
    return art

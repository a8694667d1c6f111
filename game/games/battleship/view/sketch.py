"""The thumbnail of a match, which shows both grids."""

from pygame import FRect

from game.core.play.match import Match
from game.games.battleship.rules import Battle
from game.games.battleship.ships import COLUMNS, ROWS
from game.games.battleship.view.grid import SEA, WATER, WRECK, GridView, miss
from game.scenes import parts
from game.ui.layout import columns
from game.ui.render.canvas import Canvas


def sketch(canvas: Canvas, room: FRect, match: Match[Battle]) -> None:
    battle = match.state
    for seat, half in enumerate(columns(room, 2, 10)):
        size, waters = min(half.w / len(COLUMNS), half.h / len(ROWS)), battle.waters[seat]
        grid = GridView((half.centerx - size * len(COLUMNS) / 2, half.centery - size * len(ROWS) / 2), size)
        canvas.panel(grid.rect.inflate(4, 4), 3, WATER, SEA, 1.5)
        for box in waters.misses:
            canvas.paint(miss(size), grid.cell(box).center)
        grid.draw_ships(canvas, waters.sunk, WRECK)
        if match.over:
            afloat = (ship for ship in battle.fleets[seat] if ship not in waters.sunk)
            grid.draw_ships(canvas, afloat, parts.style(match, seat).on_paper)

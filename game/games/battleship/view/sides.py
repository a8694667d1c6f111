"""The two sides of the battle, as the television draws them."""

from collections.abc import Sequence

from pygame import FRect

from game.core.words import _
from game.games.battleship import placements
from game.games.battleship.rules import Battle
from game.games.battleship.ships import GRID, Box, Ship
from game.games.battleship.view.grid import draw_roster
from game.games.battleship.view.scenery import BATTLE_GRIDS, PAPER, paint_grids
from game.scenes.setup import duel
from game.scenes.table.table import Table
from game.ui import theme
from game.ui.render import shapes
from game.ui.render.art import Art
from game.ui.render.canvas import Canvas


class Sides:
    """Both grids, with their shots, their owners' faces and the hint."""

    def __init__(self, table: Table[Battle]) -> None:
        self._table = table
        people, match = table.host.people, table.match
        # A lone person's own fleet is on the left. Two people each keep their side for the whole series.
        swapped = people == (1,) if len(people) == 1 else match.colour(0) > match.colour(1)
        self.grids = BATTLE_GRIDS[::-1] if swapped else BATTLE_GRIDS
        self.latest: dict[int, Box] = {}  # The last shot at each fleet.
        self.hinting = False

    def draw(self, canvas: Canvas) -> None:
        self._draw_battle(canvas)
        self._draw_sights(canvas)
        self._draw_faces(canvas)

    def title(self, seat: int) -> str:
        if len(self._table.host.people) == 1:
            return _("Own Fleet") if seat in self._table.host.people else _("Enemy Fleet")
        return _("{name}’s fleet", name=self._table.match.players[seat].name)

    def draw_peek(self, seat: int, canvas: Canvas) -> None:
        self._draw_fleet(canvas, seat, self._table.host.view(seat).fleets[seat])

    def _draw_fleet(self, canvas: Canvas, seat: int, fleet: Sequence[Ship]) -> None:
        waters = self._table.shown.waters[seat]
        afloat = (ship for ship in fleet if ship not in waters.sunk)
        self.grids[seat].draw_ships(canvas, afloat, self._table.style(seat).on_paper)
        self.grids[seat].draw_hits(canvas, waters)

    def _draw_faces(self, canvas: Canvas) -> None:
        for seat, grid in enumerate(self.grids):
            x = PAPER.x + 66 if grid is BATTLE_GRIDS[0] else PAPER.right - 62
            self._table.audience.draw(
                canvas, seat, (x, PAPER.y + 70), 52, self._table.shown.seat, PAPER.center
            )

    def _draw_sights(self, canvas: Canvas) -> None:
        grid = self.grids[1 - self._table.shown.turn]
        if (
            self._table.person_to_play
            and (box := grid.box_at(self._table.app.pointer)) in GRID - self._table.shown.target.shot
        ):
            colour, reach = self._table.hand_style(self._table.shown.turn).on_paper, grid.size * 0.46
            sights = Art().disc((0, 0), reach * 0.7, None, colour, 3)
            for x, y in ((1, 0), (0, 1), (-1, 0), (0, -1)):
                sights.line([(x * reach * 0.4, y * reach * 0.4), (x * reach, y * reach)], colour, 3)
            canvas.paint(sights, grid.cell(box).center)

    def _draw_battle(self, canvas: Canvas) -> None:
        battle = self._table.shown
        canvas.layer("battleship", paint_grids)
        for seat, grid in enumerate(self.grids):
            self._draw_side(canvas, seat)
            if (latest := self.latest.get(seat)) and latest in battle.waters[seat].shot:
                canvas.panel(grid.cell(latest), 8, None, theme.GOLD, 5)
            if battle.seat == 1 - seat and not battle.placing:
                canvas.panel(grid.rect.inflate(14, 14), 10, None, self._table.style(1 - seat).on_paper, 9)
        if self.hinting:
            words = self._draw_hint(canvas, battle)
            canvas.paragraph(
                words, (PAPER.centerx - 8, 290), theme.LABEL, theme.DARK_GOLD, 150, "center", height=350
            )

    def _draw_side(self, canvas: Canvas, seat: int) -> None:
        grid, style, waters, series = (
            self.grids[seat],
            self._table.style(seat),
            self._table.shown.waters[seat],
            self._table.match.series,
        )
        rect = grid.rect
        canvas.paint(shapes.marker(style.shape, 13, style.on_paper), (rect.x + 14, rect.y - 76))
        standing = duel.standing(self._table.match, seat) if series.best_of > 1 or any(series.tally) else ""
        right = canvas.text(standing, (rect.right, rect.y - 74), theme.SMALL, theme.FAINT_INK, "midright").x
        canvas.text(
            self.title(seat),
            (rect.x + 42, rect.y - 77),
            theme.TITLE,
            style.on_paper,
            width=right - rect.x - 56,
        )
        grid.draw_waters(canvas, waters)
        for fleet in filter(None, self._table.shown.fleets[seat : seat + 1]):
            self._draw_fleet(canvas, seat, fleet)
        line = FRect(rect.x, rect.bottom + 20, rect.w, 60)
        canvas.layer(
            ("roster", *waters.afloat.items(), style.on_paper),
            lambda layer: draw_roster(layer, waters, line, style.on_paper),
            line.inflate(24, 16),
        )

    def _draw_hint(self, canvas: Canvas, battle: Battle) -> str:
        """Draw the hint on the opponent's grid, and return the words that go with it."""
        grid, heat = self.grids[1 - battle.turn], placements.hint(battle.target)
        if self._table.child_to_play:
            grid.draw_likeliest(canvas, heat)
            return _("Try the star!")
        grid.draw_heat(canvas, heat)
        if battle.target.hits:
            return _("The rest of that ship must be next to your hit")
        return _("The most ships fit where it is darkest")

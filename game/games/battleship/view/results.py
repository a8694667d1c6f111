"""What the results screen shows of a finished battle."""

from collections.abc import Sequence

from pygame import FRect

from game.core.play.match import Match
from game.core.words import ngettext
from game.games.battleship.rules import Battle
from game.games.battleship.view.grid import GridView
from game.scenes import parts
from game.scenes.results.screen import Verdict
from game.ui import theme
from game.ui.render import backdrops
from game.ui.render.canvas import Canvas


def verdict(match: Match[Battle], titles: Sequence[str], sides: Sequence[int]) -> Verdict:
    battle = match.state
    shots = [len(battle.waters[1 - seat].shot) for seat in (0, 1)]

    def picture(canvas: Canvas, room: FRect) -> None:
        backdrops.paper(canvas, room)
        for seat, (title, side, waters) in enumerate(zip(titles, sides, battle.waters, strict=True)):
            grid, colour = (
                GridView((room.x + 48 + 456 * side, room.y + 136), 41),
                parts.style(match, seat).on_paper,
            )
            canvas.text(title, (grid.rect.x, room.y + 58), theme.TITLE, colour, width=grid.rect.w)
            grid.draw_grid(canvas)
            grid.draw_ships(canvas, battle.fleets[seat], colour)
            grid.draw_waters(canvas, waters)
            hits, bar = (
                len(waters.shot - waters.misses),
                FRect(grid.rect.x, grid.rect.bottom + 84, grid.rect.w, 16),
            )
            words = ngettext(
                "{hits} of {n} shot hit it", "{hits} of {n} shots hit it", len(waters.shot), hits=hits
            )
            canvas.text(words, (bar.x, bar.y - 34), theme.WRITTEN, theme.INK, width=bar.w)
            canvas.panel(bar, 8, theme.INK, opacity=0.15)
            canvas.panel(bar.move_to(w=bar.w * hits / max(len(waters.shot), 1)), 8, theme.ALARM)

    notes = [
        ngettext(
            "{n} ship sunk with {shots}",
            "{n} ships sunk with {shots}",
            sunk,
            shots=ngettext("{n} shot", "{n} shots", fired),
        )
        for sunk, fired in zip(battle.scores, shots, strict=True)
    ]
    afloat = battle.waters[battle.winners[0]].afloat.total()
    return Verdict(
        ngettext("With {n} ship still afloat", "With {n} ships still afloat", afloat), notes, picture
    )

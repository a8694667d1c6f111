"""The choice of a pencil, with a picture of its longest flick."""

import math
from dataclasses import dataclass

from pygame import FRect

from game.core.record import Player
from game.core.words import _
from game.games.stroke_star.pencils import PENCILS, Pencil
from game.ui import shapes, theme
from game.ui.art import Art
from game.ui.canvas import Canvas
from game.ui.widgets import Action, Chip

_LONGEST = max(pencil.reach for pencil in PENCILS.values())


@dataclass(kw_only=True)
class PencilChip(Chip):
    pencil: Pencil

    @classmethod
    def of(cls, rect: FRect, pencil: Pencil, group: str, player: Player, pick: Action) -> "PencilChip":
        figures = _(
            "At full pressure it reaches {reach:g} mm, strays up to {spread:g}° and skips {skip:.0%} of the "
            "time.",
            reach=pencil.reach,
            spread=pencil.spread,
            skip=pencil.skip,
        )
        return cls(
            f"{group}:{pencil.grade}".lower(),
            pencil.grade,
            pick,
            rect=rect,
            chosen=player.pencil == pencil.grade,
            tip=f"{pencil.character} {figures}",
            pencil=pencil,
        )

    def _face(self, canvas: Canvas, rect: FRect, ink: str) -> None:
        canvas.text(self.label, (rect.x + 18, rect.centery), theme.LABEL, ink)
        spread = math.radians(self.pencil.spread) / 2  # Halved, to fit.
        cone = [
            (0.0, 0.0),
            *shapes.arc((0, 0), self.pencil.reach * min(1.65, (rect.w - 82) / _LONGEST), -spread, spread),
        ]
        art = Art().shape(cone, ink, opacity=0.3).shape(cone, None, ink, 1.5).disc((0, 0), 4.5, ink)
        canvas.paint(art, (rect.x + 72, rect.centery))

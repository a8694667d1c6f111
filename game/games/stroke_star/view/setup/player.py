"""What goes with one player of a race: who they are, their pencil, their hand and their flick."""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial
from typing import Any

from pygame import FRect

from game.core.records.record import FlickStyle, Player
from game.core.words import N_, Phrase, _, facts
from game.flicking.pencils import HANDS, PENCILS, Pencil
from game.scenes import parts
from game.scenes.setup.seating import Seating
from game.storage.settings import Settings
from game.ui import theme
from game.ui.layout import STAGE, centred, columns, rest
from game.ui.render import backdrops, shapes
from game.ui.render.art import Art
from game.ui.render.canvas import Canvas
from game.ui.scene import Scene
from game.ui.widgets import flow
from game.ui.widgets.basic import Button, Chip, Widget

_CARD = centred(STAGE.center, 1560, 980)
_INSIDE = _CARD.inflate(-112, -96)
_WHO = FRect(_INSIDE.x + 10, _INSIDE.y + 10, _INSIDE.w - 10, 68)
_ROWS = [FRect(_INSIDE.x, _INSIDE.y + 164 + 214 * row, _INSIDE.w, 152) for row in range(3)]
_LONGEST = max(pencil.reach for pencil in PENCILS.values())
_HAND_NOTES = (
    N_("No help. The pencil is as wild as it says."),
    N_("About half the spread, and half the skips."),
    N_("For small children: hardly any spread or skips."),
)
_FLICKS: dict[FlickStyle, tuple[Phrase, Phrase]] = {
    "timed": (N_("Timed flick"), N_("Let go as the swaying line points your way.")),
    "lucky": (N_("Lucky flick"), N_("Just let go. Luck picks a line in the cone.")),
    "true": (N_("True flick"), N_("Swipe, and let go while moving. Faster goes further.")),
}


def summary(player: Player, settings: Settings) -> tuple[str, str]:
    """Two lines to go under their name."""
    how = parts.who(player) or str(_FLICKS[settings.flick_of(player)][0])
    pencil = _("{grade} pencil", grade=player.pencil)
    return how, facts(player.pencil, str(HANDS[player.steady])) if player.steady else pencil


@dataclass
class NotedChip(Chip):
    """With a line on what it does."""

    note: str = ""

    def _face(self, canvas: Canvas, rect: FRect, ink: str) -> None:
        x, width, quiet = rect.x + 24, rect.w - 48, theme.FAINT_INK if self.chosen else theme.MIST
        canvas.text(self.label, (x, rect.y + 38), theme.NAME, ink, width=width)
        canvas.paragraph(self.note, (x, rect.y + 84), theme.BODY, quiet, width, height=76)


@dataclass(kw_only=True)
class PencilChip(NotedChip):
    """With a picture of its longest flick."""

    pencil: Pencil

    def _face(self, canvas: Canvas, rect: FRect, ink: str) -> None:
        super()._face(canvas, rect, ink)
        spread = math.radians(self.pencil.spread) / 4  # Narrowed, to fit.
        cone = [(0.0, 0.0), *shapes.arc((0, 0), self.pencil.reach * 260 / _LONGEST, -spread, spread)]
        art = Art().shape(cone, ink, opacity=0.3).shape(cone, None, ink, 1.5).disc((0, 0), 5, ink)
        canvas.paint(art, (rect.x + 130, rect.y + 38))


class PlayerCard(Scene):
    def __init__(self, setup: Seating[Any], seat: int) -> None:
        super().__init__(setup.app)
        self.setup, self.seat = setup, seat

    @property
    def player(self) -> Player:
        return self.setup.players[self.seat]

    def widgets(self) -> Iterator[Widget]:
        player, (pencils, hands, flicks) = self.player, (columns(row, 3, 14) for row in _ROWS)
        yield from self.setup.seat_widgets(self.seat, _WHO)
        for rect, pencil in zip(pencils, () if self.setup.for_people else PENCILS.values(), strict=False):
            figures = _(
                "Reaches {reach:g} mm, and strays by up to {spread:g}°.",
                reach=pencil.reach,
                spread=pencil.spread,
            )
            yield PencilChip(
                f"pencil:{pencil.grade}".lower(),
                pencil.grade,
                partial(self.setup.equip, self.seat, pencil=pencil.grade),
                rect=rect,
                chosen=player.pencil == pencil.grade,
                note=f"{pencil.character} {figures}",
                pencil=pencil,
            )
        for steady, (rect, name, note) in enumerate(zip(hands, HANDS, _HAND_NOTES, strict=True)):
            pick, chosen = partial(self.setup.equip, self.seat, steady=steady), player.steady == steady
            yield NotedChip(f"hand:{steady}", str(name), pick, rect=rect, chosen=chosen, note=str(note))
        for rect, (style, (name, note)) in zip(flicks, {} if player.bot else _FLICKS.items(), strict=False):
            pick = partial(self.setup.equip, self.seat, flick=style)
            chosen = self.app.settings.flick_of(player) == style
            yield NotedChip(f"flick:{style}", str(name), pick, rect=rect, chosen=chosen, note=str(note))
        done = Button("done", _("Done"), self.back, main=True, least=280)
        yield from flow.column([done], (_CARD.centerx, _CARD.bottom - 84), parts.BUTTON_HEIGHT)

    def _paint(self, canvas: Canvas) -> None:
        backdrops.night(canvas)
        parts.card(canvas, _CARD)
        for row, label in zip(_ROWS, (_("Pencil"), _("Hand"), _("Flick")), strict=True):
            canvas.text(label, (row.x, row.y - 28), theme.LABEL, theme.GOLD)

    def draw(self, canvas: Canvas) -> None:
        canvas.layer("player-card", self._paint)
        if self.setup.for_people:
            canvas.block(
                _("Everyone travels with an HB, the pencil that pars are set for."),
                rest(_ROWS[0], 24),
                theme.ASIDE,
                theme.MIST,
            )
        else:
            at = _WHO.right, _WHO.bottom + 24
            canvas.text(str(parts.LEVELS_NOTE), at, theme.exactly(theme.FINE), theme.MIST, "midright")
        if self.player.bot:
            words = _("A computer times its flicks. The harder its level, the better it does so.")
            canvas.block(words, rest(_ROWS[2], 24), theme.ASIDE, theme.MIST)

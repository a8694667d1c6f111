"""The chips that choose a player's pencil, hand and flick, in games where pencils are flicked."""

import math
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial

from pygame import FRect

from game.core.records.record import FlickStyle, Player
from game.core.words import N_, Phrase, _, facts
from game.flicking.pencils import HANDS, PENCILS, Pencil
from game.scenes import parts
from game.storage.settings import Settings
from game.ui import theme
from game.ui.layout import columns
from game.ui.render import shapes
from game.ui.render.art import Art
from game.ui.render.canvas import Canvas
from game.ui.widgets.basic import Chip

_GAP = 14
_LONGEST = max(pencil.reach for pencil in PENCILS.values())
_HAND_NOTES = (
    N_("No help. The pencil is as wild as it says."),
    N_("About half the spread, and half the skips."),
    N_("The most help: hardly any spread or skips."),
)
_FLICKS: dict[FlickStyle, tuple[Phrase, Phrase]] = {
    "timed": (N_("Timed flick"), N_("Let go as the swaying line points your way.")),
    "lucky": (N_("Lucky flick"), N_("Just let go. Luck picks a line in the cone.")),
    "true": (N_("True flick"), N_("Swipe, and let go while moving. Faster goes further.")),
}


def summary(player: Player, settings: Settings) -> tuple[str, str]:
    """Return the two lines under a player's name: how they play, and with what."""
    how = parts.who(player) or str(_FLICKS[settings.flick_of(player)][0])
    pencil = _("{grade} pencil", grade=player.pencil)
    return how, facts(player.pencil, str(HANDS[player.steadiness])) if player.steadiness else pencil


@dataclass
class NotedChip(Chip):
    """A chip with a note on what it does."""

    note: str = ""

    def _face(self, canvas: Canvas, rect: FRect, ink: str) -> None:
        x, width, quiet = rect.x + 24, rect.w - 48, theme.FAINT_INK if self.chosen else theme.MIST
        canvas.text(self.label, (x, rect.y + 38), theme.NAME, ink, width=width)
        canvas.paragraph(self.note, (x, rect.y + 84), theme.BODY, quiet, width, height=76)


@dataclass(kw_only=True)
class PencilChip(NotedChip):
    """A chip with a picture of a pencil's longest flick."""

    pencil: Pencil

    def _face(self, canvas: Canvas, rect: FRect, ink: str) -> None:
        super()._face(canvas, rect, ink)
        spread = math.radians(self.pencil.spread) / 4  # Narrowed, to fit.
        cone = [(0.0, 0.0), *shapes.arc((0, 0), self.pencil.reach * 260 / _LONGEST, -spread, spread)]
        art = Art().shape(cone, ink, opacity=0.3).shape(cone, None, ink, 1.5).disc((0, 0), 5, ink)
        canvas.paint(art, (rect.x + 130, rect.y + 38))


def pencil_chips(row: FRect, player: Player, change: Callable[..., object]) -> Iterator[Chip]:
    for rect, pencil in zip(columns(row, 3, _GAP), PENCILS.values(), strict=True):
        figures = _(
            "Reaches {reach:g} mm, and strays by up to {spread:g}°.", reach=pencil.reach, spread=pencil.spread
        )
        yield PencilChip(
            f"pencil:{pencil.grade}".lower(),
            pencil.grade,
            partial(change, pencil=pencil.grade),
            rect=rect,
            chosen=player.pencil == pencil.grade,
            note=f"{pencil.character} {figures}",
            pencil=pencil,
        )


def hand_chips(row: FRect, player: Player, change: Callable[..., object]) -> Iterator[Chip]:
    for steady, (rect, name, note) in enumerate(zip(columns(row, 3, _GAP), HANDS, _HAND_NOTES, strict=True)):
        pick, chosen = partial(change, steady=steady), player.steadiness == steady
        why_not = _("A young child always has a steady hand") if player.helped and not steady else ""
        yield NotedChip(
            f"hand:{steady}", str(name), pick, rect=rect, chosen=chosen, note=str(note), disabled=why_not
        )


def flick_chips(row: FRect, current: FlickStyle, change: Callable[..., object]) -> Iterator[Chip]:
    for rect, (style, (name, note)) in zip(columns(row, 3, _GAP), _FLICKS.items(), strict=True):
        pick = partial(change, flick=style)
        yield NotedChip(f"flick:{style}", str(name), pick, rect=rect, chosen=style == current, note=str(note))

"""The lobby's choice of how many computers race, and how well."""

from collections.abc import Callable, Iterator
from functools import partial

from pygame import FRect

from game.core.words import _, ngettext
from game.games.shooting_stars.view.lobby import seats
from game.games.shooting_stars.view.lobby.lineup import FEWEST, MOST, CupLineup
from game.scenes import parts
from game.ui import theme
from game.ui.layout import centred
from game.ui.render.canvas import Canvas
from game.ui.widgets.basic import Chip, Widget, choice

COUNT = centred((800, parts.FOOT_LINE.centery), 250, parts.BUTTON_HEIGHT)
_LEVELS = FRect(COUNT.right + 96, parts.FOOT, seats.MIDDLE.right - COUNT.right - 96, parts.BUTTON_HEIGHT)


def widgets(lineup: CupLineup, change: Callable[..., object]) -> Iterator[Widget]:
    size = max(len(lineup.players), 1) + lineup.computers
    fewer, more = (partial(change, chosen_computers=lineup.computers + step) for step in (-1, 1))
    too_few = ngettext("It takes {n} player", "It takes {n} players", FEWEST) if size == FEWEST else ""
    too_few = too_few if lineup.computers else _("No computer is playing")
    full = _("Every seat is taken") if size == MOST else ""
    square = COUNT.move_to(w=parts.BUTTON_HEIGHT)
    yield Chip(
        "fewer-computers", "\N{MINUS SIGN}", fewer, rect=square.move_to(right=COUNT.x), disabled=too_few
    )
    yield Chip("more-computers", "+", more, rect=square.move_to(x=COUNT.right), disabled=full)
    levels = {level: str(name) for level, name in parts.LEVEL_NAMES.items()}
    yield from choice(_LEVELS, "level", levels, lineup.level, lambda level: change(level=level))


def draw(canvas: Canvas, lineup: CupLineup) -> None:
    words = ngettext("{n} computer", "{n} computers", lineup.computers)
    canvas.text(words, COUNT.center, theme.LABEL, theme.PAPER, "center", width=COUNT.w - 16)

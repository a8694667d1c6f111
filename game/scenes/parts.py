"""Pieces that several screens are made of."""

from datetime import date, datetime
from typing import Any

from pygame import FRect

from game.core.plane import Point
from game.core.play.match import Match
from game.core.records.record import Level, Player
from game.core.words import N_, Phrase, _, listed, ngettext
from game.ui import theme
from game.ui.layout import MARGIN, STAGE
from game.ui.render import shapes
from game.ui.render.canvas import Canvas
from game.ui.theme import SeatStyle

LEVEL_NAMES: dict[Level, Phrase] = {"easy": N_("Easy"), "medium": N_("Medium"), "hard": N_("Hard")}
COMPUTERS: dict[Level, Phrase] = {
    "easy": N_("Easy computer"),
    "medium": N_("Medium computer"),
    "hard": N_("Hard computer"),
}
LEVELS_NOTE = N_("Easy, Medium and Hard are computers")
BUTTON_HEIGHT = 68
FOOT = 976  # Where the bottom row of buttons begins.
FOOT_LINE = FRect(MARGIN, FOOT, STAGE.w - 2 * MARGIN, BUTTON_HEIGHT)

_MONTHS = (
    N_("January"), N_("February"), N_("March"), N_("April"), N_("May"), N_("June"),
    N_("July"), N_("August"), N_("September"), N_("October"), N_("November"), N_("December"),
)  # fmt: skip


def heading(canvas: Canvas, title: str, subtitle: str | Phrase, width: float = 900) -> None:
    canvas.text(title, (MARGIN, 56), theme.TITLE, theme.PAPER, width=width)
    canvas.text(str(subtitle), (MARGIN, 100), theme.BODY, theme.MIST, width=width)


def card(canvas: Canvas, rect: FRect, edge: str = theme.PANEL_EDGE, width: float = 2) -> None:
    canvas.panel(rect, 20, theme.PANEL, edge, width)


def badge(canvas: Canvas, style: SeatStyle, at: Point, radius: float = 15, opacity: float = 1) -> None:
    canvas.paint(shapes.marker(style.shape, radius, style.on_night), at, opacity)


def style(match: Match[Any], seat: int) -> SeatStyle:
    return style_of(match.players[seat], seat)


def style_of(player: Player, seat: int = 0) -> SeatStyle:
    """Return a player's colours and shape. The seat matters only if they have not been given a colour."""
    return theme.seat_style(player.colour_at(seat), player.shape)


def when(time: str) -> str:
    """Return an ISO time as people say it, or an empty string if it is not a valid time."""
    try:
        moment = datetime.fromisoformat(time)
    except ValueError:
        return ""
    return _("{date}, {hour:02}:{minute:02}", date=day(moment), hour=moment.hour, minute=moment.minute)


def day(when: date) -> str:
    return _("{day} {month} {year}", day=when.day, month=_MONTHS[when.month - 1], year=when.year)


def who(player: Player) -> str:
    """Return the words that go under the name of a computer or a young child. Others have none."""
    if player.bot:
        return str(COMPUTERS[player.bot])
    return _("With a helping hand") if player.child else ""


def with_whom(seated: Player, holder: Player) -> str:
    """Return the words that name the holder's team-mates, or an empty string if there are none."""
    others = [member.name for member in seated.team if member is not holder]
    return _("With {names}", names=listed(others)) if others else ""


def throw_label(count: int) -> str:
    return ngettext("Throw {n} die", "Throw {n} dice", count)

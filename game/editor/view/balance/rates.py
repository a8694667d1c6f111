"""How often each dot, or each seat, has won: with margins of error, and a verdict."""

from collections.abc import Sequence

from pygame import FRect

from game.core.plane import clamp
from game.core.words import N_, _, number, pgettext
from game.editor.balance.tally import Rate
from game.sky.model import DOT_LETTERS
from game.ui import theme
from game.ui.layout import columns
from game.ui.render.canvas import Anchor, Canvas

_SEAT_COLOURS = (theme.PAPER, "#8189B3")


def draw_rates(canvas: Canvas, room: FRect, rates: Sequence[Rate], *, of_dots: bool) -> None:
    each = range(len(rates))
    if of_dots:
        names = [_("Dot {letter}", letter=DOT_LETTERS[dot]) for dot in each]
        heads, colours = list(DOT_LETTERS[: len(rates)]), [theme.seat_style(dot).on_night for dot in each]
    else:
        names = [_("Player {number}", number=seat + 1) for seat in each]
        heads = [
            pgettext("to play", "1st"),
            pgettext("to play", "2nd"),
            pgettext("to play", "3rd"),
            pgettext("to play", "4th"),
        ]
        colours = [_SEAT_COLOURS[len(rates) == 2 and seat == 1] for seat in each]
    if len(rates) == 2:
        _draw_pair(canvas, room, rates[0], names, colours)
    else:
        for cell, rate, head, colour in zip(columns(room, len(rates), 6), rates, heads, colours, strict=True):
            _draw_column(canvas, cell, rate, head, colour)
    verdict = _verdict(rates, names)
    calm = _("Too early to tell") if max(rate.margin for rate in rates) > 0.15 else _("About even")
    at = room.x, room.y + (92 if len(rates) == 2 else 106)
    canvas.text(verdict or calm, at, theme.FINE, theme.GOLD if verdict else theme.MIST, width=room.w)


def _verdict(rates: Sequence[Rate], names: list[str]) -> str:
    """Return a sentence about the least fair rate, or "" if none is surely ahead or behind."""
    unfair = [(rate, name) for rate, name in zip(rates, names, strict=True) if rate.lopsided]
    if not unfair or max(rate.margin for rate in rates) > 0.3:
        return ""
    rate, name = max(unfair, key=lambda each: (round(abs(each[0].edge), 6), each[0].share))
    ahead = N_("{name} is far ahead") if rate.edge > 0.25 else N_("{name} has the edge")
    return (ahead if rate.edge > 0 else N_("{name} is behind")).filled(name=name)


def _draw_pair(canvas: Canvas, room: FRect, rate: Rate, names: list[str], colours: list[str]) -> None:
    """Draw two win rates as the shares of one bar."""
    y, first = room.y, round(rate.share * 100)
    sides: tuple[tuple[Anchor, float, int], ...] = (
        ("midleft", room.x, first),
        ("midright", room.right, 100 - first),
    )
    for name, (anchor, x, percent) in zip(names, sides, strict=True):
        canvas.text(name, (x, y), theme.FINE, theme.MIST, anchor, width=room.w / 2 - 4)
        canvas.text(number(percent / 100, ".0%"), (x, y + 30), theme.LABEL, theme.PAPER, anchor)
    _draw_bar(canvas, FRect(room.x, y + 54, room.w, 16), rate, colours[0], colours[1])
    canvas.text(f"±{rate.margin * 100:.0f}", (room.centerx, y + 30), theme.FINE, theme.MIST, "center")


def _draw_column(canvas: Canvas, cell: FRect, rate: Rate, head: str, colour: str) -> None:
    x, y = cell.midtop
    canvas.text(head, (x, y - 4), theme.SMALL, colour, "center", width=cell.w + 4)
    canvas.text(number(rate.share, ".0%"), (x, y + 24), theme.LABEL, theme.PAPER, "center", width=cell.w + 4)
    _draw_bar(canvas, FRect(cell.x, y + 44, cell.w, 12), rate, colour, "#48529C")
    canvas.text(f"±{rate.margin * 100:.0f}", (x, y + 73), theme.FINE, theme.MIST, "center")


def _draw_bar(canvas: Canvas, bar: FRect, rate: Rate, colour: str, rest: str) -> None:
    """Draw a bar that is half full at an even share, with the margin of error across its end."""
    low, end, high = (
        round(bar.w * clamp((rate.share + way * rate.margin) / rate.even / 2)) for way in (-1, 0, 1)
    )
    canvas.panel(bar, 4, rest)
    canvas.panel(bar.move_to(w=end), 4, colour)
    canvas.panel(FRect(bar.x + low, bar.centery - 2, high - low, 4), 1, theme.NIGHT)

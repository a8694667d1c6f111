"""The column beside the paper: the players, and their score in tally marks."""

from msgspec.structs import replace
from pygame import FRect

from game.core.match import Match
from game.core.words import _, ngettext
from game.games.tic_tac_toe.rules import SIGNS, Board
from game.games.tic_tac_toe.view import marks
from game.scenes import parts
from game.ui import backdrops, theme
from game.ui.canvas import Canvas
from game.ui.layout import MARGIN, rows

_PLAYERS = rows(FRect(MARGIN, 134, 470, 296), 2, 16)
SCORE = FRect(MARGIN, 446, 470, 216)
_MOST_TALLIED = 15


def draw(canvas: Canvas, match: Match[Board], board: Board) -> None:
    for seat, (rect, player) in enumerate(zip(_PLAYERS, match.players, strict=True)):
        style, active, x = parts.style(match, seat), board.seat == seat, rect.x + 28
        parts.card(canvas, rect, style.on_night if active else theme.PANEL_EDGE, 3 if active else 2)
        parts.badge(canvas, style, (x + 15, rect.y + 48))
        canvas.text(player.name, (x + 44, rect.y + 47), theme.NAME, theme.PAPER, width=rect.w - 170)
        canvas.text(SIGNS[seat], (rect.right - 52, rect.y + 50), theme.HEADLINE, style.on_night, "center")
        canvas.text(parts.who(player), (x, rect.y + 100), theme.BODY, theme.MIST)
    _draw_score(canvas, match, over=board.seat is None)


def _draw_score(canvas: Canvas, match: Match[Board], *, over: bool) -> None:
    series, title = match.series, _("Games won")
    if over:
        series = replace(series, wins=match.wins, tiebreak=match.tiebreak, tally=match.tally)
    if series.best_of > 1:
        title = _("This pair") if match.state.fields > 1 else _("Best of {count}", count=series.best_of)
    backdrops.parchment(canvas, SCORE, 14)
    canvas.text(title, (SCORE.x + 28, SCORE.y + 38), theme.LABEL, theme.FAINT_INK)
    for seat, wins in enumerate(series.tally if series.best_of == 1 else series.wins):
        x, y, colour = SCORE.x + 28, SCORE.y + 98 + 66 * seat, parts.style(match, seat).on_paper
        canvas.text(SIGNS[seat], (x + 14, y), theme.EXCLAMATION, colour, "center")
        marks.draw_tally(canvas, min(wins, _MOST_TALLIED), (x + 64, y), colour)
        moves = -series.tiebreak[seat]
        words = ngettext("in {n} move", "in {n} moves", moves) if moves else str(wins)
        canvas.text(words, (SCORE.right - 28, y), theme.WRITTEN, colour, "midright")

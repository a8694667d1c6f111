"""The column beside the paper: the players, and their score in tally marks."""

from collections.abc import Sequence

from msgspec.structs import replace
from pygame import FRect

from game.core.plane import Point
from game.core.play.match import Match
from game.core.records.record import Player
from game.core.words import _, ngettext
from game.games.tic_tac_toe.rules import SIGNS, Board
from game.games.tic_tac_toe.view import marks
from game.scenes import parts
from game.scenes.results import podium
from game.ui import theme
from game.ui.layout import MARGIN, rows
from game.ui.render.canvas import Canvas

_PLAYERS = rows(FRect(MARGIN, 134, 470, 296), 2, 16)
SCORE = FRect(MARGIN, 446, 470, 216)
_MOST_TALLIED = 15


def face_place(seat: int) -> Point:
    return _PLAYERS[seat].x + 72, _PLAYERS[seat].centery


def draw(canvas: Canvas, match: Match[Board], holders: Sequence[Player], board: Board) -> None:
    for seat, (rect, player) in enumerate(zip(_PLAYERS, holders, strict=True)):
        style, active, x = parts.style(match, seat), board.seat == seat, rect.x + 146
        parts.card(canvas, rect, style.on_night if active else theme.PANEL_EDGE, 3 if active else 2)
        canvas.text(player.name, (x, rect.y + 44), theme.NAME, theme.PAPER, width=rect.right - x - 70)
        canvas.text(SIGNS[seat], (rect.right - 38, rect.y + 44), theme.TITLE, style.on_night, "center")
        words = parts.with_whom(match.players[seat], player) or parts.who(player)
        canvas.block(words, FRect(x, rect.y + 68, rect.right - x - 10, 68), theme.FINE, theme.MIST)
    over = board.seat is None
    key = "score", match.players, match.series, over and (match.wins, match.tiebreak)
    canvas.layer(key, lambda layer: _draw_score(layer, match, over=over), SCORE)


def _draw_score(canvas: Canvas, match: Match[Board], *, over: bool) -> None:
    series, title = match.series, _("Games won")
    if over:
        series = replace(series, wins=match.wins, tiebreak=match.tiebreak, tally=match.tally)
    if series.best_of > 1:
        title = _("This pair") if series.best_of == 2 else _("Best of {count}", count=series.best_of)
    canvas.text(title, (SCORE.x + 28, SCORE.y + 38), theme.LABEL, theme.FAINT_INK)
    for seat, wins in enumerate(series.tally if series.best_of == 1 else series.wins):
        x, y, colour = SCORE.x + 28, SCORE.y + 98 + 66 * seat, parts.style(match, seat).on_paper
        faces = FRect(x - 6, y, 56 + 40 * (len(match.players[seat].members) - 1), 0)
        podium.draw_members(canvas, match.players[seat], seat, faces, 28, "calm")
        marks.draw_tally(canvas, min(wins, _MOST_TALLIED), (faces.right + 22, y), colour)
        moves = -series.tiebreak[seat]
        words = ngettext("in {n} move", "in {n} moves", moves) if moves else str(wins)
        canvas.text(words, (SCORE.right - 28, y), theme.WRITTEN, colour, "midright")

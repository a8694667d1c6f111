"""Why a hint is good, and how a game was won."""

from game.core.match import Match
from game.core.words import _, ngettext
from game.games.tic_tac_toe import bot
from game.games.tic_tac_toe.rules import Board


def why(board: Board, best: list[int]) -> str:
    own, other = (bot.winning_boxes(board, seat) for seat in (board.seat or 0, 1 - (board.seat or 0)))
    if own:
        return _("Gold wins at once")
    if other:
        return _("Gold blocks a line") if len(other) == 1 else _("Two lines to block: hope for a slip")
    return ngettext("The gold box is best", "Gold boxes are equally good", len(best))


def outcome(match: Match[Board]) -> str:
    board = match.state
    if board.fields > 1 and match.series_over and match.wins == (1, 1):
        quick, slow = sorted(-moves for moves in match.tiebreak)
        if quick == slow:
            return ngettext(
                "One win each, and both in {n} move", "One win each, and both in {n} moves", quick
            )
        return ngettext(
            "One win each, so the win in {n} move beats the win in {slow}",
            "One win each, so the win in {n} moves beats the win in {slow}",
            quick,
            slow=slow,
        )
    if not board.winners:
        return _("Nobody made a line")
    moves = len(board.own(board.winners[0]))
    return ngettext("Three in a line, in {n} move", "Three in a line, in {n} moves", moves)

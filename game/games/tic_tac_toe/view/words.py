"""Why a hint is good, and how a game was won."""

from game.core.play.match import Match
from game.core.tasks import Task
from game.core.words import _, ngettext
from game.games.tic_tac_toe import chains
from game.games.tic_tac_toe.rules import Board


def why(board: Board, best: list[int]) -> Task[str]:
    seat, after = board.seat or 0, board.marked(best[0])
    if board.threats(seat):
        return _("Gold finishes your line!")
    if blocks := board.threats(1 - seat):
        return _("Gold blocks their line") if len(blocks) == 1 else _("Two lines to block: hope for a slip")
    if set(best) <= set(board.forks(seat)):
        return _("Gold makes two threats, and they can block only one")
    if all(board.marked(box).threats(seat) for box in best):
        return _("Gold makes a threat, so they have to block it")
    if board.size > 3 and (yield from chains.has_a_chain(board, 1 - seat)):
        return _("Gold spoils a trap that they are setting")
    if board.size > 3 and (yield from chains.has_a_chain(after, seat)):
        return _("Gold sets a trap")
    if board.forks(1 - seat):
        return _("Gold stops them making two threats at once")
    return _("Gold keeps good lines open for you")


def line_caption(board: Board) -> str:
    return _("Four in a line!") if board.size > 3 else _("Three in a line!")


def outcome(match: Match[Board]) -> str:
    board = match.state
    if board.fields > 1 and match.series.best_of == 2 and match.series_over and match.wins == (1, 1):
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
    if board.size > 3:
        return ngettext("Four in a line, in {n} move", "Four in a line, in {n} moves", moves)
    return ngettext("Three in a line, in {n} move", "Three in a line, in {n} moves", moves)

"""Tic Tac Toe's engine: the rules and the computer players, which need no window."""

from collections.abc import Iterator, Sequence
from random import Random

from game.core.play.deeds import Deed
from game.core.play.moves import Played
from game.core.play.rules import Engine, level_to_play
from game.core.records.record import Player
from game.core.tasks import Task
from game.games.tic_tac_toe import bot
from game.games.tic_tac_toe.rules import Board, Options, speed_of_win


def decide(board: Board, players: Sequence[Player], luck: Random) -> Task[str]:
    return board.entry_for((yield from bot.choose(board, level_to_play(board, players), luck)))


def feat(board: Board, seat: int) -> int | None:
    """Return how quickly the seat won, higher being quicker, or None if it did not win."""
    return speed_of_win(board)[seat] or None


def deeds(played: Played[Board]) -> Iterator[Deed]:
    before, after, seat = played.before, played.after, played.seat
    if after.marks[-1] in before.threats(1 - seat):
        yield Deed("block")
    if not after.won_by and len(after.threats(seat)) > 1:
        yield Deed("fork")


ENGINE = Engine(Options, lambda _: Board(fields=1), decide, feat, free_take_backs=True, deeds=deeds)

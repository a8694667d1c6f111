"""Who made which moves of a game, when teams take turns and computers stand in for people."""

from collections.abc import Iterator, Sequence
from typing import Any

from msgspec import Struct, field
from msgspec.structs import replace

from game.core.play import deeds
from game.core.play.deeds import Deed, Deeds, Sum
from game.core.play.match import Match
from game.core.records import entries
from game.core.records.record import Level, Player, Record, Stint
from game.core.tasks import Task


class Share(Struct, array_like=True):
    """What a player did in a game themselves, or what a computer of one level did in their place."""

    seat: int
    member: int
    bot: Level | None
    moves: int = 0
    deeds: Deeds = field(default_factory=dict)
    dice: list[int] = field(default_factory=lambda: [0] * 6)  # How often each face was thrown.


def shares_of(match: Match[Any], record: Record) -> Task[list[Share]]:
    """Play a match from its start to the end of `record`, and return what everyone did on the way."""
    stints = [(stint.until, _seated_in(stint, record.players)) for stint in record.stints]
    shares: dict[tuple[int, int, Level | None], Share] = {}

    def share_at(seat: int, turns: Sequence[int], number: int) -> Share:
        player = next((seats for until, seats in stints if number <= until), record.players)[seat]
        member = player.holder_after(turns[seat])
        who = seat, member, player.members[member].bot
        return shares.setdefault(who, Share(*who))

    turns = match.turns
    for number, played in enumerate(match.replay(record), 1):
        mover = share_at(played.seat, turns, number)
        mover.moves += 1
        for face in entries.thrown(played.move.entry):
            mover.dice[face - 1] += 1
        ended = [Deed(deeds.TURN)] if turns != match.turns else []
        for kind, size, other in (*ended, *match.engine.deeds(played)):
            doer = mover if other is None else share_at(other, turns, number)
            deeds.add(doer.deeds, kind, Sum(1, size, size))
        turns = match.turns
        yield
    return list(shares.values())


def _seated_in(stint: Stint, seats: Sequence[Player]) -> tuple[Player, ...]:
    """Return the seats with the computers that played in them during a stint."""
    bots = iter(stint.bots)
    return tuple(
        replace(player, team=tuple(replace(member, bot=next(bots)) for member in player.team))
        if player.team
        else replace(player, bot=next(bots))
        for player in seats
    )


def as_played(seats: Sequence[Player], shares: Sequence[Share]) -> Iterator[tuple[int, Player, list[Share]]]:
    """Yield everyone with their seat and their shares, and with the `bot` that made most of their moves.

    Between equal shares, the one who was seated at the end counts.
    """
    for seat, player in enumerate(seats):
        for number, member in enumerate(player.members):
            own = [share for share in shares if (share.seat, share.member) == (seat, number)]
            moves = {member.bot: 0} | {share.bot: share.moves for share in own}
            yield seat, replace(member, bot=max(moves, key=moves.__getitem__)), own

"""A setup's players as they are stored, and giving each a look of their own."""

from collections.abc import Collection, Sequence

from msgspec.structs import replace

from game.core.documents import Document
from game.core.records.cast import FACES, SEAT_NAMES, default_face, default_name
from game.core.records.record import Player
from game.storage import people
from game.storage.home import Home
from game.ui import theme


class Lineup(Document, frozen=True):
    """The players that a setup screen remembers. A game subclasses it to add its own choices."""

    FORMAT = 1

    format: int = FORMAT
    players: tuple[Player, ...] = (Player(default_name(0, None)), Player(default_name(1, "easy"), "easy"))
    easy_on_purpose: bool = False  # Whether somebody chose the easy computer among the players.

    @property
    def default_computer(self) -> int | None:
        """The seat of the computer that nobody chose, which is there only so that one person has a rival."""
        easy = [seat for seat, player in enumerate(self.players) if player.bot == "easy"]
        if self.easy_on_purpose or len(easy) != 1:
            return None
        return easy[0] if self.players[easy[0]].name == default_name(easy[0], "easy") else None


def present(home: Home, stored: Sequence[Player], fewest: int = 1) -> tuple[Player, ...]:
    """Return a stored lineup as it is now: everyone has their id and their current name, and sits once.

    Players who were removed are gone. A nameless guest takes their seat if the lineup would otherwise have
    less than the `fewest` players, or only computers. A saved player who has since taken the colour of one of
    its guests keeps their old colour in this lineup.
    """
    found = [
        people.current(home, people.identified(home, _recast(seat, player), SEAT_NAMES[seat : seat + 1]))
        for seat, player in enumerate(stored)
    ]
    found = _leaving_guests_their_colours(home, stored, found)
    players: dict[int, Player] = {}
    for seat, player in enumerate(found):
        earlier = list(players.values())
        others = [*earlier, *filter(None, found[seat + 1 :])]
        if player and (player.bot or player.person not in [other.person for other in earlier]):
            players[seat] = player
        elif len(others) < fewest or all(other.bot for other in others):
            players[seat] = people.nameless_guest(home, len(players), others)
    return tuple(_moved(player, old, new) for new, (old, player) in enumerate(players.items()))


def seated(players: Sequence[Player]) -> tuple[Player, ...]:
    """Give each player a colour, a shape and a face that nobody else has."""
    return _with_distinct_faces(_with_distinct_styles(players), players)


def newcomer(player: Player, others: Sequence[Player]) -> Player:
    """Give a player who joins a colour, a shape and a face that none of the seated `others` has."""
    styled = _styled(player, player.colour, others)
    usual = default_face(player, styled.colour_at(0))
    return replace(styled, face=_free_face((player.face, usual), [other.face for other in others]))


def equipped(player: Player, like: Player) -> Player:
    """Hand a guest or a computer the pencil, the hand and the flick that their seat had."""
    return replace(player, pencil=like.pencil, steady=like.steady, flick=like.flick)


def only(players: Sequence[Player], seats: Sequence[int]) -> tuple[Player, ...]:
    """Return the players of these seats, moved up to fill the gaps."""
    return tuple(_moved(players[old], old, new) for new, old in enumerate(seats))


def _moved(player: Player, old: int, new: int) -> Player:
    """Return a player as they are in a new seat. One who was named after the old seat is renamed."""
    named_after_seat = player.nameless or (player.bot and player.name == default_name(old, player.bot))
    return replace(player, name=default_name(new, player.bot)) if named_after_seat else player


def _leaving_guests_their_colours(
    home: Home, stored: Sequence[Player], found: Sequence[Player | None]
) -> list[Player | None]:
    """Give a saved player their `stored` colour back if their new one is a guest's in this lineup."""
    saved = people.roster(home)
    guests_colours = {
        before.colour
        for before, now in zip(seated(stored[: theme.STYLES]), found, strict=False)
        if now and not now.bot and now.person not in saved
    }
    return [
        replace(now, colour=before.colour)
        if now and _has_own_colour(before) and now.colour in guests_colours
        else now
        for before, now in zip(stored, found, strict=True)
    ]


def _with_distinct_styles(players: Sequence[Player]) -> list[Player]:
    """Hand out colours and shapes, to saved players first. A nameless guest is named after their colour."""
    done: dict[int, Player] = {}
    for seat, player in sorted(enumerate(players), key=lambda pair: not _has_own_colour(pair[1])):
        styled = _styled(player, player.colour if _has_own_colour(player) else seat, done.values())
        done[seat] = replace(styled, name=SEAT_NAMES[styled.colour_at(seat)]) if player.nameless else styled
    return [done[seat] for seat in range(len(players))]


def _with_distinct_faces(styled: Sequence[Player], players: Sequence[Player]) -> tuple[Player, ...]:
    """Hand out faces, picked ones first. A saved player's usual face goes with their own colour."""
    faces: dict[int, str] = {}
    for seat, player in sorted(
        enumerate(players), key=lambda pair: (not pair[1].face, not _has_own_colour(pair[1]))
    ):
        usual = default_face(player if _has_own_colour(player) else styled[seat], seat)
        faces[seat] = _free_face((player.face, usual), faces.values())
    return tuple(replace(player, face=faces[seat]) for seat, player in enumerate(styled))


def _styled(player: Player, wanted: int | None, others: Collection[Player]) -> Player:
    """Give a player the `wanted` colour and their usual shape, or the first that none of the others has."""
    colour = _free(wanted, [other.colour for other in others])
    shape = _free(player.shape if _has_own_colour(player) else colour, [other.shape for other in others])
    return replace(player, colour=colour, shape=shape)


def _recast(seat: int, player: Player) -> Player:
    """Rename a computer from a lineup of format 1, where any level could have a wizard's name."""
    is_dated = player.bot and player.name == default_name(seat, "hard")
    return replace(player, name=default_name(seat, player.bot)) if is_dated else player


def _has_own_colour(player: Player) -> bool:
    """Whether a player has a colour of their own, as saved players do. A guest takes their seat's."""
    return bool(player.person) and player.colour is not None


def _free_face(wanted: Sequence[str], taken: Collection[str]) -> str:
    return next(face for face in (*wanted, *FACES) if face and face not in taken)


def _free(wanted: int | None, taken: Sequence[int | None]) -> int:
    return next(each for each in ((wanted or 0) % theme.STYLES, *range(theme.STYLES)) if each not in taken)

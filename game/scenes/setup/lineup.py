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
    """A game adds its own choices to these."""

    FORMAT = 1

    format: int = FORMAT
    players: tuple[Player, ...] = (Player(default_name(0, None)), Player(default_name(1, "easy"), "easy"))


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
    saved = people.roster(home)
    guests_colours = [
        before.colour
        for before, now in zip(seated(stored[: theme.STYLES]), found, strict=False)
        if now and not now.bot and now.person not in saved
    ]
    for seat, (before, now) in enumerate(zip(stored, found, strict=True)):
        if now and _has_own_colour(before) and now.colour in guests_colours:
            found[seat] = replace(now, colour=before.colour)
    players: dict[int, Player] = {}
    for seat, now in enumerate(found):
        staying = [*players.values(), *filter(None, found[seat + 1 :])]
        if now and (now.bot or now.person not in [other.person for other in players.values()]):
            players[seat] = now
        elif len(staying) < fewest or all(other.bot for other in staying):
            players[seat] = people.nameless_guest(home, len(players), staying)
    return only([players.get(seat, player) for seat, player in enumerate(stored)], list(players))


def seated(players: Sequence[Player]) -> tuple[Player, ...]:
    """With a colour, a shape and a face each that nobody else has. The roster's people choose first."""
    done: dict[int, Player] = {}
    for seat, player in sorted(enumerate(players), key=lambda pair: not _has_own_colour(pair[1])):
        colour = _free(
            player.colour if _has_own_colour(player) else seat, [other.colour for other in done.values()]
        )
        shape = _free(
            player.shape if _has_own_colour(player) else colour, [other.shape for other in done.values()]
        )
        done[seat] = replace(
            player,
            name=SEAT_NAMES[colour] if player.nameless else player.name,
            colour=colour,
            shape=shape,
        )
    faces: dict[int, str] = {}
    for seat in sorted(done, key=lambda seat: not players[seat].face):
        usual = default_face(players[seat] if _has_own_colour(players[seat]) else done[seat], seat)
        faces[seat] = _free_face((players[seat].face, usual), faces.values())
    return tuple(replace(done[seat], face=faces[seat]) for seat in range(len(players)))


def newcomer(player: Player, others: Sequence[Player]) -> Player:
    """With a colour, a shape and a face that none of those who are seated has."""
    colour = _free(player.colour, [other.colour for other in others])
    shape = _free(player.shape if _has_own_colour(player) else colour, [other.shape for other in others])
    face = _free_face((player.face, default_face(player, colour)), [other.face for other in others])
    return replace(player, colour=colour, shape=shape, face=face)


def equipped(player: Player, like: Player) -> Player:
    """Hand a guest or a computer the pencil, the hand and the flick that their seat had."""
    return replace(player, pencil=like.pencil, steady=like.steady, flick=like.flick)


def only(players: Sequence[Player], seats: Sequence[int]) -> tuple[Player, ...]:
    """A name that came with a seat does not follow its player to a seat of another colour."""
    return tuple(
        replace(player, name=default_name(new, player.bot))
        if (player := players[old]).nameless or (player.bot and player.name == default_name(old, player.bot))
        else player
        for new, old in enumerate(seats)
    )


def _recast(seat: int, player: Player) -> Player:
    """Lineups of format 1 may have computers of any level under the wizards' names."""
    is_dated = player.bot and player.name == default_name(seat, "hard")
    return replace(player, name=default_name(seat, player.bot)) if is_dated else player


def _has_own_colour(player: Player) -> bool:
    """A saved player has a colour of their own, and a guest takes their seat's."""
    return bool(player.person) and player.colour is not None


def _free_face(wanted: Sequence[str], taken: Collection[str]) -> str:
    return next(face for face in (*wanted, *FACES) if face and face not in taken)


def _free(wanted: int | None, taken: Sequence[int | None]) -> int:
    return next(each for each in ((wanted or 0) % theme.STYLES, *range(theme.STYLES)) if each not in taken)

"""Planning an evening, a round at a time: which game, and who shares a seat."""

import math
from collections import Counter
from collections.abc import Mapping, Sequence
from random import Random
from typing import Any

from msgspec.structs import replace

from game.catalog import GAMES
from game.core.records.night import Fixture, Night
from game.core.records.record import Player
from game.night import cups, scoring, teams
from game.sky.library import skies

PRESETS = ("short", "medium", "long")
_COMPUTER_TIME = 0.3  # The time that a computer takes, as a fraction of a person's.
_OFFERS = 3
_MINUTES_BETWEEN = 0.5  # The time for a round's standings and results.
_AMONG_THINGS = 0.45  # The share of its usual time that a race takes on a night's skies, whose things help.
_BRISK_RACE = {"obstacles": 0}  # Obstacles can make a race three times as long, too long for a short night.
_MOST_SINGLY = 5  # The largest party that a preset lets take turns one by one.


def preset(name: str) -> tuple[str, ...]:
    """Return the games of a preset night, in the order of the places that their manifests ask for."""
    places = sorted((place, game.id) for game in GAMES.values() for place in game.evenings.get(name, ()))
    return tuple(game for _place, game in places)


def as_played(games: Sequence[str], *, sharing: bool) -> tuple[str, ...]:
    """Return these games, with a race in turns in place of each cup if people share the mouse."""
    return tuple(cups.IN_TURNS if sharing and game == cups.GAME else game for game in games)


def begun(
    players: Sequence[Player],
    programme: Sequence[str],
    luck: Random,
    *,
    preset: str = "",
    sharing: bool = False,
) -> Night:
    first = Fixture(0, as_played(programme, sharing=sharing)[0], tuple(range(len(players))))
    night = Night(
        Night.FORMAT, tuple(players), (first,), programme=tuple(programme), preset=preset, sharing=sharing
    )
    return with_game(night, first.game, luck)


def moved_on(night: Night, luck: Random) -> Night:
    """Return the night with its next round added, or ended, once the current round is over.

    The player in last place picks the next game, and a computer does so at once.
    """
    if night.up_next is not None:
        return night
    if (number := night.fixtures[-1].round + 1) == night.rounds:
        return replace(night, over=True)
    table, offers = night.standings, _offers(night, final=number == night.rounds - 1)
    picker = table[-1].player if table[-1].place > 1 and len(offers) > 1 else None
    wished = [game for game in offers if game in as_played(night.programme, sharing=night.sharing)] or offers
    game = luck.choice(wished) if picker is not None and night.players[picker].bot else offers[0]
    coming = Fixture(number, game, (0,), offers=tuple(offers) if len(offers) > 1 else (), picker=picker)
    return with_game(replace(night, fixtures=(*night.fixtures, coming)), game, luck)


def with_sharing(night: Night, luck: Random, *, sharing: bool) -> Night:
    """Return the night with its cups turned into races in turns, or back, from the current round on."""
    night = replace(night, sharing=sharing)
    if len(night.fixtures) == 1:
        return with_game(night, as_played(night.programme, sharing=sharing)[0], luck)
    return moved_on(replace(night, fixtures=night.fixtures[:-1]), luck)


def with_game(night: Night, game: str, luck: Random) -> Night:
    """Return the night with its current round set to this game, and teams drawn for it."""
    kind, count = GAMES[game], _seats(game, len(night.players), in_a_preset=bool(night.preset))
    table = [standing.player for standing in night.standings]
    leaders = table[:count] if is_final(night, night.fixtures[-1]) else []  # The leaders must meet.
    sides = teams.drawn(night, count, leaders, luck)
    fixture = replace(
        night.fixtures[-1],
        game=game,
        seats=tuple(player for team in sides for player in team),
        sides=tuple(side for side, team in enumerate(sides) for _player in team),
        sky=another_sky(night, luck) if kind.on_a_sky and game != cups.GAME else "",
    )
    best_of = math.ceil(max(map(len, sides)) / kind.fewest_turns)  # Everyone must get a turn.
    if game == cups.GAME:
        best_of = _heats(fixture.round, night.rounds, in_a_preset=bool(night.preset))
    night = replace(night, fixtures=(*night.fixtures[:-1], fixture))
    briskly = _BRISK_RACE if night.preset == "short" and game == cups.IN_TURNS else {}
    return with_options(night, {**kind.brief, **briskly, "best_of": best_of})


def with_options(night: Night, options: Mapping[str, Any]) -> Night:
    fixture = night.fixtures[-1]
    fixture = replace(fixture, options=dict(options), worth=scoring.worth_of(fixture.game, options))
    fixture = scoring.as_a_final(night, fixture) if is_final(night, fixture) else fixture
    return replace(night, fixtures=(*night.fixtures[:-1], fixture))


def joined(night: Night, latecomer: Player) -> Night:
    """Return the night with a latecomer added, level on points with whoever is last."""
    head_starts = night.head_starts | {len(night.players): night.standings[-1].points}
    return replace(night, players=(*night.players, latecomer), head_starts=head_starts)


def replanned(night: Night, luck: Random) -> Night:
    """Return the night with its current round planned again for a party that has grown.

    A final may now need a game with more seats.
    """
    fixture = night.fixtures[-1]
    if is_final(night, fixture) and fixture.offers:
        offers = _offers(replace(night, fixtures=night.fixtures[:-1]), final=True)
        fixture = replace(
            fixture, offers=tuple(offers), game=fixture.game if fixture.game in offers else offers[0]
        )
    planned = with_game(replace(night, fixtures=(*night.fixtures[:-1], fixture)), fixture.game, luck)
    if fixture.game != night.fixtures[-1].game:
        return planned
    needed = 1 if fixture.game == cups.GAME else planned.fixtures[-1].options["best_of"]
    return with_options(planned, fixture.options | ({"best_of": needed} if needed != 1 else {}))


def another_sky(night: Night, luck: Random) -> str:
    """Return the key of a sky that has things on it, and that the night has not seen."""
    used = {fixture.sky for fixture in night.fixtures}
    return luck.choice([offer.key for offer in skies.bundled() if offer.sky.kinds and offer.key not in used])


def is_final(night: Night, fixture: Fixture) -> bool:
    return night.format > 1 and fixture.round == night.rounds - 1 > 0


def fits(night: Night) -> bool:
    """Whether a stored night is one that this release can play."""
    games = {*night.programme, *(game for each in night.fixtures for game in (each.game, *each.offers))}
    return games <= GAMES.keys() and all(
        each.bye or 2 <= len(each.teams) in GAMES[each.game].seats for each in night.fixtures
    )


def minutes(people: int, computers: int, games: Sequence[str], *, in_a_preset: bool) -> int:
    """Return roughly how long these games take, to the nearest five minutes."""
    everyone, total = people + computers, _MINUTES_BETWEEN * len(games)
    for number, game in enumerate(games):
        if game == cups.GAME:
            total += GAMES[game].minutes * _heats(number, len(games), in_a_preset=in_a_preset)
        else:
            pace = (people + _COMPUTER_TIME * computers) / everyone
            pace *= _AMONG_THINGS if GAMES[game].on_a_sky else 1
            total += GAMES[game].minutes * _seats(game, everyone, in_a_preset=in_a_preset) * pace
    return max(5 * round(total / 5), 5)


def _offers(night: Night, *, final: bool) -> list[str]:
    """Return the games to pick from: those left in the programme, then others if needed.

    The programme's last game is kept for the final. If that is a cup there is no choice, since no other
    game is sure to give everyone a pencil of their own.
    """
    left = list(as_played(night.programme, sharing=night.sharing))
    if final and left[-1] == cups.GAME:
        return [cups.GAME]
    played = Counter(as_played([fixture.game for fixture in night.fixtures], sharing=night.sharing))
    for game in played.elements():
        if game in left:
            left.remove(game)
    spare = sorted(_on_offer(night), key=lambda game: (played[game], game in left[-1:]))
    wished = left[::-1] if final else left[:-1]
    if night.preset == "short" and not night.sharing:  # A second race in turns would keep people waiting.
        return list(dict.fromkeys(wished))
    # A final needs a seat for each of those who are to stay in the running.
    roomy = [game for game in spare if not final or 2 * GAMES[game].seats[-1] >= len(night.players)]
    return [game for game in dict.fromkeys([*wished, *spare]) if game in roomy][:_OFFERS]


def _on_offer(night: Night) -> list[str]:
    """Return every game that may be picked in this night. A preset keeps to its own games."""
    wished = as_played(night.programme, sharing=night.sharing)
    if not night.preset:
        return [game for game in GAMES if game != cups.GAME or game in wished]
    if night.sharing:  # Without cups, a short night would leave nothing to pick.
        wished += as_played(preset("medium"), sharing=True)
    return list(dict.fromkeys(wished))


def _seats(game: str, players: int, *, in_a_preset: bool) -> int:
    """Return how many seats a round has. In a preset, a large party takes its turns in pairs."""
    pairs = in_a_preset and players > _MOST_SINGLY and game != cups.GAME
    return min(math.ceil(players / 2) if pairs else players, GAMES[game].seats[-1])


def _heats(number: int, rounds: int, *, in_a_preset: bool) -> int:
    """Return the length of a cup in the round with this number, from 0."""
    if number == 0 < rounds - 1:
        return cups.OPENING_HEATS
    return cups.PRESET_HEATS if in_a_preset else int(cups.HEATS.default)

"""Planning an evening, a round at a time: which game, and who shares a seat."""

import math
from collections import Counter
from collections.abc import Mapping, Sequence
from itertools import combinations
from random import Random
from typing import Any

from msgspec.structs import replace

from game.catalog import GAMES
from game.core.records.night import Fixture, Night
from game.core.records.record import Player
from game.night import scoring
from game.scenes.game_spec import Game
from game.sky.library import skies

PRESETS = ("short", "medium", "long")
_COMPUTER_TIME = 0.3  # The time that a computer takes, as a fraction of a person's.
_OFFERS = 3
_DRAWS = 150  # How many random divisions into teams are tried to find the fairest.


def preset(name: str) -> tuple[str, ...]:
    """Return the games of a preset night, in the order of the places that their manifests ask for."""
    places = sorted((place, game.id) for game in GAMES.values() for place in game.evenings.get(name, ()))
    return tuple(game for _place, game in places)


def begun(players: Sequence[Player], programme: Sequence[str], luck: Random) -> Night:
    first = Fixture(0, programme[0], tuple(range(len(players))))
    return with_game(
        Night(Night.FORMAT, tuple(players), (first,), programme=tuple(programme)), first.game, luck
    )


def moved_on(night: Night, luck: Random) -> Night:
    """Return the night with its next round added, or ended, once the current round is over.

    The player in last place picks the next game, and a computer does so at once.
    """
    if night.up_next is not None:
        return night
    if (number := night.fixtures[-1].round + 1) == night.rounds:
        return replace(night, over=True)
    table, offers = night.standings, _offers(night, final=number == night.rounds - 1)
    picker = table[-1].player if table[-1].place > 1 else None
    wished = [game for game in offers if game in night.programme] or offers
    game = luck.choice(wished) if picker is not None and night.players[picker].bot else offers[0]
    coming = Fixture(number, game, (0,), offers=tuple(offers), picker=picker)
    return with_game(replace(night, fixtures=(*night.fixtures, coming)), game, luck)


def with_game(night: Night, game: str, luck: Random) -> Night:
    """Return the night with its current round set to this game, and teams drawn for it."""
    teams, kind = _teams(night, min(len(night.players), GAMES[game].seats[-1]), luck), GAMES[game]
    fixture = replace(
        night.fixtures[-1],
        game=game,
        seats=tuple(player for team in teams for player in team),
        sides=tuple(side for side, team in enumerate(teams) for _player in team),
        sky=another_sky(night, luck) if kind.on_a_sky else "",
    )
    best_of = math.ceil(max(map(len, teams)) / kind.fewest_turns)  # Everyone must get a turn.
    night = replace(night, fixtures=(*night.fixtures[:-1], fixture))
    return with_options(night, {**kind.brief, "best_of": best_of})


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
    if is_final(night, fixture):
        offers = _offers(replace(night, fixtures=night.fixtures[:-1]), final=True)
        fixture = replace(
            fixture, offers=tuple(offers), game=fixture.game if fixture.game in offers else offers[0]
        )
    planned = with_game(replace(night, fixtures=(*night.fixtures[:-1], fixture)), fixture.game, luck)
    if fixture.game != night.fixtures[-1].game:
        return planned
    needed = planned.fixtures[-1].options["best_of"]
    return with_options(planned, fixture.options | ({"best_of": needed} if needed != 1 else {}))


def another_sky(night: Night, luck: Random) -> str:
    used = {fixture.sky for fixture in night.fixtures}
    return luck.choice(
        [offer.key for offer in skies.bundled() if not offer.template and offer.key not in used]
    )


def is_final(night: Night, fixture: Fixture) -> bool:
    return night.format > 1 and fixture.round == night.rounds - 1 > 0


def night_games() -> dict[str, Game]:
    """Return the games that a night can hold, which are those played in turns."""
    return {name: game for name, game in GAMES.items() if not game.real_time}


def fits(night: Night) -> bool:
    """Whether a stored night is one that this release can play."""
    games = {*night.programme, *(game for each in night.fixtures for game in (each.game, *each.offers))}
    return games <= night_games().keys() and all(
        each.bye or 2 <= len(each.teams) in GAMES[each.game].seats for each in night.fixtures
    )


def minutes(people: int, computers: int, games: Sequence[str]) -> int:
    everyone = people + computers
    seats = sum(GAMES[game].minutes * min(everyone, GAMES[game].seats[-1]) for game in games)
    return max(5 * round(seats * (people + _COMPUTER_TIME * computers) / everyone / 5), 5)


def _offers(night: Night, *, final: bool) -> list[str]:
    """Return the games to pick from: those left in the programme, then others if needed.

    The programme's last game is kept for the final.
    """
    played, left = Counter(fixture.game for fixture in night.fixtures), list(night.programme)
    for game in played.elements():
        if game in left:
            left.remove(game)
    spare = sorted(night_games(), key=lambda game: (played[game], game in left[-1:]))
    wished = left[::-1] if final else left[:-1]
    # A final needs a seat for each of those who are to stay in the running.
    roomy = [game for game in spare if not final or 2 * GAMES[game].seats[-1] >= len(night.players)]
    return [game for game in dict.fromkeys([*wished, *spare]) if game in roomy][:_OFFERS]


def _teams(night: Night, count: int, luck: Random) -> list[list[int]]:
    """Return `count` fair teams, in their order of play.

    Small teams go to those who have had the fewest turns, and the first turn to whoever has had it least.
    """
    earlier = [fixture for fixture in night.fixtures[:-1] if not fixture.skipped]
    shares, mates = [0.0] * len(night.players), Counter[frozenset[int]]()
    for team in (team for fixture in earlier for team in fixture.teams):
        mates.update(map(frozenset, combinations(team, 2)))
        for player in team:
            shares[player] += 1 / len(team)
    table = [standing.player for standing in night.standings]
    leaders = table[:count] if is_final(night, night.fixtures[-1]) else []  # The leaders must meet.

    def drawn() -> list[list[int]]:
        others = table[len(leaders) :]
        order = luck.sample(leaders, len(leaders)) + luck.sample(others, len(others))
        return [order[seat::count] for seat in range(count)]

    def unfairness(teams: list[list[int]]) -> tuple[float, int]:
        turns = sum((shares[player] + 1 / len(team)) ** 2 for team in teams for player in team)
        return round(turns, 6), sum(
            mates[frozenset(pair)] for team in teams for pair in combinations(team, 2)
        )

    teams = min((drawn() for _draw in range(_DRAWS)), key=unfairness)
    firsts = Counter(fixture.seats[0] for fixture in earlier)
    first = min(luck.sample(table, len(table)), key=firsts.__getitem__)
    teams = [sorted(team, key=lambda player: (player != first, shares[player])) for team in teams]
    return sorted(teams, key=lambda team: first not in team)

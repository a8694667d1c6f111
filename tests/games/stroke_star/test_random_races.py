"""What holds after every entry of seeded races, with real flicks, on skies crowded with things."""

import math
from contextlib import suppress
from random import Random

import pytest
import shapely

from game.core import documents
from game.core.errors import IllegalError
from game.core.plane import ahead, bearing, length, rounded
from game.core.play.match import Match
from game.core.records.record import Player, Record
from game.core.tasks import finish
from game.flicking.pencils import Aim
from game.flicking.stroke import Blotted, Cut
from game.games.stroke_star import entries
from game.games.stroke_star.engine import ENGINE
from game.games.stroke_star.records import race_record
from game.games.stroke_star.standing import places
from tools.measure.races.traps import crowded_sky


def play_at_random(match, luck):
    """Returns the events. A refused flick raises."""
    race = match.state
    if luck.random() < 0.02:
        return match.play("resign")
    if race.step.action == "obstacle":
        end = luck.uniform(10, 130), luck.uniform(10, 100)
        line = rounded(end), rounded(ahead(end, luck.uniform(0, math.tau), 19))
        with suppress(IllegalError):
            return match.play(entries.write("obstacle", line))
        return match.play("pass")
    goal = luck.choice((race.sky.star.at, *race.sky.holes, *race.stardust, *race.dots))
    aim = Aim(bearing(race.dots[race.seat], goal) + luck.gauss(0, 0.1), luck.random())
    return match.play(finish(ENGINE.chance(race, match.players[race.seat], aim, luck)).entry)


def drawn(path):
    return sum(map(length, path.strokes))


def check_step(before, after, events):
    cut = {event.seat: event.lost for event in events if isinstance(event, Cut)}
    assert set(cut) <= set(before.rivals(before.seat))
    for seat in set(before.seats) - {before.seat}:
        if seat in cut:
            lost = sum(map(length, cut[seat]))
            assert drawn(after.paths[seat]) + lost == pytest.approx(drawn(before.paths[seat]))
            blade = shapely.MultiLineString(after.paths[before.seat].strokes[-2:])
            assert blade.dwithin(shapely.Point(after.dots[seat]), 1e-6)
        else:
            assert after.paths[seat] == before.paths[seat]
    if Blotted() in events:
        assert (after.paths, after.gathered) == (before.paths, before.gathered)
    assert after.gathered[: len(before.gathered)] == before.gathered
    assert after.obstacles[: len(before.obstacles)] == before.obstacles


def check_state(race):
    assert race.seat not in race.out
    assert not any(race.paths[seat].strokes for seat in race.out)
    assert all(map(race.terrain.holds, race.dots))
    assert min(map(race.obstacles_left, race.seats)) >= 0
    assert len(race.gathered) + len(race.stardust) == len(race.sky.stardust)
    assert not any(
        path.touches(obstacle_line) for path in race.paths for obstacle_line in race.obstacle_lines
    )


@pytest.mark.parametrize("seed", range(5))
@pytest.mark.parametrize(("players", "teams"), [(1, False), (2, False), (3, False), (4, False), (4, True)])
def test_a_random_race_keeps_the_rules_and_replays_alike(players, teams, seed):
    luck = Random(f"{players} {teams} {seed}")
    options = {"teams": teams, "obstacles": luck.randint(0, 5), "swap_dots": luck.random() < 0.5}
    match = Match(ENGINE, race_record(crowded_sky(luck), [Player("A", "easy")] * players, options))
    while not match.over and len(match.record.log) < 50:
        before, events = match.state, play_at_random(match, luck)
        check_step(before, match.state, events)
        check_state(match.state)
    race = match.state
    if race.winners:
        assert race.winners == race.side(race.winners[0])
        assert tuple(seat for seat, place in enumerate(places(race)) if place == 1) == race.winners
    assert (
        Match(ENGINE, documents.typed(documents.parse(documents.encode(match.record)), Record)).state == race
    )

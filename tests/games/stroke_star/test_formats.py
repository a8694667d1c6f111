"""Races are written in format 2, and format 1 ignores the keys that it did not know."""

import pytest
from msgspec.structs import replace

from game.core.errors import MalformedError
from game.core.play.match import Match
from game.core.records.record import Player
from game.games.stroke_star.engine import ENGINE
from game.games.stroke_star.records import race_record
from game.sky.model import KINDS, read_sky
from game.sky.things.shapes import Disc
from tests.games.stroke_star.races import FOUR_DOTS, race, record_for, sky

ANYTHING = [None, True, 0, "x", {"a": 1}, [[1, 2]], [[[50, 10], [50, 200]]], [[[1e99]]] * 999]
TWO_DOTS = FOUR_DOTS[:2]


@pytest.mark.parametrize("value", ANYTHING, ids=lambda value: str(value)[:20])
def test_format_1_ignores_the_new_keys_whatever_they_hold(value):
    log, things = ("pass", "stroke 70,130", "stroke 50,80 50,150"), dict.fromkeys(KINDS, value)
    assert race(*log, options={"obstacles": value, "teams": value}, **things) == race(*log)
    assert Match(ENGINE, record_for(2, format=1, starts=TWO_DOTS, **things)).state.sky.kinds == []


def test_the_next_game_of_a_format_1_series_ignores_them_too():
    first = replace(record_for(2, "resign", options={"obstacles": 0}, format=1, starts=TWO_DOTS), format=1)
    assert Match(ENGINE, Match(ENGINE, first).sequel()).state.obstacles_left(0) == 3


@pytest.mark.parametrize("players", [1, 2, 3, 4])
def test_a_new_record_and_its_sky_are_of_format_2(players):
    record = race_record(read_sky(sky()), [Player("A")] * players)
    assert (record.format, record.sky["format"]) == (2, 2)
    assert len(Match(ENGINE, record).state.dots) == players


def test_a_game_of_format_1_goes_on_in_format_2_as_the_same_game():
    old = record_for(2, "pass", options={"obstacles": 0}, format=1, starts=TWO_DOTS, stardust=[[99, 99]])
    match = Match(ENGINE, replace(old, format=1))
    assert (match.record.format, match.record.sky["format"]) == (2, 2)
    assert Match(ENGINE, match.record).state == match.state == race("pass", starts=TWO_DOTS)


def test_a_planet_added_to_a_plain_sky_is_kept_whatever_replace_runs():
    plain = read_sky(sky())
    assert plain.format == 2
    assert read_sky(replace(plain, planets=(Disc((150, 150), 8),)).document()).kinds == ["planets"]


@pytest.mark.parametrize(
    ("record", "refusal"),
    [
        (replace(record_for(1, format=1, starts=TWO_DOTS), format=1), "players: .* needs format 2"),
        (replace(record_for(2), format=1), "format: .* needs format 2"),
        (record_for(2, format=1), "sky.starts: more than two dots need format 2"),
        (record_for(3, starts=TWO_DOTS), "sky.starts: expected a dot for each player"),
        (record_for(4, starts=[[30, 20 * row] for row in range(1, 10)]), "sky.starts: "),
        (record_for(3, options={"teams": True}), "options.teams: teams are for four"),
        (record_for(4, options={"teams": "yes"}), "options.teams: "),
        (record_for(4, options={"obstacles": 6}), "options.obstacles: "),
        (record_for(4, options={"obstacles": -1}), "options.obstacles: "),
    ],
)
def test_a_record_that_its_format_cannot_hold_is_refused(record, refusal):
    with pytest.raises(MalformedError, match=f"^{refusal}"):
        Match(ENGINE, record)

"""Which races need format 2, and what format 1 makes of its keys."""

import pytest
from msgspec.structs import replace

from game.core.errors import MalformedError, NewerFormatError
from game.core.match import Match
from game.core.record import Player
from game.games.stroke_star.engine import ENGINE
from game.games.stroke_star.records import race_record
from game.sky.model import read_sky
from game.sky.things import KINDS
from tests.games.stroke_star.races import FOUR_DOTS, PEOPLE, race, record_for, sky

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


@pytest.mark.parametrize(
    ("players", "options", "changes", "formats"),
    [
        pytest.param(2, {}, {}, (1, 1), id="the paper game on a sky for four"),
        pytest.param(2, {"obstacles": 3, "teams": False}, {}, (1, 1), id="the usual options spelt out"),
        pytest.param(2, {"swap_dots": True, "cutting_rounds": 0}, {}, (1, 1), id="the old options"),
        pytest.param(2, {}, {"wax": [], "stardust": []}, (1, 1), id="empty lists of things"),
        pytest.param(2, {"obstacles": 2}, {}, (2, 1), id="fewer obstacles"),
        pytest.param(2, {}, {"stardust": [[99, 99]]}, (2, 2), id="a thing"),
        pytest.param(1, {}, {}, (2, 1), id="alone"),
        pytest.param(3, {}, {}, (2, 2), id="three"),
        pytest.param(4, {"teams": True}, {"starts": TWO_DOTS}, (2, 2), id="teams on a sky for two"),
    ],
)
def test_a_new_record_and_its_sky_have_the_oldest_format_that_holds_them(players, options, changes, formats):
    paper = read_sky(sky(format=2, starts=FOUR_DOTS) | changes)
    record = race_record(paper, [Player("A")] * players, options)
    assert (record.format, record.sky["format"]) == formats
    assert len(Match(ENGINE, record).state.dots) == players


def test_a_paper_record_holds_none_of_the_new_keys():
    record = race_record(read_sky(sky(format=2, starts=FOUR_DOTS)), PEOPLE, {"obstacles": 3, "teams": False})
    assert (record.options, set(record.sky) & set(KINDS), len(record.sky["starts"])) == ({}, set(), 2)


@pytest.mark.parametrize(
    ("record", "refusal"),
    [
        (replace(record_for(1, format=1, starts=TWO_DOTS), format=1), "players: .* needs format 2"),
        (replace(record_for(2), format=1), "format: .* needs format 2"),
        (record_for(2, format=1), "sky.starts: more than two dots need format 2"),
        (record_for(3, starts=TWO_DOTS), "sky.starts: expected a dot for each player"),
        (record_for(4, starts=[*FOUR_DOTS, [30, 180]]), "sky.starts: "),
        (record_for(3, options={"teams": True}), "options.teams: teams are for four"),
        (record_for(4, options={"teams": "yes"}), "options.teams: "),
        (record_for(4, options={"obstacles": 6}), "options.obstacles: "),
        (record_for(4, options={"obstacles": -1}), "options.obstacles: "),
    ],
)
def test_a_record_that_its_format_cannot_hold_is_refused(record, refusal):
    with pytest.raises(MalformedError, match=f"^{refusal}"):
        Match(ENGINE, record)


def test_format_3_asks_for_a_newer_release():
    with pytest.raises(NewerFormatError):
        Match(ENGINE, replace(record_for(2), format=3))

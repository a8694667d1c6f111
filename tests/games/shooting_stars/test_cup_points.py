"""A cup's skies, points, delays and head starts."""

import math
from random import Random

import pytest
from msgspec.structs import replace

from game.core import documents
from game.core.errors import MalformedError
from game.core.play.match import Match
from game.core.records.record import Cup, HeatResult, Player, Record
from game.games.shooting_stars import cup
from game.games.shooting_stars.engine import ENGINE
from game.sky.model import read_sky
from tests.games.shooting_stars.heats import SHEET, heat

SKIES = [read_sky(SHEET | {"name": name}) for name in "ABCDEF"]
THREE = (Player("Ada"), Player("Ben"), Player("Cy"))


def finished(record, *home):
    """Return a heat, stored and read back, in which these seats get home in this order."""
    log = [f"flick {seat} {5000 * (number + 1)} 262,105" for number, seat in enumerate(home)]
    record = replace(record, log=(*log, "end") if len(home) < len(record.players) else tuple(log))
    return Match(ENGINE, documents.typed(documents.parse(documents.encode(record)), Record))


def test_points_are_for_rivals_beaten_for_getting_home_and_for_winning():
    ended = heat("flick 2 0 262,105", "flick 3 5000 262,105", "flick 0 5000 100,40", "end", seats=4)
    assert (cup.points(ended), cup.points(ended, double=True)) == ((1, 0, 6, 4), (2, 0, 12, 8))


def test_a_cup_is_five_heats_on_five_skies_and_the_last_counts_double():
    record, skies, names = cup.first_heat(THREE, Random(1), SKIES), [], set()
    while record:
        match = finished(record, 1, 0, 2)
        skies.append(match.state.sky.name)
        names.add(match.state.progress.words)
        assert match.series_over == cup.is_last(record)
        record = cup.next_heat(match)
    results = cup.results(match)
    assert (skies, len(names)) == (list("ABCDE"), 5)
    assert [result.points for result in results] == [(3, 5, 2)] * 4 + [(6, 10, 4)]
    assert (cup.totals(results, 3), cup.standings(results, 3)) == ((18, 30, 12), (2, 1, 3))


def test_the_leader_starts_later_and_the_next_heat_is_always_the_same():
    first = finished(cup.first_heat(THREE, Random(1), SKIES), 2, 0, 1)
    assert first.state.options.delays == ()
    assert cup.next_heat(first).options["delays"] == [0, 0, 1000]
    assert cup.next_heat(first) == cup.next_heat(first)


def test_the_latest_heat_decides_between_equal_points():
    results = [HeatResult((1, 2), (4, 2), (True, True)), HeatResult((2, 1), (2, 4), (True, True))]
    assert cup.standings(results, 2) == (2, 1)


def test_strokes_dry_sooner_in_a_larger_field():
    few, many = (Match(ENGINE, cup.first_heat(THREE[:1] * count, Random(1), SKIES)) for count in (2, 8))
    assert few.state.options.drying > many.state.options.drying


def test_a_child_is_sheltered_never_delayed_and_starts_as_far_along_as_the_cup_calls_for():
    def way(record):
        return math.dist(record.sky["starts"][0], (265, 105))

    first = cup.first_heat((Player("Mo", child=True), *THREE[1:]), Random(1), SKIES)
    after_a_win, after_staying_out = (cup.next_heat(finished(first, *home)) for home in ((0, 1), (1, 2)))
    assert way(after_staying_out) < way(first) < way(after_a_win) < 220
    assert (after_a_win.options["sheltered"], after_a_win.options.get("delays")) == ([0], None)


def test_results_for_another_field_are_refused():
    record = replace(cup.first_heat(THREE, Random(1), SKIES), cup=Cup((HeatResult((1,), (3,), (True,)),)))
    with pytest.raises(MalformedError, match=r"cup\.results"):
        Match(ENGINE, record)

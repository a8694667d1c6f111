"""The option `sheltered`. The dots are at x = 30 and y = 60, 90, 120 and 150."""

from random import Random

import pytest
from msgspec.structs import replace

from game.core.errors import MalformedError
from game.core.play.match import Match
from game.core.records.record import Player, team_of
from game.core.tasks import finish
from game.flicking.aim.fan import Sight, fan_from
from game.flicking.aim.map_choice import way_map_for
from game.flicking.aim.stakes import worth_of
from game.flicking.pencils import HeldPencil
from game.games.stroke_star.engine import ENGINE
from game.games.stroke_star.records import race_record
from game.sky.library.books import Page, Rival
from game.sky.model import read_sky
from game.voyage import stops
from tests.games.stroke_star.races import FOUR_DOTS, race, race_for, record_for, sky

THREE_LINES = ("stroke 70,60", "stroke 70,90", "stroke 70,120")
ACROSS = "stroke 60,150 60,50"
ADA, MIA = Player("Ada"), Player("Mia", child=True)
SKY = read_sky(sky(format=2, starts=FOUR_DOTS), "sky")


@pytest.mark.parametrize(
    ("sheltered", "xs"),
    [([], [60, 60, 60]), ([1], [60, 70, 60]), ([0, 1, 2], [70, 70, 70]), ([3], [60, 60, 60])],
)
def test_a_stroke_cuts_everyone_but_the_sheltered_who_can_still_cut(sheltered, xs):
    state = race_for(4, *THREE_LINES, ACROSS, options={"obstacles": 0, "sheltered": sheltered})
    assert [x for x, _y in state.dots[:3]] == pytest.approx(xs)


def test_format_1_ignores_the_key_whatever_it_holds():
    for value in ([1], "everyone"):
        state = race("pass", "stroke 70,130", "stroke 60,80 60,140", options={"sheltered": value})
        assert state.dots[1] == pytest.approx((60, 130))


@pytest.mark.parametrize("sheltered", [[2], [-1], 0, ["Mia"]])
def test_only_seats_can_be_sheltered(sheltered):
    with pytest.raises(MalformedError, match=r"options\.sheltered"):
        race_for(2, options={"sheltered": sheltered})


@pytest.mark.parametrize("teams", [False, True])
def test_shelter_follows_the_child_round_the_table(teams):
    record = race_record(SKY, [ADA, MIA, ADA, ADA], {"teams": teams})
    for seat in (1, 0, 3, 2, 1):
        match = Match(ENGINE, record)
        assert (match.state.options.sheltered, match.players[seat].name) == ((seat,), "Mia")
        record = match.sequel()


def test_a_seat_that_a_child_shares_is_sheltered():
    record = replace(record_for(2), players=(ADA, team_of([ADA, MIA])))
    assert ENGINE.ready(record).options == {"sheltered": [1]}


def test_a_race_without_children_has_no_such_key():
    assert Match(ENGINE, race_record(SKY, [ADA, ADA])).sequel().options == {}


def test_a_computer_that_stands_in_for_a_child_flicks_with_its_own_hand():
    shakes = [
        HeldPencil.of(replace(MIA, **changes)).shake for changes in ({}, {"steady": 2}, {"bot": "hard"})
    ]
    assert shakes == [0.55, 0.2, 1]


@pytest.mark.parametrize(
    ("sheltered", "tempted", "exposed"), [([], True, True), ([1], False, True), ([0], True, False)]
)
def test_a_computer_knows_who_can_be_cut(sheltered, tempted, exposed):
    position = race_for(2, "stroke 110,90", options={"obstacles": 0, "sheltered": sheltered}).position
    hand = HeldPencil.of(ADA)
    way_map = finish(way_map_for(position, hand))
    fan = finish(fan_from(way_map, position.dot, hand, Sight(36, 4.0)))
    assert ((worth_of(fan, position, way_map) > fan.progress + 1).any(), position.exposed) == (
        tempted,
        exposed,
    )


def test_a_run_of_the_voyage_keeps_the_shelter_that_it_began_with():
    page = Page(sky=SKY, rival=Rival(name="Pip", level="easy", obstacles=0))
    match = stops.host_for(page, stops.opening(page, MIA), Random(1)).match
    for entry in ("stroke", "stroke 70,60", "stroke 60,90 60,50"):
        match.play(entry)
    begun = match.record
    resumed = stops.resumed(page, ADA, begun.log, begun.notes, begun.options["sheltered"])
    assert Match(ENGINE, resumed).state.dots[0] == (70, 60)

import json
import math
from pathlib import Path
from random import Random

import pytest

from game.core import documents
from game.core.errors import IllegalError
from game.core.plane import ahead
from game.core.records.record import LEVELS, Record
from game.core.tasks import finish
from game.flicking.pencils import PENCILS, HeldPencil
from game.flicking.stroke import Cut
from game.games.stroke_star import bot
from game.storage import files
from game.storage.bundled import MAPS
from tests.games.stroke_star.races import (
    bots,
    box,
    played_out,
    race,
    race_for,
    sky,
    with_dots,
    with_obstacles,
)
from tests.support.records import match_of
from tests.support.records import race as record
from tools.drive.computers import next_entry, play_out
from tools.measure.races.skill import flicked

each_level = pytest.mark.parametrize("level", LEVELS)


def entry_at(state, level, luck):
    match = match_of(record(players=bots(level, level)))
    match.restore(match.record, state)
    return next_entry(match, luck)


def decision(state, level, seed):
    return entry_at(state, level, Random(seed))


def finishes_alone(state, level, rounds):
    """Whether Player 2 reaches the star in time, while Player 1 does nothing."""
    luck = Random(1)
    while not state.outcome and state.round <= rounds:
        idle = "pass" if state.step.action == "obstacle" else "stroke"
        entry = entry_at(state, level, luck) if state.step == (1, "stroke") else idle
        state, _ = state.apply(entry)
    return state.winners == (1,)


@pytest.mark.parametrize(
    "file", sorted({*MAPS.rglob("*.json")} - {*MAPS.glob("voyage/*")}), ids=lambda file: file.stem
)
def test_a_game_on_every_bundled_sky_ends_at_the_star(file):
    match = played_out(json.loads(file.read_bytes()), bots("medium", "medium"), Random(1))
    assert match.summary()["reason"] == "star"


@each_level
def test_the_bot_leaves_a_dead_end(level):
    cup = [[[170, 80], [230, 80], [230, 130], [170, 130]]]
    assert finishes_alone(race(walls=cup, starts=[[30, 80], [225, 105]]), level, 12)


@each_level
def test_the_bot_steps_back_from_the_end_of_a_line(level):
    state = race(walls=[[[240, 10], [240, 90]]], islands=[box(200, 96, 250, 200)])
    state = with_dots(with_obstacles(state, ((220, 70), (232, 86))), (30, 80), (219.7, 69.6))
    assert finishes_alone(state, level, 20)


@each_level
def test_the_bot_backs_out_of_a_needle_sharp_corner(level):
    apex, heading, half = (240, 105), math.radians(181), math.radians(0.9)
    needle = [[ahead(apex, heading - half, 45), apex, ahead(apex, heading + half, 45)]]
    state = with_dots(race(walls=needle), (30, 80), ahead(apex, heading, 0.5 / math.sin(half)))
    assert finishes_alone(state, level, 20)


@pytest.mark.parametrize("top", [100, 101, 102])
def test_the_bot_finds_a_passage_of_the_least_width(top):
    banks = [box(200, 0, 215, top), box(200, top + 3, 215, 210)]
    assert finishes_alone(race(islands=banks, starts=[[30, 80], [180, 30]]), "medium", 40)


@pytest.mark.parametrize("level", ["medium", "hard"])
def test_the_bot_takes_a_big_cut(level):
    state = race("pass", "stroke 200,130", starts=[[40, 125], [30, 130]])
    for seed in range(3):
        _, events = state.apply(decision(state, level, seed))
        assert any(isinstance(event, Cut) for event in events)


def test_hard_blocks_a_winning_stroke():
    state = race(starts=[[235, 75], [235, 105]])
    fenced, _ = state.apply(decision(state, "hard", 1))
    with pytest.raises(IllegalError, match="may not touch an obstacle"):
        fenced.apply("stroke 265,105")


def test_hard_keeps_its_obstacles_for_the_finish():
    assert decision(race(), "hard", 1) == "pass"


@each_level
def test_the_bot_never_seals_the_star(level):
    banks = [box(200, 0, 250, 97), box(200, 113, 250, 210)]
    state = race(islands=banks, starts=[[170, 60], [190, 105]])
    for seed in range(3 if level == "hard" else 20):
        assert state.apply(decision(state, level, seed))[0].outcome is None


def test_the_same_seed_gives_the_same_game():
    short = sky(starts=[[160, 80], [160, 130]])
    first, again, other = (played_out(short, bots("hard", "easy"), Random(seed)).record for seed in (1, 1, 2))
    assert first == again != other


def test_a_computer_gives_up_on_a_slit_that_no_pencil_gets_through():
    match = match_of(documents.typed(files.read(Path(__file__).with_name("slit.json")), Record))
    play_out(match, Random(1))
    assert match.over


@pytest.mark.parametrize("level", ["medium", "hard"])
@pytest.mark.parametrize(
    ("things", "star"),
    [
        ({"walls": [[[115, 90], [115, 200]]], "bands": [[[90, 80], [140, 80]]]}, (130, 100)),
        ({"winds": [{"area": box(95, 60, 280, 140), "towards": 0}]}, (200, 100)),
        ({"wax": [box(95, 60, 280, 140)]}, (195, 100)),
        ({"planets": [{"at": [122, 100], "radius": 8}]}, (144, 100)),
        ({"wormholes": [[[85, 100], [250, 50]]]}, (235, 50)),
    ],
    ids=["banks", "rides", "slides", "swings", "jumps"],
)
def test_the_bot_uses_a_thing_to_reach_a_star_that_no_plain_stroke_can(level, things, star):
    state = race_for(1, starts=[[100, 100], [30, 30]], star={"at": star}, **things)
    hand = HeldPencil(PENCILS["HB"], timing=0)
    aim = finish(bot.decide_as(level, state, [hand], Random(1)))
    assert state.apply(flicked(state, hand, aim, Random(1)))[0].winners == (0,)

"""One to four players, and teams. The dots are at x = 30 and y = 60, 90, 120 and 150."""

import pytest

from game.core.errors import IllegalError
from game.flicking.stroke import Cut
from game.games.stroke_star.events import Dawn, Out, Outcome
from game.games.stroke_star.standing import places
from tests.games.stroke_star.races import race_for

NO_OBSTACLES = {"obstacles": 0}
TEAMS = {"obstacles": 0, "teams": True}
THREE_LINES = ("stroke 70,60", "stroke 70,90", "stroke 70,120")
DEN = [[[10, 45], [50, 45], [50, 52]], [[10, 75], [50, 75], [50, 68]]]  # Round the first dot.
DEN_DOOR = "obstacle 50,50 50,70"


def steps_of(state, count):
    steps = []
    for _ in range(count):
        steps.append(f"{state.round}{state.step.action[0]}{state.seat}")
        state, _events = state.apply("stroke" if state.step.action == "stroke" else "pass")
    return " ".join(steps)


@pytest.mark.parametrize(
    ("players", "options", "steps"),
    [
        (1, {}, "1s0 2s0 3s0"),
        (1, {"obstacles": 5}, "1s0 2s0"),
        (2, {}, "1o0 1s1 1s0 1o1 2o0"),
        (2, NO_OBSTACLES, "1s1 1s0 2s1"),
        (3, {}, "1s0 1o0 1s1 1o1 1s2 1o2 2s0"),
        (4, {}, "1s0 1o0 1s1 1o1 1s2 1o2 1s3 1o3 2s0"),
        (4, TEAMS, "1s0 1s1 1s2 1s3 2s0"),
    ],
)
def test_the_steps_of_a_round(players, options, steps):
    assert steps_of(race_for(players, options=options), len(steps.split())) == steps


@pytest.mark.parametrize(("players", "usual"), [(1, 0), (2, 3), (3, 2), (4, 2)])
def test_obstacles_each(players, usual):
    assert race_for(players).obstacles_left(0) == usual
    assert race_for(players, options={"obstacles": 5}).obstacles_left(0) == (5 if usual else 0)


def test_whoever_has_drawn_their_last_obstacle_logs_no_pass():
    state = race_for(3, "stroke", "obstacle 99,20 99,40", options={"obstacles": 1})
    assert steps_of(state, 6) == "1s1 1o1 1s2 1o2 2s0 2s1"


@pytest.mark.parametrize(("players", "ys"), [(1, [60]), (2, [90, 60]), (3, [120, 90, 60])])
def test_swapping_reverses_the_dots_in_use(players, ys):
    assert [y for _, y in race_for(players, options={"swap_dots": True}).dots] == ys


def test_a_stroke_cuts_each_rival_at_their_own_earliest_crossing():
    state = race_for(4, *THREE_LINES, options=NO_OBSTACLES)
    state, events = state.apply("stroke 60,150 60,50 40,50 40,100")
    assert state.dots == ((40, 60), (40, 90), (60, 120), (40, 100))
    assert [(type(event), event.seat) for event in events] == [(Cut, 0), (Cut, 1), (Cut, 2)]


def test_partners_do_not_cut_each_other():
    state = race_for(4, *THREE_LINES, "stroke 60,150 60,50", options=TEAMS)
    assert state.dots[:3] == ((60, 60), (70, 90), (60, 120))


def test_with_no_cutting_rounds_nobody_is_cut_and_no_dawn_comes():
    state = race_for(4, *THREE_LINES, options=NO_OBSTACLES | {"cutting_rounds": 0})
    assert state.apply("stroke 60,150 60,50")[1] == []


@pytest.mark.parametrize(("players", "events"), [(1, []), (3, [Dawn()])])
def test_dawn_follows_the_last_seat_and_means_nothing_alone(players, events):
    state = race_for(players, *["stroke"] * (players - 1), options=NO_OBSTACLES | {"cutting_rounds": 1})
    assert state.apply("stroke")[1] == events


@pytest.mark.parametrize(
    ("options", "scores", "placed"),
    [(NO_OBSTACLES, (0, 0, 0, 1), [3, 4, 2, 1]), (TEAMS, (0, 1, 0, 1), [2, 1, 2, 1])],
)
def test_the_first_to_the_star_wins_and_the_rest_are_placed(options, scores, placed):
    state = race_for(4, "stroke 90,60", "stroke", "stroke 200,120", "stroke 265,150 265,108", options=options)
    assert (state.scores, state.outcome.reason, places(state)) == (scores, "star", placed)


def test_places_go_by_the_way_left_and_not_as_the_crow_flies():
    log = ("stroke 245,100", "stroke 230,190", "stroke 30,195 270,195 265,108")
    state = race_for(3, *log, options=NO_OBSTACLES, walls=[[[250, 10], [250, 190]]])
    assert places(state) == [3, 2, 1]


@pytest.mark.parametrize(
    ("line", "cause"), [("39,140 39,160", "from every dot"), ("50,110 50,130", "touch a path")]
)
def test_an_obstacle_keeps_clear_of_everyone_in_the_race(line, cause):
    log = ("stroke", "pass", "stroke", "pass", "stroke 70,120")
    with pytest.raises(IllegalError, match=cause):
        race_for(4, *log, f"obstacle {line}")


@pytest.mark.parametrize("players", [3, 4])
@pytest.mark.parametrize(("log", "who"), [(["stroke"], "you"), (["stroke", "pass", "stroke"], "somebody")])
def test_an_obstacle_that_would_shut_anybody_in_is_refused(players, log, who):
    with pytest.raises(IllegalError, match=f"would shut {who} in"):
        race_for(players, *log, DEN_DOOR, walls=DEN)


def test_whoever_is_out_may_be_shut_in_or_drawn_over():
    log = ("stroke 45,60", "resign", "stroke", DEN_DOOR, "stroke", "obstacle 40,55 40,65")
    assert len(race_for(3, *log, walls=DEN).obstacles) == 2


@pytest.mark.parametrize(("entry", "reason"), [("snap", "snapped"), ("resign", "resigned")])
def test_dropping_out_rubs_out_the_path_leaves_the_obstacles_and_skips_the_turns(entry, reason):
    state = race_for(3, "stroke 70,60", "obstacle 99,20 99,40", "stroke", "pass", "stroke", "pass")
    state, events = state.apply(entry)
    assert events == [Out(0, reason)]
    assert (state.paths[0].strokes, state.dots[0], len(state.obstacles)) == ((), (70, 60), 1)
    assert steps_of(state, 5) == "2s1 2o1 2s2 2o2 3s1"
    assert state.apply("stroke 50,50")[1] == []


def test_the_last_one_left_wins_for_the_reason_of_the_last_to_go():
    state = race_for(4, "resign", "resign", "stroke", "snap", options=NO_OBSTACLES)
    assert (state.outcome, places(state)) == (Outcome((2,), "snapped", 3), [4, 3, 1, 2])


@pytest.mark.parametrize("ending", [["stroke 265,105"], ["stroke", "resign", "resign"]])
def test_a_partner_who_is_out_still_wins(ending):
    assert race_for(4, "snap", "stroke", *ending, options=TEAMS).winners == (0, 2)


def test_a_team_is_beaten_when_both_are_out():
    assert race_for(4, "snap", "stroke", "resign", options=TEAMS).outcome == Outcome((1, 3), "resigned", 2)


@pytest.mark.parametrize(("entry", "scores"), [("snap", (0,)), ("resign", (0,)), ("stroke 265,105", (1,))])
def test_alone_only_the_star_wins(entry, scores):
    state = race_for(1, entry)
    assert (state.seat, state.scores) == (None, scores)

import pytest

from game.core.errors import IllegalError, MalformedError
from game.flicking.stroke import Cut
from game.games.stroke_star import entries
from game.games.stroke_star.events import Dawn, Outcome
from tests.games.stroke_star.races import box, race, with_dots, with_obstacles

IDLE_ROUND = ("pass", "stroke", "stroke", "pass")
GATE = [[[150, 10], [150, 100]], [[150, 122], [150, 200]]]  # The only way through is 22 mm wide.
DEN = [[[10, 60], [50, 60], [50, 72]], [[10, 100], [50, 100], [50, 88]]]  # Round Player 1's dot.
DEN_DOOR = "obstacle 50,70 50,90"


def test_a_round_goes_obstacle_stroke_stroke_obstacle():
    steps = [(state.round, *state.step) for state in (race(*IDLE_ROUND[:done]) for done in range(5))]
    assert steps == [
        (1, 0, "obstacle"),
        (1, 1, "stroke"),
        (1, 0, "stroke"),
        (1, 1, "obstacle"),
        (2, 0, "obstacle"),
    ]


def test_a_player_without_obstacles_skips_that_step():
    log = [entry for x in (100, 110, 120) for entry in (f"obstacle {x},20 {x},40", *IDLE_ROUND[1:])]
    state = race(*log)
    assert (state.round, state.step) == (4, (1, "stroke"))
    assert (state.obstacles_left(0), state.obstacles_left(1)) == (0, 3)


def test_with_no_obstacles_left_strokes_alternate():
    rounds = [
        (f"obstacle {x},20 {x},40", "stroke", "stroke", f"obstacle {x},50 {x},70") for x in (90, 95, 99)
    ]
    state = race(*(entry for entries in rounds for entry in entries), "stroke", "stroke")
    assert (state.round, state.step) == (5, (1, "stroke"))


@pytest.mark.parametrize(
    "log", [["stroke 40,80"], ["snap"], ["pass", "pass"], ["pass", "obstacle 99,20 99,40"]]
)
def test_entries_out_of_turn_are_refused(log):
    with pytest.raises(IllegalError, match="out of turn"):
        race(*log)


def test_swapping_dots():
    assert race().dots == ((30, 80), (30, 130))
    assert race(options={"swap_dots": True}).dots == ((30, 130), (30, 80))


@pytest.mark.parametrize(
    "line",
    [
        pytest.param("100.1,50.3 112.1,66.3", id="exactly 20 mm"),
        pytest.param("40,70 40,90", id="exactly 10 mm from a dot"),
        pytest.param("100,1 100,21", id="across the outline"),
        pytest.param("140,50 160,50", id="across a wall"),
        pytest.param("259.99,95 259.99,115", id="just off the star"),
    ],
)
def test_legal_obstacles(line):
    assert race(f"obstacle {line}", walls=GATE).obstacles_left(0) == 2


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("100,50 100,70.01", "at most 20 mm"),
        ("100,50 100,50", "two different ends"),
        ("39.99,70 39.99,90", "10 mm from every dot"),
        ("39.99,120 39.99,140", "10 mm from every dot"),
        ("100,-1 100,19", "middle must lie in the sky"),
        ("195,30 210,30", "middle must lie in the sky"),
        ("260,95 260,115", "touch the star"),
        ("264,105 266,105", "touch the star"),
    ],
)
def test_illegal_obstacles(line, cause):
    with pytest.raises(IllegalError, match=cause):
        race(f"obstacle {line}", islands=[box(200, 20, 220, 40)])


@pytest.mark.parametrize("line", ["50,70 50,90", "50,130 50,145"])
def test_an_obstacle_may_touch_nobodys_path(line):
    with pytest.raises(IllegalError, match="touch a path"):
        race("pass", "stroke 80,130", "stroke 80,80", f"obstacle {line}")


def test_an_obstacle_may_cross_another_or_an_erased_path():
    assert len(race("obstacle 90,50 110,50", "stroke", "stroke", "obstacle 100,40 100,60").obstacles) == 2
    assert race("pass", "stroke 90,130", "stroke 50,140", "obstacle 75,120 75,140").obstacles


@pytest.mark.parametrize(
    ("stroke", "cause"),
    [
        ("10,80", "outline"),
        ("5,80 30,90", "outline"),
        ("30,30", "island"),
        ("150,100", "wall"),
        ("60,80", "obstacle"),
        ("70,100", "obstacle"),
    ],
)
def test_a_stroke_may_touch_nothing_solid_not_even_its_players_own_obstacle(stroke, cause):
    with pytest.raises(IllegalError, match=cause):
        race("obstacle 50,70 50,90", "stroke", f"stroke {stroke}", walls=GATE, islands=[box(20, 20, 40, 40)])


def test_doodles_block_nothing():
    assert race("pass", "stroke 60,130", doodles=[[[50, 10], [50, 200]]]).dots[1] == (60, 130)


@pytest.mark.parametrize("stroke", ["stroke", "stroke 30,130"])
def test_a_pencil_that_could_not_move_uses_its_turn(stroke):
    state = race("pass", stroke)
    assert (state.seat, state.paths[1].strokes) == (0, ())


def test_a_cut_sends_the_opponent_back_and_the_stroke_runs_on():
    state, events = race("pass", "stroke 70,130").apply("stroke 50,80 50,150")
    assert state.dots == ((50, 150), (50, 130))
    assert events == [Cut(1, (((50, 130), (70, 130)),))]


def test_crossing_your_own_path_does_nothing():
    state = race("pass", "stroke 70,130", "stroke", "pass", "pass", "stroke 50,120 50,140")
    assert state.dots[1] == (50, 140)
    assert len(state.paths[1].strokes) == 2


@pytest.mark.parametrize(("idle", "dot"), [(19, (50, 130)), (20, (70, 130))])
def test_strokes_cut_until_the_end_of_round_20(idle, dot):
    assert race(*IDLE_ROUND * idle, "pass", "stroke 70,130", "stroke 50,80 50,150").dots[1] == dot


def test_dawn_comes_once():
    state, dawns = race(options={"cutting_rounds": 2}), []
    for entry in IDLE_ROUND * 4:
        state, events = state.apply(entry)
        dawns += [state.round for event in events if event == Dawn()]
    assert dawns == [3]


@pytest.mark.parametrize(("done", "cutting"), [(0, 2), (1, 2), (2, 1), (3, 0), (4, 0)])
def test_dawn_can_be_foreseen(done, cutting):
    state = race(*IDLE_ROUND[:done], options={"cutting_rounds": 1})
    assert sum(cuts for _, cuts in map(state.stroke_after, range(4))) == cutting


@pytest.mark.parametrize(
    ("stroke", "wins"), [("250,105 260,105", True), ("250,105 259.99,105", False), ("250,110 280,110", True)]
)
def test_touching_the_star_wins(stroke, wins):
    assert race("pass", f"stroke {stroke}").outcome == (Outcome((1,), "star", 1) if wins else None)


def test_snapping_loses():
    state = race("pass", "snap")
    assert (state.outcome, state.scores, state.seat) == (Outcome((0,), "snapped", 1), (1, 0), None)


@pytest.mark.parametrize(("done", "winner"), [(0, 1), (1, 0), (2, 1), (3, 0)])
def test_resigning_at_any_step(done, winner):
    assert race(*IDLE_ROUND[:done], "resign").outcome == Outcome((winner,), "resigned", 1 - winner)


def test_nothing_follows_the_end():
    with pytest.raises(IllegalError, match="log entry 2: The game is already over"):
        race("resign", "pass")


@pytest.mark.parametrize(("end", "sealed"), [(119, False), (119.02, True)])
def test_a_gap_under_3_mm_is_closed(end, sealed):
    state = race(f"obstacle 150,100 150,{end}", walls=GATE)
    assert state.outcome == (Outcome((1,), "sealed", 0) if sealed else None)


def test_whoever_draws_the_last_line_loses():
    state = race("obstacle 150,100 150,115", "stroke", "stroke", "obstacle 150,115 150,122", walls=GATE)
    assert state.outcome == Outcome((0,), "sealed", 1)


def test_paths_are_not_walls():
    state = race("pass", "stroke 140,120 160,120", "stroke", "obstacle 150,100 150,118", walls=GATE)
    assert state.outcome is None


def test_shutting_in_the_opponent_alone_loses():
    assert race("pass", "stroke", "stroke", DEN_DOOR, walls=DEN).outcome == Outcome((0,), "sealed", 1)


def test_shutting_in_only_yourself_is_refused():
    with pytest.raises(IllegalError, match="shut you in"):
        race(DEN_DOOR, walls=DEN)


def test_a_dot_in_a_tight_corner_belongs_to_the_space_it_can_flick_into():
    funnel = [[[50, 72], [20, 79.5], [20, 80.5], [50, 88]]]
    state = with_dots(race("pass", "stroke", "stroke", walls=funnel), (20.5, 80), (30, 130))
    assert not state.seals(((100, 20), (100, 40)))
    assert state.seals(((49, 70), (49, 90)))


def test_a_dot_that_slipped_through_a_closed_gap_has_no_way_to_lose():
    state = with_obstacles(race("pass", "stroke", "stroke", walls=DEN), ((50, 72), (50, 86)))
    assert not state.seals(((100, 20), (100, 40)))


@pytest.mark.parametrize(
    "entry",
    ["", "jump", "pass 1,2", "obstacle 1,2", "stroke 1", "stroke 1,2,3", "stroke nan,1", "stroke 1e9,1"],
)
def test_malformed_entries(entry):
    with pytest.raises(MalformedError):
        race(entry)


def test_entries_are_read_back_exactly():
    points = ((999.99, 0.01), (-12.5, 1000.0))
    assert entries.read(entries.write("obstacle", points)) == ("obstacle", points, ())


def test_a_bad_option_is_named():
    with pytest.raises(MalformedError, match=r"^options\.cutting_rounds"):
        race(options={"cutting_rounds": -1})

"""What the table shows of a race: the cone's forecast, help, the close view, the pencil, and the story."""

import math
from random import Random

import numpy as np
import pygame
import pytest
import shapely

from game.core.plane import ahead
from game.core.records.record import Player
from game.flicking.forecast import cone_in, forecast
from game.flicking.pencils import PENCILS, Aim, HeldPencil
from game.games.stroke_star.chronicle import Chronicle, best_trick, turning_point
from game.games.stroke_star.view.board import gauge, marks
from game.games.stroke_star.view.board.resting import at_rest
from game.games.stroke_star.view.ending import story
from game.sky.model import KINDS
from game.ui.render.canvas import Canvas
from tests.games.stroke_star.races import box, sky
from tests.support.records import EVERYTHING, EXAMPLES, FOUR, match_of, race, record_in, showing, sit_down
from tools.drive.tours.racing import flick, play_to_the_end, pull_for

HAND = HeldPencil(PENCILS["HB"])
CLOSE_FIGHT = ("pass", "stroke 120,110", "stroke 120,100", "pass", "pass")


def on(*log, **things):
    return race(*log, sky=sky(format=2, **things))


@pytest.mark.parametrize(
    ("record", "degrees", "words"),
    [
        (on("pass"), 0, ""),
        (on("pass", star={"at": [70, 130]}), 0, "This would win!"),
        (on("pass", blots=[box(75, 118, 100, 142)]), 0, "Ends in ink"),
        (on("pass", blots=[box(45, 118, 60, 142)]), 0, ""),
        (on("pass", "stroke 60,130", "stroke 90,80", "pass", "pass"), -90, "Cuts Ada"),
        (on("pass", star={"at": [60, 160]}, bands=[[[50, 120], [70, 140]]]), 0, "This would win!"),
        (on("pass", star={"at": [225, 40]}, wormholes=[[[50, 130], [200, 40]]]), 0, "This would win!"),
        (on("pass", star={"at": [150, 130]}, wax=[box(40, 100, 160, 160)]), 0, "This would win!"),
        (on("pass", walls=[[[42, 115], [42, 145]]]), 0, "A line is in the way"),
    ],
    ids=["nothing", "star", "in ink", "across ink", "cut", "bank", "jump", "wax", "stopped soon"],
)
def test_the_cone_says_what_a_stroke_would_do_and_is_right(robot, record, degrees, words):
    table, aim = sit_down(robot, record), Aim(math.radians(degrees), 0.95, 0)
    before = table.shown
    cone = cone_in(before.position, HAND, aim)
    assert gauge.words_for(forecast(before.position, cone), cone, aim, table.names)[0] == words
    table.host.play(aim)
    after = table.match.state
    assert (after.winners == (1,)) == ("win" in words)
    assert (after.dots[1] == before.dots[1]) == ("ink" in words)
    assert (after.dots[0] != before.dots[0]) == ("Cuts" in words)


def test_each_thing_explains_itself_when_it_is_pointed_at(robot):
    table, explained = (
        sit_down(robot, race(players=FOUR, sky=EVERYTHING | {"bumpers": [{"at": [150, 60], "radius": 5}]})),
        [],
    )
    things = (135, 37.5), (100, 160), (80, 55), (150, 105), (207, 90), (90, 110), (190, 40), (150, 60)
    for place in (*things, (250, 30)):
        robot.move(table.sheet.at(place))
        explained.append(table.help.showing)
    assert explained == [*KINDS, None]


def test_a_thing_is_explained_unasked_only_when_it_is_first_met(launch):
    explained = []
    for _ in range(2):
        robot = launch()
        table = sit_down(robot, race(players=FOUR, sky=EVERYTHING))
        robot.pull(*pull_for(Aim(0, 0.8)))
        explained.append(table.help.showing)
        robot.wait(2)
    assert explained == ["winds", None]


def alone(**things):
    return race(
        players=(Player("Ada", flick="lucky"),), sky=sky(format=2, starts=[[30, 80], [30, 130]], **things)
    )


def test_a_tip_is_about_the_flick_in_hand_and_ends_with_it(robot):
    table = sit_down(robot, alone(wax=[box(32, 70, 40, 90)], stardust=[[62, 120]]))
    tips = []
    for aim in (Aim(0, 0.4), Aim(math.pi / 2, 0.8), Aim(0, 0.3)):
        start, end = pull_for(aim)
        robot.pull(start, end)
        robot.wait(2)
        tips.append(table.help.showing)
        robot.release(end)
        robot.until(lambda: table.action)
    assert tips == ["wax", "stardust", None]


def test_a_pointer_that_was_let_go_over_a_thing_does_not_point_at_it(robot):
    table = sit_down(robot, alone(wax=[box(90, 60, 180, 150)]))
    flick(robot, table, Aim(0, 0.2))
    robot.until(lambda: table.action)
    robot.wait(0.2)
    assert table.help.showing is None
    robot.move(table.sheet.at((100, 100)))
    assert table.help.showing == "wax"


@pytest.mark.parametrize("things", [{"walls": [[[45, 50], [45, 120]]]}, {"blots": [box(55, 60, 80, 110)]}])
def test_the_ghost_demonstrates_a_flick_that_is_clear_of_walls_and_ink(robot, monkeypatch, things):
    aims = []
    monkeypatch.setattr(marks, "draw_cone", lambda canvas, sheet, race, hand, aim, colour: aims.append(aim))
    table = sit_down(robot, alone(**things))
    robot.wait(1.8)
    cone = cone_in(table.shown.position, HAND, aims[-1])
    assert (cone.rays.stops.min(), forecast(table.shown.position, cone).inked_share) == (math.inf, 0)


def test_zooming_out_leaves_nothing_of_the_close_view_behind(launch):
    robot = launch((1280, 720))
    table = sit_down(robot, race(*CLOSE_FIGHT))
    robot.wait(1)
    robot.click("whole-sky")
    robot.wait(1)
    canvas = robot.app.window.canvas
    fresh = Canvas.over(canvas.surface.copy())
    for each in (canvas, fresh):
        table.draw(each)
    assert np.array_equal(*(pygame.surfarray.array3d(each.surface) for each in (canvas, fresh)))


def test_the_view_moves_in_on_a_close_fight_and_a_stroke_cannot_leave_it(robot):
    table = sit_down(robot, race(*CLOSE_FIGHT))
    robot.wait(1)
    assert table.sheet.mm > 1.29 * table.camera.whole.mm
    assert all(table.camera.sees(ahead((120, 110), turn, 60)) for turn in range(7))
    robot.click("whole-sky")
    robot.wait(1)
    assert table.sheet == table.camera.whole


def test_the_view_stays_wide_when_rivals_are_apart(robot):
    table = sit_down(robot, race("pass", "stroke 120,130", "stroke 120,80", "pass", "pass"))
    robot.wait(1)
    assert table.sheet == table.camera.whole


@pytest.mark.parametrize("seed", range(8))
def test_the_idle_pencil_lies_clear_of_the_paths_or_is_seen_through(robot, seed):
    luck = Random(seed)
    strokes = [f"stroke {luck.randint(90, 150)},{luck.randint(80, 130)}" for _ in range(4)]
    log = ("pass", *strokes[:2], "pass", "pass", *strokes[2:], "pass", "pass")
    table = sit_down(robot, race(*log))
    pose, opacity = at_rest(table.sheet, table.shown)
    body = shapely.LineString([ahead(pose.tip, pose.angle, -along) for along in (44, 128)]).buffer(9)
    lines = [table.sheet.line(stroke) for path in table.shown.paths for stroke in path.strokes]
    assert opacity < 0.5 or not body.intersects(shapely.MultiLineString(lines))


def test_the_idle_pencil_points_round_a_wall_and_not_through_it(robot):
    table = sit_down(robot, on("pass", walls=[[[45, 10], [45, 180]]]))
    round_the_end = math.atan2(180 - 130, 45 - 30)
    assert at_rest(table.sheet, table.shown)[0].angle == pytest.approx(round_the_end, abs=0.2)


def test_the_winning_stroke_plays_in_slow_motion(robot):
    seconds = []
    for star in ([265, 105], [70, 130]):
        table = sit_down(robot, on("pass", star={"at": star}))
        flick(robot, table, Aim(0, 0.7))
        began = robot.app.time
        robot.until(lambda table=table: table.shown.paths[1].strokes)
        seconds.append(robot.app.time - began)
    assert seconds[1] > seconds[0] + 1


def test_the_story_names_the_cuts_the_longest_stroke_the_best_trick_and_the_turning_point():
    log = (
        *("pass", "stroke 150,130", "stroke 100,100", "pass"),
        *("pass", "stroke 200,130", "stroke 130,145", "pass"),
        *("pass", "stroke 130,110", "stroke 200,120", "pass"),
        *("pass", "stroke 150,100", "stroke 262,105"),
    )
    match = match_of(race(*log))
    assert story.verdict(match, Chronicle().strokes(match.record)).highlights == [
        ("Cuts", "1 cut, by Ada.", 0),
        ("Longest stroke", "Ben drew 120 mm in round 1.", 1),
        ("Best trick", "Ada rubbed out 80 mm with one cut.", 0),
        ("Turning point", "Round 2: Ada took the lead with a cut.", 0),
    ]


def test_whoever_led_all_the_way_has_no_turning_point():
    log = ("pass", "stroke 150,130", "stroke 60,80", "pass", "pass", "stroke 262,105")
    assert turning_point(Chronicle().strokes(race(*log)), (1,)) is None


def test_a_lead_that_was_won_back_within_a_round_is_a_turning_point():
    log = ("pass", "stroke 100,130", "stroke 150,80", "pass", "pass", "stroke 200,140", "stroke 262,105")
    strokes = Chronicle().strokes(race(*log))
    assert turning_point(strokes, (0,)) is strokes[-1]


@pytest.mark.parametrize(
    ("example", "trick"), [("solo-wormhole", "jump"), ("four-one-stroke-cuts-two", "double cut")]
)
def test_the_best_trick_of_an_example(example, trick):
    record = record_in(EXAMPLES / f"stroke-star-{example}.json")
    assert best_trick(Chronicle().strokes(record))[1] == trick


@pytest.mark.parametrize("options", [{}, {"teams": True}], ids=["each for themselves", "teams"])
def test_four_play_to_the_end_by_mouse_among_every_kind_of_thing(robot, home, options):
    players = (*FOUR[:2], Player("Vega", "easy"), Player("Di", flick="lucky"))
    table = sit_down(robot, race(players=players, sky=EVERYTHING, options=options))
    assert "star" in set(play_to_the_end(robot, table, Random(1)))
    robot.wait(3.5)
    robot.click("skip")
    robot.until(lambda: showing(robot) == "Results")
    [kept] = home.glob("records/*.json")
    summary = match_of(record_in(kept)).summary()
    assert (summary["reason"], sum(summary["scores"])) == ("star", 2 if options else 1)

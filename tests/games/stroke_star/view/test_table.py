import json
import math
from random import Random

import pygame
import pytest
import shapely

from game.core.plane import ahead, bearing, length
from game.core.records.record import Player
from game.flicking.pencils import Aim
from game.games.stroke_star.view.ending import story
from game.games.stroke_star.view.gestures import BREAKS_AFTER
from game.sky.checks import require_playable
from game.storage import files
from tests.support.records import EXAMPLES, OPEN_SHEET, flicking, race, showing, sit_down
from tools.drive.tours.racing import begin_turn, pull_for, race_table

TOO_HARD = pull_for(Aim(0, 1.3))


def with_a_ruler(robot, record):
    table = sit_down(robot, record)
    robot.click(f"ruler-{table.shown.step.seat + 1}")
    return table


def test_a_whole_game_from_the_menu_to_a_constellation_and_a_rematch(launch, home):
    robot, luck = launch(), Random(1)
    robot.click("stroke-star", "start")
    table = race_table(robot)
    while robot.app.scene is table:
        if table.person_to_play and (end := begin_turn(robot, table, luck)):
            robot.release(end)
        robot.tap((1000, 700)) if table.timeline.current else robot.step()
    assert table.match.state.outcome.reason == "star"

    robot.until(lambda: robot.find("name"))
    robot.type("T")
    robot.type("he Teapot")
    robot.click("done", "keep-it-in-our-sky", "rematch")
    rematch = race_table(robot).match
    assert [player.name for player in rematch.players] == [player.name for player in table.match.players][
        ::-1
    ]

    [record] = home.glob("records/*.json")
    assert tuple(json.loads(record.read_bytes())["log"]) == table.match.record.log
    [shining] = launch().app.scene.constellations.values()
    assert shining.name == "The Teapot"
    assert [line[-1] for line in shining.figure] == table.match.state.details()["dots"]


def test_a_pull_gives_the_same_stroke_at_any_resolution_and_frame_rate(launch):
    logs = set()
    for size, frame_rate, frames in (((640, 360), 20, 2), ((1920, 1080), 144, 9), ((1280, 960), 60, 5)):
        robot = launch(size, frame_rate=frame_rate)
        table = sit_down(robot, race("pass", players=flicking("lucky")))
        robot.drag((900, 600), (750, 660), frames)
        logs.add(table.match.record.log)
    assert len(logs) == 1
    [stroke] = table.match.state.paths[1].strokes
    assert bearing(stroke[0], stroke[-1]) == pytest.approx(math.atan2(-60, 150), abs=0.15)


@pytest.mark.parametrize(("size", "frame_rate"), [((1280, 720), 25), ((1920, 1080), 50), ((960, 540), 125)])
def test_a_true_flick_is_read_from_the_speed_at_release(launch, size, frame_rate):
    robot = launch(size, frame_rate=frame_rate)
    table = sit_down(robot, race("pass", players=flicking("true")))
    robot.press((600, 600))
    for report in range(1, 61):  # A 250 Hz mouse that speeds up, and is let go in the middle of a frame.
        at = (600 + 4000 * (report / 250) ** 2, 600)
        robot.post(pygame.MOUSEMOTION, at)
        if report == 53:
            robot.post(pygame.MOUSEBUTTONUP, at, button=1)
        if report % (250 // frame_rate) == 0:
            robot.step()
    [stroke] = table.match.state.paths[1].strokes
    assert length(stroke) == pytest.approx(26.3, abs=0.5)


def test_a_true_flick_that_has_stopped_is_no_stroke(robot):
    table = sit_down(robot, race("pass", players=flicking("true")))
    robot.pull((600, 600), (900, 600))
    robot.wait(0.3)
    robot.release((900, 600))
    assert table.match.record.log == ("pass",)


@pytest.mark.parametrize("log", [(), ("pass",)], ids=["obstacle", "flick"])
@pytest.mark.parametrize(
    "cancel",
    [
        lambda robot: robot.press((800, 600), pygame.BUTTON_RIGHT),
        lambda robot: robot.key(pygame.K_ESCAPE),
        lambda robot: robot.post(pygame.WINDOWFOCUSLOST),
    ],
    ids=["right-click", "escape", "focus"],
)
def test_a_gesture_can_be_cancelled(robot, log, cancel):
    table = sit_down(robot, race(*log)) if log else with_a_ruler(robot, race())
    robot.pull((1000, 600), (800, 600))
    cancel(robot)
    robot.release((800, 600))
    assert (robot.app.scene, table.match.record.log) == (table, log)


@pytest.mark.parametrize(
    ("pencil", "ending"), [("HB", "Ben snapped the pencil"), ("2H", "Ben tore the paper")]
)
def test_the_red_zone_creaks_then_cracks_then_loses(robot, pencil, ending):
    table = sit_down(robot, race("pass", players=(Player("Ada"), Player("Ben", pencil=pencil))))
    heard = []
    robot.app.sound.play = lambda name, *_, **__: heard.append(name)
    robot.pull(*TOO_HARD)
    robot.wait(BREAKS_AFTER - 0.3)
    assert ([name for name in heard if name != "tick"], table.match.over) == (["creak", "crack"], False)
    robot.wait(0.5)
    assert (table.match.record.log[-1], story.ending(table.match)) == ("snap", ending)


def test_easing_off_in_time_saves_the_pencil(robot):
    table = sit_down(robot, race("pass"))
    robot.pull(*TOO_HARD)
    robot.wait(BREAKS_AFTER - 0.5)
    _, gentler = pull_for(Aim(0, 0.9))
    robot.move(gentler)
    robot.wait(2 * BREAKS_AFTER)
    robot.release(gentler)
    assert table.match.record.log[-1].startswith("stroke ")


def test_a_frozen_machine_does_not_use_up_the_warning(robot):
    table = sit_down(robot, race("pass"))
    robot.pull(*TOO_HARD)
    robot.loop.step(60)
    assert not table.match.over


@pytest.mark.parametrize("degrees", range(0, 360, 37))
def test_an_obstacle_stops_at_the_end_of_the_ruler(robot, degrees):
    table = with_a_ruler(robot, race())
    robot.drag(*table.sheet.line([(150, 100), ahead((150, 100), math.radians(degrees), 50)]))
    assert 19.9 < length(table.match.state.obstacle_lines[0]) <= 20


def test_an_obstacle_can_be_taken_back_before_the_computer_flicks(robot, home):
    table = with_a_ruler(robot, race(players=(Player("Ada"), Player("Vega", "medium"))))
    robot.drag((1000, 600), (800, 600))
    robot.wait(1)
    robot.click("take-back")
    assert (table.match.state.obstacles_left(0), files.read(next(home.glob("saves/*")))["log"]) == (3, [])
    robot.drag((1000, 600), (800, 600))
    robot.until(lambda: len(table.match.record.log) == 2)
    assert not robot.find("take-back")


def test_taking_back_drops_the_next_players_flick(robot):
    table = with_a_ruler(robot, race())
    robot.drag((1000, 600), (800, 600))
    robot.pull((1000, 600), (900, 600))
    robot.key(pygame.K_z)
    robot.release((900, 600))
    assert table.match.record.log == ()


def test_a_double_click_passes_only_once(robot):
    robot.app.change_settings(always_ask=True)
    table = sit_down(robot, race("pass", "stroke 40,130", "stroke 40,80"))
    spot = robot.find("pass").rect.center
    robot.tap(spot)
    robot.wait(0.25)
    robot.tap(spot)
    assert table.match.state.step == (0, "obstacle")


def test_a_refused_obstacle_says_why_and_costs_nothing(robot):
    table = with_a_ruler(robot, race())
    start, end = table.sheet.line([(35, 70), (35, 90)])
    robot.pull(start, end)
    assert "10 mm from every dot" in table.hand.pointing.ruling.refusal
    robot.release(end)
    assert table.match.record.log == ()


def test_a_line_that_seals_the_star_asks_first(launch):
    robot = launch((1920, 1080))
    log = files.read(EXAMPLES / "stroke-star-last-line-seals-and-loses.json")["log"]
    table = with_a_ruler(robot, race(*log[:-1]))
    line = table.sheet.line([(274.5, 110.6), (265.3, 94.3)])
    robot.drag(*line)
    robot.click("no")
    assert not table.match.over
    robot.drag(*line)
    robot.click("yes")
    assert table.match.summary()["reason"] == "sealed"


@pytest.mark.parametrize(("first", "dot_a"), [(a, b) for a in ("Red", "Pip") for b in ("Red", "Pip")])
def test_setup_seats_the_players_on_their_dots(robot, first, dot_a):
    seats = {"Red": 0, "Pip": 1}
    robot.click(
        "stroke-star", "house-rules", f"player-1:{seats[first]}", f"dot-a:{seats[dot_a]}", "done", "start"
    )
    match = race_table(robot).match
    names = [player.name for player in match.players]
    assert names[0] == first
    assert match.state.paths[names.index(dot_a)].start == match.state.sky.starts[0]


def test_the_traced_outline_is_the_one_played(robot):
    robot.click("stroke-star", "all-skies", "templates/moon", "start")
    tracing = robot.app.scene
    edge = shapely.Polygon(tracing.stencil.template.outline)
    wide = tracing.sheet.line(edge.buffer(3).exterior.segmentize(4).simplify(0.1).segmentize(6).coords)
    robot.press(wide[0])
    for point in wide:
        robot.move(point)
    played = shapely.Polygon(require_playable(race_table(robot).match.state.sky).outline)
    assert played.contains(edge.buffer(-0.5))
    assert played.area - edge.area == pytest.approx(1.5 * edge.length, rel=0.25)


@pytest.mark.parametrize("template", ["duck", "fish", "moon", "rabbit"])
def test_a_template_can_be_traced_for_you(robot, template):
    robot.click("stroke-star", "all-skies", f"templates/{template}", "start")
    stencil = robot.app.scene.stencil.template
    robot.click("trace-it-for-me")
    played = race_table(robot).match.state.sky
    assert 0 < shapely.Polygon(played.outline).hausdorff_distance(shapely.Polygon(stencil.outline)) < 2


def test_an_unplayable_sky_of_ones_own_is_refused_with_its_fault(robot, home):
    files.write(home / "skies" / "bow.json", OPEN_SHEET | {"outline": [[0, 0], [99, 99], [99, 0], [0, 99]]})
    robot.click("stroke-star", "all-skies", "skies/bow", "start")
    robot.step()
    assert showing(robot) == "RaceSetup"
    assert "outline: crosses itself" in robot.app.notices.showing


def test_a_series_can_change_its_sky_each_game(robot):
    robot.click("stroke-star", "house-rules", "best-of:3", "changing-sky:true", "player-1:0", "done", "start")
    table = race_table(robot)
    robot.until(lambda: table.action)
    robot.click("pause", "resign", "yes")
    robot.until(lambda: robot.find("next-game"))
    robot.click("next-game")
    assert race_table(robot).match.series.number == 2
    assert race_table(robot).shown.sky.name != table.shown.sky.name

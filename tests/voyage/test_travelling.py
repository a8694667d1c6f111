import json
from datetime import date

from game.flicking.pencils import Aim
from game.voyage.journeys import journeys
from game.voyage.view import tonight
from tests.support.records import showing
from tests.voyage.test_solutions import SOLUTIONS
from tools.drive.tours.editor import play_to_the_end
from tools.drive.tours.racing import flick, race_table
from tools.drive.tours.voyage import one_flick, settle


def solve_the_task(robot):
    table = race_table(robot)
    robot.until(lambda: table.action)
    robot.hesitate()
    flick(robot, table, Aim(*map(float, SOLUTIONS[table.shown.sky.name]["star"][0].split()[1:])))
    robot.until(lambda: showing(robot) == "Arrival")


def test_the_first_chapter_is_finished_with_a_quit_in_the_middle(launch, home):
    robot, names = launch(), []
    robot.click("voyage", "play")
    while showing(robot) == "RaceTable":
        table = robot.app.scene
        names.append(table.shown.sky.name)
        if len(names) == 3:
            one_flick(robot)
            robot.app.quit()
            robot = launch()
            robot.click("voyage", "play")
            assert robot.app.scene.match.record.log == table.match.record.log != ()
        solve_the_task(robot) if table.contest.page.task else play_to_the_end(robot)
        robot.click("next")
    star_map = robot.app.scene
    assert len(set(names)) == len(names) == 7
    assert star_map.chapters[0].is_done(star_map.trip.journey)
    [shining] = home.glob("constellations/*.json")
    assert json.loads(shining.read_bytes())["name"] == "The Big Dipper"
    robot.click("back", "our-sky", "album")
    robot.wait(0.3)
    assert list(robot.app.scene.found) == ["The Big Dipper"]


def test_a_start_is_offered_after_two_failures_and_the_best_run_is_a_ghost(robot):
    robot.click("voyage", "play")
    for _ in range(2):
        assert not robot.find("hint")
        one_flick(robot)
        robot.click("retry")
    robot.click("hint")
    assert robot.app.scene.contest.hint_shown
    assert not robot.find("ghost")
    play_to_the_end(robot)
    best = robot.app.scene.match.record.log
    robot.click("watch")
    assert robot.app.scene.mode.reel.record.log == best
    robot.click("close", "retry", "ghost", "retry")
    assert robot.app.scene.contest.ghost_shown


def test_a_task_counts_as_done_after_three_failures(robot):
    robot.click("voyage")
    star_map = robot.app.scene
    stop = star_map.chapters[0].stops[4]
    star_map.trip.play(stop)
    for done in (False, False, True):
        robot.hesitate()
        flick(robot, race_table(robot), Aim(4, 0.1))
        robot.until(lambda: showing(robot) == "Arrival")
        visit = stop.visit(star_map.trip.journey)
        assert (visit.done, visit.medals) == (done, ())
        robot.click("retry")


def test_a_party_takes_the_flicks_in_turn_and_has_its_own_progress(robot):
    robot.click("voyage", "who-plays", "add-a-player", "seat-2", "hand:2", "done", "done", "play")
    table, turns = robot.app.scene, []
    for _ in range(2):
        turns.append((table.person_to_play.name, table.pencil(0).shake))
        one_flick(robot)
    assert turns == [("Red", 1), ("Blue", 0.2)]
    play_to_the_end(robot)
    robot.click("back")
    assert robot.app.scene.trip.journey.medals
    robot.click("who-plays", "seat-2:remove", "done")
    assert not robot.app.scene.trip.journey.medals


def test_tonights_sky_goes_by_the_date_and_keeps_the_households_scores(robot, monkeypatch):
    def on(day):
        monkeypatch.setattr(tonight, "date", type("Date", (), {"today": lambda: date(2027, 1, day)}))
        robot.click("tonights-sky")
        settle(robot)
        return robot.app.scene

    robot.click("voyage")
    first = on(1)
    robot.click("play")
    play_to_the_end(robot)
    robot.click("next", "back")
    again = on(1)
    assert (again.stop.page, [name for name, _ in again.scores]) == (first.stop.page, ["Red"])
    robot.click("back")
    assert (on(2).stop.page.sky != first.stop.page.sky, robot.app.scene.scores) == (True, [])
    assert [journey.medals for journey in journeys.everybodys(robot.app.home)] == [0]

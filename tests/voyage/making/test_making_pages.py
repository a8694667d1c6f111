"""Making each kind of page in the binder, and changing a page's sky, through real input events."""

import json
import math

import pygame
import pytest

from game.cli import main
from game.flicking.pencils import Aim
from game.sky.library import books
from tests.support.records import showing
from tests.voyage.playing import finish, open_book, open_stop, page, shelve, to_the_map, visits, words_shown
from tools.drive.tours.editor import draw, play_to_the_end
from tools.drive.tours.racing import flick, race_table

PIP = {"name": "Pip", "obstacles": 0}
LEAD_UP = ["stroke 80,100"]  # The rival's first stroke, which passes under the traveller's dot.


def lane(star=240, **more):
    """A page whose two dots are close together, with the star away to their right."""
    sky = page()["sky"] | {"starts": [[60, 80], [40, 100]], "star": {"at": [star, 100], "radius": 6}}
    return {"sky": sky, **(more or {"par": 5})}


def open_binder(robot):
    to_the_map(robot)
    robot.click("our-books", "binding:true", "books/Lyra.json")


def pages(robot):
    return books.own(robot.app.home)["books/Lyra.json"].pages


def flick_at(robot, degrees, pressure=0.7):
    table = race_table(robot)
    robot.until(lambda: table.action)
    robot.hesitate()
    flick(robot, table, Aim(math.radians(degrees), pressure))
    robot.until(lambda: robot.app.scene is not table or table.action)


def block_the_rival(robot):
    table = race_table(robot)
    robot.until(lambda: table.action == "obstacle" and not table.camera.gliding)
    x = table.match.state.sky.star.at[0] - 7.5
    robot.hesitate()
    robot.draw(table.sheet.line([(x, 90.5), (x, 109.5)]))
    robot.until(lambda: robot.app.scene is not table)


def draw_a_wall(robot, x):
    robot.click("edit-the-sky", "wall")
    draw(robot, [(x, y) for y in range(92, 110, 2)])


def win_medals(robot):
    open_book(robot)
    open_stop(robot, 1)
    finish(robot)


def medals_on_the_map(robot):
    open_book(robot)
    return [visit.medals for visit in visits(robot)]


def passes_check_when_shared(robot, home):
    robot.click("share")
    (shared,) = (home / "exports").glob("*.json")
    return main(["check", str(shared)]) == 0


@pytest.mark.parametrize(("typed", "par"), [("12", 12), ("007", 7), ("123", 12), ("x²-4", 4), ("0", 5)])
def test_a_par_is_typed(robot, home, typed, par):
    shelve(home, lane())
    open_binder(robot)
    robot.click("type-a-par")
    robot.type(typed)
    robot.key(pygame.K_RETURN)
    assert pages(robot)[0].par == par


def test_a_par_is_clicked_and_takes_a_rivals_place_only_when_asked_to(robot, home):
    shelve(home, lane(rival=PIP))
    open_binder(robot)
    robot.click("type-a-par", "digit-8", "digit-1", "delete", "done")
    assert pages(robot)[0].rival
    robot.click("yes")
    assert (pages(robot)[0].par, pages(robot)[0].rival) == (8, None)


def test_racing_a_rival_makes_their_page(robot, home):
    shelve(home, lane(130))
    open_binder(robot)
    robot.click("race-a-rival", "rival-2", "pencil:2h", "obstacles:0", "race")
    assert pages(robot)[0].par
    play_to_the_end(robot)
    if robot.find("rather"):
        robot.click("yes")
    assert showing(robot) == "Binder"
    assert (pages(robot)[0].par, pages(robot)[0].rival) == (
        None,
        books.Rival("Pip", "easy", "2H", "chick", "", 0),
    )
    assert passes_check_when_shared(robot, home)
    open_book(robot)
    open_stop(robot, 1)
    assert race_table(robot).names[1] == "Pip"


def test_a_cut_is_kept_only_once_it_is_proved_and_then_plays(robot, home):
    shelve(home, lane())
    open_binder(robot)
    robot.click("prepare", "both:true", "play")
    flick_at(robot, 0)
    robot.click("moment", "rather")
    flick_at(robot, -90)
    assert pages(robot)[0].par
    robot.click("rather")
    flick_at(robot, 90)
    (made,) = pages(robot)
    assert (showing(robot), made.par, made.task, len(made.log), len(made.route)) == (
        "Binder",
        None,
        "cut",
        1,
        1,
    )
    assert passes_check_when_shared(robot, home)
    open_book(robot)
    open_stop(robot, 1)
    flick_at(robot, 90)
    assert medals_on_the_map(robot) == [("star",)]


def test_a_rival_who_has_won_is_taken_back_one_flick_to_be_held_off(robot, home):
    shelve(home, lane(140))
    open_binder(robot)
    robot.click("prepare", "level:hard", "play")
    table = race_table(robot)
    while robot.app.scene is table:
        flick_at(robot, -90, 0.02)
    robot.click("yes")
    block_the_rival(robot)
    (made,) = pages(robot)
    assert made.task == "hold"
    assert [entry for entry in made.log if entry != "pass"] == list(table.match.record.log[:-1])
    assert made.route[0].startswith("obstacle")
    assert passes_check_when_shared(robot, home)


def test_a_rival_far_from_the_star_cannot_be_held_off_and_the_race_goes_on(robot, home):
    shelve(home, lane())
    open_binder(robot)
    robot.click("prepare", "both:true", "play")
    flick_at(robot, 0)
    log = race_table(robot).match.record.log
    robot.click("moment", "yes")
    assert (showing(robot), race_table(robot).match.record.log) == ("RaceTable", log)
    robot.click("moment", "rather")
    flick_at(robot, -90)
    robot.click("yes")
    assert robot.find("moment")
    assert race_table(robot).match.record.log == log


def test_a_changed_sky_goes_back_into_its_page_and_its_par_is_reviewed(robot, home):
    shelve(home, page(1), lane(par=30, route=["stroke 110,100"]))
    open_binder(robot)
    robot.click("page-2")
    draw_a_wall(robot, 100)
    robot.click("save")
    changed = pages(robot)[1]
    assert (len(changed.sky.walls), changed.par, changed.route) == (1, 30, ())
    robot.click("yes")
    assert pages(robot)[1].par < 10
    assert robot.app.home.names("drafts") == robot.app.home.names("skies") == []
    assert passes_check_when_shared(robot, home)


def test_leaving_the_editor_without_saving_leaves_the_page(robot, home):
    shelve(home, lane())
    open_binder(robot)
    draw_a_wall(robot, 100)
    robot.click("leave", "yes")
    assert (showing(robot), pages(robot)[0].sky.walls) == ("Binder", ())


def test_a_sky_that_cannot_be_played_stays_out_of_the_book(robot, home):
    shelve(home, lane())
    open_binder(robot)
    robot.click("edit-the-sky", "wall")
    draw(robot, [(150, y) for y in range(1, 210, 4)])
    robot.click("save")
    assert (showing(robot), pages(robot)[0].sky.walls) == ("PageEditor", ())


def test_a_position_that_a_new_wall_breaks_becomes_a_race_when_asked_to(robot, home):
    shelve(home, lane(rival=PIP, task="cut", log=LEAD_UP, route=["stroke 60,120"]))
    open_binder(robot)
    draw_a_wall(robot, 70)
    robot.click("save", "no")
    assert (showing(robot), pages(robot)[0].task) == ("PageEditor", "cut")
    robot.click("save", "yes")
    assert (pages(robot)[0].task, pages(robot)[0].log, pages(robot)[0].rival.name) == (None, (), "Pip")
    assert passes_check_when_shared(robot, home)


def test_a_position_that_still_fits_is_proved_again(robot, home):
    shelve(home, lane(rival=PIP, task="cut", log=LEAD_UP, route=["stroke 60,120"]))
    open_binder(robot)
    draw_a_wall(robot, 170)
    robot.click("save", "no")
    assert "Not proved" in words_shown(robot)
    robot.click("prove")
    flick_at(robot, 90)
    assert pages(robot)[0].route


def test_medals_are_named_before_a_changed_sky_costs_them_and_both_pages_can_stay(robot, home):
    shelve(home, page(par=9))
    win_medals(robot)
    (won,) = medals_on_the_map(robot)
    open_binder(robot)
    draw_a_wall(robot, 170)
    robot.click("save")
    assert robot.app.scene.detail == "Medals won on this page by Red would be lost."
    robot.click("rather")
    assert medals_on_the_map(robot) == [won, ()]


def test_a_change_that_leaves_the_course_alone_keeps_medals_and_route_unasked(robot, home):
    shelve(home, page(par=9, route=["stroke 45,80"]))
    win_medals(robot)
    won = medals_on_the_map(robot)
    open_binder(robot)
    robot.click("edit-the-sky", "details", "name")
    robot.type("Renamed")
    robot.click("done", "done", "save")
    assert (showing(robot), pages(robot)[0].sky.name, len(pages(robot)[0].route)) == ("Binder", "Renamed", 1)
    assert medals_on_the_map(robot) == won


def test_a_lower_par_asks_before_it_takes_a_par_medal(robot, home):
    shelve(home, lane(160, par=9))
    win_medals(robot)
    open_binder(robot)
    robot.click("type-a-par", "digit-1", "done", "no")
    assert pages(robot)[0].par == 9


def test_medals_that_left_with_a_page_return_with_it(robot, home):
    shelve(home, page(par=9))
    win_medals(robot)
    won = medals_on_the_map(robot)
    open_binder(robot)
    robot.click("race-a-rival", "keep", "yes")
    assert medals_on_the_map(robot) == [()]
    open_binder(robot)
    robot.click("type-a-par", "digit-9", "done", "yes")
    assert medals_on_the_map(robot) == won


def test_a_sky_dropped_on_a_pages_editor_takes_the_page_as_one_step_of_undo(robot, home, tmp_path):
    shelve(home, lane())
    (tmp_path / "other.json").write_text(json.dumps(page(7)["sky"]))
    open_binder(robot)
    robot.click("edit-the-sky")
    robot.drop(tmp_path / "other.json")
    robot.click("undo")
    assert not robot.app.scene.file.unsaved
    robot.click("redo", "save")
    assert pages(robot)[0].sky.name == "Sky 7"

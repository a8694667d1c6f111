"""The tour of the Voyage, tonight's sky and a player's own book."""

from collections.abc import Iterator
from random import Random

from game.sky.library import books
from game.voyage.view.star_map import StarMap
from tools.drive.robot import Robot
from tools.drive.tours.common import LONGEST_NAME
from tools.drive.tours.editor import play_to_the_end
from tools.drive.tours.racing import begin_turn, race_table


def settle(robot: Robot) -> None:
    robot.until(lambda: not robot.app.scene.waiting)
    robot.wait(0.6)


def one_flick(robot: Robot) -> None:
    table = race_table(robot)
    robot.until(lambda: table.action)
    if end := begin_turn(robot, table, Random(1)):
        robot.release(end)
    robot.until(lambda: table.idle)


def tour(robot: Robot) -> Iterator[str]:
    robot.click("voyage")
    settle(robot)
    yield "voyage-new"
    robot.click("play")
    play_to_the_end(robot)
    robot.wait(2)
    yield "voyage-arrival"
    for _ in range(2):
        robot.click("retry")
        one_flick(robot)
    robot.click("retry", "ghost", "hint")
    robot.wait(0.6)
    yield "voyage-ghost-and-hint"
    robot.click("pause", "leave")
    for chapter in range(2, len(books.voyage()) + 1):
        robot.click(f"chapter-{chapter}", "stop-7")
        robot.wait(0.5)
        yield f"voyage-chapter-{chapter}"
    yield from _a_task(robot)
    robot.click("tonights-sky")
    settle(robot)
    robot.click("play")
    play_to_the_end(robot)
    robot.click("next")
    settle(robot)
    yield "tonight"
    robot.click("who-plays", "add-a-player", "add-a-player", "add-a-player")
    robot.wait(0.5)
    yield "travellers"
    robot.click("seat-2")
    robot.wait(0.5)
    yield "traveller"
    robot.click("done")
    yield from _journeys(robot)
    robot.click("done", "back")
    yield from _a_book(robot)
    robot.app.go()


def _a_task(robot: Robot) -> Iterator[str]:
    scene = robot.app.scene
    assert isinstance(scene, StarMap)
    scene.trip.play(scene.chapters[1].stops[2])
    robot.wait(1)
    yield "voyage-task"
    robot.draw(race_table(robot).sheet.line([(100, 60), (100, 76)]))
    robot.until(lambda: robot.find("back"))
    robot.wait(0.6)
    yield "voyage-task-failed"
    robot.click("back")


def _journeys(robot: Robot) -> Iterator[str]:
    robot.click("seat-4:remove", "new-player")
    robot.type(LONGEST_NAME)
    robot.click("done", "add-a-player", "done", "play", "pause", "leave", "who-plays", "journeys")
    robot.wait(0.5)
    yield "journeys"
    robot.click("give-2")
    robot.wait(0.5)
    yield "giving"
    robot.click("back", "back")


def _a_book(robot: Robot) -> Iterator[str]:
    robot.click("our-books", "new-book")
    for sky in ("maps/whale", "maps/bee", "maps/castle"):
        robot.click("add-a-sky", sky)
    robot.click("earlier")
    robot.wait(1)
    yield "binder"
    robot.click("back")
    robot.wait(0.6)
    yield "book-shelf"
    robot.click("books/")
    robot.wait(0.6)
    yield "book-map"

"""The tour of golf: eight golfers on a chapter of the Voyage, and the card of the longest book."""

from collections.abc import Iterator
from random import Random

from game.sky.library import books
from game.sky.library.books import Book
from game.voyage.chapters import chapter_of
from game.voyage.golf.course import Course
from game.voyage.golf.round import finished, par_of
from game.voyage.journeys.journeys import Play
from game.voyage.journeys.party import party_at
from game.voyage.view.golf.scorecard import Scorecard
from tools.drive.robot import Robot
from tools.drive.tours.common import LONGEST_NAME
from tools.drive.tours.racing import begin_turn, race_table

_LONGEST_BOOK = 36


def tour(robot: Robot) -> Iterator[str]:
    robot.click("voyage")
    robot.wait(0.5)
    yield "golf-on-the-map"
    robot.click("golf")
    robot.wait(0.5)
    yield "scorecard-blank"
    robot.click("who-plays", "new-player")
    robot.type(LONGEST_NAME)
    robot.click("done")
    while robot.find("add-a-player"):
        robot.click("add-a-player")
    robot.wait(0.5)
    yield "golfers"
    robot.click("done", "back")
    pages = [page for book in books.voyage() for page in book.pages if page.par][:_LONGEST_BOOK]
    for name, count in (("scorecard", 5), ("scorecard-longest", _LONGEST_BOOK)):
        book = Book(format=Book.FORMAT, name=LONGEST_NAME, pages=tuple(pages[:count][::-1]))
        course = Course.of_book(chapter_of(book), name)
        _fill_in_all_but_the_last_hole(robot, course)
        robot.app.go(Scorecard(robot.app, course))
        robot.wait(0.6)
        yield name
    robot.click("play")
    luck = Random(1)
    for _ in range(13):
        golf_flick(robot, luck)
    robot.wait(0.6)
    yield "golf-hole"
    while not robot.find("play-again"):
        robot.click("give-up", "yes")
    robot.wait(2.2)
    yield "golf-finish"
    robot.click("card", "who-plays", "journeys")
    robot.wait(0.5)
    yield "golfers-journey"
    robot.app.go()


def _fill_in_all_but_the_last_hole(robot: Robot, course: Course) -> None:
    home, luck = robot.app.home, Random(3)
    golfers = party_at(home, "golf")
    for hole in course.holes[:-1]:
        for golfer in golfers:
            flicks = max(par_of(hole) + luck.choice((-2, -1, -1, 0, 0, 0, 1, 1, 2, 5)), 1)
            course.note(home, golfers, hole, golfer, finished(hole, Play(), flicks))


def golf_flick(robot: Robot, luck: Random) -> None:
    """Flick for the golfer whose turn it is, and wait until the next may play."""
    table = race_table(robot)
    robot.until(lambda: table.action)
    if end := begin_turn(robot, table, luck):
        robot.release(end)
    robot.skip()
    robot.until(lambda: robot.app.scene is not table or table.action)

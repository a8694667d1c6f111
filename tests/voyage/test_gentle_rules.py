"""The Voyage's pencil never snaps, its cone is explained, and its medals are for what is there."""

from msgspec.structs import replace

from game.flicking.pencils import Aim
from game.games.stroke_star.view.help.thing_help import ROUGH_EDGE
from game.sky.library.books import read_book
from game.voyage import chapters
from game.voyage.book_faults import never_opening
from game.voyage.journeys.journeys import MEDALS, Visit
from tests.voyage.playing import finish, open_book, open_stop, page, shelve, to_the_map, visits, words_shown
from tools.drive.tours.racing import pull_for, race_table


def first_stop(robot):
    to_the_map(robot)
    open_stop(robot, 1)
    table = race_table(robot)
    robot.until(lambda: table.action)
    return table


def test_a_pencil_never_snaps(robot):
    table, (start, end) = first_stop(robot), pull_for(Aim(0, 1.4))
    robot.pull(start, end)
    robot.wait(5)
    robot.release(end)
    robot.until(lambda: table.match.record.log)
    assert table.match.record.log[0].startswith("stroke")


def test_the_rough_edge_is_explained_once_when_a_pull_is_hard_enough_to_show_it(robot):
    robot.app.change_settings(dismissed=(*robot.app.settings.dismissed, "thing/stardust"))
    table = first_stop(robot)
    robot.pull(*pull_for(Aim(0, 0.2)))
    assert table.help.showing is None
    robot.move(pull_for(Aim(0, 1))[1])
    robot.wait(0.2)
    assert table.help.showing == ROUGH_EDGE
    assert any("grey edges" in words for words in words_shown(robot))
    robot.wait(6.5)
    assert table.help.showing is None


def test_absent_stardust_earns_no_medal_but_one_that_was_won_stays(robot, home):
    shelve(home, page())
    open_book(robot)
    open_stop(robot, 1)
    finish(robot)
    open_book(robot)
    assert visits(robot)[0].medals == ("star", "par")
    assert "2 of 2 medals" in words_shown(robot)
    star_map = robot.app.scene
    star_map.trip.logbook.change(visits={star_map.stop.key: Visit(True, MEDALS, 2)})
    open_stop(robot, 1)
    finish(robot)
    open_book(robot)
    assert visits(robot)[0].medals == MEDALS
    assert "3 of 3 medals" in words_shown(robot)


def test_a_book_that_counted_on_medals_for_absent_stardust_still_opens():
    book = read_book({"format": 2, "name": "Lyra", "pages": [page(), page(1, medals=3)]})
    assert [stop.page.medals for stop in chapters.chapter_of(book).stops] == [0, 2]
    first, extra = book.pages
    assert (never_opening(book.pages), never_opening([first, replace(extra, medals=4)])) == ([], [1])

import pytest

from tests.voyage.playing import finish, flicks_so_far, open_book, page, shelve, waste, words_shown


def to_the_card(robot, book="Lyra"):
    open_book(robot, book)
    robot.click("golf")


def test_flicks_on_a_hole_count_after_playing_something_else(robot, home):
    shelve(home, page())
    to_the_card(robot)
    robot.click("play")
    waste(robot, 3)
    robot.click("pause", "leave", "back", "play", "pause", "leave", "golf", "play")
    assert flicks_so_far(robot) == 3


@pytest.mark.parametrize(("order", "up_next"), [((0, 2, 1), 2), ((0, 1, 2, 3), 1), ((2, 1, 0), 2)])
def test_a_played_hole_keeps_its_score_when_the_book_changes(robot, home, order, up_next):
    shelve(home, *map(page, range(3)))
    to_the_card(robot)
    robot.click("play")
    waste(robot, 6)
    score = min(finish(robot), 8)
    shelve(home, *map(page, order))
    to_the_card(robot)
    assert {f"Red is to play Sky {up_next}", str(score)} <= set(words_shown(robot))


def test_two_running_copies_keep_their_rounds_on_different_books(launch, home):
    books = {"Lyra": launch(), "Vela": launch()}
    for number, (book, robot) in enumerate(books.items()):
        shelve(home, page(number), page(5), name=book)
        to_the_card(robot, book)
    for robot in books.values():
        robot.click("play")
        finish(robot)
    robot = launch()
    for book in books:
        to_the_card(robot, book)
        assert robot.find("play").label == "Play hole 2"


def test_giving_up_asks_first(robot, home):
    shelve(home, page(0), page(1))
    to_the_card(robot)
    robot.click("play", "give-up", "no", "pause", "give-up", "no", "pause", "leave")
    assert robot.find("play").label == "Play hole 1"
    robot.click("play", "pause", "give-up", "yes")
    assert {"+5", "Play hole 2"} <= set(words_shown(robot))


def test_the_last_card_of_ten_holes_shows_every_score(robot, home):
    shelve(home, *(page(number, par=20 + 6 * number) for number in range(10)))
    to_the_card(robot)
    for _ in range(10):
        robot.click("play", "give-up")
        robot.click(*["yes"] * bool(robot.find("yes")))
    assert {str(25 + 6 * number) for number in range(10)} <= set(words_shown(robot))
    robot.click("new-round")
    assert robot.find("play").label == "Play hole 1"

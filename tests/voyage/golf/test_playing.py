import pytest

from tests.support.records import showing
from tests.voyage.playing import (
    finish,
    flicks_so_far,
    open_book,
    page,
    shelve,
    to_the_map,
    waste,
    words_shown,
)


def to_the_card(robot, book="Lyra"):
    open_book(robot, book)
    robot.click("golf")


def test_a_hole_has_no_stardust_though_its_stop_has(robot):
    robot.click("voyage", "golf", "play")
    table = robot.app.scene
    assert table.contest.page.sky.stardust
    assert not table.shown.stardust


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
    robot.click("card")
    assert {str(25 + 6 * number) for number in range(10)} <= set(words_shown(robot))
    robot.click("play-again")
    assert robot.find("play").label == "Play hole 1"


def test_a_long_card_opens_on_the_side_that_is_being_played(robot, home):
    shelve(home, *(page(number, par=50 + number) for number in range(36)))
    to_the_card(robot)
    assert {"50", "85"} & set(words_shown(robot)) == {"50"}
    robot.click("turn-over")
    assert {"50", "85"} & set(words_shown(robot)) == {"85"}


def test_eight_can_play_a_chapter_of_the_voyage_in_a_new_home(robot):
    to_the_map(robot)
    robot.click("chapter-2", "golf", "who-plays", *["add-a-player"] * 7)
    assert not robot.find("add-a-player")
    robot.click("done", "play")
    assert {"Hole 1 of 5", "Red", "Grey"} <= set(words_shown(robot))
    to_the_map(robot)
    robot.click("who-plays", "journeys")
    assert robot.find("pick-1").disabled == "Only golf has seats for so many"


def test_the_pencil_passes_after_each_flick_and_the_lines_outlast_a_quit(launch, home):
    shelve(home, page())
    robot = launch()
    to_the_card(robot)
    robot.click("who-plays", "add-a-player", "add-a-player", "done", "play")
    waste(robot, 4)
    before = robot.app.scene.contest
    robot = launch()
    to_the_card(robot)
    robot.click("play")
    for hud in (before, robot.app.scene.contest):
        lines = {golfer.name: len(line.strokes) for golfer, line in hud.lines.items()}
        assert (hud.golfer.name, lines) == ("Blue", {"Red": 2, "Green": 1})


def test_a_golfer_picks_up_at_five_over_par(robot, home):
    shelve(home, page(0, par=1), page(1))
    to_the_card(robot)
    robot.click("play")
    waste(robot, 6)
    assert (showing(robot), robot.app.notices.showing) == ("Scorecard", "Red picks up, at 5 over par.")
    assert "+5" in words_shown(robot)


def test_the_finish_names_the_winner_and_the_record_outlasts_play_again(robot, home):
    shelve(home, page())
    to_the_card(robot)
    robot.click("who-plays", "add-a-player", "done", "play", "give-up", "yes")
    waste(robot)
    record = f"Lyra · Course record: {finish(robot)} flicks, by Blue"
    assert {"Blue wins the round!", "A new course record!", record, "8 flicks"} <= set(words_shown(robot))
    robot.click("play-again", "play", "give-up", "yes", "give-up", "yes")
    shown = words_shown(robot)
    assert (record in shown, "A new course record!" in shown) == (True, False)

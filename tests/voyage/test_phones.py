"""The Voyage, a book and golf, played from phones."""

import pytest

from game.storage import people
from game.voyage.journeys.party import Party
from tests.support.records import showing
from tests.voyage.playing import page, shelve, to_the_map, visits, words_shown
from tools.drive.phones import RobotPhone

AT_THE_STAR = (-0.7, 0)


def phones_of(robot, *names):
    home = robot.app.home
    ids = [people.save(home, name, number, number) for number, name in enumerate(names)]
    players = tuple(people.roster(home)[id].player(id) for id in ids)
    home.store("setups/voyage.json", Party(players=players))
    return [RobotPhone(robot, player) for player in players]


def play_out(robot, *phones):
    """Let whichever phone has the pencil flick at the star, until the table is left."""
    table = robot.app.scene
    while robot.app.scene is table:
        next(phone for phone in phones if phone.parts("pull")).flick(AT_THE_STAR)
        robot.until(lambda: robot.app.scene is not table or table.action)


def test_a_party_plays_a_book_from_stop_to_stop(robot, home):
    shelve(home, page(0), page(1))
    ada, ben = phones_of(robot, "Ada", "Ben")
    to_the_map(robot)
    ben.tap("our-books", "books/Lyra.json", "play")
    for _ in range(2):
        play_out(robot, ada, ben)
        ada.tap("next")
    assert [visit.done for visit in visits(robot)] == [True, True]


def test_each_golfer_plays_the_hole_on_their_own_phone(robot, home):
    shelve(home, page())
    phones = phones_of(robot, "Ada", "Ben")
    to_the_map(robot)
    phones[0].tap("our-books", "books/Lyra.json", "golf", "play")
    phones[1].tap("cheer:glad")
    assert (phones[1].panel["prompt"], "Hooray!" in words_shown(robot)) == ("You are up next", True)
    for golfer in phones:
        assert [phone.panel["your_turn"] for phone in phones] == [phone is golfer for phone in phones]
        assert not any("no seat" in phone.panel["prompt"] for phone in phones)
        assert [phone for phone in phones if phone.parts("pull")] == [golfer]
        play_out(robot, golfer)
    golfer.tap("play-again", "play")
    assert phones[0].parts("pull")


def test_a_phone_picks_a_chapter_and_cannot_play_a_closed_stop(robot):
    [ada] = phones_of(robot, "Ada")
    to_the_map(robot)
    ada.tap("chapter-2", "stop-2", "stop-2", "play")
    assert (showing(robot), len(ada.refusals)) == ("VoyageMap", 1)
    ada.tap("chapter-1", "play")
    assert ada.parts("pull")


def test_a_phone_cannot_start_a_run_that_no_phone_could_play(robot):
    [ada] = phones_of(robot, "Ada")
    robot.app.home.store("setups/voyage.json", Party())
    to_the_map(robot)
    ada.tap("play")
    assert ada.refusals == ["First take a seat, under Who plays"]
    ada.tap("who-plays")
    ada.tap(*{"take-a-seat"} & ada.choices().keys(), "done", "play")
    assert ada.parts("pull")


def test_the_best_run_is_watched_and_left_from_a_phone(robot, home):
    shelve(home, page())
    [ada] = phones_of(robot, "Ada")
    to_the_map(robot)
    ada.tap("our-books", "books/Lyra.json", "play")
    play_out(robot, ada)
    ada.tap("watch", "close")
    assert showing(robot) == "Arrival"


@pytest.mark.parametrize("changing", [False, True])
def test_books_are_not_made_or_changed_from_a_phone(robot, home, changing):
    shelve(home, page())
    [ada] = phones_of(robot, "Ada")
    to_the_map(robot)
    ada.tap("our-books")
    robot.click(f"binding:{changing}".lower())
    assert (set(ada.choices()), ada.parts("trackpad")) == ({"books/Lyra.json", "back"}, [])
    ada.tap("books/Lyra.json")
    assert (showing(robot), "remix" in ada.choices()) == ("BookMap", False)


def test_tonights_sky_is_played_from_a_phone(robot):
    [ada] = phones_of(robot, "Ada")
    to_the_map(robot)
    ada.tap("tonights-sky")
    robot.until(lambda: robot.app.scene.stop)
    assert ada.choices()["days-ago-0"]["chosen"]
    ada.tap("play")
    assert ada.parts("pull")

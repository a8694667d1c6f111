import pygame
import pytest

from game.core.records.record import Player
from game.core.tasks import finish
from game.games.stargame.boxes import BOXES
from game.household.players.statistics import add_up, chi_square, identity
from game.scenes.seats.lineup import seated
from game.storage.home import Home
from game.storage.saves import Save
from tests.support.records import match_of, record_of, showing
from tools.drive.robot import Named


def enrol(robot, *names):
    for name in names:
        robot.click("new-player")
        robot.type(name)
        robot.key(pygame.K_RETURN)


def test_one_click_seats_someone_in_their_own_colour_shape_and_pencil(launch):
    robot = launch()
    robot.click("players")
    enrol(robot, "Ada")
    robot.click("colour:3", "shape:7", "pencil:4b")
    robot = launch()
    robot.click("stroke-star", Named("Ada"), "house-rules", "player-1:0", "done", "start")
    table = robot.app.scene
    assert (table.name(0), table.style(0).shape, table.match.colour(0), table.pencil(0).pencil.grade) == (
        "Ada",
        "cross",
        2,
        "4B",
    )


def test_no_two_seats_share_a_colour_or_a_shape():
    twins = [
        Player("Red", nameless=True),
        Player("Ada", colour=0, shape=0, person="a"),
        Player("Ben", colour=0, shape=0, person="b"),
    ]
    assert [(each.name, each.colour, each.shape) for each in seated(twins)] == [
        ("Green", 2, 2),
        ("Ada", 0, 0),
        ("Ben", 1, 1),
    ]


def test_results_follow_a_person_through_a_change_of_name(robot):
    robot.click("tic-tac-toe")
    enrol(robot, "Ada", "Ben")
    robot.click("start")
    table = robot.app.scene
    for box in (0, 3, 1, 4, 2):
        robot.until(lambda: table.person_to_play)
        robot.tap(table.fields.in_box(box))
    robot.until(lambda: showing(robot) == "Results")
    robot.click("main-menu", "players", "name")
    robot.type("Augusta")
    robot.click("done")
    ada, ben = robot.app.scene.roster
    careers = robot.app.scene.statistics.careers
    own, rivalry = careers[ada].by_game["tic-tac-toe"], careers[ben].against[ada]
    assert (own.played, own.won, own.best, rivalry.won, rivalry.lost) == (1, 1, -3, 0, 1)
    robot.click("back", "tic-tac-toe")
    assert [player.name for player in robot.app.scene.players] == ["Augusta", "Ben"]


def test_every_die_is_counted_for_whoever_threw_it(home):
    turn = "roll 1 1 2 3 4", "keep 1 1", "roll 6 6 6", "score chance", "roll 5 5 5 5 5", "score star"
    others = (
        [f"score {box}" for box in BOXES if box != "chance"],
        [f"score {box}" for box in BOXES if box != "star"],
    )
    rest = [
        entry for boxes in zip(*others, strict=True) for box in boxes for entry in ("roll 1 2 3 4 5", box)
    ]
    record = record_of("stargame", (Player("Ada"), Player("Vega", "hard")), *turn, *rest)
    Save(Home(home)).file(record, match_of(record).result)
    figures = finish(add_up(Home(home)))
    assert (figures.dice_of([identity(record.players[0])]), figures.dice_of(["hard"])) == (
        [14, 13, 13, 13, 12, 3],
        [12, 12, 12, 12, 17, 0],
    )
    assert chi_square([5, 8, 9, 8, 10, 20]) == pytest.approx(13.4)


def test_those_who_sat_down_last_take_the_nameless_seats_of_the_next_game(robot):
    robot.click("stargame", "new-player")
    robot.type("Maya")
    robot.click("done", "back", "battleship")
    assert [player.name for player in robot.app.scene.players] == ["Maya", "Pip"]
    robot.click(Named("Maya"), "back", "tic-tac-toe")
    assert [player.name for player in robot.app.scene.players] == ["Red", "Pip"]


@pytest.mark.parametrize(("answer", "inherits"), [("rather", True), ("yes", False)])
def test_the_first_new_player_may_keep_what_they_won_without_a_name(robot, answer, inherits):
    robot.click("tic-tac-toe", "seat-2:person", "start")
    table = robot.app.scene
    for box in (0, 3, 1, 4, 2):
        robot.until(lambda: table.person_to_play)
        robot.tap(table.fields.in_box(box))
    robot.until(lambda: showing(robot) == "Results")
    robot.click("main-menu", "players")
    robot.until(lambda: robot.app.scene.statistics)
    robot.click("new-player", answer)
    robot.type("Sam")
    robot.key(pygame.K_RETURN)
    players = robot.app.scene
    assert ("tic-tac-toe" in players.statistics.careers[players.chosen].by_game) == inherits

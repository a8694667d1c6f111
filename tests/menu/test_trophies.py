import shutil
from pathlib import Path

from game.catalog import GAMES
from game.core.thinking import finish
from game.menu.players.statistics import add_up
from game.menu.players.trophies import TROPHIES
from game.storage.home import Home
from tests.records import EXAMPLES, TWO, record_of, sit_down


def test_every_game_has_some_and_there_are_thirty():
    assert TROPHIES.keys() == GAMES.keys()
    assert len({trophy.name for each in TROPHIES.values() for trophy in each}) == 30


def test_stored_games_earn_them(home):
    shutil.copytree(Path(__file__).parents[1] / "samples" / "format-1", home)
    for name in ("tic-tac-toe-3d-four-across", "life-and-fortune-pennies"):
        shutil.copy(EXAMPLES / f"{name}.json", home / "records")
    won = {str(trophy.name): set(holders) for trophy, holders in finish(add_up(Home(home))).trophies.items()}
    assert won["Four square"] == won["Fortune"] == {"A"}
    assert "In a row" in won
    assert "Big brain" not in won


def test_a_new_one_is_announced_once(robot):
    told = []
    for _ in range(2):
        table = sit_down(robot, record_of("tic-tac-toe", TWO, "mark a1", "mark a2", "mark b1", "mark b2"))
        robot.wait(6)
        robot.tap(table.fields.in_box(2))
        robot.until(lambda: robot.find("rematch"))
        robot.wait(0.3)
        told.append(robot.app.notices.showing)
    assert told == ["A trophy for Ada: In a row! Win a game.", ""]

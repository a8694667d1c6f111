"""What a phone can reach from the menu, by pressing and by pointing at everything that it finds."""

import re
from collections import deque

import pytest

from game.catalog import GAMES
from game.core.records.record import Player
from game.scenes.dialogs.browser import Browser
from game.scenes.navigator import navigator_of
from game.storage import files, people
from game.storage.home import Home
from game.storage.saves import Save
from game.ui.app import App
from game.ui.window import Window
from tests.support.records import record_of, showing, sit_down
from tools.drive.phones import RobotPhone

FORBIDDEN = (
    (App, "quit"),
    (App, "quit_anyway"),
    (Window, "set_full_screen"),
    (Window, "move_to"),
    (Browser, "__init__"),
    (Home, "bin"),
    (Home, "export"),
    (Save, "discard"),
)
# Both put a begun game among the unfinished ones, and so discard only the night's own copy.
MOVES_A_SAVE = ("skip", "end-the-night", "take-turns")
ADA = Player("Ada", person="ada")


def moves(robot, phone):
    """Return all that the phone can do here: tap each of its buttons, and point at each widget."""
    taps = [("tap", id) for id in phone.choices() if id not in ("not-me", "give-up-the-seat", *MOVES_A_SAVE)]
    widgets = robot.app.scene.controls.listed() if phone.parts("trackpad") else []
    tapped = {id for _how, id in taps} | set(MOVES_A_SAVE)
    return taps + [("point", each.id) for each in widgets if each.for_the_mouse and each.id not in tapped]


def make(robot, phone, move):
    """Make a move, and return whether it was still on offer."""
    how, id = move
    if move not in moves(robot, phone):
        return False
    robot.hesitate()
    if how == "tap":
        phone.tap(id)
    else:
        robot.app.pointer = robot.find(id).rect.center
        phone.send("click")
    robot.until(lambda: not robot.app.scene.waiting)
    return True


def kind_of(move):
    """Return what a move has in common with its like, such as the same chip in another seat."""
    return move[0], re.sub(r"\d+|(?<=[:/]).*(?<!name)(?<!face)(?<!remove)$", "", move[1])


@pytest.fixture
def phone(robot, monkeypatch):
    """A phone in a household that has a saved player, a finished game and an unfinished one."""
    home = robot.app.home
    id = people.save(home, "Ada", 0, 0)
    ada = people.roster(home)[id].player(id)
    players, marks = (ada, Player("Pip", "easy")), ("mark a1", "mark a2", "mark b1", "mark b2", "mark c1")
    files.write(home.folder / "records" / "won.json", record_of("tic-tac-toe", players, *marks))
    sit_down(robot, record_of("tic-tac-toe", players, *marks[:2]))
    robot.app.go()
    monkeypatch.setattr(robot.loop, "draw", lambda *_seconds: None)
    return RobotPhone(robot, ada)


def test_nothing_that_a_phone_reaches_quits_deletes_or_leaves_it_stranded(robot, phone, monkeypatch):
    done = []
    for kind, name in FORBIDDEN:
        monkeypatch.setattr(kind, name, lambda *_given, name=name, **_named: done.append(name))
    paths, seen = deque([()]), {"Menu"}
    while paths:
        path, tried = paths.popleft(), set()
        while robot.app.go() or all(make(robot, phone, move) for move in path):
            scene, made = robot.app.scene, len(tried)
            for move in moves(robot, phone):
                if kind_of(move) in tried or robot.app.scene is not scene:
                    continue
                tried.add(kind_of(move))
                make(robot, phone, move)
                assert not done, (path, move)
                if (
                    screen := robot.app.scene.title if showing(robot) == "Question" else showing(robot)
                ) not in seen:
                    seen.add(screen)
                    paths.append((*path, move))
                    robot.until(lambda: phone.panel["parts"], 10)
            if len(tried) == made:
                break
    assert seen >= {"PartySetup", "RaceSetup", "NightSetup", "Standings", "Pause", "GameList", "CodeScreen"}


@pytest.mark.parametrize(
    "game", [game for game in GAMES.values() if not game.on_a_sky], ids=lambda game: game.id
)
def test_a_phone_works_the_replay_of_its_own_game(robot, game):
    phone = RobotPhone(robot, ADA)
    navigator_of(robot.app).watch(game.engine().ready(record_of(game.id, (ADA, Player("Bo", person="bo")))))
    assert {"play", "step-on", "fast"} <= set(phone.choices())
    assert [part["kind"] for part in phone.panel["parts"]] == ["choices"]
    phone.tap("close")
    assert showing(robot) == "Menu"


def test_a_phone_cannot_answer_a_question_that_the_mouse_raised(robot, phone):
    robot.click("continue")
    robot.app.navigator.ask_before_quitting()
    assert not phone.panel["parts"]


def test_a_phone_that_opens_a_closed_screen_can_leave_it(robot, phone, monkeypatch):
    monkeypatch.setattr("game.menu.lists.GameList.open_to_phones", False)
    phone.tap("replays", "leave")
    assert showing(robot) == "Menu"


def test_a_phone_neither_moves_nor_ends_the_press_of_the_mouse(robot, phone):
    robot.press(at := robot.find("replays").rect.center)
    for gesture, fields in (("slide", {"x": 1, "y": 0}), ("click", {}), ("abandon", {})):
        phone.panel  # noqa: B018 - reading it brings the moment up to date
        phone.send(gesture, **fields)
    assert (showing(robot), robot.app.pointer) == ("Menu", pytest.approx(at, abs=3))
    robot.release(at)
    assert showing(robot) == "GameList"


def test_a_waiting_phone_cheers_now_and_then_and_has_no_pointer_in_the_pause(robot):
    bo = Player("Bo", person="bo")
    table = sit_down(robot, record_of("tic-tac-toe", (ADA, bo)))
    mover, waiter = RobotPhone(robot, ADA), RobotPhone(robot, bo)
    waiter.tap("cheer:glad", "cheer:smug")
    assert (table.audience.mood(1, 0), waiter.refusals) == ("glad", ["Catch your breath first"])
    mover.tap("pause")
    assert (bool(mover.parts("trackpad")), waiter.parts("trackpad")) == (True, [])
    waiter.tap("resume")
    assert robot.app.scene is table

"""Scripted walks through every screen by mouse.

A tour yields a name at each stop that is worth looking at.
"""

from collections.abc import Callable, Iterable, Iterator

from game.menu.lists import GameList
from tools.drive.robot import Robot
from tools.drive.tours import (
    book_making,
    editor,
    golf,
    household,
    lessons,
    life_and_fortune,
    pad_games,
    phones,
    race_setup,
    racing,
    shooting_stars,
    stargame,
    stroke_star,
    voyage,
)

TOURS = {
    "shooting-stars": shooting_stars.tour,
    "race-setup": race_setup.tour,
    "stroke-star": stroke_star.tour,
    "race-for-four": racing.tour,
    "stargame": stargame.tour,
    "life-and-fortune": life_and_fortune.tour,
    "battleship": pad_games.battleship,
    "tic-tac-toe": pad_games.tic_tac_toe,
    "tic-tac-toe-3d": pad_games.tic_tac_toe_3d,
    "editor": editor.tour,
    "lessons": lessons.tour,
    "voyage": voyage.tour,
    "golf": golf.tour,
    "book-making": book_making.tour,
    "phones": phones.tour,
    "household": household.tour,
}


def new_household(robot: Robot) -> Iterator[str]:
    """Walk the menus before anything has been played."""
    robot.wait(0.5)
    yield "menu-new"
    robot.click("settings")
    robot.wait(0.5)
    yield "settings"
    robot.app.navigator.ask_before_quitting()
    robot.wait(0.5)
    yield "unsaved-work"
    robot.click("no", "done", "our-sky")
    robot.wait(0.5)
    yield "our-sky-new"
    robot.click("back", "players", "are-the-dice-fair")
    robot.wait(0.5)
    yield "dice-none"
    robot.click("back", "back")
    robot.app.push(GameList(robot.app, finished=True))  # The menu offers it only once there is a game.
    robot.wait(0.5)
    yield "replays-none"
    for tab, stop in (("games:nights", "past-nights-none"), ("games:false", "unfinished-none")):
        robot.click(tab)
        robot.wait(0.2)
        yield stop
    robot.click("back")


def grand_tour(robot: Robot, tours: Iterable[Callable[[Robot], Iterator[str]]] = ()) -> Iterator[str]:
    """Walk the menus of a new household, then `tours` or else every tour, then the menus again."""
    yield from new_household(robot)
    for tour in tours or TOURS.values():
        yield from tour(robot)
    robot.wait(0.5)
    yield "menu"
    robot.click("replays", "games:false")
    robot.wait(0.5)
    yield "unfinished"
    robot.click("discard-1")
    robot.wait(0.5)
    yield "question"

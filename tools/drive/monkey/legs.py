"""A leg is one launch of the program on a fresh folder, with the monkey let loose in it."""

import math
from collections import Counter
from collections.abc import Collection, Iterator
from contextlib import contextmanager, redirect_stderr
from io import StringIO
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from unittest.mock import patch

from game.core import tasks
from game.scenes.dialogs.browser import Browser
from game.storage.home import Home
from tools.drive.monkey.folder import check_folder, fill
from tools.drive.monkey.monkey import SIZES, Monkey
from tools.drive.phones import Wire
from tools.drive.robot import Robot
from tools.drive.tours import TOURS, new_household

WAYS_IN = {"new-household": new_household, **TOURS}
LEG = 4000  # The number of events in a leg that begins at the menu.
_TOURS_SEED = 1  # The tours are written for this luck.


class LegError(Exception):
    """A leg along a tour failed. Its `scene` is the one where the monkey began, or empty if it never did."""

    def __init__(self, scene: str) -> None:
        super().__init__(scene)
        self.scene = scene


def from_the_menu(seed: int, events: int = LEG) -> Counter[str]:
    """Begin at the menu of a household with games to continue. Return how many events each scene got."""
    with TemporaryDirectory() as folder:
        fill(Home(Path(folder) / "home"), Random(seed))
        with _launched(Path(folder), seed, newcomer=seed % 3 == 0) as robot:
            return _let_loose(robot, seed, events)


def from_a_tour(tour: str, wanted: Collection[str], seed: int, events: int) -> tuple[str, Counter[str]]:
    """Follow a tour until it shows a scene whose class is named in `wanted`, and begin there.

    Return that name and how many events each scene got. Both are empty if the tour shows no such scene.
    """
    name = ""
    try:
        with TemporaryDirectory() as folder, _launched(Path(folder), _TOURS_SEED) as robot:
            for _stop in WAYS_IN[tour](robot):
                if type(robot.app.scene).__name__ in wanted:
                    name = type(robot.app.scene).__name__
                    robot.app.luck.seed(seed)
                    return name, _let_loose(robot, seed, events, lingering=events // 5)
    except Exception as error:
        raise LegError(name) from error
    return name, Counter()


def _let_loose(robot: Robot, seed: int, events: int, lingering: int = 0) -> Counter[str]:
    monkey = Monkey(robot, seed)
    monkey.linger(lingering)
    monkey.play(events)
    monkey.find_the_menu()
    return monkey.seen


@contextmanager
def _launched(folder: Path, seed: int, *, newcomer: bool = False) -> Iterator[Robot]:
    """Launch the program, and check its folder once it has closed."""
    with _confined_to(folder):
        robot = Robot(folder / "home", SIZES[0], seed=seed, frame_rate=20, newcomer=newcomer)
        try:
            yield robot
        finally:
            robot.close()
        check_folder(folder / "home")


@contextmanager
def _confined_to(folder: Path) -> Iterator[None]:
    """Keep the file browser inside `folder`, start no program or server, and wait for no clock."""
    real_open = Browser.open

    def open_within(browser: Browser, wanted: Path) -> None:
        real_open(browser, wanted if wanted.is_relative_to(folder.resolve()) else folder.resolve())

    with (
        patch.object(Browser, "open", open_within),
        patch("game.storage.places.show"),
        patch("game.phones.switch.serve", lambda _address: Wire()),
        patch.object(tasks, "_SLICE_SECONDS", math.inf),
        patch("game.ui.window.Window.set_full_screen"),
        patch("game.ui.window.SMALLEST", (100, 100)),
        redirect_stderr(StringIO()),
    ):
        yield

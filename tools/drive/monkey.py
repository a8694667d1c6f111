"""Feed seeded random input to the real scene stack, and look for crashes, dead ends and illegal records.

python -m tools.drive.monkey --events 1000000 --seed 1
"""

import argparse
import json
import math
import os
import traceback
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stderr
from io import StringIO
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from unittest.mock import patch

import pygame
from msgspec.structs import replace
from PIL import Image, ImageDraw

from game.catalog import GAMES
from game.core import documents, tasks
from game.core.plane import Point
from game.core.play.match import up_to
from game.core.records.record import Player, Record
from game.menu.front import Menu
from game.scenes.dialogs.browser import Browser
from game.scenes.table.table import Table
from game.sky.library import skies
from game.sky.model import read_sky
from game.storage import files
from game.storage.home import Home
from game.ui.layout import STAGE
from game.ui.widgets.basic import Widget
from tools.drive.robot import Robot, without_a_screen
from tools.drive.screens import every_screen
from tools.drive.tours.household import stock

LEG = 4000  # The number of events in one leg, which is one launch of the program on a fresh folder.
_SIZES = ((320, 180), (400, 300), (430, 180), (200, 320))
_KEYS = [
    getattr(pygame, f"K_{name}")
    for name in [
        "LEFT",
        "RIGHT",
        "UP",
        "DOWN",
        "LEFT",
        "RIGHT",
        "UP",
        "DOWN",
        "RETURN",
        "RETURN",
        "SPACE",
        "TAB",
        "ESCAPE",
    ]
]
_RARE_KEYS = [
    *map(ord, "abdegimnoprsvwyz0123456-="),
    pygame.K_DELETE,
    pygame.K_BACKSPACE,
    pygame.K_PAGEUP,
    pygame.K_PAGEDOWN,
    pygame.K_HOME,
]
_TEXTS = ("a", "Zoë", " ", "太郎", "שרה", "🌙", "../x", "\0", "{how}", "W" * 30, "\u200d", "e\u0301")
_WAYS_OUT = (
    "main-menu",
    "yes",
    "way-back",
    "skip-the-lesson",
    "standings",
    "next-game",
    "skip",
    "close",
)
_DULL = (
    "quit",
    "back",
    "main-menu",
    "pause",
    "rules",
    "settings",
    "leave",
    "skip-the-lesson",
    "close",
    "hard",
)
_PATIENCE = 400


class Monkey:
    def __init__(self, folder: Path, seed: int) -> None:
        self.luck, self.events = Random(seed), 0
        self.home = Home(folder / "home")
        self.files_to_drop = _fill_home(self.home, self.luck)
        self.robot = Robot(self.home.folder, _SIZES[0], seed=seed, frame_rate=20, newcomer=seed % 3 == 0)
        self.seen: Counter[str] = Counter()
        self._stalled = 0

    def play(self, events: int) -> None:
        robot = self.robot
        while self.events < events:
            before = self.events
            for _ in range(self.luck.randint(1, 3)):
                self._act()
            self.seen[type(robot.app.scene).__name__] += self.events - before
            for _ in range(self.luck.choice((1, 1, 1, 1, 1, 1, 2, 6))):
                robot.step()
            robot.app.running = True
            self._check_progress()
            if self.luck.random() < 0.008:
                self.find_the_menu()

    def find_the_menu(self) -> None:
        """Return to the main menu by buttons and Esc alone, or fail because the scene is a dead end."""
        robot = self.robot
        for _ in range(_PATIENCE):
            if isinstance(robot.app.scene, Menu):
                return
            way = next(filter(None, map(robot.find, _WAYS_OUT)), None)
            robot.tap(way.rect.center) if way and not way.disabled else robot.key(pygame.K_ESCAPE)
        raise AssertionError(f"a dead end in {type(robot.app.scene).__name__}")

    def _check_progress(self) -> None:
        scene = self.robot.app.scene
        waiting = isinstance(scene, Table) and not (
            scene.person_to_play or scene.mode.holding or scene.timeline.current
        )
        self._stalled = self._stalled + 1 if waiting else 0
        assert self._stalled < _PATIENCE, f"{type(scene).__name__} waits for nobody"

    def _post(self, kind: int, at: Point | None = None, **details: object) -> None:
        self.events += 1
        self.robot.post(kind, at, **details)

    def _anywhere(self) -> Point:
        return self.luck.uniform(-40, STAGE.w + 40), self.luck.uniform(-40, STAGE.h + 40)

    def _act(self) -> None:
        deeds = {
            self._click: 34,
            self._drag: 12,
            self._key: 20,
            self._pad: 12,
            self._fidget: 10,
            self._upset: 1,
        }
        self.luck.choices(list(deeds), list(deeds.values()))[0]()

    def _click(self) -> None:
        widgets = list(self.robot.app.scene.offered())
        weights = [
            0.05 if widget.id.rpartition(":")[2] in _DULL else 6 if _is_favoured(widget) else 1
            for widget in widgets
        ]
        aimed = widgets and self.luck.random() < min(sum(weights), 3) / 4
        at = self.luck.choices(widgets, weights)[0].rect.center if aimed else self._anywhere()
        self._post(pygame.MOUSEBUTTONDOWN, at, button=1)
        self._post(pygame.MOUSEBUTTONUP, at, button=1)

    def _drag(self) -> None:
        (x, y), reach = self._anywhere(), self.luck.choice((20, 150, 400))
        self._post(pygame.MOUSEBUTTONDOWN, (x, y), button=1)
        for _ in range(self.luck.randint(1, 5)):
            x, y = x + self.luck.uniform(-reach, reach), y + self.luck.uniform(-reach, reach)
            self._post(pygame.MOUSEMOTION, (x, y))
        if self.luck.random() < 0.9:
            self._post(pygame.MOUSEBUTTONUP, (x, y), button=1)

    def _key(self) -> None:
        key = self.luck.choice(self.luck.choice((_KEYS[:-1], _KEYS, _RARE_KEYS)))
        self._post(
            pygame.KEYDOWN, key=key, mod=self.luck.choice((0, 0, 0, 0, pygame.KMOD_LCTRL, pygame.KMOD_LSHIFT))
        )
        if self.luck.random() < 0.9:
            self._post(pygame.KEYUP, key=key)

    def _pad(self) -> None:
        pad = self.luck.randrange(2)
        if self.luck.random() < 0.3:
            value = self.luck.choice((0, 0, -32768, self.luck.randint(-32768, 32767)))
            self._post(pygame.CONTROLLERAXISMOTION, axis=self.luck.randrange(4), value=value, instance_id=pad)
            return
        button = self.luck.choice((0, 0, 0, 11, 12, 13, 14, self.luck.randrange(16)))
        self._post(pygame.CONTROLLERBUTTONDOWN, button=button, instance_id=pad)
        self._post(pygame.CONTROLLERBUTTONUP, button=button, instance_id=pad)

    def _fidget(self) -> None:
        match self.luck.randrange(5):
            case 0:
                self._post(pygame.MOUSEWHEEL, y=self.luck.choice((-30, -1, 0, 1, 3)))
            case 1:
                self._post(pygame.TEXTINPUT, text=self.luck.choice(_TEXTS))
            case 2:
                self._post(pygame.MOUSEBUTTONDOWN, self._anywhere(), button=self.luck.choice((2, 3)))
            case _:
                buttons = 0, self.luck.random() < 0.2, 0
                self._post(
                    pygame.MOUSEMOTION, self._anywhere(), buttons=buttons, rel=(self.luck.randint(-90, 90), 7)
                )

    def _upset(self) -> None:
        match self.luck.randrange(8):
            case 0:
                self.events += 1
                self.robot.app.window.resize(self.luck.choice(_SIZES))
            case 1:
                self._post(pygame.DROPFILE, file=str(self.luck.choice(self.files_to_drop)))
            case 2:
                self._post(pygame.CONTROLLERDEVICEREMOVED, instance_id=self.luck.randrange(2))
            case 3:
                self._post(pygame.CONTROLLERDEVICEADDED, device_index=0)
            case 4:
                self._post(pygame.WINDOWCLOSE)
            case _:
                self._post(pygame.WINDOWFOCUSLOST)


def _is_favoured(widget: Widget) -> bool:
    """Whether to click the widget more often: it is the main button, or leads to a seldom reached screen."""
    return getattr(widget, "main", False) or widget.id.startswith(
        ("review", "templates/", "shelf:templates", "game-night")
    )


def _fill_home(home: Home, luck: Random) -> list[Path]:
    """Store nearly finished games, so that endings are reached, and return files to drop on the window."""
    stock(home, len(GAMES), 3)
    for number, name in enumerate(home.names("records")):
        record = documents.typed(files.read(home.folder / name), Record)
        players = tuple(Player(player.name, luck.choice((None, "easy", "easy"))) for player in record.players)
        nearly = up_to(record, max(len(record.log) - luck.randint(0, 6), 0))
        files.write(
            home.folder / "saves" / f"{luck.random()}-{number}.json", replace(nearly, players=players)
        )
    post = home.subfolder("post")
    picture = Image.new("RGB", (90, 60), "white")
    ImageDraw.Draw(picture).ellipse((9, 9, 80, 50), "black")
    picture.save(post / "egg.png")
    files.write(post / "sky.json", luck.choice(skies.bundled()).sky)
    for name in ("junk.json", "junk.svg", "junk.txt"):
        (post / name).write_bytes(luck.randbytes(40))
    return [*sorted(post.iterdir()), *sorted(home.folder.glob("*/*.json")), post, post / "missing.png"]


def check_folder(folder: Path) -> int:
    """Assert that every stored file opens and every record is legal. Return the number of records."""
    assert not list(folder.rglob("*.damaged-*"))
    records = [
        path for kind in ("saves", "records", "nights/games") for path in (folder / kind).glob("*.json")
    ]
    for path in records:
        record = documents.typed(files.read(path), Record)
        assert GAMES[record.game].match(record).over or path.parent.name != "records"
    for path in (folder / "skies").glob("*.json"):
        skies.load(path)
    for path in (folder / "drafts").glob("*.json"):
        read_sky(files.read(path)["sky"])
    return len(records)


@contextmanager
def confined_to(folder: Path) -> Iterator[None]:
    """Keep the file browser inside `folder`, start no other program, and do not wait for the clock."""
    real_open = Browser.open

    def open_within(browser: Browser, wanted: Path) -> None:
        real_open(browser, wanted if wanted.is_relative_to(folder.resolve()) else folder.resolve())

    with (
        patch.object(Browser, "open", open_within),
        patch("game.storage.places.show"),
        patch.object(tasks, "_SLICE_SECONDS", math.inf),
        patch("game.ui.window.Window.set_full_screen"),
        patch("game.ui.window.SMALLEST", (100, 100)),
        redirect_stderr(StringIO()),
    ):
        yield


def leg(seed: int, events: int = LEG) -> Counter[str]:
    """Launch the program on a fresh folder, send it random events, and return how many each scene got."""
    with TemporaryDirectory() as folder, confined_to(Path(folder)):
        monkey = Monkey(Path(folder), seed)
        try:
            monkey.play(events)
            monkey.find_the_menu()
            check_folder(monkey.home.folder)
        finally:
            monkey.robot.close()
    return monkey.seen


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--events", type=int, default=100_000)
    parser.add_argument("--seed", type=int, default=1, help="of the first leg; the others count on from it")
    args = parser.parse_args()
    without_a_screen()
    os.environ["OPENBLAS_NUM_THREADS"] = "1"
    seen, failed = Counter[str](), []
    for seed in range(args.seed, args.seed + math.ceil(args.events / LEG)):
        try:
            seen += leg(seed)
        except Exception:
            failed.append(seed)
            print(f"Seed {seed}:", traceback.format_exc(), flush=True)
    missed = sorted(screen.__name__ for screen in every_screen() if screen.__name__ not in seen)
    print(
        json.dumps(
            {"events": seen.total(), "failed_seeds": failed, "never_reached": missed, "by_scene": seen}
        )
    )
    raise SystemExit(bool(failed))


if __name__ == "__main__":
    main()

"""The monkey: random input from the mouse, the keys, four gamepads and a few phones."""

from collections import Counter
from random import Random

import pygame

from game.core.plane import Point
from game.menu.front import Menu
from game.phones.switch import switch_on
from game.scenes.table.table import Table
from game.ui.layout import STAGE
from tools.drive.monkey.folder import files_to_drop
from tools.drive.monkey.phones import Phones
from tools.drive.monkey.tastes import keenness
from tools.drive.phones import Wire
from tools.drive.robot import Robot

SIZES = ((320, 180), (400, 300), (430, 180), (200, 320))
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
    *map(ord, "abdegimnopqrsvwyz0123456-="),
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
_CLOSING = (*_WAYS_OUT, "back", "done", "no", "cancel", "rules", "pause")
_HARMLESS_KEYS = (*_KEYS[:4], pygame.K_TAB, pygame.K_BACKSPACE, pygame.K_PAGEUP, pygame.K_PAGEDOWN)
_PATIENCE = 400
_PADS = 4


class Monkey:
    def __init__(self, robot: Robot, seed: int) -> None:
        self.robot, self.luck, self.events = robot, Random(seed), 0
        self._files = files_to_drop(robot.app.home, self.luck)
        photos = [path.read_bytes() for path in self._files if path.name in ("egg.png", "junk.txt")]
        self._phones = Phones(robot, self.luck, _TEXTS, photos)
        if seed % 2 and not robot.app.phones:
            switch_on(robot.app, Wire())
        self.seen: Counter[str] = Counter()
        self._stalled = 0

    def play(self, events: int) -> None:
        robot = self.robot
        while self.events < events:
            before, scene = self.events, robot.app.scene
            for _ in range(self.luck.randint(1, 3)):
                self._act()
            self.seen[type(scene).__name__] += self.events - before
            for _ in range(self.luck.choice((1, 1, 1, 1, 1, 1, 2, 6))):
                robot.step()
            robot.app.running = True
            self._check_progress()
            if self.luck.random() < 0.008:
                self.find_the_menu()

    def linger(self, events: int) -> None:
        """Work the scene on top without closing it on purpose. Left to chance, a dialog lasts two events."""
        robot, luck, scene = self.robot, self.luck, self.robot.app.scene
        while self.events < events and robot.app.scene is scene:
            before = self.events
            staying = [
                each
                for each in scene.offered()
                if each.id not in _CLOSING and not getattr(each, "main", False)
            ]
            if staying and luck.random() < 0.5:
                self._click_at(luck.choice(staying).rect.center)
            elif luck.random() < 0.5:
                self._post(pygame.TEXTINPUT, text=luck.choice(_TEXTS))
            else:
                key = luck.choice(_HARMLESS_KEYS)
                self._post(pygame.KEYDOWN, key=key, mod=0)
                self._post(pygame.KEYUP, key=key)
            self.seen[type(scene).__name__] += self.events - before
            robot.step()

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
            self._phone: 30 if self.robot.app.phones else 0,
            self._fidget: 10,
            self._upset: 1,
        }
        self.luck.choices(list(deeds), list(deeds.values()))[0]()

    def _click(self) -> None:
        widgets = list(self.robot.app.scene.offered())
        weights = [keenness(widget.id, main=getattr(widget, "main", False)) for widget in widgets]
        aimed = widgets and self.luck.random() < min(sum(weights), 3) / 4
        self._click_at(self.luck.choices(widgets, weights)[0].rect.center if aimed else self._anywhere())

    def _click_at(self, at: Point) -> None:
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
        mod = self.luck.choice((0, 0, 0, 0, pygame.KMOD_LCTRL, pygame.KMOD_LSHIFT))
        place = key - pygame.K_a + pygame.KSCAN_A if pygame.K_a <= key <= pygame.K_z else 0
        self._post(pygame.KEYDOWN, key=key, scancode=place, mod=mod)
        if self.luck.random() < 0.9:
            self._post(pygame.KEYUP, key=key, scancode=place)

    def _pad(self) -> None:
        pad = self.luck.randrange(_PADS)
        if self.luck.random() < 0.3:
            value = self.luck.choice((0, 0, -32768, self.luck.randint(-32768, 32767)))
            self._post(pygame.CONTROLLERAXISMOTION, axis=self.luck.randrange(4), value=value, instance_id=pad)
            return
        button = self.luck.choice((0, 0, 0, 11, 12, 13, 14, self.luck.randrange(16)))
        self._post(pygame.CONTROLLERBUTTONDOWN, button=button, instance_id=pad)
        self._post(pygame.CONTROLLERBUTTONUP, button=button, instance_id=pad)

    def _phone(self) -> None:
        self.events += 1
        self._phones.act()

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
                self.robot.app.window.resize(self.luck.choice(SIZES))
            case 1:
                self._post(pygame.DROPFILE, file=str(self.luck.choice(self._files)))
            case 2:
                self._post(pygame.CONTROLLERDEVICEREMOVED, instance_id=self.luck.randrange(_PADS))
            case 3:
                self._post(pygame.CONTROLLERDEVICEADDED, device_index=0)
            case 4:
                self._post(pygame.WINDOWCLOSE)
            case _:
                self._post(pygame.WINDOWFOCUSLOST)

"""The monkey's phones. They are the robot's, so nothing listens on any socket."""

from collections.abc import Sequence
from random import Random
from typing import Any

from game.phones.joining import seated
from tools.drive.monkey.tastes import keenness
from tools.drive.phones import RobotPhone
from tools.drive.robot import Robot

_MOST_PHONES = 4


class Phones:
    """A few phones that join, mostly use what their panels offer, and now and then fall asleep."""

    def __init__(self, robot: Robot, luck: Random, texts: Sequence[str], photos: Sequence[bytes]) -> None:
        self._robot, self._luck, self._texts, self._photos = robot, luck, texts, photos
        self._phones: list[RobotPhone] = []
        self._asleep: set[RobotPhone] = set()

    def act(self) -> None:
        """Do one thing with one phone. Phones must be switched on."""
        luck = self._luck
        self._phones = [phone for phone in self._phones if phone.connected]
        if not self._phones or (len(self._phones) < _MOST_PHONES and luck.random() < 0.05):
            self._phones.append(self._scan())
            return
        phone = luck.choices(
            self._phones, [6 if each.last_panel["your_turn"] else 1 for each in self._phones]
        )[0]
        if phone in self._asleep:
            self._asleep.remove(phone)
            phone.wake()
        elif luck.random() < 0.02:
            self._asleep.add(phone)
            phone.sleep()
        elif parts := phone.last_panel["parts"]:
            self._use(phone, luck.choice(parts))

    def _scan(self) -> RobotPhone:
        """Return a new phone. Half of them belong to somebody in the game, and the rest have to pick."""
        app = self._robot.app
        known = [player for player in seated(app).values() if player.person]
        return RobotPhone(
            self._robot, self._luck.choice(known) if known and self._luck.random() < 0.5 else None
        )

    def _use(self, phone: RobotPhone, part: dict[str, Any]) -> None:
        luck = self._luck
        match part["kind"]:
            case "choices" if part["choices"]:
                weights = [keenness(each["id"], main=each.get("main", False)) for each in part["choices"]]
                if luck.random() < sum(weights):
                    phone.post("tap", id=luck.choices(part["choices"], weights)[0]["id"])
            case "pull":
                phone.post("pulling", **self._reach())
                phone.post(luck.choice(("pulling", "loose", "loose")), luck.choice((0, 0.3)), **self._reach())
                if luck.random() < 0.1:
                    phone.post("abandon")
            case "trackpad":
                phone.post("slide", **self._reach())
                phone.post(luck.choice(("click", "click", "click", "abandon")))
            case "grid" if part.get("drag") and luck.random() < 0.5:
                phone.post("dragpiece", id=part["id"], start=self._square(part), end=self._square(part))
            case "grid":
                phone.post("tapcell", id=part["id"], square=self._square(part))
            case "entry":
                phone.post("enter", id=part["id"], text=luck.choice(self._texts))
            case "photo":
                phone.photograph(luck.choice(self._photos))

    def _reach(self) -> dict[str, float]:
        length = self._luck.choice((0, 0.3, 1, 1, 4))
        return {axis: self._luck.uniform(-length, length) for axis in "xy"}

    def _square(self, grid: dict[str, Any]) -> tuple[int, int]:
        return self._luck.randrange(len(grid["rows"][0])), self._luck.randrange(len(grid["rows"]))

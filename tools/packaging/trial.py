"""Try an archive as a family would, in a real window. A .zip is taken for Windows, and run under Wine.

python -m tools.packaging.trial ARCHIVE [--pictures FOLDER]
"""

import argparse
import asyncio
import json
import shutil
import statistics
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from subprocess import Popen
from tempfile import TemporaryDirectory

from game import __version__
from game.catalog import GAMES
from game.core import documents
from game.core.plane import Point
from game.core.records.record import Record
from game.editor.view.balance import card
from game.storage import files
from game.storage.bundled import ASSETS, MAPS
from game.ui import theme
from tools.drive.desk import Desk, until
from tools.drive.robot import Robot, without_a_screen
from tools.packaging import phone
from tools.packaging.contents import ROOT
from tools.packaging.unpacked import Unpacked

_LAUNCHES = 5
_NOWHERE = (700, 115)  # A click here only skips an animation.
# The balance test's progress bar is gold at this point after about five games.
_PROGRESS = (card.CARD.x + 26, card.CARD.y + 68)


def find_buttons(folder: Path) -> dict[str, Point]:
    """Return where the buttons are in the checkout's own layout, so that the trial follows changes."""
    without_a_screen()
    robot, places = Robot(folder), {}

    def note(key: str) -> None:
        robot.until(lambda: robot.find(key))
        widget = robot.find(key)
        assert widget
        places[key] = widget.rect.center

    note("use-phones")
    robot.click("stargame", "start")
    note("throw")
    robot.click("throw")
    note("chance")
    robot.app.navigator.open_file(MAPS / "whale.json")
    note("test-the-balance")
    robot.close()
    return places


class Trial:
    def __init__(self, desk: Desk, program: Unpacked, pictures: Path) -> None:
        self.desk, self.program, self.pictures = desk, program, pictures
        self.buttons = find_buttons(program.scratch / "robot")

    def commands(self) -> None:
        run = self.program.run
        assert run("--version").stdout == f"paper-stars {__version__}\n"
        assert (run("paly").returncode, run("check", "missing.json").returncode) == (2, 1)
        for game in ("stroke-star", "stargame", "life-and-fortune", "battleship", "tic-tac-toe-3d"):
            totals = run("simulate", game, "--players", "easy,hard", "--games", "1", "--json")
            assert json.loads(totals.stdout)["games"] == 1, totals.stderr

    def print_a_sky(self) -> None:
        for name, start in (("whale.pdf", b"%PDF"), ("whale.png", b"\x89PNG")):
            printed = self.program.run("print", "whale", "-o", name)
            assert printed.returncode == 0, printed.stderr
            data = (self.program.scratch / name).read_bytes()
            assert data.startswith(start)
            (self.pictures / name).write_bytes(data)

    def trace(self) -> None:
        """Trace a PNG, an SVG and a HEIC picture.

        The last two each need a library, and the SVG a process too.
        """
        shutil.copy(ASSETS / "art" / "icon.svg", self.program.scratch)
        shutil.copy(ROOT / "tests" / "editor" / "pictures" / "phone-photo.heic", self.program.scratch)
        for picture in ("whale.png", "icon.svg", "phone-photo.heic"):
            traced = self.program.run("trace", picture, "-o", f"{picture}.json")
            assert traced.returncode == 0, traced.stderr

    def flick(self) -> None:
        with self._window("race", "play", "stroke-star", "--seed", "1"):
            until(
                "four flicks",
                lambda: self._saved("stroke") >= 4,
                lambda: self.desk.drag((1000, 600), (880, 600)),
            )

    def throw(self) -> None:
        with self._window("dice", "play", "stargame", "--players", "human,hard", "--seed", "1"):
            until("a throw", lambda: self._saved("roll"), lambda: self.desk.click(self.buttons["throw"]))
            until("a score", lambda: self._saved("score"), lambda: self.desk.click(self.buttons["chance"]))
            until("the computer's turn", lambda: self._saved("score") == 2)

    def watch_to_the_end(self) -> None:
        for game, players in (("stroke-star", "hard,medium"), ("stargame", "hard")):
            self._watch(game, players)

    def open_a_record(self) -> None:
        record = next(self.program.home.glob("records/*.json"))
        with self._window("opened", str(record.relative_to(self.program.scratch))):
            time.sleep(2)

    def balance(self) -> None:
        """Start a balance test and quit while it runs, which is when a process could be left behind."""
        with self._window("balance", "edit", "whale"):
            start = self.buttons["test-the-balance"]
            until("its process", lambda: len(self.program.processes()) > 1, lambda: self.desk.click(start))
            until("its first games", lambda: self.desk.colour_at(_PROGRESS) == theme.GOLD)

    def phones(self) -> None:
        """Visit as a phone on loopback, and show the code."""
        with self._window("phones", "--phones", "127.0.0.1") as game:
            assert game.stdout
            page, panel = asyncio.run(phone.visit(game.stdout.readline().decode().strip()))
            assert page == (ASSETS / "phone" / "index.html").read_bytes().decode()
            assert panel["prompt"] == "Who are you?"
            self.desk.click(self.buttons["use-phones"])
            time.sleep(2)

    def launch_seconds(self) -> list[float]:
        """Return the seconds of several launches, each until nine tenths of the screen matches the menu."""
        with self._window("menu"):
            time.sleep(2)
            menu = self.desk.glance()
        times = []
        for _ in range(_LAUNCHES):
            began = time.perf_counter()
            with self._window("menu"):
                until("the menu", lambda: (self.desk.glance() == menu).all(axis=2).mean() > 0.9)
                times.append(time.perf_counter() - began)
        return times

    def _watch(self, game: str, players: str) -> None:
        def filed() -> bool:
            return any(record.game == game for record in self._records("records"))

        def over() -> bool:
            return filed() or any(GAMES[each.game].match(each).over for each in self._records("saves"))

        with self._window(f"{game}-end", "play", game, "--players", players, "--seed", "1"):
            until(f"the end of {game}", over, lambda: self.desk.tap(_NOWHERE))
            # Return accepts the constellation's name, which a race asks for before its results.
            until("its results", filed, lambda: self.desk.key("Return"))
            time.sleep(2)

    @contextmanager
    def _window(self, picture: str, *arguments: str) -> Iterator["Popen[bytes]"]:
        until("an empty screen", lambda: self.desk.glance().mean() < 1)
        with self.program.started(*arguments) as game:
            try:
                until("a window", lambda: self.desk.is_filled() or game.poll() is not None)
                assert game.poll() is None, f"it ended with status {game.returncode}"
                yield game
                time.sleep(1)
            finally:
                self.desk.photograph(self.pictures / f"{picture}.png")
                for report in self.program.home.glob("logs/*"):
                    print(report.read_text(encoding="utf-8"))
            self.desk.key("alt+F4")
            assert game.wait(30) == 0
            until("every process to end", lambda: not self.program.processes())
        assert not list(self.program.home.glob("logs/*")), "it reported an error"

    def _saved(self, verb: str) -> int:
        return sum(entry.split()[0] == verb for record in self._records("saves") for entry in record.log)

    def _records(self, folder: str) -> Iterator[Record]:
        for path in self.program.home.glob(f"{folder}/*.json"):
            with suppress(FileNotFoundError):  # A save is deleted when its game ends and becomes a record.
                yield documents.typed(files.read(path), Record)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("archive", type=Path)
    parser.add_argument("--pictures", type=Path, default=Path("screenshots/trial"))
    parser.add_argument("--lend", type=Path, metavar="FOLDER", help="libraries of Windows that Wine lacks")
    args = parser.parse_args()
    args.pictures.mkdir(parents=True, exist_ok=True)
    with ExitStack() as stack:
        scratch = Path(stack.enter_context(TemporaryDirectory(prefix="paper-stars-trial-")))
        desk = Desk(stack, scratch)
        program = Unpacked(stack, args.archive, scratch, desk.display, args.lend)
        trial = Trial(desk, program, args.pictures)
        times = trial.launch_seconds()
        print(f"launch: {statistics.median(times):.2f} s, from {min(times):.2f} to {max(times):.2f}")
        print(f"size: {args.archive.stat().st_size / 1e6:.1f} MB, or {program.size / 1e6:.1f} MB unpacked")
        steps = (
            trial.commands,
            trial.print_a_sky,
            trial.trace,
            trial.flick,
            trial.throw,
            trial.watch_to_the_end,
        )
        for step in (*steps, trial.open_a_record, trial.phones, trial.balance):
            step()
            print(f"passed: {step.__name__.replace('_', ' ')}", flush=True)
    print(f"No process was left. The pictures are in {args.pictures}")


if __name__ == "__main__":
    main()

"""Take the manual's screenshots, and film its animation, into docs/pictures.

The picture of the phones' pages needs Chromium on the PATH, and a server that listens on 127.0.0.1.
"""

import io
import time
from argparse import ArgumentParser
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from typing import Any

import pygame
from msgspec.structs import replace
from PIL import Image, ImageDraw

from game.catalog import GAMES
from game.core.plane import ahead
from game.core.records.record import Player, Record
from game.core.tasks import finish
from game.games.shooting_stars.view.table import HeatTable
from game.games.stargame.view.table import ScorecardTable
from game.games.stroke_star.records import race_record
from game.games.stroke_star.view.table import RaceTable
from game.night import plan
from game.night.evening import Evening
from game.night.view.standings import screen_for
from game.phones import switch
from game.scenes.modes.saved import saved_table
from game.scenes.navigator import navigator_of
from game.scenes.seats.lineup import seated
from game.sky.library import skies
from game.storage import nights, people
from game.ui import theme
from game.voyage import chapters
from game.voyage.golf.course import Course
from game.voyage.journeys.party import Party
from game.voyage.view.golf.scorecard import Scorecard
from tools.drive.browser import BrowserPhone, chromium
from tools.drive.crowd import Crowd, heat_on, open_heat
from tools.drive.phones import RobotPhone
from tools.drive.robot import Robot, without_a_screen
from tools.drive.tours import TOURS, stargame
from tools.drive.tours.editor import editor_of
from tools.drive.tours.golf import golf_flick
from tools.drive.tours.racing import await_the_line, begin_turn, race_table

_PICTURES = Path(__file__).parents[2] / "docs" / "pictures"
_SIZE, _FILM_SIZE, _FRAME_RATE = (1280, 720), (960, 540), 25
_PHONE_SIZE, _BEZEL, _GAP = (360, 680), 10, 44
_FAMILY = ("Ada", "Ben", "Gran", "Kit", "Zoë", "Theo", "Mum", "Dad")


def photo(robot: Robot) -> Image.Image:
    surface = robot.app.window.canvas.surface
    return Image.frombytes("RGB", surface.size, pygame.image.tobytes(surface, "RGB"))


def family(robot: Robot, count: int) -> list[Player]:
    """Return the first few of the family, who are saved as players when they are first needed."""
    home = robot.app.home
    for number, name in enumerate(_FAMILY[:count]):
        if not people.called(home, name):
            people.save(home, name, number, number)
    saved = {person.name: person.player(id) for id, person in people.roster(home).items()}
    return [saved[name] for name in _FAMILY[:count]]


# The stills. Each function yields a picture's name while that picture is on the screen.


def menu(robot: Robot) -> Iterator[str]:
    _tour_as_far_as(robot, "stroke-star", "results")  # The race leaves a constellation on the menu.
    robot.click("main-menu")
    robot.move((0, 0))
    robot.until(lambda: not robot.app.notices.showing)
    robot.wait(1)
    yield "menu"


def battleship(robot: Robot) -> Iterator[str]:
    _tour_as_far_as(robot, "battleship", "battleship-sinking")
    yield "battleship"


def _tour_as_far_as(robot: Robot, tour: str, stop: str) -> None:
    if stop not in TOURS[tour](robot):
        raise LookupError(f"the tour {tour} has no stop called {stop}")


def life_and_fortune(robot: Robot) -> Iterator[str]:
    """Let computers play up to 9 Cards, and hand their seats to the family."""
    players = seated(family(robot, 4))
    game = GAMES["life-and-fortune"]
    computers = tuple(replace(player, bot="medium") for player in players)
    match = game.match(Record(Record.FORMAT, game.id, computers, (), {"pennies": True}))
    for _slice in game.host(match, Random(3)).play_out():
        pass
    log = match.record.log
    last_line = [number for number, entry in enumerate(log) if entry.startswith("lines")][len(players) - 1]
    _open_game(robot, game.id, players, log[: last_line + 1], pennies=True)
    robot.wait(3)
    yield "life-and-fortune"


def _open_game(
    robot: Robot, game: str, players: Sequence[Player], log: Sequence[str] = (), **options: Any
) -> None:
    record = Record(Record.FORMAT, game, seated(players), tuple(log), options)
    robot.app.go(saved_table(robot.app, GAMES[game], record))


def editor(robot: Robot) -> Iterator[str]:
    navigator_of(robot.app).edit_sky(skies.find(robot.app.home, "bee").sky)
    robot.wait(0.5)
    robot.click("test-the-balance")
    while (run := editor_of(robot).workspace.balance.run) and run.running and len(run.tally.finished) < 50:
        time.sleep(robot.frame)
        robot.step()
    robot.move((0, 0))
    robot.wait(1)
    yield "editor"


def shooting_stars(robot: Robot) -> Iterator[str]:
    table = _heat_for_eight(robot, "pufferfish")
    Crowd(robot, table.aimers).play_until(lambda: table.host.now > 5600)
    yield "shooting-stars"


def _heat_for_eight(robot: Robot, sky: str) -> HeatTable:
    return open_heat(robot, heat_on(skies.find(robot.app.home, sky).sky, seated(family(robot, 8))))


def race(robot: Robot) -> Iterator[str]:
    table, luck = _race_for_four(robot), Random(4)
    while True:
        robot.until(lambda: table.person_to_play)
        if end := begin_turn(robot, table, luck):
            if table.shown.round >= 4 and table.hand.aim and not table.camera.close:
                yield "race"
                return
            robot.release(end)


def _race_for_four(robot: Robot) -> RaceTable:
    players = seated([*family(robot, 3), Player("Nemo", "medium")])
    record = race_record(skies.find(robot.app.home, "big-top").sky, players, {})
    robot.app.go(saved_table(robot.app, GAMES["stroke-star"], record))
    return race_table(robot)


def night(robot: Robot) -> Iterator[str]:
    """Let computers play a short game night under the family's names, up to its final."""
    players = seated(family(robot, 5))
    begun = plan.begun(players, plan.preset("short"), Random(2), preset="short")
    evening = Evening(robot.app.home, nights.new_name(), begun, Random(2))
    while not plan.is_final(evening.night, evening.fixture):
        evening.hand_over([replace(player, bot="medium") for player in players])
        finish(evening.play_out())
        evening.hand_over(players)
    robot.app.go(screen_for(robot.app, evening))
    robot.wait(4)
    yield "night"


def golf(robot: Robot) -> Iterator[str]:
    robot.app.home.store("setups/golf.json", Party(players=tuple(family(robot, 4))))
    robot.app.go(Scorecard(robot.app, Course.of_the_voyage(chapters.voyage()[3])))
    robot.click("play")
    luck = Random(1)
    for _flick in range(9):
        golf_flick(robot, luck)
    robot.wait(0.6)
    yield "golf"


def phones_code(robot: Robot) -> Iterator[str]:
    for player in family(robot, 6):
        RobotPhone(robot, player)
    robot.click("use-phones")
    robot.move((0, 0))
    robot.until(lambda: not robot.app.notices.showing)
    robot.wait(1)
    yield "phones-code"


def phone_pages(robot: Robot) -> Image.Image:
    """Return four pages side by side: joining, a heat, a turn of StarGame and a fleet."""
    pages: list[Image.Image] = []

    def shoot(phone: BrowserPhone) -> None:
        phone.catch_up()
        pages.append(Image.open(io.BytesIO(phone.page.screenshot(animations="disabled"))))

    def open_game(game: str, players: list[Player]) -> None:
        _open_game(robot, game, players)
        robot.wait(2)
        phone.catch_up()

    players = family(robot, 4)
    with chromium() as browser:
        phone = BrowserPhone(browser, robot, size=_PHONE_SIZE)
        shoot(phone)
        phone.tap(f"join:{players[0].person}")
        table = open_heat(robot, heat_on(skies.find(robot.app.home, "pufferfish").sky, seated(players)))
        robot.app.input_state.seats.join(phone.device, players[0].person)
        robot.until(lambda: table.host.now > 500)
        phone.catch_up()
        phone.pull((-0.45, 0.55))
        shoot(phone)
        phone.lift()
        open_game("stargame", players)
        phone.flick((0.2, 0.8))
        robot.wait(4)
        shoot(phone)
        open_game("battleship", players[:2])
        shoot(phone)
        phone.close()
    switch.switch_off(robot.app)
    return _side_by_side(pages)


def _side_by_side(pages: list[Image.Image]) -> Image.Image:
    width, height = _PHONE_SIZE
    sheet = Image.new("RGB", (_GAP + len(pages) * (width + _GAP), height + 2 * _GAP), theme.PAPER)
    for number, page in enumerate(pages):
        x = _GAP + number * (width + _GAP)
        case = x - _BEZEL, _GAP - _BEZEL, x + width + _BEZEL, _GAP + height + _BEZEL
        ImageDraw.Draw(sheet).rounded_rectangle(case, 2 * _BEZEL, "black")
        sheet.paste(page, (x, _GAP))
    return sheet


# The film's clips. Each function plays its game, and yields when the filming should start.


def heat(robot: Robot) -> Iterator[None]:
    table = _heat_for_eight(robot, "watermelon")
    crowd = Crowd(robot, table.aimers)
    crowd.play_until(lambda: table.host.now > 5600)
    yield
    crowd.play_until(lambda: len(table.host.heat.racing) < 8)
    crowd.wait(3)


def flick(robot: Robot) -> Iterator[None]:
    table, luck = _race_for_four(robot), Random(4)
    while True:
        robot.until(lambda: table.person_to_play)
        if filming := table.shown.round >= 2 and table.shown.step.action == "stroke":
            yield
            robot.wait(0.3)
        if end := begin_turn(robot, table, luck):
            robot.wait(0.5 if filming else 0)
            await_the_line(robot, table)
            robot.release(end)
        if filming:
            robot.until(lambda: table.person_to_play or table.camera.gliding)  # A zoom swells the file.
            return


def throw(robot: Robot) -> Iterator[None]:
    _open_game(robot, "stargame", family(robot, 3))
    table = robot.app.scene
    assert isinstance(table, ScorecardTable)
    stargame.play_on(robot, table, 15)
    robot.until(lambda: table.person_to_play)
    robot.wait(2)
    yield
    corner = ahead(table.tray.felt.bottomleft, -0.7, 160)
    robot.press(corner)
    for frame in range(16):
        robot.move(ahead(corner, frame * 1.3, 26))
    for frame in range(1, 4):
        robot.move(ahead(corner, -0.4, 70 * frame))
    robot.release(robot.app.pointer)
    robot.wait(2.8)


def film(action: Callable[[Robot], Iterator[None]], folder: Path) -> list[Image.Image]:
    robot, frames, step = Robot(folder, _FILM_SIZE, frame_rate=_FRAME_RATE), [], Robot.step

    def step_and_shoot() -> None:
        step(robot)
        frames.append(photo(robot))

    for _ in action(robot):
        robot.step = step_and_shoot  # type: ignore[method-assign]
    robot.close()
    # The whole clip shares one palette, so that what stands still is stored once.
    palette = frames[len(frames) // 4].quantize(255, Image.Quantize.MAXCOVERAGE, kmeans=8)
    return [frame.quantize(palette=palette, dither=Image.Dither.NONE) for frame in frames]


_STILLS = (menu, shooting_stars, race, night, golf, phones_code, life_and_fortune, battleship, editor)


def _save_film(folder: Path, scratch: Path) -> None:
    first, *others = (frame for clip in (heat, flick, throw) for frame in film(clip, scratch / clip.__name__))
    first.save(folder / "play.gif", save_all=True, append_images=others, duration=1000 / _FRAME_RATE, loop=0)


def _save_still(picture: Image.Image, path: Path) -> None:
    picture.save(path.with_suffix(".jpg"), quality=88, subsampling=0)


def main() -> None:
    stills = {each.__name__: each for each in _STILLS}
    subjects = ["film", *stills, "phone_pages"]
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--only", nargs="+", choices=subjects, default=subjects, help="what to take")
    parser.add_argument("--into", type=Path, default=_PICTURES, help="the folder for the pictures")
    arguments = parser.parse_args()
    without_a_screen()
    for subject in arguments.only:
        with TemporaryDirectory() as scratch:
            if subject == "film":
                _save_film(arguments.into, Path(scratch))
                continue
            with closing(Robot(Path(scratch), _SIZE, frame_rate=_FRAME_RATE)) as robot:
                if subject == "phone_pages":
                    _save_still(phone_pages(robot), arguments.into / "phone-pages")
                    continue
                for name in stills[subject](robot):
                    _save_still(photo(robot), arguments.into / name)


if __name__ == "__main__":
    main()

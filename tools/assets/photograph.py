"""Take the manual's screenshots, and film its animation, into docs/pictures."""

import time
from collections.abc import Callable, Iterator
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

import pygame
from msgspec.structs import replace
from PIL import Image

from game.catalog import GAMES
from game.core.plane import ahead
from game.core.records.record import Player
from game.core.tasks import finish
from game.games.stargame.view.table import ScorecardTable
from game.games.stroke_star.records import race_record
from game.night import plan
from game.night.evening import Evening
from game.night.view.standings import screen_for
from game.scenes.modes.saved import saved_table
from game.scenes.navigator import navigator_of
from game.scenes.seats.lineup import seated
from game.sky.library import skies
from game.storage import nights
from tools.drive.crowd import Crowd, heat_on, open_heat
from tools.drive.robot import Robot, without_a_screen
from tools.drive.tours import TOURS, stargame
from tools.drive.tours.editor import editor_of
from tools.drive.tours.racing import begin_turn, race_table

_PICTURES = Path(__file__).parents[2] / "docs" / "pictures"
_SIZE, _FILM_SIZE, _FRAME_RATE = (1280, 720), (960, 540), 25
_FAMILY = ("Ada", "Ben", "Gran", "Kit")
_STILLS = {
    "stroke-star": {},  # This tour is run only for the constellation that it leaves on the menu.
    "life-and-fortune": {"fortune-9-count": "life-and-fortune"},
    "battleship": {"battleship-sinking": "battleship"},
}


def photo(robot: Robot) -> Image.Image:
    surface = robot.app.window.canvas.surface
    return Image.frombytes("RGB", surface.size, pygame.image.tobytes(surface, "RGB"))


def stills(robot: Robot) -> Iterator[str]:
    for tour, wanted in _STILLS.items():
        yield from (wanted[stop] for stop in TOURS[tour](robot) if stop in wanted)
    robot.move((0, 0))
    robot.wait(1)
    yield "menu"
    navigator_of(robot.app).edit_sky(skies.find(robot.app.home, "bee").sky)
    robot.wait(0.5)
    robot.click("test-the-balance")
    while (run := editor_of(robot).workspace.balance.run) and run.running:
        time.sleep(robot.frame)
        robot.step()
    robot.move((0, 0))
    robot.wait(1)
    yield "editor"
    robot.app.go()
    yield from _night(robot)
    yield from _race(robot)
    yield from _heat(robot)


def _heat(robot: Robot) -> Iterator[str]:
    family = seated(
        [*map(Player, (*_FAMILY, "Zoë", "Theo")), Player("Nemo", "medium"), Player("Pip", "easy")]
    )
    table = open_heat(robot, heat_on(skies.find(robot.app.home, "pufferfish").sky, family))
    Crowd(robot, table.aimers).play_until(lambda: table.host.now > 9000)
    yield "shooting-stars"


def _race(robot: Robot) -> Iterator[str]:
    family = seated([*map(Player, _FAMILY[:3]), Player("Nemo", "medium")])
    record = race_record(skies.find(robot.app.home, "big-top").sky, family, {})
    robot.app.go(saved_table(robot.app, GAMES["stroke-star"], record))
    table, luck = race_table(robot), Random(4)
    while True:
        robot.until(lambda: table.person_to_play)
        if end := begin_turn(robot, table, luck):
            if table.shown.round >= 4 and table.hand.aim and not table.camera.close:
                yield "race"
                return
            robot.release(end)


def _night(robot: Robot) -> Iterator[str]:
    """Let computers play a game night under a family's names, up to its final."""
    family = seated([*map(Player, _FAMILY), Player("Nemo", "medium")])
    night = plan.begun(family, ("tic-tac-toe", "stargame", "life-and-fortune", "stroke-star"), Random(2))
    evening = Evening(robot.app.home, nights.new_name(), night, Random(2))
    while not evening.night.over:
        evening.hand_over([replace(player, bot="medium") for player in family])
        finish(evening.play_out())
        evening.hand_over(family)
        if plan.is_final(evening.night, evening.fixture):
            robot.app.go(screen_for(robot.app, evening))
            robot.wait(4)
            yield "night"
            return


def flick(robot: Robot) -> Iterator[None]:
    """Play a race for the animation, and yield when the filming should start."""
    robot.click("stroke-star", "house-rules", "player-1:0", "done", "start")
    table, luck = race_table(robot), Random(4)
    while True:
        robot.until(lambda: table.person_to_play)
        if filming := table.shown.round >= 4 and table.shown.step.action == "stroke":
            yield
            robot.wait(0.3)
        if end := begin_turn(robot, table, luck):
            robot.wait(0.7 if filming else 0)
            robot.release(end)
        if filming:
            robot.wait(2.2)
            return


def throw(robot: Robot) -> Iterator[None]:
    robot.click("stargame", "start")
    table = robot.app.scene
    assert isinstance(table, ScorecardTable)
    stargame.play_on(robot, table, 10)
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


def main() -> None:
    without_a_screen()
    with TemporaryDirectory() as name:
        first, *others = (frame for clip in (flick, throw) for frame in film(clip, Path(name, clip.__name__)))
        first.save(
            _PICTURES / "play.gif", save_all=True, append_images=others, duration=1000 / _FRAME_RATE, loop=0
        )
        robot = Robot(Path(name, "stills"), _SIZE, frame_rate=_FRAME_RATE)
        for still in stills(robot):
            photo(robot).save(_PICTURES / f"{still}.jpg", quality=88, subsampling=0)
        robot.close()


if __name__ == "__main__":
    main()

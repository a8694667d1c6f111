"""The tour of the sky editor."""

import math
import time
from collections.abc import Iterator, Sequence
from itertools import pairwise
from random import Random

import pygame
from msgspec.structs import replace

from game.core.plane import Line, Point, ahead, between, rounded
from game.editor.view.editor import Editor
from game.sky.generate import seeds
from game.sky.model import Sky
from game.sky.things.kinds import Key
from tools.drive.robot import Robot
from tools.drive.tours.racing import begin_turn, race_table

_FACE = """<svg viewBox="0 0 24 24" fill="none" stroke="black" stroke-width="2" stroke-linecap="round">
<circle cx="12" cy="12" r="10"/><path d="M8 14q4 4 8 0M9 9v.1M15 9v.1"/></svg>"""
DRAGS: dict[Key, list[Point]] = {
    "bands": [(180, 50), (205, 72)],
    "wax": [(85, 152), (110, 160), (140, 156)],
    "winds": [(80, 62), (110, 52), (140, 56)],
    "planets": [(148, 105), (157, 105)],
    "blots": [(196, 138), (204, 128)],
    "wormholes": [(112, 124), (182, 104)],
    "stardust": [(108, 88), (126, 80), (148, 76)],
    "bumpers": [(215, 128), (222, 128)],
}
_DOTS = {"a": (62, 96), "b": (62, 114), "c": (66, 78), "d": (66, 132)}


def editor_of(robot: Robot) -> Editor:
    assert isinstance(robot.app.scene, Editor)
    return robot.app.scene


def loop(centre: Point, radius: float, stretch: float = 1, points: int = 80) -> Line:
    """Return a loop as a hand would draw it: shaky, and not quite closed."""
    shake, angles = Random(1), (math.tau * 0.97 * step / points for step in range(points))
    ring = (
        ahead((0, 0), angle, radius * (1 + 0.12 * math.cos(3 * angle)) + shake.uniform(-0.3, 0.3))
        for angle in angles
    )
    return tuple((centre[0] + x * stretch, centre[1] + y) for x, y in ring)


def draw(robot: Robot, line: Sequence[Point]) -> None:
    """Drag through points of the sky, and wait for the checks to catch up."""
    robot.draw(editor_of(robot).workspace.sheet.line(line))
    robot.wait(0.2)
    robot.settle()


def lay(robot: Robot, key: Key, *corners: Point) -> None:
    robot.click("things", f"thing:{key}")
    steps = [between(a, b, step / 4) for a, b in pairwise(corners) for step in range(4)]
    draw(robot, [*steps, corners[-1]])


def draw_everything(robot: Robot) -> None:
    """Draw a playable sky with every kind of thing on the open editor's blank sheet, without saving it."""
    draw(robot, loop((148, 105), 80, 1.5))
    robot.click("star")
    draw(robot, [(245, 105)])
    for letter, at in _DOTS.items():
        robot.click("dots", f"dot:{letter}")
        draw(robot, [at])
    for key, corners in DRAGS.items():
        lay(robot, key, *corners)


def intricate() -> Sky:
    """Return a sky of 5,000 points."""

    def frill(centre: Point, radius: float, stretch: float, points: int, waves: int) -> Line:
        angles = (math.tau * step / points for step in range(points))
        ring = (ahead((0, 0), angle, radius * (1 + 0.04 * math.sin(waves * angle))) for angle in angles)
        return tuple(rounded((centre[0] + x * stretch, centre[1] + y)) for x, y in ring)

    islands = tuple(frill((105 + 30 * n, 75 + 60 * (n % 2)), 15, 1, 375, 9) for n in range(4))
    doodles = tuple(frill((105 + 30 * n, 135 - 60 * (n % 2)), 8, 1, 125, 7) for n in range(4))
    outline = frill((148, 105), 90, 1.45, 3000, 60)
    return replace(seeds.blank(), name="Intricate", outline=outline, islands=islands, doodles=doodles)


def play_to_the_end(robot: Robot) -> None:
    table, luck = race_table(robot), Random(2)
    while robot.app.scene is table:
        if table.person_to_play and (end := begin_turn(robot, table, luck)):
            robot.release(end)
        robot.step()


def tour(robot: Robot) -> Iterator[str]:
    robot.click("sky-editor")
    robot.wait(2.2)
    yield "editor-blank"
    draw(robot, loop((148, 105), 80, 1.5))
    robot.click("island")
    draw(robot, loop((150, 85), 16))
    robot.click("stamp", "stamp:heart")
    draw(robot, [(130, 125), (165, 158)])
    robot.click("doodle", "stamp:star", "mirror")
    draw(robot, [(20, 16), (38, 34)])
    robot.click("wall", "corners", "mirror", "grid")
    for corner in ((210, 60), (200, 90), (215, 120)):
        draw(robot, [corner])
    yield "editor-drawing"
    robot.click("finish", "select", "grid")
    draw(robot, [(150, 85), (150, 90), (150, 107)])
    robot.click("dots", "dot:b")
    draw(robot, [(20, 180)])
    robot.click("select")
    draw(robot, [(148, 140)])
    robot.wait(0.4)
    yield "editor-checks"
    robot.click("undo", "undo", "dots")
    robot.wait(0.3)
    yield "editor-dots"
    _balance(robot, 5)
    yield "editor-balance"
    yield from _filing(robot)
    robot.click("play-alone")
    robot.wait(1.2)
    yield "editor-alone"
    robot.click("back", "library", "blank-sheet")
    yield from _things(robot)
    yield from _painting(robot)
    robot.click("leave", "yes")


def _painting(robot: Robot) -> Iterator[str]:
    robot.click("fill", "backdrop:meadow", "paint:3")
    draw(robot, [(148, 150)])
    yield "editor-fill"
    robot.click("brush", "paint:1")
    draw(robot, [(190, 150), (205, 146), (220, 134)])
    yield "editor-brush"
    robot.click("stickers", "sticker:wink")
    draw(robot, [(222, 84)])
    yield "editor-stickers"


def _balance(robot: Robot, games: int) -> None:
    robot.click("test-the-balance")
    run = editor_of(robot).workspace.balance.run
    while run and run.running and len(run.tally.games) < games:
        time.sleep(robot.frame)
        robot.step()
    # Stop the test directly. A click could miss, since the button goes away when the last game ends.
    editor_of(robot).workspace.balance.stop()
    robot.wait(0.3)


def _things(robot: Robot) -> Iterator[str]:
    draw_everything(robot)
    robot.click("thing:winds")
    robot.move(editor_of(robot).workspace.sheet.at((225, 150)))
    robot.wait(0.3)
    yield "editor-things"
    robot.click("select")
    draw(robot, [(90, 62)])
    yield "editor-wind"
    robot.click("flick")
    for pull in ([(62, 114), (20, 104)], [(160, 62), (110, 66)]):
        draw(robot, pull)
        robot.wait(1)
    start, end = editor_of(robot).workspace.sheet.line([(122, 80), (60, 72)])
    robot.pull(start, end)
    yield "editor-flick"
    robot.release(end)
    robot.click("players:4")
    _balance(robot, 2)
    robot.wait(1)
    yield "editor-balance-for-four"


def _filing(robot: Robot) -> Iterator[str]:
    robot.click("details")
    robot.wait(0.4)
    yield "editor-details"
    robot.click("colour-3", "done", "leave")
    robot.wait(0.4)
    yield "editor-leaving"
    robot.click("rather")
    robot.type("W" * 30)
    robot.key(pygame.K_RETURN)
    robot.click("sky-editor", "print-or-share", "pdf-for-a4")
    robot.wait(0.4)
    yield "editor-export"
    robot.click("done", "library", "skies/")
    robot.wait(1)
    yield "editor-library-own"
    robot.click("shelf:bundled")
    robot.wait(2)
    yield "editor-library"
    (robot.app.home.folder / "face.svg").write_text(_FACE)
    robot.click("import-a-file", "paper-stars")
    robot.wait(0.4)
    yield "editor-browser"
    robot.click("file:face.svg")
    robot.wait(0.6)
    yield "editor-cutting"
    robot.click("tool:in")
    robot.wait(0.6)
    yield "editor-brushing"
    robot.click("cancel", "library", "surprise-me")
    robot.wait(0.6)
    yield "editor-surprise"

"""The tour of Stroke Star's setup, from one player to four, and back to the paper game."""

import io
from collections.abc import Iterator

from PIL import Image, ImageDraw

from game.core.records.record import Player
from game.editor.view.cutting.photo import PhotoCutting
from game.games.stroke_star.view.setup.sky_picker import AllSkies
from tools.drive.robot import Robot
from tools.drive.tours.common import LONGEST_NAME, rename


def tour(robot: Robot) -> Iterator[str]:
    def stop(name: str) -> Iterator[str]:
        robot.move((700, 115))
        robot.wait(0.5)
        yield f"race-setup-{name}"

    robot.click("stroke-star")
    yield from stop("two")
    robot.click("house-rules")
    yield from stop("rules-for-two")
    robot.click("done", "seat-2")
    yield from stop("computer")
    robot.click("done", "all-skies")
    robot.wait(3)
    yield from stop("skies")
    robot.click(_busiest_sky(robot), "add-a-player", "add-a-player")
    rename(robot, 2, LONGEST_NAME)
    robot.click("seat-3", "hand:2", "flick:lucky")
    yield from stop("person")
    robot.click("done")
    yield from stop("four")
    robot.click("house-rules", "obstacles:5", "cutting:false", "partner:3", "best-of:3")
    robot.click("changing-sky:true", "player-1:2", "dot-a:2")
    yield from stop("rules-for-four")
    robot.click("done")
    yield from stop("teams")
    robot.click("seat-4:remove", "seat-3:remove", "seat-2:remove")
    yield from stop("alone")
    robot.click("paper-game", "all-skies", "maps/whale")
    robot.app.push(PhotoCutting(robot.app, Player(LONGEST_NAME), _photo()))
    robot.until(lambda: not robot.app.scene.waiting)
    yield from stop("photo")
    robot.click("cancel", "back")


def _photo() -> bytes:
    picture, file = Image.new("RGB", (400, 300), "white"), io.BytesIO()
    ImageDraw.Draw(picture).ellipse((40, 40, 360, 260), "gold", "black", 5)
    picture.save(file, "JPEG")
    return file.getvalue()


def _busiest_sky(robot: Robot) -> str:
    scene = robot.app.scene
    assert isinstance(scene, AllSkies)
    return max(scene.pager.shown, key=lambda offer: len(offer.sky.kinds)).key

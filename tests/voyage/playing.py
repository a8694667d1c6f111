"""Small books, and short ways to play them and to read the screen, through real input events."""

import json
import math
from unittest.mock import patch

from game.flicking.pencils import Aim
from game.ui.render.canvas import Canvas
from tests.support.records import OPEN_SHEET
from tools.drive.robot import Named
from tools.drive.tours.racing import flick, race_table


def page(number=0, par=3, stardust=(), **more):
    """A page whose star is one easy flick to the right of the dot. Each number is another sky."""
    star = {"at": [75 + number / 10, 80], "radius": 15}
    sky = OPEN_SHEET | {"format": 2, "name": f"Sky {number}", "star": star, "stardust": list(stardust)}
    return {"sky": sky, "par": par, **more}


def shelve(home, *pages, name="Lyra"):
    (home / "books").mkdir(parents=True, exist_ok=True)
    (home / f"books/{name}.json").write_text(json.dumps({"format": 2, "name": name, "pages": pages}))


def to_the_map(robot):
    robot.app.go()
    robot.click("voyage")


def open_book(robot, name="Lyra"):
    to_the_map(robot)
    robot.click("our-books", f"books/{name}.json")


def open_stop(robot, number):
    star_map = robot.app.scene
    if star_map.stop is not star_map.chapter.stops[number - 1]:
        robot.click(f"stop-{number}")
    robot.click("play")


def _flick(robot, aim):
    table = race_table(robot)
    robot.until(lambda: table.action)
    robot.hesitate()
    flick(robot, table, aim)
    robot.skip()
    robot.until(lambda: robot.app.scene is not table or table.action)


def waste(robot, flicks=1):
    """Make flicks that get no nearer to the star."""
    for _ in range(flicks):
        _flick(robot, Aim(math.pi / 2, 0.02))


def finish(robot):
    """Flick at the star until it is reached, and return how many flicks the whole run took."""
    table = race_table(robot)
    while robot.app.scene is table:
        (x, y), (to_x, to_y) = table.match.state.dots[0], table.match.state.sky.star.at
        _flick(robot, Aim(math.atan2(to_y - y, to_x - x), 0.8))
    return len(table.match.record.log)


def flicks_so_far(robot):
    return len(race_table(robot).match.record.log)


def visits(robot):
    """Return the visit to each stop of the chapter on the screen."""
    star_map = robot.app.scene
    return [stop.visit(star_map.trip.journey) for stop in star_map.chapter.stops]


def type_a_name(robot, seat, name):
    """On Who plays. If asked, say that it is the same person."""
    robot.click(f"seat-{seat}", f"seat-{seat}:name")
    robot.type(name)
    robot.click("done")
    robot.click(*["yes"] * bool(robot.find("rather")), "done")


def save_a_name(robot, name):
    robot.click("new-player")
    robot.type(name)
    robot.click("done")


def under_players(robot, name, *clicks):
    robot.app.go()
    robot.click("players", Named(name), *clicks)


def rename(robot, old, new):
    under_players(robot, old, "name")
    robot.type(new)
    robot.click("done")


def words_shown(robot):
    """Return every line of text that the screen draws."""
    canvas = robot.app.window.canvas
    with (
        patch.object(Canvas, "layer", lambda self, key, paint, *more, **options: paint(self)),
        patch.object(Canvas, "text", autospec=True, side_effect=Canvas.text) as text,
    ):
        robot.app.scene.render(canvas)
    return [call.args[1] for call in text.call_args_list]

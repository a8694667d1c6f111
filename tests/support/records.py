"""Small records to start tests from."""

import json
from pathlib import Path

from game.catalog import GAMES
from game.core import documents
from game.core.records.record import Player, Record
from game.scenes.modes.saved import saved_table

EXAMPLES = Path(__file__).parents[1] / "examples"
SAMPLES = Path(__file__).parents[1] / "samples"
OPEN_SHEET = json.loads((EXAMPLES / "sky-open-sheet.json").read_bytes())
EVERYTHING = json.loads((EXAMPLES / "sky-everything-on-the-paper.json").read_bytes())
TWO = (Player("Ada"), Player("Ben"))
FOUR = (*TWO, Player("Cy"), Player("Di"))


def race(*log, players=TWO, sky=OPEN_SHEET, **more):
    return Record(sky["format"], "stroke-star", players, log, sky=sky, **more)


def record_in(file):
    return documents.typed(documents.parse(file.read_bytes()), Record)


def flicking(style):
    return Player("Ada", flick=style), Player("Ben", flick=style)


def match_of(record):
    return GAMES[record.game].match(record)


def sit_down(robot, record):
    """Open a record's table, as Continue does."""
    table = saved_table(robot.app, GAMES[record.game], record)
    robot.app.go(table)
    robot.step()
    return table


def saved_log(robot):
    """Of the game on the table, as its file has it. The table itself may not know."""
    return robot.app.home.load(robot.app.scene.mode.save.name, Record).log


def showing(robot):
    return type(robot.app.scene).__name__


def record_of(game, players, *log, **options):
    """`players` may be just their number."""
    if isinstance(players, int):
        players = tuple(Player(name) for name in "ABCDEFGH"[:players])
    return Record(1, game, players, log, options)

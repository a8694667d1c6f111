"""A single heat that opens without a lobby, with a crowd to play it."""

from collections.abc import Callable, Sequence
from typing import Any

from game.core.records.record import Player, Record
from game.games.shooting_stars.manifest import GAME
from game.games.shooting_stars.view.table import HeatTable
from game.scenes.modes.saved import saved_table
from game.sky.field import with_dots_for
from game.sky.model import Sky
from game.storage.people import id_of
from tools.drive.crowd import DEVICES, Crowd
from tools.drive.robot import Robot


def heat_on(sky: Sky, players: Sequence[Player], **options: Any) -> Record:
    """Return the record of a single heat that has not begun."""
    sky = with_dots_for(sky, len(players))
    return Record(Record.FORMAT, GAME.id, tuple(players), (), options, sky=sky.document())


class Party:
    """Opens a heat, and gives each of its people the device of their seat in `DEVICES`."""

    def __init__(self, robot: Robot, record: Record) -> None:
        self._robot = robot
        for player, device in zip(record.players, DEVICES, strict=False):
            if not player.bot:
                robot.app.input_state.seats.join(device, id_of(player))
        table = saved_table(robot.app, GAME, record)
        assert isinstance(table, HeatTable)
        self.table = table
        self._crowd = Crowd(robot, table.aimers)
        robot.app.go(table)

    def play_until(self, done: Callable[[], object]) -> None:
        while not done() and self._robot.app.scene is self.table:
            self._crowd.step()

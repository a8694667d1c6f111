from random import Random

import pytest

from game.core.records.record import Player
from game.core.tasks import finish
from game.games.battleship import placements
from game.games.battleship.ships import FLEET, Options, objection
from game.games.battleship.view import placing
from tests.support.records import record_of, saved_log, sit_down

ALONE = record_of("battleship", (Player("Ada"), Player("Vega", "easy")))


def place(robot, slot, box):
    robot.drag(placing.dock(slot).move(20, 0).midleft, placing.PLACING_GRID.cell(box).center)


def test_shuffle_places_the_rest_and_then_moves_only_those(robot):
    table = sit_down(robot, ALONE)
    place(robot, 0, (1, 1))
    place(robot, 9, (8, 7))
    by_hand, fleets = dict(table.dockyard.editor.draft.ships), set()
    for _ in range(3):
        robot.click("shuffle")
        assert by_hand.items() < table.dockyard.editor.draft.ships.items()
        fleets.add(table.dockyard.editor.draft.entry)
    robot.click("ready")
    assert (len(by_hand), len(fleets), saved_log(robot)[0] in fleets) == (2, 3, True)


def test_shuffle_says_when_the_rest_cannot_fit(robot):
    table = sit_down(robot, ALONE)
    for slot, box in {
        3: (2, 1),
        4: (6, 1),
        5: (1, 4),
        1: (5, 4),
        2: (1, 7),
        6: (6, 7),
        7: (9, 3),
        8: (9, 7),
        9: (0, 1),
    }.items():
        place(robot, slot, box)
    by_hand = dict(table.dockyard.editor.draft.ships)
    robot.click("shuffle")
    assert (len(by_hand), table.dockyard.editor.draft.ships, table.timeline.showing("told")) == (
        9,
        by_hand,
        True,
    )


@pytest.mark.parametrize("options", [Options(), Options(corners_touch=True), Options(any_shape=True)])
def test_room_is_found_even_where_drawing_finds_none(options, monkeypatch):
    luck = Random(1)
    fleets = [finish(placements.random_fleet(options, luck)) for _ in range(9)]
    monkeypatch.setattr(placements, "_TRIES_AT_ONCE", 1)
    for count, fleet in enumerate(fleets, 1):
        whole = [*finish(placements.random_rest(options, fleet[count:], FLEET[:count], luck)), *fleet[count:]]
        assert tuple(map(len, whole)) == FLEET
        assert not any(objection(ship, whole[:slot], options) for slot, ship in enumerate(whole))

import pytest

from game.physics.flick import Launch
from game.sky.model import Star
from tools.measure.races import hostile_flicks
from tools.measure.races.hostile_flicks import Stroke, fault_in
from tools.measure.races.traps import Trap

CELL = [(0.5j, 1 + 0.5j), (-0.5j, 1 - 0.5j), (-0.5j, 0.5j), (1 - 0.5j, 1 + 0.5j)]
TRAP = Trap("cell", 5, Star((500, 500)), CELL, bands=[(10 - 9j, 10 + 9j)], wormholes=[(5 + 20j, 12)])


def test_hostile_flicks_neither_cross_nor_stick():
    tally = hostile_flicks.attack(700, seed=1)
    assert tally.faults == []
    assert tally.counts["blocked"] > 300
    assert min(tally.counts["bounced"], tally.counts["kicked"], tally.counts["jumped"]) > 10
    assert min(tally.counts["blotted"], tally.counts["gathered"]) > 0


@pytest.mark.parametrize(
    ("stroke", "fault"),
    [
        (Stroke([[5, 9.5]], blocked=True), None),
        (Stroke([[5, 5 + 17j], [13, 20]]), None),
        (Stroke([[5, 11]]), "crossed"),
        (Stroke([[5, 5 + 17j], [13, 5]]), "crossed"),
        (Stroke([[5, 9.8]]), "too near"),
        (Stroke([[5, 9]], blocked=True), "stopped short"),
        (Stroke([[0.5, 0.5]], blocked=True), "stuck"),
        (Stroke([[5, 5 + 15j], [13, 20]]), "false jump"),
        (Stroke([[5, 5 + 17j], [9, 5]]), "false jump"),
    ],
)
def test_the_judge_sees_each_fault(stroke, fault):
    assert fault_in(TRAP, stroke) == fault


def test_the_judge_gives_up_on_a_flick_that_runs_on():
    assert fault_in(TRAP, hostile_flicks.flicked(TRAP, 20, Launch(0, 40_000))) == "endless"

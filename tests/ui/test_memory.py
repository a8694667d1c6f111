import gc
import weakref

import pytest

from game.ui import memory


class Knot:
    """An object that only the garbage collector can free."""

    def __init__(self):
        self.itself = self


@pytest.fixture
def _settled():
    thresholds = gc.get_threshold()
    memory.settle()
    yield
    gc.unfreeze()
    gc.set_threshold(*thresholds)


@pytest.mark.usefixtures("_settled")
def test_a_full_collection_waits_for_the_scene_to_change(robot):
    gc.collect()
    knots = [Knot() for _ in range(200_000)]
    oldest = weakref.ref(knots[0])
    full_collections = gc.get_stats()[2]["collections"]
    del knots
    robot.step()
    assert oldest()
    assert full_collections == gc.get_stats()[2]["collections"]
    robot.app.go()
    assert not oldest()

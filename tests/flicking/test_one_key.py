import math

import pytest

from game.flicking.one_key import pressure_at, swing_at


@pytest.mark.parametrize(("seconds", "degrees"), [(0, -32), (0.5, 0), (1, 32), (1.5, 0), (2, -32)])
def test_the_aim_swings_evenly_from_edge_to_edge(seconds, degrees):
    assert math.degrees(swing_at(seconds)) == pytest.approx(degrees, abs=1e-6)


@pytest.mark.parametrize(("seconds", "pressure"), [(0, 0.3), (0.45, 0.65), (0.9, 1), (1.8, 0.3)])
def test_a_held_key_presses_harder_and_then_eases_off(seconds, pressure):
    assert pressure_at(seconds) == pytest.approx(pressure)

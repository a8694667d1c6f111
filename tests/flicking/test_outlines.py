import math

import numpy as np
import pytest
import shapely

from game.flicking.outlines import outlines
from game.sky.sliding.rays import Rays


def straight(angles, reach):
    spent = np.tile([0.0, reach], (len(angles), 1))
    never, no_kicks = np.full((4, len(angles)), math.inf), np.empty((len(angles), 0))
    return Rays(spent * np.exp(1j * np.array(angles))[:, None], spent, *never, no_kicks)


def area_of(outline):
    return shapely.Polygon((at.real, at.imag) for at in outline.corners).area


def test_straight_rays_cover_a_sector_between_two_reaches():
    [outline] = outlines(straight(np.linspace(0, 0.4, 41), 60), [range(41)], 10, 50)
    assert not outline.beyond
    assert area_of(outline) == pytest.approx(0.2 * (50**2 - 10**2), rel=1e-3)


def test_nothing_is_covered_between_rays_that_have_parted():
    left, right = outlines(straight([0, 0.1, 1, 1.1], 60), [range(4)], 0, 60)
    areas = [area_of(each) for each in (left, right)]
    assert areas == pytest.approx([60**2 * math.sin(0.1) / 2] * 2, rel=1e-3)

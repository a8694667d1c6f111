import numpy as np
from pygame import FRect

from game.sky.generate import seeds
from game.sky_view.sheet import Sheet


def test_lines_that_are_simplified_together_come_out_as_they_do_alone():
    sheet = Sheet.fitted(seeds.blank(), FRect(280, 80, 1360, 962))
    arc, straight = 50 + 60j + 30 * np.exp(1j * np.linspace(0, 2, 200)), np.linspace(10 + 10j, 90 + 40j, 50)
    together = sheet.all_simplified([arc, straight])
    assert 2 < len(together[0]) < 50
    assert len(together[1]) == 2
    for line, simplified in zip((arc, straight), together, strict=True):
        assert np.allclose(simplified, sheet.simplified(tuple(zip(line.real, line.imag, strict=True))))
    assert sheet.all_simplified([]) == []

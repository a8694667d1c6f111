from weakref import ref

from pygame import FRect

from game.sky.generate import seeds
from game.sky_view.sheet import Sheet
from game.sky_view.strokes import smudge


def test_a_stroke_is_cached_for_its_sheet_and_does_not_keep_the_sheet_alive():
    sheet, line = Sheet.fitted(seeds.blank(), FRect(0, 0, 800, 600)), ((20, 20), (60, 40))
    assert smudge(sheet, line, "#112233") is smudge(sheet, line, "#112233")
    alive = ref(sheet)
    del sheet
    assert alive() is None

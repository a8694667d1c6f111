import ctypes
import gc

import pygame
import pytest

from game.ui import jobs
from game.ui.render.art import Art
from game.ui.render.svg import rasterise


def pixels(art, scale):
    return pygame.image.tobytes(art.render(scale, art.pixels(scale)), "RGBA")


def test_a_see_through_colour_is_premultiplied():
    picture = Art().disc((5, 5), 20, "#F08020", opacity=0.5).render(1, pygame.Rect(0, 0, 10, 10))
    assert tuple(picture.get_at((5, 5))) == pytest.approx((120, 64, 16, 128), abs=3)


def test_a_document_is_as_large_as_fits_and_keeps_its_shape():
    document = b'<svg viewBox="10 0 20 10"><rect x="20" width="10" height="10" fill="#0000FF"/></svg>'
    picture = rasterise(document, (100, 100))
    assert picture.size == (100, 50)
    assert (picture.get_at((48, 25)).a, tuple(picture.get_at((99, 49)))) == (0, (0, 0, 255, 255))


def test_a_small_part_of_a_hugely_enlarged_picture_is_drawn():
    art = Art().line([(-2000, 0), (2000, 0)], "#FF0000", 0.2).disc((0, 2000), 1999, "#0000FF")
    picture = art.render(40, pygame.Rect(-50, -50, 100, 100))
    assert [tuple(picture.get_at((50, y))) for y in (50, 98)] == [(255, 0, 0, 255), (0, 0, 255, 255)]
    assert picture.get_at((50, 20)).a == 0


def test_what_is_not_svg_is_refused():
    with pytest.raises(ValueError, match="cannot read"):
        rasterise(b"a picture", (10, 10))


def test_two_threads_draw_the_same_pictures_at_once():
    art = Art().glow((0, 0), 60, "#FFEE88")
    for turn in range(40):
        art.line([(-60, turn), (turn, -60), (60, 60)], "#204080", 2, opacity=0.5, dash=(4, 3))
    scales = [1 + step / 20 for step in range(20)]
    job = jobs.begin(lambda: [pixels(art, scale) for scale in scales])
    assert [pixels(art, scale) for scale in scales] == job.result()


def test_pictures_of_many_sizes_leave_no_ctypes_types_behind():
    gc.collect()
    before = len(ctypes.Array.__subclasses__())
    for radius in range(1, 30):
        pixels(Art().disc((0, 0), radius, "#FFFFFF"), 1)
    assert len(ctypes.Array.__subclasses__()) <= before

"""Skies with artwork, to start tests from."""

from functools import cache

import numpy as np
from msgspec.structs import replace
from PIL import Image

from game.sky.model import read_sky
from game.sky.picture import picture_from
from tests.support.records import OPEN_SHEET

SHEET = (0, 0, 297, 210)
RED, GREEN, BLUE, BLACK = (220, 30, 30), (30, 180, 30), (30, 30, 220), (0, 0, 0)


def quarters():
    """Red at the top left, green at the top right, blue at the bottom left and black at the bottom right."""
    small = Image.fromarray(np.array([[RED, GREEN], [BLUE, BLACK]], np.uint8))
    return small.resize((296, 210), Image.Resampling.NEAREST)


def sky_with(image, sky=OPEN_SHEET):
    return replace(read_sky(sky), picture=picture_from(image, SHEET))


@cache
def noisy_sky():
    """A sky whose picture does not compress, and so comes close to the limit."""
    return sky_with(Image.fromarray(np.random.default_rng(1).integers(0, 256, (480, 680, 3), np.uint8)))

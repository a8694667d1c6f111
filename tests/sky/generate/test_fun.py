import json
from random import Random

import pytest
from msgspec.structs import replace
from PIL import Image

from game.core import documents
from game.sky.checks import require_playable
from game.sky.generate.fun import things_of, with_some_fun, without_things
from game.sky.generate.furnishing import SCATTERS
from game.sky.generate.seeds import blank
from game.sky.library import skies
from game.sky.model import Star, read_sky
from game.sky.picture import picture_from
from game.sky.ways import ways_of


@pytest.mark.parametrize("offer", skies.bundled()[::4], ids=lambda offer: offer.key)
def test_a_scatter_is_playable_and_fair_and_keeps_what_was_there(offer):
    sky = require_playable(with_some_fun(offer.sky, Random(1)))
    assert things_of(sky) > things_of(offer.sky)
    assert (
        replace(without_things(sky, things_of(sky) - things_of(offer.sky)), starts=offer.sky.starts)
        == offer.sky
    )
    assert read_sky(json.loads(documents.encode(sky))) == sky
    ways = [ways_of(sky).priced_way(dot) for dot in sky.starts]
    assert (len(ways), max(ways) <= 1.05 * min(ways)) == (len(offer.sky.starts), True)


def test_scatters_differ_and_use_every_kind():
    scatters = [with_some_fun(blank(), Random(seed)) for seed in range(12)]
    assert len(set(scatters)) == 12
    assert {key for sky in scatters for key in sky.kinds} == set(SCATTERS)


@pytest.mark.parametrize(
    "sky",
    [
        replace(blank(), walls=(((150, 0), (150, 210)),)),
        replace(blank(), outline=((10, 10), (200, 200), (200, 10), (10, 200))),
        replace(
            blank(),
            outline=((0, 0), (40, 0), (40, 9), (0, 9)),
            starts=((4, 3), (4, 6)),
            star=Star((34, 5), 3),
        ),
    ],
    ids=["shut", "crossed", "tiny"],
)
def test_a_sky_that_cannot_take_any_things_is_unchanged(sky):
    assert with_some_fun(sky, Random(1)) == sky


def test_nothing_that_would_wash_out_a_drawing_is_scattered_on_it():
    plain = skies.bundled()[0].sky
    drawn = replace(
        without_things(plain, things_of(plain)),
        picture=picture_from(Image.new("RGB", (8, 8)), (0, 0, 297, 210)),
    )
    kinds = {key for seed in range(4) for key in with_some_fun(drawn, Random(seed)).kinds}
    assert len(kinds) >= 3
    assert kinds.isdisjoint({"wax", "winds", "planets"})

import math
from itertools import islice
from random import Random

import numpy as np
import pytest
from msgspec.structs import replace

from game.core.errors import IllegalError, MalformedError
from game.core.tasks import finish
from game.flicking.aim.way_map import way_map_of
from game.sky.checks import require_playable
from game.sky.field import dot_further_along, narrowest_gap, suits_a_field, with_dots_for
from game.sky.library import books, skies
from game.sky.library.fields import skies_for_a_field
from game.sky.model import read_sky
from game.sky.ways import ways_of
from game.storage.home import Home
from tests.support.records import OPEN_SHEET

GALLERY = [offer.sky for offer in skies.bundled() if not offer.template]
VOYAGE = [page.sky for book in books.voyage() for page in book.pages]


def sheet(**changes):
    return read_sky(OPEN_SHEET | {"format": 2} | changes)


def corridor(width, length=280):
    outline = [[0, 0], [length, 0], [length, width], [0, width]]
    starts, star = [[8, width / 3], [8, width * 2 / 3]], {"at": [length - 8, width / 2], "radius": 3}
    return sheet(name="Corridor", outline=outline, starts=starts, star=star)


@pytest.mark.parametrize("sky", GALLERY + VOYAGE, ids=lambda sky: sky.name)
def test_every_bundled_sky_gets_eight_fair_dots_and_a_dot_for_a_child(sky):
    full, ways = with_dots_for(sky, 8), ways_of(sky)
    assert replace(full, starts=sky.starts) == sky
    assert len(set(full.starts)) == 8
    lengths = [ways.priced_way(dot) for dot in full.starts]
    assert max(lengths) <= min(lengths) * 1.06
    seat = len(sky.name) % 8
    dot = dot_further_along(full, seat, 0.4)
    assert 0.5 < ways.way(dot) / ways.way(full.starts[seat]) < 0.8
    require_playable(replace(full, starts=(*full.starts[:seat], dot, *full.starts[seat + 1 :])))


@pytest.mark.parametrize("count", range(2, 9))
def test_dots_on_open_paper_are_well_apart_and_equally_far_as_the_crow_flies(count):
    sky = with_dots_for(sheet(), count)
    gaps = [math.dist(dot, sky.star.at) for dot in sky.starts]
    assert (len(gaps), narrowest_gap(sky.starts) > 20) == (count, True)
    assert max(gaps) - min(gaps) < 2


def test_dots_behind_wax_are_set_further_back():
    plain = corridor(180)
    sky = with_dots_for(replace(plain, wax=(((100, 5), (140, 5), (140, 60), (100, 60)),)), 8)
    top, *_between, bottom = sorted(sky.starts, key=lambda dot: dot[1])
    assert math.dist(top, sky.star.at) > math.dist(bottom, sky.star.at) + 15
    spent = finish(way_map_of(sky, ())).distance(np.array(sky.starts))
    assert spent.max() < spent.min() * 1.05


def test_a_sky_keeps_its_own_dots_only_if_they_are_fair():
    sky = corridor(180)
    assert with_dots_for(sky, 2) == sky
    assert (100, 60) not in with_dots_for(replace(sky, starts=((100, 60), sky.starts[1])), 2).starts


def test_a_sky_with_no_room_is_refused():
    with pytest.raises(IllegalError, match="no room for 8"):
        with_dots_for(corridor(10, 40), 8)


def test_a_sky_holds_eight_dots_but_not_nine():
    dots = [[30, 20 + 15 * number] for number in range(9)]
    assert len(require_playable(sheet(starts=dots[:8])).starts) == 8
    with pytest.raises(MalformedError, match="starts"):
        sheet(starts=dots)


def test_two_children_do_not_share_a_dot():
    sky = with_dots_for(corridor(60), 2)
    first = dot_further_along(sky, 0, 0.7)
    second = dot_further_along(replace(sky, starts=(first, sky.starts[1])), 1, 0.7)
    assert math.dist(first, second) >= 12
    assert min(first[0], second[0]) > 170


def test_no_head_start_leaves_the_dot_where_it_is():
    assert dot_further_along(corridor(60), 1, 0) == (8, 40)


@pytest.mark.parametrize(
    ("width", "length", "suited"), [(45, 280, {2}), (180, 280, {2, 8}), (180, 120, set()), (180, 600, set())]
)
def test_a_field_needs_width_and_a_race_of_a_good_length(width, length, suited):
    assert {count for count in (2, 8) if suits_a_field(corridor(width, length), count)} == suited


def test_a_cup_mostly_gets_skies_for_a_crowd_and_never_a_corridor_or_a_broken_sky(tmp_path):
    home = Home(tmp_path)
    skies.keep(home, replace(corridor(180), name="Ours"))
    skies.keep(home, corridor(45))
    skies.keep(home, replace(corridor(180), name="Shut", walls=(((100, -5), (100, 190)),)))
    offers = list(islice(skies_for_a_field(home, 8, Random(1)), 20))
    assert len({offer.key for offer in offers}) == 20
    assert sum(offer.crowd for offer in offers[:10]) >= 7
    assert [offer.sky.name for offer in offers if offer.own] == ["Ours"]

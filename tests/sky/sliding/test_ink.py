"""A sky is playable only if the shortest pencil can get over its ink."""

import pytest

from game.core.errors import IllegalError
from game.editor.review import review
from game.sky.checks import require_playable
from game.sky.library import books, skies
from game.sky.model import read_sky
from tests.games.stroke_star.races import box, race_for, sky


def corridor(length, **more):
    """The only way to the star is 20 mm wide, and inked for this length."""
    end = 100 + length
    islands = [box(100, 0, end, 95), box(100, 115, end, 210)]
    return {"format": 2, "islands": islands, "blots": [box(100, 93, end, 117)], **more}


def stripes(gap):
    return {
        "format": 2,
        "blots": [box(left, 0, left + 25, 210) for left in (80 + n * (25 + gap) for n in range(5))],
    }


IMPASSABLE = {
    "a corridor of 65 mm": corridor(65),
    "a corridor that only the 2H cannot cross": corridor(53),
    "five blots 0.05 mm apart": stripes(0.05),
    "a headwind over the ink": corridor(40, winds=[{"area": box(90, 90, 150, 120), "towards": 180}]),
    "a bend under the ink": corridor(40, walls=[[[113, 90], [113, 110]], [[126, 100], [126, 120]]]),
}
PASSABLE = {
    "a corridor of 45 mm": corridor(45),
    "five blots with room to land between them": stripes(4),
    "wax under the ink": corridor(65, wax=[box(100, 93, 165, 117)]),
    "a wormhole past the ink": corridor(65, wormholes=[[[60, 30], [200, 30]]]),
}


@pytest.mark.parametrize("name", IMPASSABLE)
def test_ink_that_a_pencil_cannot_cross_makes_a_sky_unplayable(name):
    with pytest.raises(IllegalError, match=r"^blots: too much ink lies between starts\[0\] and the star"):
        require_playable(read_sky(sky(**IMPASSABLE[name])))


@pytest.mark.parametrize("name", PASSABLE)
def test_ink_that_every_pencil_can_cross_is_playable(name):
    assert review(read_sky(sky(**PASSABLE[name]))).faults == []


def test_the_editor_rings_the_ink_in_the_way():
    [fault] = review(read_sky(sky(**corridor(65)))).faults
    assert 100 < fault.at[0] < 165


def test_a_race_begun_on_such_a_sky_still_opens():
    assert race_for(2, "pass", **corridor(65)).seat == 1


def test_every_bundled_sky_with_ink_is_playable():
    bundled = [offer.sky for offer in skies.bundled()] + [
        p.sky for book in books.voyage() for p in book.pages
    ]
    inked = [each for each in bundled if each.blots]
    assert inked
    assert [each.name for each in inked if review(each).faults] == []

import pytest

from game.editor.review import review
from game.sky.library import skies
from game.sky.model import read_sky
from tests.games.stroke_star.races import box, sky


def reviewed(**changes):
    return review(read_sky(sky(**changes)))


@pytest.mark.parametrize(
    ("changes", "words", "at"),
    [
        (
            {"islands": [[[100, 20], [120, 40], [120, 20], [100, 40]]]},
            "This island crosses itself",
            (110, 30),
        ),
        ({"starts": [[30, 80], [5, 80]]}, "Dot B is outside the sky", (5, 80)),
        ({"starts": [[263, 105], [30, 80]]}, "Dot A is on the star", (263, 105)),
        ({"walls": [[[150, 0], [150, 210]]]}, "The star is out of reach: open a way to it", (265, 105)),
        ({"walls": [[[10, 100], [99, 100], [99, 200]]]}, "Dot B has no way to the star", (30, 130)),
    ],
)
def test_a_fault_is_marked_where_it_is(changes, words, at):
    assert [(str(fault.words), fault.at) for fault in reviewed(**changes).faults] == [(words, at)]


@pytest.mark.parametrize(
    ("changes", "gaps"),
    [
        ({"islands": [box(100, 50, 120, 70), [[122, 60], [140, 50], [140, 70]]]}, [(121, 60)]),
        ({"walls": [[[150, 10], [150, 198]]]}, [(150, 199)]),
        ({"islands": [box(100, 50, 120, 70), [[123, 60], [140, 50], [140, 70]]]}, []),
        ({"walls": [[[150, 10], [250, 16]]]}, []),
    ],
    ids=["between islands", "at a wall's end", "3 mm is open", "a sharp corner is no gap"],
)
def test_narrow_gaps(changes, gaps):
    assert reviewed(**changes).gaps == [pytest.approx(gap, abs=0.6) for gap in gaps]


def test_the_bundled_skies_are_playable_and_decorated():
    offers = skies.bundled()
    assert sum(offer.template for offer in offers) >= 4
    assert sum(not offer.template for offer in offers) >= 12
    for offer in offers:
        assert (review(offer.sky), bool(offer.sky.doodles or offer.sky.paints)) == (([], []), True), offer.key

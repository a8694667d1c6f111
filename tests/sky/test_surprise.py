import json

from game.core import documents
from game.sky.checks import require_playable
from game.sky.model import read_sky
from game.sky.surprise import surprise


def test_200_surprises_are_playable_and_varied():
    skies = [require_playable(surprise(seed)) for seed in range(200)]
    assert all(read_sky(json.loads(documents.encode(sky))) == sky for sky in skies)
    assert (len({sky.outline for sky in skies}), len({sky.idea for sky in skies})) == (200, 7)
    assert surprise(7) == skies[7]

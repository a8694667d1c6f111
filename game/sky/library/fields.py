"""The skies on which a field of up to eight can race at once."""

from collections.abc import Collection, Iterator
from random import Random

from game.core.errors import RefusedError
from game.sky.checks import require_playable
from game.sky.field import suits_a_field
from game.sky.library import books, skies
from game.sky.library.skies import Offer
from game.sky.things.kinds import Key
from game.storage.home import Home

# How likely a sky is to be drawn next, against one from the gallery or the Voyage.
_CROWD_WEIGHT, _OWN_WEIGHT = 12.0, 3.0


def candidates(home: Home) -> list[Offer]:
    """Return every finished sky: those made for a crowd, the gallery, the household's and the Voyage's."""
    stops = [Offer(f"voyage/{page.id}", page.sky) for book in books.voyage() for page in book.pages]
    return [offer for offer in skies.gallery(home) if not offer.template] + stops


def skies_for_a_field(home: Home, count: int, luck: Random, kinds: Collection[Key] = ()) -> Iterator[Offer]:
    """Yield each sky that suits `count` players, in a lucky order that favours those made for a crowd.

    The gallery's skies with any of these `kinds` of thing come first, together with the household's own.
    The Voyage's do not, since few of them suit a field and finding those takes seconds.
    A sky is only measured when its turn comes, so take no more than are needed.
    """
    offers = sorted(candidates(home), key=lambda offer: luck.expovariate(_weight(offer)))
    if kinds:
        first = {each.key for each in skies.gallery(home) if each.own or set(kinds) & set(each.sky.kinds)}
        offers.sort(key=lambda offer: offer.key not in first)
    for offer in offers:
        try:
            sky = require_playable(offer.sky) if offer.own else offer.sky
        except RefusedError:
            continue
        if offer.crowd or suits_a_field(sky, count):
            yield offer


def _weight(offer: Offer) -> float:
    return _CROWD_WEIGHT if offer.crowd else _OWN_WEIGHT if offer.own else 1.0

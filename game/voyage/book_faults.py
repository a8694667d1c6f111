"""Mistakes in a book that `check` names, although the game can play the book in spite of them."""

from collections.abc import Sequence

from msgspec.structs import replace

from game.core.errors import RefusedError
from game.core.play.match import Match
from game.core.records.record import Player
from game.games.stroke_star.engine import ENGINE
from game.sky.library.books import Page
from game.voyage import stops


def route_fault(page: Page) -> str:
    """Return why the page's route cannot be played from where the page begins, or "" if it can."""
    try:
        opening = stops.opening(page, Player(""))
        Match(ENGINE, replace(opening, log=opening.log + page.route))
    except RefusedError as error:
        return str(error)
    return ""


def never_opening(pages: Sequence[Page]) -> list[int]:
    """Return the numbers of the pages that need more medals than the pages open before them can give."""
    medals, shut = 0, []
    for number, page in sorted(enumerate(stops.within_reach(pages)), key=lambda pair: pair[1].medals):
        if page.medals > medals:
            shut.append(number)
        else:
            medals += len(stops.medals_of(page))
    return sorted(shut)

"""Changing a page: into one that is played alone, into a race, or onto a changed sky."""

from msgspec.structs import replace

from game.core.errors import RefusedError
from game.sky.library.bests import course_hash
from game.sky.library.books import HIGHEST_PAR, Page, Rival
from game.sky.model import Sky
from game.voyage import stops


def with_par(page: Page, flicks: int) -> Page:
    """Return the page as one that is played alone. Its route stays only if it was played alone before."""
    route = page.route if page.par else ()
    return replace(page, par=min(flicks, HIGHEST_PAR), rival=None, task=None, log=(), route=route)


def against(page: Page, rival: Rival | None) -> Page:
    """Return the page as a race against this rival."""
    return replace(page, par=None, rival=rival, task=None, log=(), route=())


def plays_alike(page: Page, sky: Sky) -> bool:
    """Whether the page would play just the same on this sky, as it does after a change of paint or name."""
    dots = 1 if page.par else 2
    return course_hash(sky) == course_hash(page.sky) and sky.starts[:dots] == page.sky.starts[:dots]


def on_sky(page: Page, sky: Sky) -> Page:
    """Return the page on a changed sky, which must be playable.

    A changed course drops the route. A position whose moves can no longer be played becomes a race.
    """
    if plays_alike(page, sky):
        return replace(page, sky=sky)
    changed = replace(page, sky=sky, route=())
    try:
        return stops.require_sound(changed) if stops.task_of(page) else changed
    except RefusedError:
        return against(changed, page.rival)


def is_unproved(page: Page) -> bool:
    """Whether the page is a prepared position with no known answer."""
    return bool(stops.task_of(page)) and not page.route

"""Tonight's sky: one of the Voyage's pictures, with a star, dots and things that follow from the date."""

import math
from datetime import date, timedelta
from functools import lru_cache
from itertools import count
from random import Random

import numpy as np
from msgspec.structs import replace

from game.sky.generate.fun import things_of, with_some_fun, without_things
from game.sky.geometry.course import Lattice, with_a_course_to
from game.sky.library import books
from game.sky.library.bests import course_hash
from game.sky.model import Sky, read_sky
from game.storage.home import Home
from game.voyage.journeys import journeys
from game.voyage.journeys.journeys import TONIGHT, Journey
from game.voyage.journeys.runs import Runs

# The ids of the Voyage's pages that take turns, and the kinds that are scattered on them. Changing either
# list changes every day's sky, so a new picture or kind must apply only from a date after its release.
PICTURES = (
    "The Goldfish",
    "The Umbrella",
    "The Ladybird",
    "The Crown",
    "The Sailing Boat",
    "The Doughnut",
    "The Swan",
    "The Doll’s House",
    "The Caterpillar",
    "The Honey Pot",
    "The Windmill",
    "The Tortoise",
    "The Magnet",
    "The Squid",
    "Spilt Tea",
    "The Kite",
    "The Pool Table",
    "The Hair Dryer",
    "The Fir Tree",
    "The Hot Dog",
    "The Whirlwind",
    "The Washing Machine",
    "The Snowman",
    "Hot Buttered Toast",
)
_KINDS = ("planets", "wormholes", "winds", "wax", "bands", "blots", "bumpers", "stardust")
# These lengths are in millimetres.
_SHORTEST_RACE = 230.0
_STAR_ROOM, _STAR_MOVED = 9.0, 30.0


@lru_cache(maxsize=8)
def sky_of(day: date) -> Sky:
    """Return the sky that a date gives on every machine. It always has stardust."""
    wanted, luck = PICTURES[day.toordinal() % len(PICTURES)], Random(day.toordinal())
    picture = next(page.sky for book in books.voyage() for page in book.pages if page.id == wanted)
    lattice = Lattice(replace(without_things(picture, things_of(picture)), idea=""))
    stars = np.flatnonzero((lattice.room > _STAR_ROOM) & (lattice.gaps(picture.star.at) > _STAR_MOVED))
    for attempt in count():
        star = lattice.place(luck.choice(stars.tolist()))
        course = with_a_course_to(star, lattice)
        way = lattice.ways_from(star)[lattice.nearest(course.starts[0])]
        # A small picture may have no race of the full length, so each attempt asks for a little less.
        if _SHORTEST_RACE - 2 * attempt < way < math.inf:
            sky = with_some_fun(course, luck, _KINDS)
            if len(sky.stardust) > 1 and len(sky.kinds) > 2:
                break
    return sky


def key_of(day: date, sky: Sky) -> str:
    """Return the key of a day's stop. It names the course, so that no score passes to a different one."""
    return f"{TONIGHT}/{day}/{course_hash(sky)}"


def played_on(home: Home, day: date) -> tuple[str, Sky] | None:
    """Return the key and the sky of a day on which the household has a stored run, or None.

    The run's own sky stands, since the release that stored it may have made another sky from the date.
    """
    without_a_course = f"{TONIGHT}/{day}"  # The key that earlier releases used.
    for journey in journeys.everybodys(home):
        keys = {key for key in (*journey.visits, journey.at) if key.startswith(without_a_course)}
        for key in sorted({without_a_course, *keys}):
            runs = Runs.on(home, journeys.folder_of(journey.party), key)
            if run := runs.match("best") or runs.match("under-way"):
                return key, read_sky(run.record.sky)
    return None


def days_won(journey: Journey) -> set[str]:
    """Return the days whose star a party has reached, as ISO dates."""
    won = (key for key, visit in journey.visits.items() if visit.flicks)
    return {key.split("/")[1] for key in won if key.startswith(f"{TONIGHT}/")}


def streak(journey: Journey, today: date) -> int:
    """Return how many days in a row a party has won, up to today or, until it wins today's, yesterday."""
    won = days_won(journey)
    last = today if str(today) in won else today - timedelta(1)
    return next(days for days in count() if str(last - timedelta(days)) not in won)

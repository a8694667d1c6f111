"""The household's best round on each course. Changing a hole or its par starts the record afresh."""

from collections.abc import Sequence
from typing import Annotated

from msgspec import Meta
from msgspec.structs import replace

from game.core.documents import Document
from game.core.records.record import Count, Player
from game.sky.library.bests import course_hash
from game.storage import files
from game.storage.home import Home
from game.voyage.chapters import Stop
from game.voyage.golf.round import Round, par_of
from game.voyage.journeys.party import as_they_are_now

_FOLDER = "course-records"


class CourseRecord(Document, frozen=True):
    FORMAT = 1

    format: int
    flicks: Count
    holders: Annotated[tuple[Player, ...], Meta(min_length=1)]  # Several, if they tied in one round.


def standing(home: Home, holes: Sequence[Stop]) -> CourseRecord | None:
    """Return the record on these holes, with the names and looks that its holders have now."""
    record = home.load(_file(holes), CourseRecord)
    return record and replace(record, holders=as_they_are_now(home, record.holders))


def offer(home: Home, played: Round) -> bool:
    """Keep a finished round's winning score if it beats the record, and return whether it did."""
    if played.up:
        return False
    fair = [golfer for golfer in played.golfers if _played_to_these_pars(played, golfer)]
    flicks, record = min(map(played.total, fair), default=0), standing(home, played.holes)
    if not fair or (record and record.flicks <= flicks):
        return False
    holders = tuple(golfer for golfer in fair if played.total(golfer) == flicks)
    home.store(_file(played.holes), CourseRecord(CourseRecord.FORMAT, flicks, holders))
    return True


def _played_to_these_pars(played: Round, golfer: Player) -> bool:
    """Whether no par has changed under a golfer's scores. A lower par made giving up cheaper."""
    return all(played.play(hole, golfer).par in (0, par_of(hole)) for hole in played.holes)


def _file(holes: Sequence[Stop]) -> str:
    """Return the record's file, which depends on neither the book's name nor the order of its holes."""
    course = sorted(f"{course_hash(hole.page.sky)} {par_of(hole)}" for hole in holes)
    return f"{_FOLDER}/{files.version(' '.join(course).encode())}.json"

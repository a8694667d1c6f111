"""The household's best score on each sky. Changing a sky's course starts it afresh."""

import msgspec

from game.core.documents import Document
from game.sky.model import Sky
from game.storage import files
from game.storage.home import Home


class Best(Document, frozen=True):
    FORMAT = 1

    format: int
    flicks: int
    by: str


def best(home: Home, sky: Sky) -> Best | None:
    return home.load(_file(sky), Best)


def keep(home: Home, sky: Sky, score: Best) -> None:
    if not (standing := best(home, sky)) or score.flicks < standing.flicks:
        home.store(_file(sky), score)


def _file(sky: Sky) -> str:
    return f"practice/{course_of(sky)}.json"


def course_of(sky: Sky) -> str:
    """The same for two skies that play alike for one pencil."""
    course: list[object] = [sky.outline, sky.islands, sky.walls, sky.starts[0], sky.star.at, sky.star.radius]
    course += [{key: getattr(sky, key)} for key in sky.kinds]
    return files.version(msgspec.json.encode(course))

"""The household's best score on each sky. Changing a sky's course starts it afresh."""

import msgspec

from game.core.documents import Document
from game.core.records.record import Player
from game.sky.model import Sky
from game.storage import files, people
from game.storage.home import Home

_FOLDER = "practice"


class Best(Document, frozen=True):
    FORMAT = 1

    format: int
    flicks: int
    by: str  # The holder's name when the score was set. Older files have no `holder`.
    holder: Player | None = None

    @classmethod
    def of(cls, flicks: int, player: Player) -> "Best":
        return cls(cls.FORMAT, flicks, player.name, player)


def best(home: Home, sky: Sky) -> Best | None:
    """Return the best score under its holder's current name. It outlasts a holder who is removed."""
    if not (score := _load(home, _file(sky))):
        return None
    assert score.holder
    return Best.of(score.flicks, people.current(home, score.holder) or score.holder)


def give_holders_ids(home: Home) -> None:
    """Add holders' ids to older files. This must run before a rename, as those files hold only names."""
    for name in home.names(_FOLDER):
        _load(home, name)


def _load(home: Home, name: str) -> Best | None:
    score = home.load(name, Best)
    if score and not score.holder:
        score = Best.of(
            score.flicks, people.called(home, score.by) or people.identified(home, Player(score.by))
        )
        home.store(name, score)
    return score


def keep(home: Home, sky: Sky, score: Best) -> None:
    if not (standing := best(home, sky)) or score.flicks < standing.flicks:
        home.store(_file(sky), score)


def _file(sky: Sky) -> str:
    return f"{_FOLDER}/{course_hash(sky)}.json"


def course_hash(sky: Sky) -> str:
    """Return a hash that is the same for two skies that play alike for one pencil."""
    course: list[object] = [sky.outline, sky.islands, sky.walls, sky.starts[0], sky.star.at, sky.star.radius]
    course += [{key: getattr(sky, key)} for key in sky.kinds]
    return files.version(msgspec.json.encode(course))

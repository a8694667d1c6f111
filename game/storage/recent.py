"""The order in which games and nights were last played. The clock cannot tell, since it may be set back."""

import math
import os
from collections.abc import Sequence
from contextlib import suppress

from game.core.documents import Document
from game.storage.home import Home

_FILE = "recent.json"
_REMEMBERED = 50


class Recent(Document, frozen=True):
    FORMAT = 1

    format: int = FORMAT
    played: tuple[str, ...] = ()  # The files' names, with the most recently played first.


def note(home: Home, name: str) -> None:
    if (played := _played(home))[:1] != (name,):
        home.store(_FILE, Recent(played=tuple(dict.fromkeys((name, *played)))[:_REMEMBERED]))


def latest_first(home: Home, folder: str, others: Sequence[str] = ()) -> list[str]:
    """Return the names in a folder, and any `others`, with the most recently played first."""
    changed = dict.fromkeys([*home.names(folder), *others], math.inf)
    for name in changed:
        with suppress(OSError):  # It is only in memory, or another running copy has just finished it.
            changed[name] = os.stat(f"{home.folder}/{name}").st_mtime  # noqa: PTH116 - Paths are slow
    noted = [name for name in _played(home) if name in changed]
    return list(dict.fromkeys([*noted, *sorted(changed, key=changed.__getitem__, reverse=True)]))


def latest(home: Home) -> str:
    return next(iter(_played(home)), "")


def _played(home: Home) -> tuple[str, ...]:
    return (home.load(_FILE, Recent) or Recent()).played

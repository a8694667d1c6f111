"""The names that we give to files, and telling them from the copies that a sync service leaves."""

import os
import re
from datetime import datetime

_STAMP = r"\d{8}-\d{6}-\d{6}-[0-9a-f]{4}"
GUEST = "guest-"  # How the id of someone who first sat down as a guest begins.
_GUEST_ID = rf"{GUEST}[0-9a-f]{{16}}"
_GIVEN = re.compile(rf"({_STAMP}(-\d{{3}})?(-\d{{1,2}})?|{_GUEST_ID})\.json")
_COPIED = re.compile(rf"{_STAMP}|conflict", re.IGNORECASE)
_JOURNEY = re.compile(r"(party-)?[0-9a-f]{16}\.json")
_ONLY_OURS = ("people", "guests", "nights", "nights/games", "drafts")


def unique_name() -> str:
    """Return a file name that sorts by age, and that a second running copy will not pick too."""
    return f"{datetime.now():%Y%m%d-%H%M%S-%f}-{os.urandom(2).hex()}"


def new_name(folder: str) -> str:
    return f"{folder}/{unique_name()}.json"


def time_of(name: str) -> str:
    """Return the time stamped in a name from `unique_name`, in ISO 8601, or "" if it has none."""
    stamp = re.search(_STAMP, name)
    return stamp[0][:15].replace("-", "T") if stamp else ""


def stem_for(title: str) -> str:
    """Return a unique file stem that every system allows, in which the title can be recognised."""
    words = re.findall(r"[^\W_]+", title.casefold())
    return f"{'-'.join(words)[:40] or 'sky'}-{os.urandom(3).hex()}"


def is_an_id(text: str) -> bool:
    """Whether this can be a person's id, and so is safe in the name of a file."""
    return bool(re.fullmatch(f"{_STAMP}|{_GUEST_ID}", text))


def is_stray(folder: str, name: str) -> bool:
    """Whether a file looks like a sync service's copy, or otherwise does not belong in its folder.

    Players may add skies and records under names of their own, and a second sky does no harm.
    """
    if folder == "journeys":
        return not _JOURNEY.fullmatch(name)
    if folder in ("skies", "books") or _GIVEN.fullmatch(name):
        return False
    return folder in _ONLY_OURS or bool(_COPIED.search(name))

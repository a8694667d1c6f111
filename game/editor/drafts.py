"""Work in the sky editor that is not saved yet. It is written after every change, to outlast a kill."""

from msgspec import Struct
from msgspec.structs import replace

from game.core.documents import Document
from game.core.errors import RefusedError
from game.sky.coordinates import SheetPoint
from game.sky.model import Sky, read_sky
from game.storage import names
from game.storage.home import Home


class Underlay(Struct, frozen=True):
    """A picture that lies under the sheet, between two corners."""

    path: str
    corners: tuple[SheetPoint, SheetPoint]


class Draft(Document, frozen=True):
    FORMAT = 2
    EARLIER_FORMATS = (1,)

    format: int
    sky: Sky
    key: str = ""  # The key of the saved sky that this draft changes.
    underlay: Underlay | None = None
    version: str = ""  # The version of the saved sky's file when the change began.


def new_name() -> str:
    return names.new_name("drafts")


def waiting(home: Home) -> dict[str, Draft]:
    """Return the stored drafts by file name, the newest first."""
    drafts = {}
    for name in home.names("drafts"):
        if draft := home.load(name, Draft):
            try:
                # Only the editor writes drafts, so any things in one are meant, whatever its format says.
                sky = read_sky(replace(draft.sky, format=Sky.FORMAT).document(), "sky")
                drafts[name] = replace(draft, format=Draft.FORMAT, sky=sky)
            except RefusedError as error:
                home.reject(name, error)
    return drafts

"""Where the files that ship with the game are."""

from pathlib import Path

_PACKAGE = Path(__file__).parents[1]
_DATA = _PACKAGE / "_data" if (_PACKAGE / "_data").is_dir() else _PACKAGE.parent  # A wheel, or the checkout.

ASSETS = _DATA / "assets"
ART = ASSETS / "art"
MAPS = _DATA / "maps"

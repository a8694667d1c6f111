"""The skies on offer: the bundled ones, and any in the players' own skies/ folder."""

from dataclasses import dataclass
from pathlib import Path

from game.core.errors import RefusedError
from game.sky.model import SKY_BYTES, Sky, read_sky
from game.storage import files
from game.storage.bundled import MAPS
from game.storage.home import Home

FIRST_SKY = "maps/whale"


@dataclass(frozen=True)
class Offer:
    key: str  # Folder and file name, which tell two skies of one name apart.
    sky: Sky
    template: bool


def load(path: Path) -> Sky:
    return read_sky(files.read(path, SKY_BYTES))


def gallery(home: Home) -> list[Offer]:
    offers = []
    for folder in (MAPS, MAPS / "templates", home.folder / "skies"):
        for path in sorted(folder.glob("*.json")):
            try:
                offers.append(Offer(f"{folder.name}/{path.stem}", load(path), folder.name == "templates"))
            except (OSError, RefusedError) as error:
                home.warn(f"{folder.name}/{path.name} cannot be opened ({files.cause(error)}).")
    return sorted(offers, key=lambda offer: offer.key != FIRST_SKY)


def find(home: Home, wanted: str | None) -> Sky:
    """A playable sky by file or by name, in any case and with or without "The"."""
    from game.sky.checks import require_playable

    try:
        if wanted and (wanted.lower().endswith(".json") or Path(wanted).is_file()):
            return require_playable(load(Path(wanted)))
        offers = gallery(home)
        for offer in offers:
            if not wanted or _plain(wanted) in (_plain(offer.sky.name), _plain(offer.key.partition("/")[2])):
                return require_playable(offer.sky)
    except (OSError, RefusedError) as error:
        raise RefusedError(f"{wanted}: {files.cause(error)}") from None
    raise RefusedError(f"no sky is called {wanted!r}; try {', '.join(offer.sky.name for offer in offers)}")


def _plain(name: str) -> str:
    return " ".join(name.casefold().replace("-", " ").split()).removeprefix("the ")

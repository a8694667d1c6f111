"""The skies on offer: the bundled ones, and any in the players' own skies/ folder."""

from dataclasses import dataclass
from functools import cache
from pathlib import Path

from msgspec.structs import replace

from game.core import documents
from game.core.errors import RefusedError
from game.sky.model import SKY_BYTES, Sky, read_sky
from game.storage import files
from game.storage.bundled import MAPS
from game.storage.home import Home

FIRST_SKY = "maps/whale"
OWN = "skies"
NAME_LETTERS = 30


@dataclass(frozen=True)
class Offer:
    key: str  # Folder and file name, which tell two skies of one name apart.
    sky: Sky

    @property
    def template(self) -> bool:
        return self.key.startswith("templates/")

    @property
    def own(self) -> bool:
        return self.key.startswith(f"{OWN}/")


def load(path: Path) -> Sky:
    return read_sky(files.read(path, SKY_BYTES))


@cache
def bundled() -> list[Offer]:
    paths = [*sorted(MAPS.glob("*.json")), *sorted(MAPS.glob("templates/*.json"))]
    return sorted(map(_offer, paths), key=lambda offer: offer.key != FIRST_SKY)


def own(home: Home) -> list[Offer]:
    offers = []
    for name in home.names(OWN):
        try:
            offers.append(_offer(home.folder / name))
        except (OSError, RefusedError) as error:
            home.warn(f"{name} cannot be opened ({files.cause(error)}).")
    return sorted(offers, key=lambda offer: (offer.sky.name.casefold(), offer.key))


def gallery(home: Home) -> list[Offer]:
    return own(home) + bundled()


def copy_of(sky: Sky) -> Sky:
    return replace(sky, name=f"{sky.name[: NAME_LETTERS - 5]} copy")


def keep(home: Home, sky: Sky, key: str = "", was: Sky | None = None) -> str:
    """Save over one of the players' own skies, or as a new one. Returns its key, if that worked."""
    key, foreign = key or f"{OWN}/{files.stem_for(sky.name)}", {}
    path = home.folder / f"{key}.json"
    try:
        document = files.read(path, SKY_BYTES)
        if read_sky(document) != was and was:
            return keep(
                home, sky
            )  # Someone has changed the file since, and their work must not be lost either.
        foreign = {word: value for word, value in document.items() if word not in Sky.__struct_fields__}
    except RefusedError:
        return keep(home, sky)
    except OSError:
        pass
    return key if home.store_now(f"{key}.json", documents.encode(sky.document() | foreign)) else ""


def _offer(path: Path) -> Offer:
    return Offer(f"{path.parent.name}/{path.stem}", load(path))


def find(home: Home, wanted: str | None, *, playable: bool = True) -> Offer:
    """A sky by file or by name, in any case and with or without "The". A file from elsewhere has no key."""
    from game.sky.checks import require_playable

    try:
        offer = _file(home, Path(wanted)) if wanted and _is_file(wanted) else _named(home, wanted)
        if playable:
            require_playable(offer.sky)
    except (OSError, RefusedError) as error:
        raise RefusedError(f"{wanted}: {files.cause(error)}") from None
    return offer


def _is_file(wanted: str) -> bool:
    return wanted.lower().endswith(".json") or Path(wanted).is_file()


def _file(home: Home, path: Path) -> Offer:
    ours = path.suffix == ".json" and path.resolve().parent == (home.folder / OWN).resolve()
    return Offer(f"{OWN}/{path.stem}" if ours else "", load(path))


def _named(home: Home, wanted: str | None) -> Offer:
    offers = bundled() + own(home) if wanted else bundled()
    for offer in offers:
        if not wanted or _plain(wanted) in (_plain(offer.sky.name), _plain(offer.key.partition("/")[2])):
            return offer
    raise RefusedError(f"no sky is called that; try {', '.join(offer.sky.name for offer in offers[:20])}")


def _plain(name: str) -> str:
    return " ".join(name.casefold().replace("-", " ").split()).removeprefix("the ")

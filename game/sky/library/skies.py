"""The skies on offer: the bundled ones, and any in the players' own skies/ folder."""

from contextlib import suppress
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

from msgspec.structs import replace

from game.core import documents
from game.core.errors import RefusedError
from game.core.words import _, alphabetical, named
from game.sky.model import SKY_BYTES, Sky, read_sky, unused_keys
from game.storage import files
from game.storage.bundled import MAPS
from game.storage.home import Home
from game.storage.names import stem_for

FIRST_SKY = "maps/whale"
OWN = "skies"
NAME_LETTERS = 30
_SET_ASIDE = "unused_in_format_1"


@dataclass(frozen=True)
class Offer:
    """A sky that players can choose, with the key that it is filed under."""

    key: str  # Folder and file name, which tell two skies of one name apart.
    sky: Sky

    @property
    def template(self) -> bool:
        return self.key.startswith("templates/")

    @property
    def crowd(self) -> bool:
        """Whether the sky is one of those drawn for a field of eight."""
        return self.key.startswith("crowd/")

    @property
    def own(self) -> bool:
        return self.key.startswith(f"{OWN}/")


def load(path: Path) -> Sky:
    return read_sky(files.read(path, SKY_BYTES))


@cache
def bundled() -> list[Offer]:
    folders = (MAPS, MAPS / "templates", MAPS / "crowd")
    paths = [path for folder in folders for path in sorted(folder.glob("*.json"))]
    return sorted(map(_offer, paths), key=lambda offer: offer.key != FIRST_SKY)


def own(home: Home) -> list[Offer]:
    offers = []
    for name in home.names(OWN):
        try:
            offers.append(Offer(name.removesuffix(".json"), _read_own(home, name)))
        except (OSError, RefusedError) as error:
            home.warn(_("{name} cannot be opened ({cause}).", name=name, cause=files.cause(error)))
    return sorted(offers, key=lambda offer: (alphabetical(offer.sky.name), offer.key))


def _read_own(home: Home, name: str) -> Sky:
    """Read a player's sky. If it has a bundled sky's name but not its outline, they typed that name."""
    sky = read_sky(home.read(name, SKY_BYTES))
    namesakes = (offer.sky for offer in bundled() if offer.sky.name == sky.name and not offer.template)
    return replace(sky, name_typed=True) if any(each.outline != sky.outline for each in namesakes) else sky


def twin_of(home: Home, sky: Sky) -> str:
    """Return the key of the players' own sky that is the same as this one, or "" if there is none."""
    return next((offer.key for offer in own(home) if offer.sky == sky), "")


def gallery(home: Home) -> list[Offer]:
    return own(home) + bundled()


def copy_of(sky: Sky) -> Sky:
    return replace(
        sky, name=_("{name} copy", name=named(sky.name)[: NAME_LETTERS - len(_("{name} copy", name=""))])
    )


def with_unused_things(home: Home, sky: Sky, key: str) -> Sky:
    """Return a player's own sky with any well-formed things that its format 1 file holds unused."""
    unused = {}
    with suppress(OSError, RefusedError):
        unused = unused_keys(files.read(home.folder / f"{key}.json", SKY_BYTES)) if key else {}
    for word, value in unused.items():
        with suppress(RefusedError):
            sky = read_sky({word: value} | sky.document() | {"format": 2})
    return sky


def keep(home: Home, sky: Sky, key: str = "", over: str | None = None) -> str:
    """Save a sky over one of the players' own, or as a new one. Return its key, if that worked."""
    name, foreign = f"{key or f'{OWN}/{stem_for(sky.name)}'}.json", {}
    with suppress(OSError, RefusedError):
        stored = documents.convert(files.read(home.folder / name, SKY_BYTES), dict[str, Any])
        foreign = {word: value for word, value in stored.items() if word not in Sky.__struct_fields__}
        # What format 1 ignored, and the sky did not take up, would be read as things in format 2.
        if aside := {word: value for word, value in unused_keys(stored).items() if not getattr(sky, word)}:
            foreign[_SET_ASIDE] = aside
    return home.store_now(name, sky.document() | foreign, over=over).removesuffix(".json")


def version(home: Home, key: str) -> str:
    return home.version(f"{key}.json") if key else ""


def _offer(path: Path) -> Offer:
    return Offer(f"{path.parent.name}/{path.stem}", load(path))


def find(home: Home, wanted: str | None, *, playable: bool = True) -> Offer:
    """Return a sky by its file, or by its name in any case and with or without "The".

    A file from outside the players' own folder has no key.
    """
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
    if not ours:
        return Offer("", load(path))
    return Offer(f"{OWN}/{path.stem}", _read_own(home, f"{OWN}/{path.name}"))


def _named(home: Home, wanted: str | None) -> Offer:
    offers = bundled() + own(home) if wanted else bundled()
    for offer in offers:
        if not wanted or _plain(wanted) in (_plain(offer.sky.name), _plain(offer.key.partition("/")[2])):
            return offer
    names = ", ".join(offer.sky.name for offer in offers[:20])
    raise RefusedError(_("no sky is called that; try {names}", names=names))


def _plain(name: str) -> str:
    return " ".join(name.casefold().replace("-", " ").split()).removeprefix("the ")

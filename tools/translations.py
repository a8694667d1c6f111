"""Bring each assets/locale/CODE.po up to date with the game's words, and compile it to CODE.mo."""

import io
from collections.abc import Iterator, Sequence
from pathlib import Path

from babel.messages import mofile, pofile
from babel.messages.catalog import Catalog
from babel.messages.extract import DEFAULT_KEYWORDS, extract_from_dir

import game
from game.core.records.cast import SEAT_NAMES
from game.core.words import NAME
from game.scenes.rising import SUGGESTIONS
from game.sky.generate import seeds
from game.sky.generate.shape_families import FAMILIES
from game.sky.library import books, skies
from game.storage.languages import FOLDER, LANGUAGES

CODES = [code for code in LANGUAGES if code != "en"]
KEYWORDS = DEFAULT_KEYWORDS | {"NP_": DEFAULT_KEYWORDS["pgettext"]}
_SOURCE = Path(game.__file__).parent
_COMMAND_LINE = ("cli.py", "commands/")  # The command line is not translated.


def names() -> Iterator[str]:
    """Yield the English names and descriptions that the game stores in files and translates when shown."""
    yield from (*SEAT_NAMES, seeds.UNNAMED, seeds.ROUND_A_CONSTELLATION, *SUGGESTIONS)
    for family in FAMILIES:
        yield from (*family.names, family.idea)
    for offer in skies.bundled():
        yield from (offer.sky.name, offer.sky.idea)
    for book in books.voyage():
        yield book.idea
        # The other books have Latin names in every language, and Leo may be a player's name.
        if book.name.startswith("The "):
            yield book.name
        for page in book.pages:
            yield from (page.sky.name, page.sky.idea, page.rival.style if page.rival else "")


def template() -> Catalog:
    catalogue = Catalog()
    for file, _line, message, _comments, context in extract_from_dir(_SOURCE, keywords=KEYWORDS):
        if not (place := Path(file).as_posix()).startswith(_COMMAND_LINE):
            catalogue.add(message, locations=[(place, 0)], context=context)
    for name in filter(None, names()):
        catalogue.add(name, context=NAME)
    for entry in catalogue:
        entry.flags.clear()  # Babel takes a per cent sign for a placeholder.
    return catalogue


def read(code: str) -> Catalog:
    with (FOLDER / f"{code}.po").open("rb") as file:
        return pofile.read_po(file, code)


def forms(words: str | Sequence[str] | None) -> list[str]:
    """Return a message's forms as a list: the singular and the plural, or its only form."""
    return [words or ""] if words is None or isinstance(words, str) else list(words)


def compiled(catalogue: Catalog) -> bytes:
    mofile.write_mo(file := io.BytesIO(), catalogue)
    return file.getvalue()


def write(code: str, catalogue: Catalog) -> None:
    with (FOLDER / f"{code}.po").open("wb") as file:
        pofile.write_po(file, catalogue, width=0, ignore_obsolete=True, include_lineno=False)
    (FOLDER / f"{code}.mo").write_bytes(compiled(read(code)))


def _new(code: str) -> Catalog:
    return Catalog(
        code,
        header_comment="# Paper Stars",
        project="Paper Stars",
        fuzzy=False,
        last_translator="A language model",
    )


def main() -> None:
    words = template()
    for code in CODES:
        catalogue = read(code) if (FOLDER / f"{code}.po").exists() else _new(code)
        catalogue.update(words, no_fuzzy_matching=True, update_creation_date=False)
        write(code, catalogue)
        missing = sum(not all(forms(each.string)) for each in catalogue if each.id)
        print(f"{code}: {missing} of {len(catalogue)} messages are still to translate")


if __name__ == "__main__":
    main()

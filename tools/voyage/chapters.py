"""The Voyage's chapters as they are drawn, before playing has found their pars."""

from collections.abc import Iterator

from game.sky.library.books import Book
from tools.voyage import bands, bumpers, open_paper, planets, wax_and_ink, winds, wormholes


def drawn() -> Iterator[tuple[str, Book]]:
    """Yield each chapter's file stem and its book."""
    in_order = open_paper, bands, wax_and_ink, winds, planets, wormholes, bumpers
    for number, chapter in enumerate(in_order, 1):
        book = Book(format=Book.FORMAT, name=chapter.NAME, idea=chapter.IDEA, pages=tuple(chapter.pages()))
        yield f"{number}-{chapter.IDEA.lower().replace(' ', '-')}", book

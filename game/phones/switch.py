"""Switching phones on and off."""

from game.phones import page_words
from game.phones.link import Link
from game.phones.room import Room
from game.ui.app import App
from game.ui.phone.remote import Address


def serve(address: Address) -> Link:
    """Start listening. Raises RefusedError if the address cannot be had.

    Loading aiohttp takes a quarter of a second, so a scene calls this in a job.
    """
    from game.phones.server.server import Server

    return Server(address, page_words.words)


def switch_on(app: App, link: Link) -> Room:
    switch_off(app)
    app.phones = room = Room(app, link)
    return room


def switch_off(app: App) -> None:
    if app.phones:
        app.phones.close()
        app.phones = None

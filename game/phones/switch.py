"""Switching phones on and off."""

from game.phones.room import Room
from game.phones.server.server import Server
from game.ui.app import App


def switch_on(app: App, server: Server) -> Room:
    switch_off(app)
    app.phones = room = Room(app, server)
    return room


def switch_off(app: App) -> None:
    if app.phones:
        app.phones.close()
        app.phones = None

"""Opening the window, on the menu or straight on a game."""

import os
from argparse import Namespace
from random import Random

from msgspec.structs import replace

from game.catalog import GAMES
from game.commands.new_record import new_record
from game.core.record import Series
from game.storage.home import Home
from game.storage.settings import SETTINGS_FILE, Settings


def run(args: Namespace) -> None:
    home = Home.default()
    record = new_record(GAMES[args.game], args, home, people=True) if args.command == "play" else None

    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    from game.menu.front import Menu
    from game.ui.app import App
    from game.ui.window import Window

    settings = home.load(SETTINGS_FILE, Settings) or Settings()
    window = Window(full_screen=settings.full_screen and not args.windowed)
    app = App(home, settings, window, Random(args.seed))
    app.push(Menu(app))
    if record:
        game = GAMES[args.game]
        app.push(game.table(app, replace(record, series=Series(game.best_of))))
    app.draw()
    if not args.mute:
        app.sound.open()  # After the first picture, since waking an audio device can be slow.
    app.run()
    window.close()

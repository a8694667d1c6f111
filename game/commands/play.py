"""Open the window on the menu, or straight on a game, a replay, the editor or a file."""

from argparse import Namespace
from collections.abc import Callable
from random import Random
from typing import TYPE_CHECKING

from msgspec.structs import replace

from game.catalog import GAMES, game_called
from game.core import documents
from game.core.errors import RefusedError
from game.core.records.record import Record, Series
from game.storage import files
from game.storage.home import Home
from game.storage.settings import SETTINGS_FILE, Settings

if TYPE_CHECKING:
    from game.phones.link import Link
    from game.scenes.navigator import Navigator
    from game.ui.app import App
    from game.ui.phone.remote import Address


def run(args: Namespace) -> None:
    home = Home.default()
    open_first = _first_screen(args, home)

    from game.menu.launch import open_app, warm_up
    from game.ui import jobs
    from game.ui.loop import Loop
    from game.ui.window import Window

    link = None if args.phones is None else _serve_phones(args.phones)
    settings = home.load(SETTINGS_FILE, Settings) or Settings()
    window = Window(full_screen=settings.full_screen and not args.windowed, display=settings.display)
    app = open_app(home, settings, window, Random(args.seed))
    app.phone_addresses = _own_addresses
    if link:
        _switch_phones_on(app, link)
    open_first(app)
    loop = Loop(app)
    loop.draw()
    if not args.mute:
        app.sound.open()  # After the first picture, since waking an audio device can be slow.
    app.input_state.pads.open()
    warm_up()
    loop.run()
    window.close()
    jobs.stop()


def _own_addresses() -> list["Address"]:
    from game.phones import addresses

    return addresses.of_this_computer()


def _serve_phones(address: str) -> "Link":
    from game.phones import addresses, switch

    return switch.serve(addresses.parse(address))


def _switch_phones_on(app: "App", link: "Link") -> None:
    """Let phones in through the link, whose address is the only one on offer from now on."""
    from game.phones import switch

    app.phone_addresses = lambda: [link.address]
    switch.switch_on(app, link)
    print(link.url, flush=True)


def _navigator(app: "App") -> "Navigator":
    from game.scenes.navigator import navigator_of  # It brings in pygame, which is slow to load.

    return navigator_of(app)


def _first_screen(args: Namespace, home: Home) -> Callable[["App"], object]:
    """Return a function that opens the first screen.

    Bad arguments are refused here, before a window opens.
    """
    if args.command == "open":  # A desktop sends this command, so only the window can report an error.
        return lambda app: app.navigator.open_file(args.file)
    if args.command == "play":
        from game.commands.new_record import new_record
        from game.scenes.modes.saved import saved_table
        from game.scenes.seats.lineup import seated

        game = GAMES[args.game]
        record = new_record(game, args, home, people=True)
        record = replace(record, players=seated(record.players), series=Series(game.best_of))
        return lambda app: app.push(saved_table(app, game, record))
    if args.command == "replay":
        try:
            watched = documents.typed(files.read(args.record), Record)
            game_called(watched.game).match(watched)
        except (OSError, RefusedError) as error:
            raise RefusedError(f"{args.record}: {files.cause(error)}") from None
        return lambda app: _navigator(app).watch(watched)
    if args.command == "edit" and args.sky:
        from game.sky.library import skies

        offer = skies.find(home, args.sky, playable=False)
        return lambda app: _navigator(app).edit_sky(offer.sky, offer.key if offer.own else "")
    if args.command == "edit":
        return lambda app: _navigator(app).edit_sky()
    return lambda app: None

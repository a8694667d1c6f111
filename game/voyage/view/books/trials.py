"""The table at which a maker plays a page of their own. Nothing that happens there is kept in a journey."""

from collections.abc import Callable
from functools import partial

from pygame import K_r

from game.core.errors import RefusedError
from game.core.play.match import Match
from game.core.records.record import Player, Record
from game.core.words import _
from game.games.stroke_star.rules import Race
from game.scenes.mode import Mode
from game.sky.library.books import Page
from game.ui.app import App
from game.ui.scene import Scene
from game.ui.widgets.basic import Button
from game.voyage import stops
from game.voyage.journeys.party import party_at
from game.voyage.view.table.mode import StopMode
from game.voyage.view.table.stop_hud import StopHud


def play(
    app: App,
    hud: StopHud,
    then: Callable[[Match[Race]], object],
    opening: Callable[[Page, Player], Record] = stops.opening,
    so_far: Record | None = None,
) -> None:
    """Open a table for the hud's page. When a run is over, close the table and pass the run to `then`.

    The first run goes on from `so_far`, if that is given.
    """
    page = hud.page
    try:
        start = opening(stops.require_sound(page), party_at(app.home, "books")[0])
    except RefusedError as error:
        app.notify(_("{sky} cannot be played ({reason}).", sky=page.sky.name[:40], reason=error))
        return

    def finished(run: Match[Race]) -> None:
        app.pop()
        then(run)

    def table(record: Record) -> Scene:
        retry = partial(Button, "retry", shortcut=K_r)
        host = stops.host_for(page, record, app.luck)
        mode = StopMode(app, host, hud, finished, lambda: retry(_("Retry"), lambda: app.swap(table(start))))
        mode.note = Mode.note
        return mode.table()

    app.push(table(so_far or start))

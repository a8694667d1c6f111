"""What a table asks of its mode. A mode knows the host, and never the table."""

from collections.abc import Callable, Iterable, Iterator
from typing import Any

from game.core.play.host import Host
from game.core.records.record import Player
from game.core.words import N_, _
from game.scenes.header import Header
from game.scenes.results.screen import Verdict
from game.ui.app import App
from game.ui.audio.music import Piece
from game.ui.motion import Timeline
from game.ui.phone.panels import Panel
from game.ui.render.canvas import Canvas
from game.ui.widgets.basic import Action, Button, Widget
from game.ui.widgets.hints import Hints

Epilogue = Callable[[str, Action], object]
"""Shows what comes between a kept game and its results, given its record's file name and the next step."""


class Mode:
    """The reason why a game is on the table: it decides how the game is kept, and what follows it."""

    note = N_("This game is not kept")  # The line that the pause screen shows.
    holding = False  # Whether the table must wait: nobody may begin a move.
    free_play = True  # Whether a table offers its shortcuts: taking back, passing, fast-forward.
    pauses = True  # Whether Esc opens the pause menu. If not, Esc leaves the table.
    has_a_bar = False  # Whether it draws a header of its own, right across the top.
    seats_are_owned = True  # False where any phone may take part, as in a lesson or a replay.
    asks_for_names = True  # Whether a constellation is named as soon as its race ends. A night asks later.
    haste = 1.0
    music: Piece = "table"

    def __init__(self, app: App, host: Host[Any]) -> None:
        self.app, self.host = app, host
        self.timeline = Timeline()  # The animations that the mode shows over the table.

    def update(self, seconds: float, *, idle: bool) -> bool:
        """Advance, and return whether the picture changed. `idle` is whether the whole log has been shown."""
        return self.timeline.update(seconds, calm=self.app.settings.calm)

    def conclude(self, verdict: Verdict, epilogue: Epilogue) -> None:
        """Move on from a game that is over and has been shown to its end."""
        raise NotImplementedError

    def corner(self, rules: Button, pause: Button) -> list[Button]:
        """Return the buttons at the top right."""
        return [rules, pause]

    def exits(self) -> list[Button]:
        """Return the pause screen's buttons for leaving the table."""
        return [Button("main-menu", _("Main menu"), self.app.go)]

    def ways_without_devices(self) -> list[Button]:
        """Return the buttons of the screen that waits until everyone has a device of their own."""
        return [Button("main-menu", _("Main menu"), self.app.go)]

    def widgets(self, own: Iterable[Widget]) -> Iterator[Widget]:
        return iter(own)

    def hints(self, own: Hints) -> Hints:
        return own

    def phone_panel(self, own: Panel, how: str) -> Panel:
        """Return what a phone shows, given the table's own panel and its words for the awaited gesture."""
        return own

    def latecomer_offer(self, player: Player) -> Panel | None:
        """Return what to tell and offer someone whose phone has joined, and who has no seat in this game."""
        return Panel(_("You have no seat in this game")) if self.seats_are_owned else None

    def draw_header(self, canvas: Canvas, header: Header) -> None:
        header.draw(canvas)

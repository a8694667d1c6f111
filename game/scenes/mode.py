"""What a table asks of its mode. A mode knows the host, and never the table."""

from collections.abc import Callable, Iterable, Iterator
from typing import Any

from game.core.play.host import Host
from game.core.words import N_, _
from game.scenes.header import Header
from game.scenes.results.screen import Verdict
from game.ui.app import App
from game.ui.audio.music import Piece
from game.ui.motion import Timeline
from game.ui.render.canvas import Canvas
from game.ui.widgets.basic import Action, Button, Widget
from game.ui.widgets.hints import Hints

Epilogue = Callable[[str, Action], object]
"""Whatever comes between a kept game and its results. It gets its record's file name, and the way on."""


class Mode:
    note = N_("This game is not kept")  # For the pause screen.
    holding = False  # Whether the table must wait: nobody may begin a move.
    free_play = True  # Whether a table offers its shortcuts: taking back, passing, fast-forward.
    pauses = True  # Or else Esc leaves.
    has_a_bar = False  # Whether it draws a header of its own, right across the top.
    haste = 1.0
    music: Piece = "table"

    def __init__(self, app: App, host: Host[Any]) -> None:
        self.app, self.host = app, host
        self.timeline = Timeline()  # For what it shows over the table.

    def update(self, seconds: float, *, idle: bool) -> bool:
        """`idle` is whether all that is in the log has been shown. Returns whether the picture changed."""
        return self.timeline.update(seconds, calm=self.app.settings.calm)

    def conclude(self, verdict: Verdict, epilogue: Epilogue) -> None:
        """The game is over, and all of it has been shown."""
        raise NotImplementedError

    def corner(self, rules: Button, pause: Button) -> list[Button]:
        """The buttons at the top right."""
        return [rules, pause]

    def exits(self) -> list[Button]:
        """The pause screen's ways out."""
        return [Button("main-menu", _("Main menu"), self.app.go), Button("quit", _("Quit"), self.app.quit)]

    def widgets(self, own: Iterable[Widget]) -> Iterator[Widget]:
        return iter(own)

    def hints(self, own: Hints) -> Hints:
        return own

    def draw_header(self, canvas: Canvas, header: Header) -> None:
        header.draw(canvas)

"""What every game's setup does: who plays, remembered from last time, and the way to the table."""

from collections.abc import Iterator
from functools import partial
from typing import Any, Generic, TypeVar

from msgspec import Struct
from msgspec.structs import replace
from pygame import FRect

from game.core.documents import FORMAT
from game.core.record import LEVELS, Level, Player, default_name
from game.scenes import parts
from game.scenes.kit import Game
from game.scenes.naming import Naming
from game.scenes.rulebook import Rulebook
from game.ui import backdrops, theme
from game.ui.app import App
from game.ui.canvas import Canvas
from game.ui.layout import MARGIN, STAGE, rest
from game.ui.scene import Scene
from game.ui.widgets import Button, Field, Widget, choice

_KINDS: dict[Level | None, str] = {None: "Person", **{level: level.capitalize() for level in LEVELS}}


class Lineup(Struct, frozen=True):
    """A game adds its own choices to these."""

    format: int = FORMAT
    players: tuple[Player, ...] = (Player(default_name(0, None)), Player(default_name(1, "easy"), "easy"))


L = TypeVar("L", bound=Lineup)


class Setup(Scene, Generic[L]):
    def __init__(self, app: App, game: Game, kind: type[L]) -> None:
        super().__init__(app)
        self.game = game
        self._file = f"setups/{game.id}.json"
        remembered = app.home.load(self._file, kind)
        self.lineup = remembered if remembered and len(remembered.players) in game.seats else kind()

    def start(self) -> None:
        raise NotImplementedError

    def change(self, **changes: Any) -> None:
        self.lineup = replace(self.lineup, **changes)
        self.app.home.store(self._file, self.lineup)

    def change_player(self, seat: int, field: str, value: object) -> None:
        players = list(self.lineup.players)
        players[seat] = replace(players[seat], **{field: value})
        self.change(players=tuple(players))

    def widgets(self) -> Iterator[Widget]:
        row = FRect(MARGIN, parts.FOOT, 200, parts.BUTTON_HEIGHT)
        yield Button(FRect(STAGE.w - MARGIN - 320, row.y, 320, row.h), "Start", self.start, main=True)
        yield Button(row, "Back", self.back)
        yield Button(row.move(220, 0), "Rules", self._open_rules)

    def seat_widgets(self, seat: int, row: FRect) -> Iterator[Widget]:
        """A seat's name, and whether a person or a computer sits there. `draw_seat` goes with it."""
        player, group = self.lineup.players[seat], f"Seat {seat + 1}"
        rename = partial(self.change_player, seat, "name")

        def ask_name() -> None:
            self.app.push(Naming(self.app, "Who is playing?", player.name, rename))

        name = FRect(row.x + 46, row.y, row.w - 490, row.h)
        yield Field(name, "Name", ask_name, value=player.name, group=group)
        yield from choice(rest(row, row.w - 432), group, _KINDS, player.bot, partial(self._seat, seat))

    def draw_seat(self, canvas: Canvas, seat: int, row: FRect) -> None:
        parts.badge(canvas, theme.seat_style(seat), (row.x + 17, row.centery))

    def draw(self, canvas: Canvas) -> None:
        backdrops.night(canvas)

    def _seat(self, seat: int, level: Level | None) -> None:
        player = self.lineup.players[seat]
        if player.name == default_name(seat, player.bot):
            self.change_player(seat, "name", default_name(seat, level))
        self.change_player(seat, "bot", level)

    def _open_rules(self) -> None:
        self.app.push(Rulebook(self.app, self.game.title, self.game.screens().pages))

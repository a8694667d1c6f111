"""What the parts that draw and explain a race may ask of its table."""

from typing import Protocol

from game.core.play.match import Match
from game.core.records.record import Player
from game.flicking.pencils import HeldPencil
from game.games.stroke_star.rules import Race
from game.games.stroke_star.view.board.board import Board
from game.games.stroke_star.view.hud.contest import Contest
from game.games.stroke_star.view.hud.corners import Corners
from game.games.stroke_star.view.input.phone_panels import PhonedTable
from game.ui.motion import Timeline
from game.ui.render.canvas import Canvas
from game.ui.theme import SeatStyle
from game.ui.widgets.basic import Button


class SeenTable(PhonedTable, Protocol):
    match: Match[Race]
    holders: tuple[Player, ...]
    contest: Contest
    styles: list[SeatStyle]
    board: Board
    corners: Corners
    timeline: Timeline

    @property
    def idle(self) -> bool: ...

    @property
    def busy(self) -> bool: ...

    def pencil(self, seat: int) -> HeldPencil: ...

    def hand_style(self, seat: int) -> SeatStyle: ...

    def has_a_phone(self, seat: int) -> bool: ...

    def prompt(self) -> str: ...

    def corner_buttons(self) -> list[Button]: ...

    def draw_header(self, canvas: Canvas) -> None: ...

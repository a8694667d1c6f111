"""The top of a table: what game this is, and who is to do what."""

from dataclasses import dataclass

from pygame import FRect

from game.scenes import parts
from game.ui import theme
from game.ui.layout import MARGIN, STAGE
from game.ui.render.canvas import Canvas
from game.ui.text.typesetting import fitted
from game.ui.theme import SeatStyle

LINE = FRect(600, 32, STAGE.w - MARGIN - 600, 66)  # The room for the prompt and the buttons after it.


@dataclass(frozen=True)
class Header:
    """The words at the top of a table, which a mode may draw in its own way."""

    title: str
    subtitle: str
    prompt: str
    caption: str  # The current animation's caption, which replaces the prompt.
    how: str  # The gesture that makes the awaited move.
    progress: str
    player: str  # Whose turn it is, if anyone's.
    style: SeatStyle | None
    edge: float  # Where the buttons begin.

    def draw(self, canvas: Canvas) -> None:
        pill, words = LINE.move_to(w=self.edge - LINE.x), self.caption or self.prompt
        parts.heading(canvas, self.title, self.subtitle, LINE.x - MARGIN - 40)
        canvas.panel(pill, 33, theme.PANEL, self.style.on_night if self.style else theme.GOLD, 3)
        room = pill.inflate(-100, 0).move(16, 0)
        if fitted(words, theme.PROMPT, room.w)[0] == words:
            room = canvas.text(words, room.center, theme.PROMPT, theme.PAPER, "center", width=room.w)
        else:
            canvas.block(words, room, theme.PROMPT, theme.PAPER)
        if self.style:
            parts.badge(canvas, self.style, (room.x - 26, room.centery), 11)

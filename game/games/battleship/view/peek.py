"""The button that shows a player their own fleet."""

from dataclasses import dataclass

from game.ui import theme
from game.ui.render.canvas import Canvas, Painter
from game.ui.widgets.basic import Button, Look, bubble

_PEEK_AFTER = 1.2


@dataclass(kw_only=True)
class Peek(Button):
    """A button that shows something only while it is held down.

    It first shows a warning, for long enough that a stray click reveals nothing.
    """

    is_held = True

    warning: str
    show: Painter

    def draw(self, canvas: Canvas, look: Look) -> None:
        if look.pressed and look.held >= _PEEK_AFTER:
            self.show(canvas)
        elif look.pressed:
            bubble(canvas, self.warning, self.rect.move(0, -8).midtop, theme.ALARM)
        super().draw(canvas, look)

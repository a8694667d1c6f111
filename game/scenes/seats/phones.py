"""What any screen with seats shows of phones: the button that switches them on, and who has one."""

from game.core.plane import Point
from game.core.records.record import Player
from game.core.words import _
from game.scenes import parts
from game.scenes.navigator import navigator_of
from game.storage.people import id_of
from game.ui import theme
from game.ui.app import App
from game.ui.render.art import Art
from game.ui.render.canvas import Canvas
from game.ui.widgets.basic import Button
from game.ui.widgets.icons import icon


def use_phones_button(app: App) -> Button:
    tip = _("Scan a code, and a phone becomes your pencil")
    return Button("use-phones", _("Use phones"), navigator_of(app).use_phones, tip=tip, padding=40)


def has_a_phone(app: App, player: Player) -> bool:
    return bool(app.phones and not player.bot and app.input_state.seats.phone_of(id_of(player)))


def draw_mark(canvas: Canvas, app: App, player: Player, at: Point) -> None:
    """Draw a small phone in a player's colour, if they have one at hand."""
    if has_a_phone(app, player):
        pin_phone(canvas, player, at)


def pin_phone(canvas: Canvas, player: Player, at: Point) -> None:
    canvas.paint(Art().disc((0, 0), 22, parts.style_of(player).on_night, theme.NIGHT, 3), at)
    canvas.paint(icon("phone", theme.NIGHT), at)

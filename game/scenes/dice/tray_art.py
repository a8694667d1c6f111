"""Drawing a tray: its felt, its dice, and the words and numbers on it."""

from collections.abc import Sequence
from functools import lru_cache

from game.core.words import _
from game.scenes.dice import look
from game.scenes.dice.tray import Die, Tray
from game.ui import theme
from game.ui.layout import centred
from game.ui.render import backdrops
from game.ui.render.art import Art
from game.ui.render.canvas import Canvas
from game.ui.text.typesetting import width_of


def draw_numbers(canvas: Canvas, tray: Tray) -> None:
    """Draw the key that picks each die. A bare number would be taken for the die's value."""
    for number, die in enumerate(tray.dice, 1):
        x, y = tray.place(die)
        label = _("Key {number}", number=number)
        cap = centred((x, y - 0.78 * tray.edge), width_of(label, theme.FINE) + 16, 30)
        canvas.panel(cap.move(0, 4), 7, theme.MIST)
        canvas.panel(cap, 7, theme.NIGHT, theme.MIST)
        canvas.text(label, cap.center, theme.FINE, theme.PAPER, "center")


def invite(canvas: Canvas, tray: Tray, words: str) -> None:
    if not tray.held:
        at = tray.felt.move(0, -36).midbottom
        canvas.text(words, at, theme.ASIDE, theme.PAPER, "center", width=tray.felt.w - 40)


def draw_felt(canvas: Canvas, tray: Tray) -> None:
    """Draw the empty tray. This is slow, so bake it into a layer."""
    canvas.shadow(tray.rect)
    canvas.panel(tray.rect, 38, "#5E3B22", "#8A5E38", 3)
    canvas.panel(tray.felt.inflate(8, 8), 24, "#2A190D")
    backdrops.cloth(canvas, tray.felt, 20, "#27716F", "#123638")


def draw_dice(canvas: Canvas, tray: Tray, marked: Sequence[Die] = (), opacity: float = 1) -> None:
    shadow = _shadow(tray.edge)
    for die in tray.dice:
        x, y, height, _turn = die.pose
        at = (
            tray.felt.x + (x + 0.1 + 0.2 * height) * tray.edge,
            tray.felt.y + (y + 0.24 + 0.1 * height) * tray.edge,
        )
        if die in marked:
            ring = centred(tray.place(die), 1.56 * tray.edge, 1.56 * tray.edge)
            canvas.panel(ring, ring.h / 2, None, theme.GOLD, 4)
        canvas.paint(shadow, at, opacity / (1 + 0.7 * height))
    for die in sorted(tray.dice, key=lambda die: die.pose.height + die.pose.y / 9):
        edge = tray.edge * (1 + 0.1 * die.drawn.height)
        look.draw_die(canvas, die.drawn.turn, edge, tray.place(die), opacity)


@lru_cache(maxsize=4)
def _shadow(edge: float) -> Art:
    return (
        Art()
        .glow((0, 0), edge * 1.15, "#000000")
        .glow((0, 0), edge, "#000000")
        .glow((0, 0), edge * 0.9, "#000000")
    )

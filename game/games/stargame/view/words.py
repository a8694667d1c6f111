"""What the boxes are called on screen, and how a move is shown in a line."""

from game.core.plane import Point
from game.games.stargame.boxes import UPPER
from game.games.stargame.coach import Choice
from game.scenes.dice.look import draw_dice
from game.ui import theme
from game.ui.canvas import Canvas

NAMES = {box: box.capitalize() for box in UPPER} | {
    "three-of-a-kind": "3 of a Kind",
    "four-of-a-kind": "4 of a Kind",
    "full-house": "Full House",
    "small-straight": "Small Straight",
    "large-straight": "Large Straight",
    "star": "Star",
    "chance": "Chance",
}
NEEDS = {box: f"Add up the {box}" for box in UPPER} | {
    "three-of-a-kind": "Three alike: add up all five dice",
    "four-of-a-kind": "Four alike: add up all five dice",
    "full-house": "Three of one number, two of another: 25",
    "small-straight": "Four in a row: 30",
    "large-straight": "Five in a row: 40",
    "star": "Five alike: 50",
    "chance": "Anything: add up all five dice",
}


def draw_move(canvas: Canvas, move: Choice, at: Point, colour: str) -> None:
    if isinstance(move, str):
        canvas.text(f"Fill {NAMES[move]}", at, theme.LABEL, colour)
    else:
        label = canvas.text("Keep" if move else "Throw all five", at, theme.LABEL, colour)
        draw_dice(canvas, move, (label.right + 12, at[1]))

"""What the boxes are called on screen, and how a move is shown in a line."""

from game.core.plane import Point
from game.core.words import N_, _
from game.games.stargame.coach import Choice
from game.scenes.dice.look import draw_dice
from game.ui import theme
from game.ui.canvas import Canvas

NAMES = {
    "ones": N_("Ones"),
    "twos": N_("Twos"),
    "threes": N_("Threes"),
    "fours": N_("Fours"),
    "fives": N_("Fives"),
    "sixes": N_("Sixes"),
    "three-of-a-kind": N_("3 of a Kind"),
    "four-of-a-kind": N_("4 of a Kind"),
    "full-house": N_("Full House"),
    "small-straight": N_("Small Straight"),
    "large-straight": N_("Large Straight"),
    "star": N_("Star"),
    "chance": N_("Chance"),
}
NEEDS = {
    "ones": N_("Add up the ones"),
    "twos": N_("Add up the twos"),
    "threes": N_("Add up the threes"),
    "fours": N_("Add up the fours"),
    "fives": N_("Add up the fives"),
    "sixes": N_("Add up the sixes"),
    "three-of-a-kind": N_("Three alike: add up all five dice"),
    "four-of-a-kind": N_("Four alike: add up all five dice"),
    "full-house": N_("Three of one number, two of another: 25"),
    "small-straight": N_("Four in a row: 30"),
    "large-straight": N_("Five in a row: 40"),
    "star": N_("Five alike: 50"),
    "chance": N_("Anything: add up all five dice"),
}


def draw_move(canvas: Canvas, move: Choice, at: Point, colour: str, width: float) -> None:
    if isinstance(move, str):
        canvas.text(_("Fill {box}", box=NAMES[move]), at, theme.LABEL, colour, width=width)
    else:
        label = canvas.text(_("Keep") if move else _("Throw all five"), at, theme.LABEL, colour, width=width)
        draw_dice(canvas, move, (label.right + 12, at[1]))

"""What the boxes are called on screen, and how a move is shown in a line."""

from game.core.plane import Point
from game.core.records.entries import Dice
from game.core.words import N_, _, pgettext
from game.games.stargame.boxes import DICE, PRIZES, THREE_OF_EACH, UPPER, Column, score
from game.games.stargame.coach import Choice
from game.games.stargame.rules import Scorecard
from game.scenes.dice.look import draw_dice
from game.ui import theme
from game.ui.render.canvas import Canvas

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


_WANTS = {
    "star": N_("These could become a Star."),
    "large-straight": N_("These could grow into a straight."),
    "small-straight": N_("These could grow into a straight."),
    "full-house": N_("Two pairs could become a Full House."),
}


def pays(box: str) -> str:
    """Return the note beside a box's name that says what the box scores."""
    if box in UPPER:
        return _("{points} each", points=UPPER.index(box) + 1)
    return str(PRIZES[box]) if box in PRIZES else pgettext("of all the dice", "sum")


def why(card: Scorecard, move: Choice) -> str:
    """Return the reason for the coach's best move, in words for a player."""
    column = card.column
    return (
        _why_fill(column, move, score(move, card.dice)) if isinstance(move, str) else _why_keep(column, move)
    )


def _why_fill(column: Column, box: str, points: int) -> str:
    if not points:
        return _("Nothing good fits, and {box} is the box that you will miss least.", box=NAMES[box])
    if box in PRIZES:
        return _("That is a {box}. Take its {points} points!", box=NAMES[box], points=points)
    if box not in UPPER:
        return _("These dice add up well: {points} in {box}.", box=NAMES[box], points=points)
    if points >= THREE_OF_EACH * (UPPER.index(box) + 1) and _wants_the_bonus(column):
        return _("Three or more {box} help your bonus.", box=NAMES[box])
    return _("Using up {box} keeps your better boxes open.", box=NAMES[box])


def _why_keep(column: Column, kept: Dice) -> str:
    if not kept:
        return _("None of these helps the boxes that you have left.")
    if len(set(kept)) == 1 and (box := UPPER[kept[0] - 1]) in column.free:
        if len(kept) == DICE - 1 and "star" in column.free:
            return str(_WANTS["star"])
        if _wants_the_bonus(column):
            return _("Collecting {box} helps your bonus.", box=NAMES[box])
        return _("Your box for {box} is still empty.", box=NAMES[box])
    shapes = {
        "star": len(set(kept)) == 1 < len(kept),
        "large-straight": len(set(kept)) == len(kept) > 1 and kept[-1] - kept[0] < DICE,
        "small-straight": len(set(kept)) == len(kept) > 1 and kept[-1] - kept[0] < DICE - 1,
        "full-house": len(kept) == DICE - 1 and kept[0] == kept[1] != kept[2] == kept[3],
    }
    wanted = next((box for box, fits in shapes.items() if fits and box in column.free), None)
    return str(_WANTS[wanted]) if wanted else _("These are the best start for the boxes that you have left.")


def _wants_the_bonus(column: Column) -> bool:
    return column.bonus_in_reach and not column.bonus


def draw_move(canvas: Canvas, move: Choice, at: Point, colour: str, width: float, die: float = 36) -> None:
    if isinstance(move, str):
        canvas.text(_("Fill {box}", box=NAMES[move]), at, theme.LABEL, colour, width=width)
    else:
        label = canvas.text(_("Keep") if move else _("Throw all five"), at, theme.LABEL, colour, width=width)
        draw_dice(canvas, move, (label.right + 12, at[1]), die)

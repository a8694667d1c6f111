"""The close-up of 9 Cards: the square with a token at the end of each line, and the two chosen lines."""

from collections.abc import Sequence
from dataclasses import replace

from pygame import FRect

from game.core.plane import Point, ahead, bearing
from game.core.words import _, facts, ngettext
from game.games.life_and_fortune import odds
from game.games.life_and_fortune.hands import HIGHEST_THROW, LINES, points
from game.games.life_and_fortune.rules import Fortune
from game.games.life_and_fortune.view.cards.pack import ASPECT, draw_card
from game.scenes.dice import figures
from game.scenes.dice.figures import Detail
from game.ui import theme
from game.ui.layout import centred, rows
from game.ui.render import shapes
from game.ui.render.art import Art
from game.ui.render.canvas import Canvas

_TOKEN = 68
_CARD = 84


def token(line: str, cards: Sequence[FRect]) -> FRect:
    square = cards[0].union(cards[-1])
    (x, y), left, right, below = (
        cards[LINES[line][-1]].center,
        square.x - 42,
        square.right + 42,
        square.bottom + 42,
    )
    places: dict[str, Point] = {
        "row": (right, y),
        "col": (x, below),
        "dow": (right, below),
        "up": (left, below),
    }
    return centred(places[line[:3]], _TOKEN, _TOKEN)


def worth(fortune: Fortune, line: str, detail: Detail) -> str:
    wins = points(fortune.hands, fortune.turn, replace(fortune.hand, redeemed=(line,)))
    chance = figures.chance(odds.best_chance(fortune.hand.line_sum(line), fortune.purse), detail)
    return facts(ngettext("Wins {n} point", "Wins {n} points", wins), chance)


def draw_tokens(
    canvas: Canvas, fortune: Fortune, cards: Sequence[FRect], chosen: Sequence[str], colour: str
) -> None:
    hand = fortune.hand
    for line in hand.lines or LINES:
        total, at = hand.line_sum(line), token(line, cards).center
        fill = theme.GOLD if line in hand.redeemed else colour if line in chosen else theme.PAPER
        opacity = 0.35 if total > HIGHEST_THROW else 1
        towards = bearing(at, cards[LINES[line][1]].center)
        beak = [ahead((0, 0), towards + turn, reach) for turn, reach in ((-0.6, 26), (0, 44), (0.6, 26))]
        canvas.paint(
            Art().shape(beak, theme.WHITE).disc((0, 0), _TOKEN / 2 - 2, fill, theme.WHITE, 3), at, opacity
        )
        canvas.text(str(total), at, theme.LARGE, theme.INK, "center")


def draw_chosen(canvas: Canvas, fortune: Fortune, chosen: Sequence[str], room: FRect, detail: Detail) -> None:
    hand = fortune.hand
    for number, rect in enumerate(rows(room, 2, 18)):
        if number >= len(chosen):
            words = _("Pick a number beside the cards") if number == len(chosen) else _("And then a second")
            canvas.panel(rect, 18, None, theme.MIST, 2, opacity=0.5)
            canvas.text(words, rect.center, theme.ASIDE, theme.MIST, "center", width=rect.w - 30)
            continue
        line, y = chosen[number], rect.y + 92
        done = line in hand.redeemed
        canvas.panel(rect, 18, theme.NIGHT, theme.GOLD if done else None, 4, opacity=1 if done else 0.4)
        for index, place in enumerate(LINES[line]):
            x = rect.x + 58 + 114 * index
            draw_card(canvas, hand.cards[place], centred((x, y), _CARD, round(_CARD * ASPECT)))
            canvas.text("+" if index < 2 else "=", (x + 57, y), theme.NAME, theme.PAPER, "center")
        canvas.text(str(hand.line_sum(line)), (rect.right - 76, y), theme.SHOUT, theme.GOLD, "center")
        words = worth(fortune, line, "none" if done else detail)
        canvas.text(
            words,
            (rect.x + 26, rect.bottom - 44),
            theme.LARGE,
            theme.PAPER,
            width=rect.w - (110 if done else 44),
        )
        if done:
            canvas.paint(shapes.star(26), (rect.right - 48, rect.bottom - 44))

"""Where the cards of a hand lie, and drawing them there."""

from collections.abc import Collection
from functools import lru_cache

from pygame import FRect

from game.core.plane import ahead, bearing
from game.games.life_and_fortune.hands import EIGHT, FIVE, LINES, NINE, SEVEN, Hand
from game.games.life_and_fortune.view.cards.pack import ASPECT, PLAIN_BELOW, draw_card
from game.ui import theme
from game.ui.render.art import Art
from game.ui.render.canvas import Canvas

# Each game's cards in one row, as the sizes of its groups. The groups of 9 Cards are the rows of its square.
_GROUPS = {FIVE: [5], SEVEN: [2, 2, 3], EIGHT: [8], NINE: [3, 3, 3]}
_GAP, _GROUP_GAP = 0.08, 0.3


def places(game: int, room: FRect, *, one_row: bool = False) -> list[FRect]:
    """Return each card's rectangle, as large as fits. 9 Cards lie in a square, or else in `one_row`."""
    return _places(game, *room, one_row=one_row)


@lru_cache(maxsize=64)
def _places(game: int, x: float, y: float, width: float, height: float, *, one_row: bool) -> list[FRect]:
    def across(row: list[int]) -> float:
        return sum(row) * (1 + _GAP) - _GAP + (len(row) - 1) * _GROUP_GAP

    layout = [[group] for group in _GROUPS[game]] if game == NINE and not one_row else [_GROUPS[game]]
    size = min(width / across(layout[0]), height / (len(layout) * (ASPECT + _GAP) - _GAP))
    card, rects = int(size), []
    top = y + (height - card * (len(layout) * (ASPECT + _GAP) - _GAP)) / 2
    for number, row in enumerate(layout):
        left = x + (width - across(row) * card) / 2
        for group in row:
            for _ in range(group):
                rects.append(FRect(left, top + number * card * (ASPECT + _GAP), card, round(card * ASPECT)))
                left += card * (1 + _GAP)
            left += card * _GROUP_GAP
    return rects


def draw_hand(
    canvas: Canvas, hand: Hand, rects: list[FRect], colour: str, dimmed: Collection[int] = ()
) -> None:
    if hand.lines and rects[0].w < PLAIN_BELOW:
        dimmed = set(range(NINE)).difference(*(LINES[line] for line in hand.lines))
    for place, (card, rect) in enumerate(zip(hand.cards, rects, strict=True)):
        if place in hand.gone:
            canvas.panel(rect, rect.w * 0.09, None, theme.MIST, opacity=0.25)
        else:
            draw_card(canvas, card, rect, 0.4 if place in dimmed else 1)
        if place == hand.hit:
            ring(canvas, rect, theme.GOLD)
    for line in hand.lines:
        draw_line(canvas, line, rects, theme.GOLD if line in hand.redeemed else colour)


def ring(canvas: Canvas, rect: FRect, colour: str, opacity: float = 1) -> None:
    canvas.panel(rect.inflate(10, 10), rect.w * 0.09 + 5, None, colour, 5, opacity=opacity)


def draw_line(canvas: Canvas, line: str, rects: list[FRect], colour: str) -> None:
    """Mark a line of 9 Cards, thinly enough that its cards can still be read."""
    start, end = (rects[LINES[line][index]].center for index in (0, -1))
    reach, heading = rects[0].w * 0.3, bearing(start, end)
    stroke = [ahead(start, heading, -reach), ahead(end, heading, reach)]
    if rects[0].w >= PLAIN_BELOW:  # A small card shows only its rank and suit, which a stroke would hide.
        canvas.paint(Art().line(stroke, colour, rects[0].w * 0.2, opacity=0.45))
    for place in LINES[line]:
        canvas.panel(rects[place].inflate(4, 4), rects[0].w * 0.09 + 2, None, colour, 4)

"""The row along the top, where every player's hand lies small, and always in the same place."""

from pygame import FRect

from game.core.plane import Point
from game.core.play.match import Match
from game.core.words import ngettext
from game.games.life_and_fortune.hands import Hand
from game.games.life_and_fortune.rules import Fortune
from game.games.life_and_fortune.view.cards import spread
from game.scenes import parts
from game.ui import theme
from game.ui.layout import MARGIN, columns
from game.ui.render import shapes
from game.ui.render.art import Art
from game.ui.render.canvas import Canvas

_ROW = FRect(MARGIN, 130, 1824, 140)


def panel(players: int, seat: int) -> FRect:
    return columns(_ROW, players, 14)[seat]


def places(players: int, seat: int, game: int) -> list[FRect]:
    rect = panel(players, seat)
    return spread.places(game, FRect(rect.x + 8, rect.y + 62, rect.w - 16, rect.h - 70), one_row=True)


def face_place(players: int, seat: int) -> Point:
    return panel(players, seat).move(46, 28).topleft


def draw_pennies(canvas: Canvas, count: int, right: Point) -> float:
    """Draw a coin with the number of pennies on it, and return the x at which the space to its left ends."""
    at = right[0] - 21, right[1]
    canvas.paint(Art().disc((0, 0), 20, "#F0B27E", "#9A5526", 3), at)
    canvas.text(str(count), at, theme.exactly(theme.SMALL), theme.INK, "center")
    return at[0] - 29


def draw_panels(canvas: Canvas, players: int) -> None:
    for seat in range(players):
        parts.card(canvas, panel(players, seat))


def draw_seats(canvas: Canvas, match: Match[Fortune], fortune: Fortune) -> None:
    """Draw each player's name, winnings and hand, over the panels that `draw_panels` has drawn."""
    for seat, player in enumerate(match.players):
        rect, style = panel(fortune.players, seat), parts.style(match, seat)
        right = rect.right - 14
        if fortune.pennies:
            right = draw_pennies(canvas, fortune.pennies[seat], (right, rect.y + 29))
        if sets := fortune.scores[seat]:
            words = ngettext("{n} set", "{n} sets", sets)
            right = canvas.text(words, (right, rect.y + 31), theme.SMALL, theme.GOLD, "midright").x - 8
        for _star in range(fortune.sets[-1].stars(seat)):
            canvas.paint(shapes.star(13), (right - 13, rect.y + 31))
            right -= 28
        canvas.text(
            player.name, (rect.x + 88, rect.y + 30), theme.LABEL, theme.PAPER, width=right - rect.x - 92
        )
        if fortune.hands:
            hand: Hand = fortune.hands[seat]
            spread.draw_hand(canvas, hand, places(fortune.players, seat, hand.game), style.on_paper)

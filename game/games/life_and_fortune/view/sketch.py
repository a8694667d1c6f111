"""The thumbnail of a match, which shows the hands as the last game left them."""

from pygame import FRect

from game.core.play.match import Match
from game.games.life_and_fortune.hands import LINES
from game.games.life_and_fortune.rules import Fortune
from game.games.life_and_fortune.view.cards import spread
from game.games.life_and_fortune.view.cards.pack import RED, pip
from game.scenes import parts
from game.ui import theme
from game.ui.layout import columns
from game.ui.render.art import Art
from game.ui.render.canvas import Canvas


def sketch(canvas: Canvas, room: FRect, match: Match[Fortune]) -> None:
    hands = match.state.hands
    for seat, (hand, column) in enumerate(zip(hands, columns(room, len(match.players), 8), strict=False)):
        rects, colour = spread.places(hand.game, column), parts.style(match, seat).on_paper
        for card, rect in zip(hand.cards, rects, strict=True):
            canvas.panel(rect, 3, theme.WHITE, theme.PAPER_EDGE, 1.5)
            canvas.paint(pip(card.suit, rect.w * 0.6, RED if card.red else theme.INK), rect.center)
        for line in hand.redeemed:
            ends = [rects[LINES[line][index]].center for index in (0, -1)]
            canvas.paint(Art().line(ends, colour, rects[0].w * 0.3, opacity=0.7))

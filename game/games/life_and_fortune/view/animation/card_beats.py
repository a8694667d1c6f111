"""The animations of the cards: dealt, turned, cleared and counted."""

import math
from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from pygame import FRect

from game.core.plane import Point, between
from game.games.life_and_fortune.hands import Hand, Prize, prizes
from game.games.life_and_fortune.view.cards import closeup, seats, spread
from game.games.life_and_fortune.view.cards.pack import ASPECT, draw_card
from game.ui import particles, theme
from game.ui.app import App
from game.ui.layout import centred, grid
from game.ui.motion import Beat, Timeline, ease_in_out, ease_out, part
from game.ui.render.canvas import Canvas

_FLIGHT = 0.45
_ROWS = FRect(closeup.AREA.x + 24, closeup.AREA.y + 24, closeup.AREA.w - 48, 560)
_SUM = centred((closeup.AREA.centerx, closeup.AREA.bottom - 88), 380, 130)
_IN_A_ROW = 14


def _slots(count: int) -> list[FRect]:
    down = math.ceil(count / _IN_A_ROW) or 1
    across = math.ceil(count / down) or 1
    width = int(min(_ROWS.w / across - 10, (_ROWS.h / down - 48) / ASPECT, 160))
    cells = grid(centred(_ROWS.center, (width + 10) * across, (width * ASPECT + 48) * down), across, down, 0)
    return [centred(cell.move(0, -18).center, width, round(width * ASPECT)) for cell in cells[:count]]


class CardAnimations:
    def __init__(self, app: App, timeline: Timeline, players: int) -> None:
        self.app, self.timeline, self.players = app, timeline, players

    def deal(self, hands: dict[int, Hand], caption: str) -> Beat:
        """Deal the cards round the table from the pack, and turn each face up as it lands.

        Each card's close-up is baked as it is dealt, so that a whole hand is never baked in one frame.
        """
        game = next(iter(hands.values())).game
        cards = [
            (hands[seat].cards[at], seats.places(self.players, seat, game)[at])
            for at in range(game)
            for seat in hands
        ]
        gap = min(0.07, 1.4 / len(cards))
        seconds, large = gap * len(cards) + _FLIGHT + 0.25, closeup.places(game)[0]

        def draw(canvas: Canvas, share: float) -> None:
            for index, (card, rect) in reversed(list(enumerate(cards))):
                age = share * seconds - index * gap
                if 0 < age < _FLIGHT / 2:
                    draw_card(canvas, card, large, opacity=0)
                if age > -gap:
                    at = between(closeup.AREA.center, rect.center, ease_out(age / _FLIGHT))
                    draw_card(
                        canvas, card, rect.move_to(center=at), turned=part(age, _FLIGHT * 0.7, _FLIGHT + 0.2)
                    )

        return self._with_card_sounds(
            Beat(seconds, draw, caption=caption), min(len(cards), 16), 1 - _FLIGHT / seconds
        )

    def discard(self, seat: int, hand: Hand, places: Sequence[int], caption: str, hold: float = 0.3) -> Beat:
        """Light up cleared cards where they lay, turn them over and let them drift away.

        The table must already show the hand without them.
        """
        seconds = hold + 0.5

        def draw(canvas: Canvas, share: float) -> None:
            gone = part(share * seconds, hold, seconds)
            for rect, place in self._both_views(seat, hand, places):
                moved = rect.move(0, -rect.h * 0.4 * ease_in_out(gone))
                draw_card(canvas, hand.cards[place], moved, 1 - part(gone, 0.5, 1), 1 - part(gone, 0, 0.6))
                if not gone:
                    spread.ring(canvas, rect, theme.GOLD)

        return Beat(
            seconds, draw, partial(self.app.sound.play, "card", at=closeup.AREA.center), caption=caption
        )

    def cheer(self, seat: int, hand: Hand, places: Sequence[int], caption: str) -> Beat:
        def draw(canvas: Canvas, share: float) -> None:
            for rect, _ in self._both_views(seat, hand, places):
                spread.ring(canvas, rect, theme.GOLD, ease_out(share * 3))

        def begin() -> None:
            self.app.sound.play("chime", at=closeup.AREA.center)
            self.app.shake(5)
            self.sparkle(closeup.places(hand.game)[places[len(places) // 2]].center)

        return Beat(0.8, draw, begin, caption=caption)

    def sparkle(self, at: Point) -> None:
        self.timeline.linger(particles.sparks(at, [theme.GOLD, theme.PAPER], 24, 240, 1.1))

    def tally(self, hands: Sequence[Hand], seat: int, colour: str, caption: str) -> Beat:
        """Fly the cards that score down into a row, and count up their sum as each lands."""
        counted = list(prizes(hands, seat))
        gap, slots = min(0.3, 1.8 / max(len(counted), 1)), _slots(len(counted))
        seconds = gap * len(counted) + _FLIGHT + 1.2

        def draw(canvas: Canvas, share: float) -> None:
            flown = [part(share * seconds - index * gap, 0.1, 0.1 + _FLIGHT) for index in range(len(counted))]
            for prize, slot, done in zip(counted, slots, flown, strict=True):
                self._draw_prize(canvas, hands, prize, slot, done)
            total = sum(prize.points for prize, done in zip(counted, flown, strict=True) if done == 1)
            canvas.panel(_SUM, 30, theme.PAPER, colour, 6)
            canvas.text(f"= {total}", _SUM.center, theme.SHOUT, theme.INK, "center")

        return self._with_card_sounds(
            Beat(seconds, draw, caption=caption), len(counted), 1 - (1.2 + _FLIGHT) / seconds
        )

    def _draw_prize(
        self, canvas: Canvas, hands: Sequence[Hand], prize: Prize, to: FRect, flown: float
    ) -> None:
        hand = hands[prize.owner]
        rect = seats.places(self.players, prize.owner, hand.game)[prize.place]
        spread.ring(canvas, rect, theme.GOLD)
        if flown:
            at = between(rect.center, to.center, ease_in_out(flown))
            draw_card(canvas, hand.cards[prize.place], to.move_to(center=at))
        if flown == 1:
            canvas.text(f"+{prize.points}", to.move(0, 20).midbottom, theme.NAME, theme.GOLD, "center")

    def _both_views(self, seat: int, hand: Hand, places: Sequence[int]) -> list[tuple[FRect, int]]:
        views = seats.places(self.players, seat, hand.game), closeup.places(hand.game)
        return [(rects[place], place) for rects in views for place in places]

    def _with_card_sounds(self, beat: Beat, count: int, until: float) -> Beat:
        """Add `count` card sounds to a beat, spread evenly up to the share `until` of its length."""
        heard = 0

        def step(share: float) -> None:
            nonlocal heard
            if heard < (due := min(int(share / until * count) + 1, count) if count else 0):
                heard = due
                self.app.sound.play("card", at=closeup.AREA.center)

        return replace(beat, step=step)

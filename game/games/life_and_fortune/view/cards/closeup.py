"""The current player's hand, large, with all the arithmetic done."""

from collections.abc import Collection
from dataclasses import dataclass, replace
from functools import partial

from pygame import FRect

from game.core.words import _, pgettext
from game.games.life_and_fortune import odds
from game.games.life_and_fortune.cards import SUITS, suits_shown
from game.games.life_and_fortune.hands import EIGHT, FIVE, GROUPS, NINE, SEVEN, points
from game.games.life_and_fortune.rules import Fortune
from game.games.life_and_fortune.view.cards import nine, spread
from game.games.life_and_fortune.view.cards.pack import RED, pip
from game.games.life_and_fortune.view.words import GOALS, PATTERNS
from game.scenes.dice import figures
from game.scenes.dice.figures import Detail
from game.scenes.dice.look import draw_dice
from game.ui import theme
from game.ui.layout import MARGIN, columns
from game.ui.render import backdrops
from game.ui.render.art import Art
from game.ui.render.canvas import Canvas
from game.ui.theme import SeatStyle

AREA = FRect(MARGIN, 284, 1096, 762)
FACE, NAME = (AREA.x + 84, AREA.y + 80), (AREA.x + 164, AREA.y + 52)  # Where the mover's face and name go.
_GOAL = FRect(NAME[0], AREA.y + 88, AREA.right - NAME[0] - 20, 64)
_CHOSEN_LINES = FRect(AREA.x + 572, AREA.y + 190, 500, 510)
_ROOMS = {
    FIVE: FRect(AREA.x + 30, AREA.y + 166, AREA.w - 60, 280),
    SEVEN: FRect(AREA.x + 20, AREA.y + 270, AREA.w - 40, 200),
    EIGHT: FRect(AREA.x + 16, AREA.y + 266, AREA.w - 32, 180),
    NINE: FRect(AREA.x + 100, AREA.y + 162, 360, 510),
}
_TARGET = theme.Type(theme.TITLE.face, 128)
_LEGEND = FRect(AREA.x + 20, AREA.y + 464, AREA.w - 40, 280)


def places(game: int) -> list[FRect]:
    return spread.places(game, _ROOMS[game])


def draw_baize(canvas: Canvas) -> None:
    """Draw the cloth under the hand. This is slow, so call it only to paint a cached layer."""
    canvas.shadow(AREA)
    backdrops.cloth(canvas, AREA, 20, "#6A2748", "#2C1230")


@dataclass(frozen=True)
class Closeup:
    """The large picture of a hand. `card` and `lines` are what the player has picked so far."""

    fortune: Fortune
    style: SeatStyle
    detail: Detail
    card: int | None = None
    lines: tuple[str, ...] = ()

    def draw(self, canvas: Canvas) -> None:
        hand = self.fortune.hand
        canvas.panel(AREA, 20, None, self.style.on_night, 3)
        last_round = not hand.met_goal and any(other.met_goal for other in self.fortune.hands)
        goal = _("This hand has earned a star") if hand.met_goal else str(GOALS[hand.game])
        words = _("Last round: everyone still gets their throw") if last_round else goal
        canvas.block(words, _GOAL, theme.ASIDE, theme.GOLD if last_round else theme.PAPER)
        {FIVE: self._five, SEVEN: self._seven, EIGHT: self._eight, NINE: self._nine}[hand.game](canvas)

    def _cards(self, canvas: Canvas, dimmed: Collection[int] = ()) -> list[FRect]:
        hand = self.fortune.hand
        spread.draw_hand(
            canvas,
            replace(hand, lines=hand.lines or self.lines),
            places(hand.game),
            self.style.on_paper,
            dimmed,
        )
        return places(hand.game)

    def _five(self, canvas: Canvas) -> None:
        fortune = self.fortune
        self._cards(canvas)
        thrown = suits_shown(fortune.dice) if fortune.phase in ("review", "clear") else ()
        for rect, suit in zip(columns(_LEGEND, len(SUITS), 10), SUITS, strict=True):
            lit, held = suit in thrown, suit in fortune.hand.suits
            paint = partial(draw_pattern, suit=suit, rect=rect, lit=lit, held=held)
            canvas.layer(("pattern", suit, lit, held), paint, rect)

    def _seven(self, canvas: Canvas) -> None:
        hand = self.fortune.hand
        rects = self._cards(canvas)
        for group in GROUPS:
            under, current = rects[group[0]].union(rects[group[-1]]), group == hand.next_group
            colour, x, y = theme.GOLD if current else theme.MIST, under.centerx, under.bottom + 22
            canvas.paint(Art().line([(0, 0), (0, 12), (under.w, 12), (under.w, 0)], colour, 3), (under.x, y))
            if group[0] in hand.gone:
                canvas.text(_("Cleared"), (x, y + 66), theme.ASIDE, theme.MIST, "center")
                continue
            canvas.text(
                str(hand.total(group)), (x, y + 80), _TARGET if current else theme.TITLE, colour, "center"
            )
            if current:
                addition = " + ".join(str(hand.cards[at].value) for at in group)
                canvas.text(addition, (x, y + 180), theme.LARGE, theme.MIST, "center")
                canvas.text(
                    _("Next to go"), (x, under.y - 40), theme.LARGE, theme.GOLD, "center", width=under.w
                )

    def _eight(self, canvas: Canvas) -> None:
        fortune, hand = self.fortune, self.fortune.hand
        lit = fortune.choosable if fortune.dice else range(EIGHT)
        chosen = fortune.card if fortune.phase in ("count", "roll", "pay") else self.card
        rects = self._cards(canvas, [place for place in range(EIGHT) if place not in lit])
        parity = _("Throw six dice: an even total means a red card, an odd total a black one")
        if hand.hit is not None:
            parity = _("A hit: exactly {total}", total=hand.double(hand.hit))
        elif (total := sum(fortune.dice)) % 2:
            parity = _("{total} is odd: a black card", total=total)
        elif total:
            parity = _("{total} is even: a red card", total=total)
        canvas.text(
            parity, (AREA.centerx, AREA.y + 212), theme.LARGE, theme.PAPER, "center", width=AREA.w - 56
        )
        for place in lit:
            rect = rects[place]
            if place == chosen:
                spread.ring(canvas, rect, theme.GOLD)
            if fortune.dice:
                self._draw_worth(canvas, place, rect, chosen=place == chosen)

    def _draw_worth(self, canvas: Canvas, place: int, card: FRect, *, chosen: bool) -> None:
        """Draw, under a card of 8 Cards, the sum to throw, what it wins and the chance."""
        fortune, total, colour = (
            self.fortune,
            self.fortune.hand.double(place),
            theme.GOLD if chosen else theme.PAPER,
        )
        wins = points(fortune.hands, fortune.turn, replace(fortune.hand, hit=place))
        lines = (
            (pgettext("above the sum to throw", "throw"), 36, theme.PROSE, theme.MIST),
            (str(total), 96, theme.HEADLINE, colour),
            (_("wins {points}", points=wins), 170, theme.NAME, colour),
            (
                figures.chance(odds.best_chance(total, fortune.purse), self.detail),
                220,
                theme.PROSE,
                theme.MIST,
            ),
        )
        for words, below, style, ink in lines:
            canvas.text(words, (card.centerx, card.bottom + below), style, ink, "center", width=card.w * 1.04)

    def _nine(self, canvas: Canvas) -> None:
        chosen = self.fortune.hand.lines or self.lines
        nine.draw_tokens(canvas, self.fortune, self._cards(canvas), chosen, self.style.on_night)
        nine.draw_chosen(canvas, self.fortune, chosen, _CHOSEN_LINES, self.detail)


def draw_pattern(canvas: Canvas, suit: str, rect: FRect, *, lit: bool, held: bool = True) -> None:
    """Draw the panel that explains which throw clears a suit."""
    title, words, example = PATTERNS[suit]
    unheld = _("Thrown, but none in this hand") if lit else _("None in this hand")
    lit = lit and held
    ink = theme.INK if lit else theme.PAPER if held else theme.MIST
    canvas.panel(
        rect,
        14,
        theme.PAPER if lit else theme.RAISED if held else theme.PANEL,
        theme.GOLD if lit else theme.RAISED,
        4,
    )
    red = RED if lit else theme.LIGHT_ALARM
    canvas.paint(
        pip(suit, 30, red if suit in ("hearts", "diamonds") else ink),
        (rect.x + 30, rect.y + 34),
    )
    canvas.text(str(title), (rect.x + 56, rect.y + 33), theme.NAME, ink, width=rect.w - 66)
    lines = [example] if rect.w > 360 else [example[:3], example[3:]]
    for number, dice in enumerate(lines if held else ()):
        draw_dice(canvas, dice, (rect.x + 16, rect.y + 90 + 55 * number), 50)
    top = 66 + 55 * len(lines)
    room = FRect(rect.x + 14, rect.y + top, rect.w - 24, rect.h - top - 4)
    canvas.block(str(words) if held else unheld, room, theme.PROSE, ink)

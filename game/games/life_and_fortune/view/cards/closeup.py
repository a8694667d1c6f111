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
from game.games.life_and_fortune.view.words import GOALS, PATTERNS, percent
from game.scenes.dice.look import draw_dice
from game.ui import theme
from game.ui.layout import MARGIN, columns
from game.ui.render import backdrops
from game.ui.render.art import Art
from game.ui.render.canvas import Canvas
from game.ui.text.typesetting import width_of
from game.ui.theme import SeatStyle

AREA = FRect(MARGIN, 444, 1096, 602)
_CHOSEN_LINES = FRect(AREA.x + 548, AREA.y + 84, 520, 490)
_ROOMS = {
    FIVE: FRect(AREA.x + 30, AREA.y + 72, AREA.w - 60, 250),
    SEVEN: FRect(AREA.x + 30, AREA.y + 130, AREA.w - 60, 200),
    EIGHT: FRect(AREA.x + 24, AREA.y + 150, AREA.w - 48, 180),
    NINE: FRect(AREA.x + 100, AREA.y + 68, 340, 460),
}
_LEGEND = FRect(AREA.x + 24, AREA.y + 384, AREA.w - 48, 196)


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
    name: str
    style: SeatStyle
    show_odds: bool
    card: int | None = None
    lines: tuple[str, ...] = ()

    def draw(self, canvas: Canvas) -> None:
        hand = self.fortune.hand
        canvas.panel(AREA, 20, None, self.style.on_night, 3)
        last_round = not hand.met_goal and any(other.met_goal for other in self.fortune.hands)
        goal = _("This hand has earned a star") if hand.met_goal else str(GOALS[hand.game])
        name = canvas.text(self.name, (AREA.x + 28, AREA.y + 38), theme.NAME, self.style.on_night, width=260)
        words = _("Last round: everyone still gets their throw") if last_round else goal
        width = min(width_of(words, theme.CAPTION) + 1, AREA.right - name.right - 52)
        room = FRect(AREA.right - 28 - width, AREA.y + 6, width, 66)
        canvas.block(words, room, theme.CAPTION, theme.GOLD if last_round else theme.MIST)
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
        for place, rect in enumerate(self._cards(canvas)):
            canvas.text(
                _("place {number}", number=place + 1),
                (rect.centerx, rect.bottom + 26),
                theme.BODY,
                theme.MIST,
                "center",
            )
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
            canvas.text(str(hand.total(group)), (x, y + 70), theme.HEADLINE, colour, "center")
            canvas.text(
                " + ".join(str(hand.cards[at].value) for at in group),
                (x, y + 134),
                theme.PROSE,
                theme.MIST,
                "center",
            )
            if current:
                canvas.text(_("Next to go"), (x, under.y - 30), theme.LABEL, theme.GOLD, "center")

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
            parity, (AREA.centerx, AREA.y + 104), theme.PROMPT, theme.PAPER, "center", width=AREA.w - 56
        )
        for place in lit:
            rect, colour = rects[place], theme.GOLD if place == chosen else theme.PAPER
            if place == chosen:
                spread.ring(canvas, rect, theme.GOLD)
            if not fortune.dice:
                continue
            wins = points(fortune.hands, fortune.turn, replace(hand, hit=place))
            canvas.text(
                pgettext("above the sum to throw", "throw"),
                (rect.centerx, rect.bottom + 34),
                theme.BODY,
                theme.MIST,
                "center",
            )
            canvas.text(
                str(hand.double(place)), (rect.centerx, rect.bottom + 78), theme.TITLE, colour, "center"
            )
            canvas.text(
                _("wins {points}", points=wins),
                (rect.centerx, rect.bottom + 134),
                theme.LABEL,
                colour,
                "center",
                width=rect.w * 1.05,
            )
            if self.show_odds:
                chance = percent(odds.best_chance(hand.double(place), fortune.purse))
                canvas.text(chance, (rect.centerx, rect.bottom + 176), theme.BODY, theme.MIST, "center")

    def _nine(self, canvas: Canvas) -> None:
        chosen = self.fortune.hand.lines or self.lines
        nine.draw_tokens(canvas, self.fortune, self._cards(canvas), chosen, self.style.on_night)
        nine.draw_chosen(canvas, self.fortune, chosen, _CHOSEN_LINES, show_odds=self.show_odds)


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
    canvas.text(str(title), (rect.x + 56, rect.y + 33), theme.LABEL, ink, width=rect.w - 66)
    size = min((rect.w - 24) / 6 - 5, 44)
    draw_dice(canvas, example, (rect.x + 14, rect.y + 84), size)
    room = FRect(rect.x + 14, rect.y + 98, rect.w - 24, 96)
    canvas.block(str(words) if held else unheld, room, theme.FINE, ink)

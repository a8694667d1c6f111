"""The hint under the tray: the best move with its reason or, in exact figures, the three best moves."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial

from pygame import FRect

from game.core.records.entries import Dice
from game.core.words import _, facts
from game.games.stargame import coach
from game.games.stargame.coach import Advice, Choice
from game.games.stargame.rules import Scorecard
from game.games.stargame.view.rail import ADVICE
from game.games.stargame.view.words import NAMES, draw_move, why
from game.scenes.dice.figures import Detail
from game.scenes.dice.look import draw_dice
from game.ui import theme
from game.ui.layout import columns
from game.ui.render import shapes
from game.ui.render.canvas import Canvas
from game.ui.widgets.basic import Chip

_RANKED = 3


def best_moves(card: Scorecard) -> list[Advice]:
    """Return the best few moves, each with the total over all games that the player can then expect."""
    other_games = coach.outlook(card, card.seat or 0) - coach.expected(card.column)
    return [Advice(advice.move, advice.worth + other_games) for advice in coach.advise(card)[:_RANKED]]


def cards(
    card: Scorecard, hint: Sequence[Advice], detail: Detail, follow: Callable[[Choice], object]
) -> Iterator[Chip]:
    """Yield the hint's cards, on which a click follows the advice."""
    if not hint:
        return
    best, reason = hint[0].move, why(card, hint[0].move)
    if detail != "exact":
        words = "" if detail == "pictures" else reason
        yield _BestMove(
            "advice-1", _("Hint"), partial(follow, best), rect=ADVICE, move=best, dice=card.dice, reason=words
        )
        return
    tip = _("Your final total on average, if you do this and then play perfectly. Click to do it.")
    for rank, (rect, advice) in enumerate(zip(columns(ADVICE, _RANKED, 10), hint, strict=False), 1):
        words = _("Averages {points:.1f}", points=advice.worth)
        yield _RankedMove(
            f"advice-{rank}",
            words,
            partial(follow, advice.move),
            rect=rect,
            move=advice.move,
            tip=reason if rank == 1 else tip,
        )


def in_words(card: Scorecard, hint: Sequence[Advice], detail: Detail) -> str:
    """Return the hint as a phone shows it."""
    if not hint:
        return ""
    reason = why(card, hint[0].move)
    return facts(reason, _("Averages {points:.1f}", points=hint[0].worth)) if detail == "exact" else reason


@dataclass(kw_only=True)
class _RankedMove(Chip):
    move: Choice

    def _face(self, canvas: Canvas, rect: FRect, ink: str) -> None:
        draw_move(canvas, self.move, (rect.x + 12, rect.y + 33), ink, rect.w - 20, 30)
        canvas.text(self.label, (rect.x + 12, rect.bottom - 28), theme.BODY, ink, width=rect.w - 20)


@dataclass(kw_only=True)
class _BestMove(Chip):
    """The button that shows the advised move as large dice, which grow if no reason is shown."""

    move: Choice
    dice: Dice
    reason: str

    def _face(self, canvas: Canvas, rect: FRect, ink: str) -> None:
        y, size = (rect.y + 32, 50) if self.reason else (rect.centery, 64)
        if isinstance(self.move, str):
            words, dice = _("Fill {box}", box=NAMES[self.move]), () if self.reason else self.dice
        else:
            words, dice = _("Keep") if self.move else _("Throw all five"), self.move or self.dice
        canvas.paint(shapes.star(24), (rect.x + 40, y))
        room = rect.w - 104 - len(dice) * (size + 5)
        label = canvas.text(words, (rect.x + 76, y), theme.LARGE, ink, width=room)
        draw_dice(canvas, dice, (label.right + 18, y), size)
        canvas.block(self.reason, FRect(rect.x + 18, rect.y + 57, rect.w - 30, 64), theme.PROMPT, theme.GOLD)

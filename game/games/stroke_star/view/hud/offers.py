"""The cards at the edge of the paper that offer a player their obstacle while its step is open."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import KW_ONLY, dataclass
from functools import partial

from pygame import FRect

from game.core.records.record import Player
from game.core.words import _
from game.games.stroke_star.claims import Turn
from game.games.stroke_star.rules import Race
from game.games.stroke_star.view.board import marks
from game.scenes.faces import draw_face, draw_portrait
from game.sky_view.sheet import Sheet
from game.ui import theme
from game.ui.layout import STAGE, centred
from game.ui.render.canvas import Canvas
from game.ui.text.typesetting import width_of
from game.ui.widgets.basic import Action, Button, Look

_HEIGHT = 84
_FACE = 30
_WORDS_FROM = 96  # How far from the card's left end its words begin.
_GAP = 16
_GO_ON_WIDTH = 220
_WIDEST_ROW = 1320
_MIDDLE = 900  # The width of the row's part that most cards cover.


@dataclass
class Offer(Button):
    """A card with a player's face, which lifts their ruler."""

    _: KW_ONLY
    player: Player
    seat: int

    @property
    def natural_width(self) -> float:
        return (
            max(width_of(self.label, theme.NAME), width_of(self.player.name, theme.LABEL)) + _WORDS_FROM + 28
        )

    def draw_at_rest(self, canvas: Canvas) -> None:
        self.draw(canvas, Look())

    def _colours(self) -> tuple[str, str, str]:
        return marks.BOXWOOD, theme.INK, theme.INK

    def _face(self, canvas: Canvas, rect: FRect, ink: str) -> None:
        draw_portrait(
            canvas, self.player, self.seat, (rect.x + 48, rect.centery + 2), _FACE, "calm", slot=self.id
        )
        x, width = rect.x + _WORDS_FROM, rect.w - _WORDS_FROM - 24
        canvas.text(self.player.name, (x, rect.y + 22), theme.LABEL, ink, width=width)
        canvas.text(self.label, (x, rect.y + 57), theme.NAME, ink, width=width)


def bake_faces(canvas: Canvas, holders: Sequence[Player]) -> None:
    """Have the people's faces made, so that no card appears without one."""
    for seat, player in enumerate(holders):
        if not player.bot:
            draw_face(canvas, player, seat, STAGE.center, _FACE, "calm", 0, slot=("offered", seat))


def row_for(sheet: Sheet, race: Race) -> FRect:
    """Return the strip for the cards: the foot of the paper, or its top if that hides less."""
    spots = sheet.line((*race.dots, race.sky.star.at))
    edges = sheet.rect.bottom - _HEIGHT / 2 - 22, sheet.rect.top + _HEIGHT / 2 + 14

    def hidden(y: float) -> int:
        return sum(map(centred((STAGE.centerx, y), _MIDDLE, _HEIGHT + 60).collidepoint, spots))

    return centred((STAGE.centerx, min(edges, key=hidden)), _WIDEST_ROW, _HEIGHT)


def cards(
    turn: Turn,
    holders: Sequence[Player],
    row: FRect,
    lift: Callable[[int], object],
    go_on: Action | None,
) -> Iterator[Button]:
    """Yield a card for each open obstacle step. `go_on` is given while a computer waits for the answer."""
    offers: list[Button] = [
        Offer(
            f"offer-{seat + 1}",
            _question(turn, seat),
            partial(lift, seat),
            player=holders[seat],
            seat=seat,
        )
        for seat in turn.unclaimed
    ]
    spare = row.w - (_GO_ON_WIDTH + _GAP if go_on else 0)
    widths = [min(offer.natural_width, spare / len(offers) - _GAP) for offer in offers]
    if go_on:
        offers.append(Button("go-on", _("Go on"), go_on))
        widths.append(_GO_ON_WIDTH)
    x = row.centerx - (sum(widths) + _GAP * (len(widths) - 1)) / 2
    for offer, width in zip(offers, widths, strict=True):
        offer.rect = FRect(x, row.y, width, row.h)
        x += width + _GAP
        yield offer


def _question(turn: Turn, seat: int) -> str:
    return _("An obstacle before you flick?") if seat == turn.seat else _("An obstacle before you hand over?")

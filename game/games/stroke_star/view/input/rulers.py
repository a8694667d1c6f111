"""Each person's ruler: lifting it claims their next obstacle step."""

from collections import defaultdict
from collections.abc import Callable, Collection, Iterator
from dataclasses import dataclass
from functools import lru_cache, partial

from pygame import FRect

from game.core.words import _
from game.games.stroke_star.claims import Turn, next_turn
from game.games.stroke_star.rules import Race
from game.games.stroke_star.view.board import marks
from game.games.stroke_star.view.hud import corners
from game.ui import theme
from game.ui.render.art import Art
from game.ui.render.canvas import Canvas
from game.ui.widgets.basic import Button, Look

# A computer waits longest at a player's first offer, which must be read, and briefly once they ignore them.
_SECONDS_TO_CLAIM = 12.0, 6.0, 4.0, 2.2
OFFER_ANSWERED = "obstacle-offer"  # Its key among the dismissed tips of the settings.
_SECONDS_FOR_A_KEEN_PLAYER = 5.0  # The least for someone who has drawn an obstacle, or must look at a phone.


@lru_cache(maxsize=4)
def _ticks(width: float, ink: str) -> Art:
    ends = ((width * tick / 20, 11 if tick % 5 == 0 else 6) for tick in range(21))
    return Art().lines([[(x, 0), (x, y)] for x, y in ends], ink, 1.5)


@dataclass
class Ruler(Button):
    lifted: bool = False
    due: bool = False  # Whether its step is the one that is about to pass.

    def draw_at_rest(self, canvas: Canvas) -> None:
        self.draw(canvas, Look())

    def _colours(self) -> tuple[str, str, str]:
        if self.lifted:
            return theme.GOLD, theme.WHITE, theme.INK
        if self.due:
            return marks.BOXWOOD, marks.BOXWOOD_EDGE, theme.INK
        return theme.PANEL, marks.BOXWOOD_EDGE, marks.BOXWOOD

    def _radius(self) -> float:
        return 6

    def _face(self, canvas: Canvas, rect: FRect, ink: str) -> None:
        canvas.paint(_ticks(rect.w - 24, ink), (rect.x + 12, rect.y + 2))
        canvas.text(
            self.label, (rect.centerx, rect.centery + 5), theme.SMALL, ink, "center", width=rect.w - 6
        )


class Rulers:
    """Which rulers are lifted, and how long is left to lift one before a computer plays."""

    def __init__(
        self, is_a_person: Callable[[int], bool], has_a_phone: Callable[[int], bool], *, practised: bool
    ) -> None:
        """A `practised` household has answered an offer before, and is spared the longest wait."""
        self._waits = _SECONDS_TO_CLAIM[1:] if practised else _SECONDS_TO_CLAIM
        self._is_a_person, self._has_a_phone = is_a_person, has_a_phone
        self.lifted: set[int] = set()
        self._offered: defaultdict[int, set[int]] = defaultdict(set)  # The rounds of each seat's offers.
        self._seconds = self._seconds_left = _SECONDS_TO_CLAIM[0]

    @property
    def time_left(self) -> float:
        """The share of the time to claim that is left."""
        return self._seconds_left / self._seconds

    def begin_turn(self, race: Race, *, always_ask: bool) -> Turn:
        turn = next_turn(race, () if always_ask else set(filter(self._is_a_person, race.seats)) - self.lifted)
        seconds = (self._seconds_for(seat, race) for seat in turn.unclaimed)
        self._seconds = self._seconds_left = max(seconds, default=_SECONDS_TO_CLAIM[-1])
        return turn

    def _seconds_for(self, seat: int, race: Race) -> float:
        earlier = len(self._offered[seat] - {race.round})
        self._offered[seat].add(race.round)
        seconds = self._waits[min(earlier, len(self._waits) - 1)]
        is_keen = self._has_a_phone(seat) or any(each.seat == seat for each in race.obstacles)
        return max(seconds, _SECONDS_FOR_A_KEEN_PLAYER) if is_keen else seconds

    def count_down(self, seconds: float) -> bool:
        """Run down the time that a computer leaves for claiming a step, and return whether it is up."""
        self._seconds_left -= seconds
        return self._seconds_left <= 0

    def in_reach(self, race: Race) -> list[int]:
        racing = race.racing if len(race.paths) > 1 and not race.outcome else []
        return [seat for seat in racing if self._is_a_person(seat) and race.obstacles_left(seat)]

    def at_hand(self, turn: Turn) -> list[int]:
        """Return the seats that may lift a ruler: those at an obstacle step, or else the one to flick."""
        drawing = [turn.seat] if turn.race.step.action == "obstacle" else []
        seats = [*turn.unclaimed, *drawing] or [turn.seat]
        return [seat for seat in seats if seat in self.in_reach(turn.race)]

    def widgets(self, race: Race, due: Collection[int], toggle: Callable[[int], object]) -> Iterator[Ruler]:
        for seat in self.in_reach(race):
            lifted = seat in self.lifted
            yield Ruler(
                f"ruler-{seat + 1}",
                (_("Never mind") if race.step == (seat, "obstacle") else _("After your flick"))
                if lifted
                else _("Draw an obstacle"),
                partial(toggle, seat),
                rect=corners.ruler_place(seat, len(race.paths)),
                tip=_("Draw no obstacle after all") if lifted else _("A short line that stops every pencil"),
                lifted=lifted,
                due=seat in due,
            )

"""What each player's phone offers during a race."""

from collections.abc import Iterable, Iterator
from functools import partial
from typing import Protocol

from game.core.play.host import Host
from game.core.play.moves import Gamble, Intent
from game.core.words import _
from game.games.stroke_star.rules import Race
from game.games.stroke_star.view.input.router import RoutedTable, Router
from game.ui.phone.panels import Choice, Choices, Part, Pull, Trackpad, choice_for
from game.ui.widgets.basic import Button


class PhonedTable(RoutedTable, Protocol):
    """What the phones' panels need of the table of a race."""

    host: Host[Race]
    router: Router

    def offers(self) -> list[Button]: ...

    def send_intents(self, *intents: Intent[Gamble]) -> None: ...


class PhonePanels:
    """Lists the parts of the phones' panels. Each part acts only for the seat that it is listed for."""

    def __init__(self, table: PhonedTable) -> None:
        self._table = table

    def to_play(self, seat: int) -> Iterator[Part]:
        table = self._table
        if table.action == "stroke":
            timed = _("Watch the television. Pull back, and let go as the line crosses the middle.")
            untimed = _("Watch the television. Pull back, and let go.")
            yield Pull(timed if table.hand.sways_on_a_phone else untimed)
        elif table.action == "obstacle" and table.hand.pointing.ruling:
            yield Trackpad(_("Slide on, and tap where the obstacle ends"), draws=True)
        elif table.action == "obstacle":
            yield Trackpad(_("Slide the ruler, and tap where the obstacle begins"), draws=True)
        choices = [*self._ruler(seat), *self._take_back(seat)]
        if table.last_call and table.mode.free_play:
            choices.append(Choice("go-on", _("Go on"), partial(table.send_intents, Intent(seat, "pass"))))
        if choices:
            yield Choices(tuple(choices), layout="row")

    def waiting(self, seat: int) -> Iterator[Part]:
        table = self._table
        teammate_plays = table.action and table.turn.seat == seat
        if not teammate_plays and (choices := (*self._ruler(seat), *self._take_back(seat))):
            yield Choices(choices)

    def frame(self, choices: Iterable[Choice]) -> Iterator[Choice]:
        """Leave out Take back, since the last move may be somebody else's."""
        return (choice for choice in choices if choice.id != "take-back")

    def prompt(self) -> str:
        """Return a prompt that, unlike the television's, stays the same while a finger is at work."""
        return _("Your flick") if self._table.action == "stroke" else _("Draw an obstacle")

    def _ruler(self, seat: int) -> Iterator[Choice]:
        table = self._table
        race = table.turn.race if table.action else table.shown
        if table.always_asks or table.mode.holding or seat not in table.rulers.in_reach(race):
            return
        toggle = partial(table.router.toggle_ruler, seat)
        if seat not in table.rulers.lifted:
            is_open = bool(table.person_to_play) and seat in table.turn.unclaimed
            yield Choice("lift-ruler", _("Draw an obstacle"), toggle, main=is_open)
        elif race.step == (seat, "obstacle"):
            yield Choice("drop-ruler", _("Never mind"), toggle)
        else:
            yield Choice("drop-ruler", _("Draw no obstacle after all"), toggle)

    def _take_back(self, seat: int) -> Iterator[Choice]:
        table = self._table
        if table.host.can_undo and table.host.match.movers[-1] == seat:
            yield from (choice_for(button) for button in table.offers() if button.id == "take-back")

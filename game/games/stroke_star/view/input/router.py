"""Routes keys, clicks and claims of obstacle steps to the pencil, the rulers and the camera."""

import math
from collections.abc import Sequence
from functools import partial
from typing import Protocol

import pygame

from game.core.plane import Point
from game.core.play.match import Match
from game.core.play.moves import Decision
from game.core.records.record import Player
from game.core.words import _
from game.games.stroke_star import entries
from game.games.stroke_star.claims import Turn
from game.games.stroke_star.rules import Race
from game.games.stroke_star.view.board.camera import Camera
from game.games.stroke_star.view.board.tools import Ruling
from game.games.stroke_star.view.hud import corners, questions
from game.games.stroke_star.view.input.rulers import Rulers
from game.games.stroke_star.view.input.turn_input import TurnInput
from game.scenes.mode import Mode
from game.storage.people import id_of
from game.ui.app import App
from game.ui.input.devices import KEYBOARD, MOUSE, Device, OneKey, Phone
from game.ui.input.events import ARROWS, ENTER, Event, Key, Lift, PointerMove, Press
from game.ui.phone.panels import Panel
from game.ui.widgets.basic import Button

_LEAST_EARLY_PULL = 40.0  # A click that skips an animation may slip this far, and is no pull.


class RoutedTable(Protocol):
    """What the router needs of the table of a race."""

    app: App
    mode: Mode
    match: Match[Race]
    shown: Race
    turn: Turn
    rulers: Rulers
    hand: TurnInput
    camera: Camera
    names: list[str]
    holders: tuple[Player, ...]

    @property
    def action(self) -> str | None: ...

    @property
    def last_call(self) -> bool: ...

    @property
    def always_asks(self) -> bool: ...

    @property
    def person_to_play(self) -> Player | None: ...

    @property
    def in_hand(self) -> bool: ...

    def seats_played_by(self, device: Device) -> list[int]: ...

    def phone_panel(self, person: str) -> Panel: ...

    def is_a_person(self, seat: int | None) -> bool: ...

    def begin_turn(self) -> None: ...

    def send(self, *decisions: Decision) -> None: ...

    def tell(self, words: str, above: Point) -> None: ...

    def refuse(self, why: str, above: Point) -> None: ...


class Router:
    """Passes a race table's input to the pencil, the rulers or the camera."""

    def __init__(self, table: RoutedTable) -> None:
        self._table = table
        self.in_question: Ruling | None = None  # The obstacle that the player is being asked to confirm.
        self.answered: Press | None = None  # The last press that a button, the pencil or the ruler had.

    def claim_by_key(self, event: Event) -> bool:
        """Lift or put down a ruler if the event asks for that. Returns whether it did."""
        if (
            isinstance(event, Key)
            and event.key == pygame.K_SPACE
            and (seats := self.rulers_for(event.device))
        ):
            self._next_ruler(seats)
            return True
        return False

    def from_own_key(self, event: Event) -> bool:
        """Let someone's own key flick for them, or pass their offer. Returns whether it did."""
        table = self._table
        if not (isinstance(event, Key | Lift) and event.device == KEYBOARD and event.place is not None):
            return False
        owner = table.app.input_state.seats.joined.get(OneKey(event.place))
        if table.action == "stroke" and owner == id_of(table.holders[table.turn.seat]):
            table.hand.follow_own_key(event)
            return True
        offered = [id_of(table.holders[seat]) for seat in table.turn.unclaimed]
        if table.last_call and isinstance(event, Key) and offered == [owner]:
            self._go_on()
            return True
        return False

    def press(self, event: Key) -> bool:
        """Use a key for the pencil, the ruler or the camera. Returns whether the widgets must not see it."""
        table = self._table
        if event.key == ENTER and table.last_call:
            self._go_on()
        elif table.app.input_state.by_mouse:
            return False
        elif event.key == pygame.K_TAB or (event.key == pygame.K_PAGEDOWN and table.action == "stroke"):
            table.camera.pull_back()
        elif event.key == ENTER and table.action == "stroke":
            table.hand.flick_by_key()
        elif event.key == ENTER and table.action == "obstacle":
            self.rule_off(table.hand.keys_and_pad.ruling(table.turn.race))
        elif table.action:
            table.hand.press(event, table.turn.race)
        return event.key in (ENTER, *ARROWS, pygame.K_TAB)

    def point(self, event: Event) -> None:
        """Give the mouse the pencil or the ruler. A press sends on a computer that waits for claims."""
        table = self._table
        if table.action:
            table.hand.follow_mouse(event, table.turn.race)
        elif table.last_call and isinstance(event, Press):
            self.answered = None  # It may be the start of a pull.
            self._go_on()

    def take_up_an_early_pull(self) -> None:
        """Put the pencil in the hand of someone who began to pull before their turn, and still holds on."""
        table, app = self._table, self._table.app
        if not (press := self._early_pull) or table.action != "stroke" or table.in_hand:
            return
        self.answered = press
        if any(seat != table.turn.seat and table.is_a_person(seat) for seat in table.match.movers[-1:]):
            return  # The mouse is probably still in the last player's hand.
        device = app.input_state.seats.device_of(id_of(table.holders[table.turn.seat]))
        if device in (None, MOUSE) and table.hand.style != "true":  # A swipe cannot be held.
            for event in (press, PointerMove(app.pointer, device=MOUSE, time=app.time)):
                table.hand.follow_mouse(event, table.turn.race)

    @property
    def _early_pull(self) -> Press | None:
        """The mouse's press, if it is still held, has been dragged, and has done nothing but hurry."""
        app = self._table.app
        press = app.input_state.mouse_press
        is_free = press is not self.answered and app.input_state.active == MOUSE
        return press if press and is_free and math.dist(press.at, app.pointer) > _LEAST_EARLY_PULL else None

    def _go_on(self) -> None:
        if self._table.mode.free_play:
            self._table.send()

    def from_phone(self, event: Event, phone: Phone) -> None:
        """Give a phone the pencil or the ruler, if it is its holder's turn."""
        table = self._table
        holder = table.app.input_state.seats.phones.get(phone)
        if holder and (table.hand.pointing.phone or table.phone_panel(holder).your_turn):
            table.hand.pointing.handle_phone(event, phone, table.turn.race)

    def count_down(self, seconds: float, offers: Sequence[Button]) -> None:
        """Run the time that a computer leaves for claims, unless the mouse is on a ruler or card."""
        table = self._table
        places = [corners.ruler_place(seat, len(table.names)) for seat in table.turn.unclaimed]
        places += [offer.rect for offer in offers if offer.id != "go-on"]
        points = table.app.input_state.active == MOUSE and any(
            place.collidepoint(table.app.pointer) for place in places
        )
        if self._early_pull or (not points and table.rulers.count_down(seconds * min(table.app.pace, 1.3))):
            table.send()

    def toggle_ruler(self, seat: int) -> None:
        table = self._table
        table.rulers.lifted ^= {seat}
        table.app.sound.play("page")
        # A claim on a later step must not knock the pencil out of somebody's hand.
        is_due = seat in table.turn.unclaimed or table.turn.race.step == (seat, "obstacle")
        if table.person_to_play and is_due:
            table.begin_turn()
        if seat in table.rulers.lifted and (table.action, table.turn.seat) != ("obstacle", seat):
            above = corners.ruler_place(seat, len(table.names)).midtop
            later = _("You will draw it when your turn comes")
            table.tell(_("Flick first, and then draw it") if table.turn.seat == seat else later, above)

    def rulers_for(self, device: Device) -> list[int]:
        """Return the seats whose rulers Space, or its gamepad button, would lift on this device."""
        table = self._table
        if table.always_asks or not table.person_to_play:
            return []
        return [seat for seat in table.rulers.at_hand(table.turn) if seat in table.seats_played_by(device)]

    def _next_ruler(self, seats: list[int]) -> None:
        """Hand the claim on to the next seat, or put the last ruler down, so that one key serves all."""
        table = self._table
        holder = next((seat for seat in seats if seat in table.rulers.lifted), None)
        if holder is not None:
            self.toggle_ruler(holder)
            seats = [] if table.app.settings.own_pads else table.turn.unclaimed_after(holder)
        if seats:
            self.toggle_ruler(seats[0])

    def rule_off(self, ruling: Ruling) -> None:
        """Send an obstacle, or say why it cannot be drawn, or ask first if it would seal someone in."""
        table = self._table
        draw, at = (
            partial(table.send, entries.write("obstacle", ruling.line)),
            ruling.note_at(table.camera.sheet),
        )
        if ruling.is_a_click:
            table.tell(_("Hold the button down and drag to draw an obstacle"), at)
        elif ruling.refusal:
            table.refuse(ruling.refusal, at)
        elif ruling.seals:
            table.app.push(questions.to_seal(table.app, table.turn.race, table.names, draw).beside(at))
            self.in_question = ruling
        else:
            draw()

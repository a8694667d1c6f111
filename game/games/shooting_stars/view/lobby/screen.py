"""The lobby: everyone joins with one press, and flicks about until somebody says "Go"."""

from collections.abc import Iterator
from functools import partial
from typing import Any

import pygame
from msgspec.structs import replace
from pygame import FRect

from game.core.records.record import Player
from game.core.words import _
from game.games.shooting_stars.view.aiming import devices
from game.games.shooting_stars.view.aiming.phone_panel import pulling_panel
from game.games.shooting_stars.view.cup.mode import start_cup
from game.games.shooting_stars.view.lobby import computers, invitations, seats
from game.games.shooting_stars.view.lobby.lineup import MOST, CupLineup
from game.games.shooting_stars.view.lobby.names import Names
from game.games.shooting_stars.view.lobby.newcomers import waiting_on_phones
from game.games.shooting_stars.view.lobby.practice import Practice
from game.games.shooting_stars.view.lobby.steering import Steering
from game.scenes import parts
from game.scenes.dialogs.rulebook import Rulebook
from game.scenes.game_spec import Game
from game.scenes.modes import lesson
from game.scenes.navigator import navigator_of
from game.scenes.seats import company
from game.scenes.seats.portraits import Cross
from game.scenes.seats.seat_editor import SeatEditor
from game.scenes.seats.seating import Seating
from game.storage import nights, people
from game.ui import theme
from game.ui.app import App
from game.ui.input.devices import Device, Pad, Phone
from game.ui.input.events import Event, Key
from game.ui.layout import centred
from game.ui.phone.panels import Choice, Choices, Panel
from game.ui.render.canvas import Canvas
from game.ui.widgets import flow
from game.ui.widgets.basic import Button, Widget
from game.ui.widgets.hints import Hints
from game.ui.widgets.icons import IconChip

_SHEET = seats.MIDDLE.move_to(h=522)
_WAYS = seats.MIDDLE.move_to(h=282).move_to(bottom=seats.MIDDLE.bottom)
_PROMPT = centred((seats.MIDDLE.centerx, 74), 940, 60)
_RESUME = FRect(1472, 42, 400, 64)
_PROMPT_TYPE = theme.Type(theme.PROMPT.face, 52)
_GLOW_SECONDS = 0.4


class Lobby(Seating[CupLineup]):
    """The setup of a cup. Those who still hold their device from an earlier game are seated already."""

    seats_the_company = False
    for_people = True

    def __init__(self, app: App, game: Game) -> None:
        super().__init__(app, game.id, range(MOST + 1), CupLineup)
        self.game, self._ties = game, app.input_state.seats
        known = {player.person: player for player in (*self.lineup.players, *company.recall(app.home))}
        ready = [player for player in known.values() if self._device_of(player) in self._ties.joined]
        self.lineup = replace(self.lineup, players=company.with_their_looks(app.home, ready[:MOST]))
        self.names = Names(app.home, lambda: self.lineup.players, self._put)
        self.practice = Practice(app, game, _SHEET, self.players or self.field, self._light_up)
        self._resume = navigator_of(app).way_back_into(game.id)
        self._steering = Steering(self.controls, self.handle)
        self._pressed_at: dict[int, float] = {}
        self._seconds = 0.0
        self._browsing: set[str] = set()  # The people whose phones show the options instead of the pad.

    @property
    def field(self) -> tuple[Player, ...]:
        """Everyone who would race: the people, and then the computers."""
        return nights.crowned(self.lineup.racers, self._champions)

    @property
    def players(self) -> tuple[Player, ...]:
        return self.field[: len(self.lineup.players)]

    @property
    def prompt(self) -> str:
        if len(self.lineup.players) == MOST:
            return _("Every seat is taken")
        return (
            _("Flick about while the others join") if self.lineup.players else _("Press your button to join")
        )

    @property
    def wants_focus(self) -> bool:
        return False

    def start(self) -> None:
        start_cup(self.app, self.game, self.field)

    def change(self, **changes: Any) -> None:
        """Store the lineup. The company is left alone until the start, since it has not all joined yet."""
        self.lineup = replace(self.lineup, **changes)
        self.app.home.store(self._file, self.lineup)
        if self.waiting:  # The cup that is being prepared would be for the wrong players.
            self.awaited = None
            self.press_start()

    def edit(self, seat: int) -> None:
        change, who = partial(self.equip, seat), partial(self._who_widgets, seat)
        self.app.push(
            SeatEditor(self.app, lambda: self.field, seat, change, who, flicks=True, all_at_once=True)
        )

    def remove_player(self, gone: int) -> None:
        if device := self._device_of(self.lineup.players[gone]):
            self._ties.untie(device)
        super().remove_player(gone)

    def back(self) -> None:
        """Give up the seat of a pad whose B was pressed. A pad closes the lobby only once it is empty."""
        device = self.app.input_state.active
        if not (isinstance(device, Pad) and self.lineup.players):
            super().back()
        elif (seat := self._seat_of(device)) is not None:
            self.remove_player(seat)

    def press_start(self) -> None:
        if self.lineup.players:
            self.confirm()

    def hints(self) -> Hints:
        if not isinstance(self.app.input_state.active, Pad):
            return {
                "move": _("Move"),
                "choose": _("Choose") if self.controls.focused else _("Go!"),
                "back": _("Back"),
            }
        return {
            "choose": _("Choose") if self._steering.pad else _("Join"),
            "action": _("Go!"),
            "shoulders": _("Name") if self.names.offered else "",
            "move": _("Move"),
            "back": _("Leave"),
        }

    def widgets(self) -> Iterator[Widget]:
        nobody = "" if self.lineup.players else _("Press your button to join")
        go = Button(
            "start", self._go_label, self.confirm, main=True, disabled=nobody, shortcut=pygame.K_SPACE
        )
        go.rect = parts.FOOT_LINE.move_to(w=seats.PLACES[-1].w, x=seats.PLACES[-1].x)
        yield go
        rulebook = partial(Rulebook, self.app, self.game.title, self.game.screens().pages)
        others = [
            Button("back", _("Back"), self.app.pop),
            Button("rules", _("Rules"), lambda: self.app.push(rulebook())),
            Button("lesson", _("Lesson"), partial(lesson.teach, self.app, self.game)),
        ]
        yield from flow.row(others, parts.FOOT_LINE.move_to(w=computers.COUNT.x - 110 - parts.FOOT_LINE.x))
        yield from computers.widgets(self.lineup, self.change)
        yield invitations.phones_button(self.app, _WAYS)
        players = self.players
        if names := list(self.names.widgets(players)):
            yield from names
        elif self._resume:
            yield Button("continue", _("Continue the last cup"), self._resume, rect=_RESUME)
        for seat, (player, place) in enumerate(zip(players, seats.PLACES, strict=False)):
            id, edit, leave = f"seat-{seat + 1}", partial(self.edit, seat), partial(self.remove_player, seat)
            face, tip = seats.face_of(place), _("Pick a name, a face, or help for a young child")
            yield seats.SeatFace(id, "", edit, rect=face, tip=tip, player=player, glow=self._glow(seat))
            yield IconChip(f"{id}:edit", tip, edit, rect=seats.pencil_of(place), icon="pencil", tip=tip)
            words = _("Remove {name}", name=player.name)
            yield Cross(f"{id}:remove", words, leave, rect=seats.cross_of(place), tip=words)

    def phone_joined(self, player: Player) -> None:
        self._seat_the_phones()

    def phone_left(self, player: Player) -> None:
        self._free_the_empty_seats()

    def phone_panel(self, person: str) -> Panel:
        seat, browse = self._seat_taken_by(person), partial(self._browse, person)
        if seat is None:
            return super().phone_panel(person)
        if person in self._browsing:
            usual, back = super().phone_panel(person), Choice("practise", _("Practise"), browse)
            return Panel(usual.prompt, (Choices((back,), layout="row"), *usual.parts))
        choices = (
            Choice("options", _("Options"), browse),
            Choice("start", self._go_label, self.confirm, main=True),
        )
        return pulling_panel(_("Flick about while the others join"), choices)

    def intercept(self, event: Event) -> bool:
        """Let a pad's shoulders step through the names, and keep what people play with from the widgets."""
        is_shoulder = isinstance(event, Key) and event.key in (pygame.K_PAGEUP, pygame.K_PAGEDOWN)
        seat = self._seat_of(event.device) if is_shoulder and isinstance(event.device, Pad) else None
        if isinstance(event, Key) and seat is not None:
            self.names.step(seat, 1 if event.key == pygame.K_PAGEDOWN else -1)
            return True
        return self._steering.intercept(event)

    def handle(self, event: Event) -> None:
        device = devices.pressed_on(event)
        if device and self._seat_of(device) is None:
            self._join(device)
        else:
            self.practice.handle(event)

    def cancel(self) -> None:
        super().cancel()
        self.practice.aimers.drop_every_aim()

    def update(self, seconds: float) -> bool:
        super().update(seconds)
        self._free_the_empty_seats()
        self._seat_the_phones()
        self._seconds += seconds
        self.practice.seat(self.players or self.field)
        self.practice.update(seconds)
        return True

    def draw(self, canvas: Canvas) -> None:
        field, players = self.field, self.players
        self.practice.draw(canvas)
        parts.heading(canvas, self.game.title, self.game.tagline, seats.MIDDLE.x - parts.FOOT_LINE.x + 60)
        if not self.names.draw(canvas, players):
            colour = theme.PAPER if players else theme.GOLD
            canvas.text(self.prompt, _PROMPT.center, _PROMPT_TYPE, colour, "center", width=_PROMPT.w)
        holders = {device: player for player in players if (device := self._device_of(player))}
        invitations.draw(canvas, self.app, _WAYS, holders, 0 if self.app.settings.calm else self._seconds)
        for seat, (player, place) in enumerate(zip(field, self._places(), strict=False)):
            device = self._device_of(player)
            plays_with = devices.label(device, self.app.input_state) if device else parts.who(player)
            seats.draw_seat(canvas, place, player, plays_with, 0 if player.bot else self._glow(seat))
        for place in seats.PLACES:
            if place not in self._places()[: len(field)]:
                seats.draw_free(canvas, place)
        computers.draw(canvas, self.lineup)

    @property
    def _go_label(self) -> str:
        return _("Choosing the skies…") if self.waiting else _("Go!")

    def _places(self) -> tuple[FRect, ...]:
        """Return the places of the field. The first place stays free until a person takes it."""
        return seats.PLACES if self.lineup.players else seats.PLACES[1:]

    def _device_of(self, player: Player) -> Device | None:
        return None if player.bot else self._ties.device_of(player.person)

    def _seat_of(self, device: Device) -> int | None:
        held = list(map(self._device_of, self.lineup.players))
        return held.index(device) if device in held else None

    def _join(self, device: Device) -> None:
        """Seat whoever last played with this device or, failing that, a new guest."""
        seat = len(self.lineup.players)
        if seat == MOST:
            self.app.notify(_("Every seat is taken"), about=self)
            return
        last = self._ties.joined.get(device) or self._ties.owners.get(device)
        known = next((player for player in self.names.offered if player.person == last), None)
        player = known or people.nameless_guest(self.app.home, seat, self.lineup.players)
        self._ties.join(device, player.person)
        self._welcome(player)
        if isinstance(device, Pad):
            self.app.input_state.pads.rumble(device, 0.5, 0.15)

    def _welcome(self, player: Player) -> None:
        seat = len(self.lineup.players)
        self.change(players=(*self.lineup.players, *company.with_their_looks(self.app.home, [player])))
        self._light_up(seat)
        self.app.sound.play("chime", at=seats.PLACES[seat].center)

    def _free_the_empty_seats(self) -> None:
        for seat in reversed(range(len(self.lineup.players))):
            if not self._device_of(self.lineup.players[seat]):
                self.remove_player(seat)

    def _seat_the_phones(self) -> None:
        for player in waiting_on_phones(self.app, self.lineup.players)[: MOST - len(self.lineup.players)]:
            self._welcome(player)

    def _seat_holder(self, person: str) -> None:
        if phone := self._ties.phone_of(person):
            self._ties.join(phone, person)
            self._seat_the_phones()

    def _why_no_seat(self) -> str:
        return _("Every seat is taken") if len(self.lineup.players) == MOST else ""

    def _browse(self, person: str) -> None:
        self._browsing ^= {person}

    def _put(self, seat: int, player: Player) -> None:
        device = self._device_of(self.lineup.players[seat])
        if isinstance(device, Phone) and self.app.phones:
            self.app.phones.hand_over(device, player)
        elif device:
            self._ties.join(device, player.person)
        super()._put(seat, player)

    def _light_up(self, seat: int) -> None:
        self._pressed_at[seat] = self._seconds

    def _glow(self, seat: int) -> float:
        since = self._seconds - self._pressed_at.get(seat, -_GLOW_SECONDS)
        return 0 if self.app.settings.calm else max(1 - since / _GLOW_SECONDS, 0)

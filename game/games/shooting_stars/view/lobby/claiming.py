"""The screen on which a cup's people take their devices, find their own faces by flicking about, and swap."""

from collections.abc import Iterator, Sequence
from functools import partial

import pygame
from pygame import FRect

from game.core.records.record import Player
from game.core.words import _
from game.games.shooting_stars.view.aiming import devices
from game.games.shooting_stars.view.aiming.phone_panel import pulling_panel
from game.games.shooting_stars.view.lobby import invitations, seats
from game.games.shooting_stars.view.lobby.practice import Practice
from game.games.shooting_stars.view.lobby.steering import Steering
from game.scenes import parts
from game.scenes.faces import Mood, draw_portrait
from game.scenes.game_spec import Game
from game.storage.people import id_of
from game.ui import theme
from game.ui.app import App
from game.ui.input.devices import Device, Pad, Phone
from game.ui.input.events import Event
from game.ui.layout import STAGE
from game.ui.phone.panels import Choice, Choices, Panel, choice_for
from game.ui.render.canvas import Canvas
from game.ui.scene import Scene
from game.ui.widgets import flow
from game.ui.widgets.basic import Button, Widget
from game.ui.widgets.hints import Hints

_SHEET = seats.MIDDLE.move_to(h=522)
_WAYS = seats.MIDDLE.move_to(h=282).move_to(bottom=seats.MIDDLE.bottom)
_PROMPT_TYPE = theme.Type(theme.PROMPT.face, 52)
_FACE_RADIUS = 54
_GLOW_SECONDS = 0.4


class Claiming(Scene):
    """Holds a heat up until every person has a device. People are asked in seat order.

    It then waits for Go, unless it opened for a single lost device, which cannot have been mixed up.
    """

    open_to_phones = True

    def __init__(
        self, app: App, game: Game, players: Sequence[Player], ways_out: Sequence[Button], *, waits: bool
    ) -> None:
        super().__init__(app)
        self.people = [player for player in players if not player.bot]
        self._ways_out, self._ties = ways_out, app.input_state.seats
        self._waits, self._claims = waits, 0
        self.practice = Practice(app, game, _SHEET, self.people, self._light_up)
        self._steering = Steering(self.controls, self.handle)
        self._glows = [0.0] * len(self.people)
        self._seconds = 0.0
        self._browsing: set[str] = set()  # The people whose phones show the options instead of the pad.

    @property
    def asked(self) -> Player | None:
        """The person who is to press next."""
        return next((person for person in self.people if not self._device_of(person)), None)

    @property
    def prompt(self) -> str:
        if asked := self.asked:
            return _("{name}, press your button", name=asked.name)
        return _("Flick about, and watch your own face move")

    @property
    def wants_focus(self) -> bool:
        return False

    def hints(self) -> Hints:
        if isinstance(self.app.input_state.active, Pad):
            return {
                "move": _("Move"),
                "choose": _("Choose") if self._steering.pad else "",
                "action": _("Go!"),
            }
        return {"move": _("Move"), "choose": _("Choose") if self.controls.focused else _("Go!")}

    def widgets(self) -> Iterator[Widget]:
        yield self._go_button()
        ways_out = [button for button in self._ways_out if self.asked or button.id != "stand-in"]
        yield from flow.row(ways_out, parts.FOOT_LINE)
        yield invitations.phones_button(self.app, _WAYS)
        yield from self._swap_buttons()

    def phone_prompt(self) -> str:
        return _("Waiting for {name}", name=asked.name) if (asked := self.asked) else self.prompt

    def phone_choices(self) -> Iterator[Choice]:
        swaps = {button.id: choice_for(button, button.tip) for button in self._swap_buttons()}
        return (swaps.get(choice.id, choice) for choice in super().phone_choices())

    def phone_panel(self, person: str) -> Panel:
        usual, browse = super().phone_panel(person), partial(self._browse, person)
        if person not in map(id_of, self.people):
            return usual
        if person in self._browsing:
            back = Choices((Choice("practise", _("Practise"), browse),), layout="row")
            return Panel(usual.prompt, (back, *usual.parts))
        choices = Choice("options", _("Options"), browse), choice_for(self._go_button())
        return pulling_panel(_("Flick about, and watch your own face move"), choices)

    def back(self) -> None:
        """Only move the focus to the way out, so that one stray press does not end everybody's heat."""
        if isinstance(pad := self.app.input_state.active, Pad):
            self._steering.pad = pad
        self.controls.focus_on(self._ways_out[0].id)

    def press_start(self) -> None:
        if not self.asked:
            self.app.pop()

    def intercept(self, event: Event) -> bool:
        return self._steering.intercept(event)

    def handle(self, event: Event) -> None:
        device, asked = devices.pressed_on(event), self.asked
        if not (device and asked) or device in self._holders():
            self.practice.handle(event)
            return
        self._ties.join(device, id_of(asked))
        self._claims += 1
        self._light_up(self.people.index(asked))
        self.app.sound.play("chime")
        self._close_if_sure()

    def cancel(self) -> None:
        super().cancel()
        self.practice.aimers.drop_every_aim()

    def update(self, seconds: float) -> bool:
        self._seconds += 0 if self.app.settings.calm else seconds
        self._glows = [max(glow - seconds / _GLOW_SECONDS, 0) for glow in self._glows]
        self.practice.update(seconds)
        self._close_if_sure()  # The last of them may have picked themselves on a phone.
        return True

    def draw(self, canvas: Canvas) -> None:
        self.practice.draw(canvas)
        colour, width = theme.GOLD if self.asked else theme.PAPER, parts.FOOT_LINE.w
        canvas.text(self.prompt, (STAGE.centerx, 54), _PROMPT_TYPE, colour, "center", width=width)
        words = _("Aim while your ring fills, and flick to the star. Nothing counts until somebody says Go.")
        if not self._waits_for_go:
            words = _("The clock is stopped until everybody has a device.")
        canvas.text(words, (STAGE.centerx, 108), theme.BODY, theme.MIST, "center", width=width)
        invitations.draw(canvas, self.app, _WAYS, self._holders(), self._seconds)
        for person, place, glow in zip(self.people, self._places, self._glows, strict=True):
            self._draw_person(canvas, person, place, glow)

    @property
    def _waits_for_go(self) -> bool:
        return self._waits or self._claims > 1

    @property
    def _places(self) -> list[FRect]:
        """Each person's place. Half of them sit on each side of the sheet."""
        left, right = (len(self.people) + 1) // 2, len(self.people) // 2
        return [*seats.PLACES[:left], *seats.PLACES[4 : 4 + right]]

    def _draw_person(self, canvas: Canvas, person: Player, place: FRect, glow: float) -> None:
        device, is_asked = self._device_of(person), person is self.asked
        plays_with = devices.label(device, self.app.input_state) if device else "?"
        seats.draw_seat(canvas, place, person, plays_with, glow)
        if is_asked:
            canvas.panel(place, 20, None, theme.GOLD, 8)
        mood: Mood = "glad" if glow else "calm" if device else "keen"
        at, opacity = seats.face_of(place).center, 1 if device or is_asked else 0.45
        draw_portrait(canvas, person, 0, at, _FACE_RADIUS, mood, opacity, slot=tuple(place))

    def _go_button(self) -> Button:
        why_not = self.phone_prompt() if self.asked else ""
        rect = parts.FOOT_LINE.move_to(w=seats.PLACES[-1].w, x=seats.PLACES[-1].x)
        return Button(
            "go", _("Go!"), self.press_start, main=True, disabled=why_not, shortcut=pygame.K_SPACE, rect=rect
        )

    def _swap_buttons(self) -> Iterator[Button]:
        """Yield a button for each device that can change hands. It swaps with the next person's."""
        swappers = [each for each in self.people if not isinstance(self._device_of(each), Phone)]
        for person, other in zip(swappers, swappers[1:] + swappers[:1], strict=True):
            if other is not person and self._device_of(person):
                place = self._places[number := self.people.index(person)]
                tip = _("Swap the devices of {one} and {other}", one=person.name, other=other.name)
                rect = FRect(place.x + 150, place.y + 12, place.w - 160, 56)
                swap = partial(self._swap, person, other)
                yield Button(f"swap-{number + 1}", _("Swap"), swap, tip=tip, rect=rect, padding=16)

    def _swap(self, one: Player, other: Player) -> None:
        self._waits = True
        self.practice.aimers.drop_every_aim()
        for device, person in [(self._device_of(one), other), (self._device_of(other), one)]:
            if device:
                self._ties.join(device, id_of(person))
                self._light_up(self.people.index(person))

    def _close_if_sure(self) -> None:
        if not self._waits_for_go:
            self.press_start()

    def _light_up(self, number: int) -> None:
        self._glows[number] = 0 if self.app.settings.calm else 1

    def _browse(self, person: str) -> None:
        self._browsing ^= {person}

    def _device_of(self, person: Player) -> Device | None:
        return self._ties.device_of(id_of(person))

    def _holders(self) -> dict[Device, Player]:
        return {device: each for each in self.people if (device := self._device_of(each))}

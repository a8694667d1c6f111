"""Asking for one press from each person whose device is not known."""

from collections.abc import Iterator, Sequence

from pygame import FRect

from game.core.records.record import Player
from game.core.words import _
from game.games.shooting_stars.view.aiming import devices
from game.games.shooting_stars.view.lobby import invitations
from game.scenes import parts
from game.scenes.faces import Mood, draw_portrait
from game.storage.people import id_of
from game.ui import theme
from game.ui.app import App
from game.ui.input.devices import Device
from game.ui.input.events import Event, Key
from game.ui.layout import STAGE, centred
from game.ui.render.art import Art
from game.ui.render.canvas import Canvas
from game.ui.scene import Overlay
from game.ui.widgets import flow
from game.ui.widgets.basic import Button, Widget
from game.ui.widgets.hints import Hints

_CARD = centred(STAGE.center, 1640, 900)
_FACES = FRect(_CARD.x + 40, _CARD.y + 190, _CARD.w - 80, 240)
_WAYS = centred((_CARD.centerx, _CARD.y + 620), 1300, 280)
_FOOT = centred((_CARD.centerx, _CARD.bottom - 70), _CARD.w - 100, parts.BUTTON_HEIGHT)


class Claiming(Overlay):
    """Holds a heat up until every person has a device, and then closes. People are asked in seat order."""

    open_to_phones = True

    def __init__(self, app: App, players: Sequence[Player], ways_out: Sequence[Button]) -> None:
        super().__init__(app)
        self._people = {seat: player for seat, player in enumerate(players) if not player.bot}
        self._ways_out = ways_out
        self._seconds = 0.0

    @property
    def asked(self) -> Player | None:
        """The person who is to press next."""
        return next((person for person in self._people.values() if not self._device_of(person)), None)

    @property
    def wants_focus(self) -> bool:
        return False

    def hints(self) -> Hints:
        return {"move": _("Move"), "choose": _("Choose")}

    def widgets(self) -> Iterator[Widget]:
        yield from flow.row(list(self._ways_out), _FOOT, "centre")
        yield invitations.phones_button(self.app, _WAYS)

    def phone_prompt(self) -> str:
        return _("Waiting for {name}", name=asked.name) if (asked := self.asked) else super().phone_prompt()

    def back(self) -> None:
        """Only move the focus to the way out, so that one stray press does not end everybody's heat."""
        self.controls.focus_on(self._ways_out[0].id)

    def intercept(self, event: Event) -> bool:
        """Keep sticks from the focus: those who were still aiming must not choose the way out by accident."""
        return isinstance(event, Key) and (event.stick or self._claim(event))

    def handle(self, event: Event) -> None:
        self._claim(event)

    def update(self, seconds: float) -> bool:
        if not self.asked:  # The last of them has picked themselves on a phone.
            self.app.pop()
            return True
        self._seconds += 0 if self.app.settings.calm else seconds
        return not self.app.settings.calm

    def paint(self, canvas: Canvas) -> None:
        parts.card(canvas, _CARD)
        words = _("Take your seat with the mouse, a pad, a key or a phone. The clock is stopped.")
        canvas.text(words, (_CARD.centerx, _CARD.y + 140), theme.PROSE, theme.MIST, "center", width=_FACES.w)

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        if asked := self.asked:
            words, at = _("{name}, press your button", name=asked.name), (_CARD.centerx, _CARD.y + 72)
            canvas.text(words, at, theme.HEADLINE, theme.PAPER, "center", width=_FACES.w)
        cells = flow.cells([260] * len(self._people), _FACES, "centre")
        for rect, (seat, person) in zip(cells, self._people.items(), strict=True):
            self._draw_person(canvas, rect, seat, person)
        invitations.draw(canvas, self.app, _WAYS, self._holders(), self._seconds)

    def _draw_person(self, canvas: Canvas, rect: FRect, seat: int, person: Player) -> None:
        device, is_asked, at = self._device_of(person), person is self.asked, (rect.centerx, rect.y + 84)
        if is_asked:
            canvas.paint(Art().glow((0, 0), 130, theme.GOLD).disc((0, 0), 80, None, theme.GOLD, 6), at)
        mood: Mood = "glad" if device else "keen"
        draw_portrait(canvas, person, seat, at, 68, mood, 1 if device or is_asked else 0.45, slot=seat)
        colour = parts.style_of(person, seat).on_night
        canvas.text(person.name, (rect.centerx, rect.y + 192), theme.NAME, colour, "center", width=rect.w)
        if device:
            words = devices.label(device, self.app.input_state)
            canvas.text(words, (rect.centerx, rect.y + 232), theme.BODY, theme.MIST, "center", width=rect.w)

    def _device_of(self, person: Player) -> Device | None:
        return self.app.input_state.seats.device_of(id_of(person))

    def _holders(self) -> dict[Device, Player]:
        return {device: each for each in self._people.values() if (device := self._device_of(each))}

    def _claim(self, event: Event) -> bool:
        """Give a free device that was pressed to the person who is asked, and return whether it was given."""
        device, asked = devices.pressed_on(event), self.asked
        if not (device and asked) or device in self._holders():
            return False
        self.app.input_state.seats.join(device, id_of(asked))
        self.app.sound.play("chime")
        if not self.asked:
            self.app.pop()
        return True

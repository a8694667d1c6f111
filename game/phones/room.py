"""The phones in the room: it shows each its panel, and carries out what each does."""

from collections import deque
from collections.abc import Iterator
from functools import partial

from game.core.errors import RefusedError
from game.core.records.record import Player
from game.core.words import _, named
from game.phones import acting, joining, messages
from game.phones.handset import Handset
from game.phones.link import Arrived, Gestured, Heard, Link, Photographed, WentAway
from game.scenes import parts
from game.ui.app import App
from game.ui.input.devices import Phone
from game.ui.input.events import Cancel, Event
from game.ui.render.canvas import Canvas


class Room:
    """The app's `Remote`. It runs on the frames' thread, and knows nothing of the network."""

    def __init__(self, app: App, link: Link) -> None:
        self.app, self.link = app, link
        self.handsets: dict[Phone, Handset] = {}
        self._outdated: deque[Handset] = deque()  # Those whose panel may have changed, longest waiting first.

    def listen(self) -> Iterator[Event]:
        for heard in self.link.heard():
            handset = self.handsets.setdefault(heard.phone, Handset(heard.phone))
            if isinstance(heard, Gestured) and handset.player:
                self.app.input_state.acting = handset.player.person
            try:
                yield from self._hear(handset, heard)
            except RefusedError as error:
                self.link.send(handset.phone, messages.encode(messages.Refused(str(error))))
            finally:
                self.app.input_state.acting = None

    def update(self, seconds: float, *, changed: bool) -> bool:
        """Send one phone its panel. Taking turns keeps the cost of a frame the same for any party."""
        if changed:
            self._outdated += [each for each in self.handsets.values() if each not in self._outdated]
        if self._outdated:
            self._present(self._outdated.popleft())
        return False

    def draw(self, canvas: Canvas) -> None:
        pass

    def close(self) -> None:
        self.link.close()

    def sit(self, handset: Handset, player: Player) -> None:
        """Make a phone this player's pencil."""
        handset.player = player
        self.app.input_state.seats.join(handset.phone, player.person)
        for scene in self.app._scenes:
            scene.phone_joined(player)

    def _hear(self, handset: Handset, heard: Heard) -> Iterator[Event]:
        app, phone = self.app, handset.phone
        match heard:
            case Arrived():
                handset.away, handset.sent = False, {}
                app.input_state.seats.away.discard(phone)
            case WentAway():
                handset.away, handset.holding = True, False
                app.input_state.seats.away.add(phone)
                if any(app.input_state.held(phone)):
                    yield Cancel(device=phone, time=app.time)
            case Photographed(picture=picture):
                self._rebuild(handset)
                acting.take_photo(handset.panel, picture)
            case Gestured(gesture=gesture, age=age):
                # A moving finger sends dozens of these a second, and none of them makes a move.
                moving = type(gesture) in (messages.Pulling, messages.Slide, messages.Abandon)
                if not (moving and handset.occasion and handset.occasion[0] is app.scene):
                    self._rebuild(handset)
                if gesture.moment == handset.moment:
                    yield from acting.carry_out(app, handset, gesture, app.time - age)
                elif not moving:
                    raise RefusedError(_("Too late: the game has moved on"))
                if moving:
                    return
        app.needs_drawing = True
        app.scene.controls.refresh()
        self._present(handset)

    def _rebuild(self, handset: Handset) -> None:
        if handset.player:
            handset.show(self.app.scene.phone_panel(handset.player.person), self.app.scene)
        else:
            handset.show(joining.panel(self.app, partial(self.sit, handset)), None)

    def _present(self, handset: Handset) -> None:
        if handset.away:
            return
        self._rebuild(handset)
        panel, player = handset.panel, handset.player
        you = messages.You(named(player.name), parts.style_of(player).on_night) if player else messages.You()
        for message in (you, messages.Show(handset.moment, panel.prompt, panel.parts, panel.your_turn)):
            if (encoded := messages.encode(message)) != handset.sent.get(type(message)):
                handset.sent[type(message)] = encoded
                self.link.send(handset.phone, encoded)

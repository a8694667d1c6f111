"""The phones in the room: it shows each its panel, and carries out what each does."""

from collections import deque
from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from pygame import FRect

from game.core.errors import RefusedError
from game.core.records.record import Player
from game.core.words import _, named
from game.phones import acting, faces, messages, page_words, photo, pointer
from game.phones.handset import Handset
from game.phones.joining import Joining, seated
from game.phones.link import Arrived, Forgotten, Gestured, Heard, Link, Photographed, WentAway
from game.scenes import parts
from game.scenes.faces.medallion import face_of
from game.ui import jobs, theme
from game.ui.app import App
from game.ui.input.devices import Phone
from game.ui.input.events import Cancel, Event
from game.ui.phone.panels import Choice, Choices, Panel, Part, Pull
from game.ui.render.canvas import Canvas


class Room:
    """The app's `Remote`. It runs on the frames' thread, and knows nothing of the network."""

    def __init__(self, app: App, link: Link) -> None:
        self.app, self.link = app, link
        self.handsets: dict[Phone, Handset] = {}
        self._seats, self._joining = app.input_state.seats, Joining(app, self._pick)
        self._outdated: deque[Handset] = deque()  # Those whose panel may have changed, longest waiting first.
        self._removed: set[Phone] = set()
        jobs.begin(faces.draw_ahead)

    @property
    def holders(self) -> dict[Phone, Player]:
        return {phone: each.player for phone, each in self.handsets.items() if each.player}

    @property
    def newcomers(self) -> list[Player]:
        return [each.player for each in self.handsets.values() if each.player and not each.look]

    def listen(self) -> Iterator[Event]:
        for heard in self.link.heard():
            if heard.phone in self._removed:
                continue
            handset = self.handsets.setdefault(heard.phone, Handset(heard.phone))
            if isinstance(heard, Gestured) and handset.player:
                self.app.input_state.acting = handset.player.person
            try:
                yield from self._hear(handset, heard)
            except RefusedError as error:
                self.link.send(handset.phone, messages.encode(messages.Refused(str(error))))
                self.app.needs_drawing = True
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
        active = self.app.input_state.active
        if isinstance(active, Phone) and (handset := self.handsets.get(active)):
            pointer.draw(canvas, handset, self.app.pointer)

    def draw_code(self, canvas: Canvas, rect: FRect) -> None:
        from game.phones import code

        code.draw(canvas, self.link.url, rect)

    def close(self) -> None:
        for phone in self.handsets:
            self._untie(phone)
        self.link.close()

    # Who holds which phone

    def sit(self, handset: Handset, player: Player) -> None:
        """Make a phone this player's pencil, in place of any other that they had, and tell the scenes."""
        for other in self.handsets.values():
            if other.player and other.player.person == player.person:
                other.player = other.look = None
                self._untie(other.phone)
        handset.player, handset.asking = player, None
        self._seats.join(handset.phone, player.person)
        if handset.away:
            self._seats.away.add(handset.phone)
        self.app.sound.play("chime")
        self.app.notify(_("{name} has joined on a phone", name=player.name))
        for scene in self.app.scenes:
            scene.phone_joined(player)

    def hand_over(self, phone: Phone, player: Player) -> None:
        self.handsets[phone].player = player
        self._seats.join(phone, player.person)

    def let_in(self, handset: Handset) -> None:
        if player := handset.asking:
            handset.rivals.discard(player.person)
            self.sit(handset, player)

    def remove(self, handset: Handset) -> None:
        """Shut a phone out for good."""
        self.link.remove(handset.phone)
        self._removed.add(handset.phone)
        self._forget(handset)

    def _pick(self, handset: Handset, player: Player) -> None:
        """Seat a phone's holder, or ask the television first if the phone might see another's secrets."""
        if player.person in handset.rivals or player.person in self._secret_keepers():
            handset.asking = player
            self.app.notify(_("A phone asks to play as {name}. Answer under Use phones.", name=player.name))
        else:
            self.sit(handset, player)

    def _secret_keepers(self) -> set[str]:
        """Return the ids of the people in an open game that has secrets."""
        return set(seated(self.app)) if any(scene.keeps_secrets for scene in self.app.scenes) else set()

    def _stand_up(self, handset: Handset) -> None:
        player, handset.player, handset.look = handset.player, None, None
        self._untie(handset.phone)
        for scene in self.app.scenes:
            if player:
                scene.phone_left(player)

    def _forget(self, handset: Handset) -> None:
        self._stand_up(handset)
        del self.handsets[handset.phone]
        self._outdated = deque(each for each in self._outdated if each is not handset)

    def _untie(self, phone: Phone) -> None:
        self._seats.untie(phone)
        self._seats.phones.pop(phone, None)
        self._seats.away.discard(phone)
        self.app.input_state.let_go(phone)

    # What a phone does, and what it is shown

    def _hear(self, handset: Handset, heard: Heard) -> Iterator[Event]:
        app, phone = self.app, handset.phone
        match heard:
            case Arrived():
                handset.away, handset.sent = False, {}
                self._seats.away.discard(phone)
                yield from self._lift_finger(handset)  # A reloaded page arrives without having gone away.
            case WentAway():
                handset.away = True
                self._seats.away.add(phone)
                yield from self._lift_finger(handset)
            case Forgotten():
                handset.away = True
                self._forget(handset)
            case Photographed(picture=picture):
                self._rebuild(handset)
                acting.take_photo(handset.panel, picture)
            case Gestured(gesture=gesture, age=age):
                app.window.unattended = False  # Nobody may be at the computer to give it the focus back.
                # A moving finger sends dozens of these a second, and none of them makes a move.
                moving, scene = (
                    type(gesture) in (messages.Pulling, messages.Slide, messages.Abandon),
                    app.scene,
                )
                if not (moving and handset.occasion and handset.occasion[0] is scene):
                    self._rebuild(handset)
                if gesture.moment == handset.moment:
                    yield from acting.carry_out(app, handset, gesture, app.time - age)
                elif not moving:
                    raise RefusedError(_("Too late: the game has moved on"))
                if moving:
                    return
                if app.scene is not scene and scene in app.scenes:
                    handset.opened = app.scene
        app.needs_drawing = True
        app.scene.controls.refresh()
        self._present(handset)

    def _lift_finger(self, handset: Handset) -> Iterator[Event]:
        handset.holding = False
        if self.app.input_state.held(handset.phone):
            yield Cancel(device=handset.phone, time=self.app.time)

    def _rebuild(self, handset: Handset) -> None:
        before = handset.moment
        if handset.player:
            handset.show(self._panel_for(handset, handset.player), self.app.scene)
        else:
            handset.show(self._joining.panel(handset), None)
        if handset.moment != before and (handset.holding or not handset.panel.has(Pull)):
            handset.holding = False
            self.app.input_state.let_go(handset.phone)

    def _panel_for(self, handset: Handset, player: Player) -> Panel:
        """Return the scene's panel, between a latecomer's offer and the room's own buttons."""
        app, scene, person = self.app, self.app.scene, player.person
        panel, here, offer = photo.offered(app, player, scene.phone_panel(person)), seated(app), None
        handset.look = here.get(person, handset.look)
        if person in here and scene.keeps_secrets:
            handset.rivals |= here.keys() - {person}
        if person not in here or here[person].bot:
            offer = next(filter(None, (each.latecomer_offer(player) for each in reversed(app.scenes))), None)
        if offer:
            panel = replace(panel, prompt=offer.prompt, parts=(*offer.parts, *panel.parts))
        own = []
        if handset.opened is scene and not (scene.open_to_phones or panel.parts):
            own.append(Choice("leave", _("Back"), scene.back))
        if scene.offers_not_me or offer:
            own.append(Choice("not-me", _("Not me"), partial(self._stand_up, handset)))
        shown = (*panel.parts, Choices(tuple(own), layout="row"))
        return replace(panel, parts=tuple(filter(_is_worth_showing, shown)))

    def _present(self, handset: Handset) -> None:
        if handset.away:
            return
        self._rebuild(handset)
        panel = handset.panel
        show = messages.Show(handset.moment, panel.prompt, panel.parts, panel.your_turn)
        for message in (page_words.words(), _you(handset), show):
            if (encoded := messages.encode(message)) != handset.sent.get(type(message)):
                handset.sent[type(message)] = encoded
                self.link.send(handset.phone, encoded)


def _is_worth_showing(part: Part) -> bool:
    return not isinstance(part, Choices) or bool(part.choices)


def _you(handset: Handset) -> messages.You:
    if not handset.player:
        return messages.You()
    player = handset.look or handset.player
    # A guest has no colour until they have had a seat.
    colour = theme.PAPER if player.colour is None else parts.style_of(player).on_night
    return messages.You(named(player.name), colour, faces.picture(face_of(player, 0)))

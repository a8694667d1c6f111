"""The pencil in the hand of someone who has joined with one key."""

from game.flicking.pencils import Aim, HeldPencil
from game.games.stroke_star.rules import Race
from game.scenes.flick_gestures import KeySwing
from game.ui.input.devices import OneKey
from game.ui.input.events import Event
from game.ui.input.translator import printed_on


class OwnKey:
    """One turn's swinging aim. It steps aside for the arrows or a stick, until its key is pressed."""

    def __init__(self, key: OneKey, race: Race, pencil: HeldPencil) -> None:
        self.letter = printed_on(key.place)
        self.swing = KeySwing(lambda: race.dots[race.step.seat], lambda: race.position, pencil)
        self.stepped_aside = False

    def handle(self, event: Event) -> Aim | None:
        """Follow an event of the key, and return the aim if the event let go of it."""
        aim = self.swing.handle(event)
        self.stepped_aside &= not self.swing.engaged
        return aim

    def update(self, seconds: float) -> None:
        self.swing.update(seconds)
        self.swing.think()

"""The table of a dice game, where people pick and throw the dice by mouse, keys or phone."""

from collections.abc import Iterator
from functools import partial

import pygame

from game.core.plane import Point
from game.core.play.rules import S
from game.core.words import _
from game.physics.dice import Toss
from game.scenes.dice import figures, tray_art
from game.scenes.dice.tray import Die, Tray
from game.scenes.faces import draw_portrait
from game.scenes.game_spec import Game
from game.scenes.mode import Mode
from game.scenes.table.table import Table
from game.storage.people import id_of
from game.ui import theme
from game.ui.app import App
from game.ui.input.events import Event, Key
from game.ui.layout import centred
from game.ui.phone.panels import Choice, Pull
from game.ui.render.canvas import Canvas
from game.ui.widgets.basic import Button, Spot
from game.ui.widgets.hints import Hints

_MOVER_FACE = 56
_MOVER_NAME = theme.Type(theme.NAME.face, 60)


class DiceTable(Table[S]):
    """A table with a tray of dice. Each dice game subclasses it to say what a pick and a throw mean."""

    def __init__(self, app: App, game: Game, mode: Mode, tray: Tray) -> None:
        super().__init__(app, game, mode)
        self.tray = tray
        self._used_numbers = False

    # What each game fills in

    @property
    def cannot_throw(self) -> str:
        """Why the dice may not be thrown now, or "" if they may."""
        raise NotImplementedError

    def pick(self, die: Die) -> None:
        raise NotImplementedError

    def throw(self, toss: Toss | None = None) -> None:
        """Throw the loose dice, with a toss of the player's hand or else from the tray's corner."""
        raise NotImplementedError

    def gather(self) -> None:
        """Get the dice ready when a person picks them up."""

    # What both games show

    @property
    def detail(self) -> figures.Detail:
        """How much of the arithmetic the player to move is shown."""
        return figures.detail_for(self.app.settings, self.holders[self.shown.seat or 0])

    def figures_button(self) -> Iterator[Button]:
        """Yield the button for the exact figures, if the player to move is shown any figures."""
        if self.detail in ("rough", "exact"):
            yield figures.button(self.app)

    def draw_mover(self, canvas: Canvas, seat: int, face: Point, name: Point, width: float) -> None:
        """Draw the face and the name of the player to move, large enough to be read across a room."""
        mood = self.audience.mood(seat, self.shown.seat)
        draw_portrait(canvas, self.holders[seat], seat, face, _MOVER_FACE, mood, slot=(self, "mover"))
        canvas.text(self.name(seat), name, _MOVER_NAME, self.hand_style(seat).on_night, width=width)

    # Handling the dice

    def update(self, seconds: float) -> bool:
        if self.tray.pulled and (not self.person_to_play or self.cannot_throw):
            self.tray.drop()
        return super().update(seconds) | self.tray.update(seconds * self.speed)

    @property
    def in_hand(self) -> bool:
        return self.tray.held

    def own_hints(self) -> Hints:
        may_throw = self.person_to_play and not self.cannot_throw
        return super().own_hints() | {"action": _("Throw") if may_throw else ""}

    def die_spots(self) -> Iterator[Spot]:
        """Yield a widget for each die, so that keys and gamepads can pick it."""
        for number, die in enumerate(self.tray.dice, 1):
            place = centred(self.tray.place(die), 1.4 * self.tray.edge, 1.4 * self.tray.edge)
            yield Spot(f"die-{number}", "", partial(self.pick, die), rect=place)

    def die_choices(self) -> Iterator[Choice]:
        """Yield a phone's large die for each die on the table."""
        for spot, die in zip(self.die_spots(), self.tray.dice, strict=True):
            yield Choice(spot.id, _("A die showing {face}", face=die.face), spot.action, die=die.face)

    def throwing_pad(self) -> Iterator[Pull]:
        """Yield the pad on which a phone throws, if the dice may be thrown."""
        if not self.cannot_throw:
            yield Pull(_("Pull back and let go to throw"))

    def throwing_button(self) -> Iterator[Choice]:
        """Yield the button that throws for someone who cannot pull, as with a screen reader."""
        if not self.cannot_throw:
            yield Choice("throw", _("Throw"), self.throw)

    def invite_to_throw(self, canvas: Canvas, by_mouse: str) -> None:
        """Say on the felt how to throw: by phone if the player has one, or else in the words given."""
        person, input_state = self.person_to_play, self.app.input_state
        if person and input_state.seats.phone_of(id_of(person)):
            tray_art.invite(canvas, self.tray, _("Pull back on your phone, and let go"))
        elif input_state.by_mouse:
            tray_art.invite(canvas, self.tray, by_mouse)

    def handle(self, event: Event) -> None:
        if not self.person_to_play:
            self.tray.drop()
            return
        match event:
            case Key(pygame.K_SPACE) if self.cannot_throw:
                self.refuse(self.cannot_throw, self.tray.rect.center)
            case Key(pygame.K_SPACE):
                self.throw()
            case Key(key) if pygame.K_1 <= key < pygame.K_1 + len(self.tray.dice):
                self._used_numbers = True
                self.pick(self.tray.dice[key - pygame.K_1])
            case _:
                held = self.tray.held
                self.tray.handle(event, self.pick, None if self.cannot_throw else self.throw)
                if self.tray.held and not held:
                    self.gather()

    def draw_die_numbers(self, canvas: Canvas) -> None:
        """Draw the key that picks each die, if the player is using the keyboard."""
        if self._used_numbers or self.app.input_state.scheme == "keys":
            tray_art.draw_numbers(canvas, self.tray)

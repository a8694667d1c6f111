"""What the app and its loop can ask of any screen."""

from collections.abc import Callable, Iterator, Sequence
from typing import Any, Protocol, TypeVar

import pygame

from game.core.records.record import Player
from game.core.tasks import Task, advance
from game.core.words import _
from game.storage.people import id_of
from game.storage.settings import Settings
from game.ui import jobs
from game.ui.audio.music import Piece
from game.ui.input.events import Cancel, Event, Key, Scroll, Wheel
from game.ui.motion import Timeline
from game.ui.phone.panels import Choice, Choices, Panel, Trackpad, choice_for
from game.ui.render.canvas import Canvas
from game.ui.widgets.basic import Button, Widget
from game.ui.widgets.controls import Controls, ControlsContext
from game.ui.widgets.hints import Hints

T = TypeVar("T")


class SceneContext(ControlsContext, Protocol):
    """The little that every scene needs of the app."""

    settings: Settings
    time: float

    @property
    def pace(self) -> float: ...

    def pop(self) -> None: ...

    def quit(self) -> None: ...


class BaseScene:
    """A screen as the app sees it. Real screens subclass `Scene`, which also knows the whole app."""

    fade_seconds = 0.25
    typing_at: pygame.FRect | None = None  # The text field, if the scene takes typing.
    music: Piece | None = None  # None keeps the music of the scene beneath.
    open_to_phones = False  # Whether phones may press its buttons and move its pointer.
    offers_not_me = False  # Whether a phone's holder may go back here to picking who they are.
    takes_photos = False  # Whether a phone may send a photo of a drawing to race on.

    def __init__(self, context: SceneContext) -> None:
        self._context = context
        self.controls = Controls(context, self.offered, lambda: self.wants_focus)
        self.timeline = Timeline()
        # A function that polls for the result of slow work, and the function to call with that result.
        self.awaited: tuple[Callable[[], Any], Callable[[Any], object]] | None = None

    @property
    def speed(self) -> float:
        """The factor by which the scene's animations are sped up."""
        return self._context.pace

    @property
    def busy(self) -> bool:
        """Whether the scene is showing an animation that a press would skip."""
        return self.timeline.current is not None

    @property
    def waiting(self) -> bool:
        """Whether the answer to a click is still on its way."""
        return self.awaited is not None

    def widgets(self) -> Iterator[Widget]:
        yield from ()

    def offered(self) -> Iterator[Widget]:
        """Return the widgets that are on the screen, which are usually the scene's own."""
        return self.widgets()

    @property
    def wants_focus(self) -> bool:
        """Whether keys and gamepads should find something in focus without having to look for it."""
        return True

    def hints(self) -> Hints:
        return {"move": _("Move"), "choose": _("Choose"), "back": _("Back")}

    @property
    def concerns(self) -> Player | None:
        """The only person whose phone may act on this screen, or None if every phone may."""
        return None

    @property
    def seated(self) -> Sequence[Player]:
        """The players in the scene's own seats, with the colours and faces that it gave them."""
        return ()

    @property
    def keeps_secrets(self) -> bool:
        """Whether a seated player's phone shows something that the others must not see."""
        return False

    def latecomer_offer(self, player: Player) -> Panel | None:
        """Return what to tell and offer someone whose phone has joined, and who has no seat in this game."""
        return None

    def phone_joined(self, player: Player) -> None:
        """React to someone's picking themselves on a phone. Every open scene hears of it, lowest first."""

    def phone_left(self, player: Player) -> None:
        """React to a phone's being removed, or to its holder's saying that they are not this player."""

    def phone_prompt(self) -> str:
        return _("Look at the television")

    def phone_panel(self, person: str) -> Panel:
        """Return what the phone of the person with this id shows: usually the buttons and a trackpad."""
        if not self.open_to_phones:
            return Panel(_("This screen needs the mouse"))
        if (concerned := self.concerns) and id_of(concerned) != person:
            return Panel(_("Waiting for {name}", name=concerned.name))
        parts = Choices(tuple(self.phone_choices())), Trackpad(_("Slide to point, and tap to choose"))
        return Panel(self.phone_prompt(), parts, your_turn=concerned is not None)

    def phone_choices(self) -> Iterator[Choice]:
        """Return the buttons that a phone shows: usually the plain ones, with the gold one first."""
        buttons = [each for each in self.controls.listed() if type(each) is Button and each.for_phones]
        return map(choice_for, sorted(buttons, key=lambda button: not button.main))

    def draw(self, canvas: Canvas) -> None:
        """Draw everything that lies under the animations and the widgets."""
        raise NotImplementedError

    def bake_ahead(self, canvas: Canvas) -> None:
        """Bake what is likely to be wanted next, without drawing. It is called while the scene is at rest."""

    def intercept(self, event: Event) -> bool:
        """See an event before the widgets do. Returns whether the scene took it."""
        return False

    def handle(self, event: Event) -> None:
        """Act on an event that no widget took."""

    def receive(self, event: Event) -> None:
        """Offer an event to `intercept`, the widgets and `handle`, until one of them takes it."""
        if self.intercept(event) or self.controls.handle(event):
            return
        if isinstance(event, Key) and event.key in (pygame.K_PAGEUP, pygame.K_PAGEDOWN):
            way = 1 if event.key == pygame.K_PAGEUP else -1
            self.handle(Scroll(way, device=event.device, time=event.time))
            self.handle(Wheel(way, device=event.device, time=event.time))
        else:
            self.handle(event)

    def cancel(self) -> None:
        """Drop whatever is being pressed or dragged."""
        self.receive(Cancel(device=self._context.input_state.active, time=self._context.time))

    def update(self, seconds: float) -> bool:
        """Advance the scene, and return whether its picture changed. A scene at rest is not redrawn."""
        if (awaited := self.awaited) and (arrived := awaited[0]()):
            self.awaited = None
            awaited[1](arrived[0])
        return (
            self.timeline.update(seconds * self.speed, calm=self._context.settings.calm)
            or awaited is not self.awaited
        )

    def after(self, work: Callable[[], T], then: Callable[[T], object]) -> None:
        """Do slow work on a thread, then call `then` with its result, unless the scene is left first."""
        future = jobs.begin(work)
        self.awaited = lambda: future.done() and [future.result()], then

    def after_task(self, work: Task[T], then: Callable[[T], object]) -> None:
        """Run a task in slices between frames, then call `then`.

        Use this for Python work, which would hold up the frames if it ran on a thread.
        """

        def boxed() -> Task[list[T]]:
            return [(yield from work)]

        task = boxed()
        self.awaited = lambda: advance(task), then

    def back(self) -> None:
        """Answer Esc, or a gamepad's B."""
        self._context.pop()

    def press_start(self) -> None:
        """Answer a gamepad's Start, which on most screens does what Esc does."""
        self.back()

    def close(self) -> None:
        """Answer the window's close button."""
        self._context.quit()

    def enter(self) -> None:
        """React to coming to the top of the stack, for the first time or again."""

    def leave(self) -> None:
        """Clean up when the scene is removed from the stack for good."""

    def render(self, canvas: Canvas) -> None:
        self.draw(canvas)
        self.timeline.draw(canvas)
        self.controls.draw(canvas)

"""A screen, and a screen that lies over another."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import TYPE_CHECKING, Any, TypeVar

import pygame

from game.core.tasks import Task, advance
from game.core.words import _
from game.ui import jobs
from game.ui.audio.music import Piece
from game.ui.input.events import Event
from game.ui.motion import Timeline
from game.ui.render.canvas import Canvas
from game.ui.widgets.basic import Widget
from game.ui.widgets.controls import Controls
from game.ui.widgets.hints import Hints

if TYPE_CHECKING:
    from game.ui.app import App

T = TypeVar("T")
_SLICES = 5


class Scene:
    fade_seconds = 0.25
    typing_at: pygame.FRect | None = None  # Its field, if it takes text.
    music: Piece | None = None  # Else that of the scene beneath it.

    def __init__(self, app: "App") -> None:
        self.app = app
        self.controls = Controls(self)
        self.timeline = Timeline()
        self.awaited: tuple[Callable[[], Any], Callable[[Any], object]] | None = (
            None  # A poll, and what follows.
        )

    @property
    def speed(self) -> float:
        """How fast its animations run."""
        return self.app.pace

    @property
    def busy(self) -> bool:
        """Whether it is showing something that a press would hurry."""
        return self.timeline.current is not None

    @property
    def waiting(self) -> bool:
        """Whether the answer to a click is still on its way."""
        return self.awaited is not None

    def widgets(self) -> Iterator[Widget]:
        yield from ()

    def offered(self) -> Iterator[Widget]:
        """The widgets that are on the screen, which are usually its own."""
        return self.widgets()

    @property
    def wants_focus(self) -> bool:
        """Whether keys and gamepads should find something in focus without having to look for it."""
        return True

    def hints(self) -> Hints:
        return {"move": _("Move"), "choose": _("Choose"), "back": _("Back")}

    def draw(self, canvas: Canvas) -> None:
        """Everything under the animations and the widgets."""
        raise NotImplementedError

    def bake_ahead(self, canvas: Canvas) -> None:
        """Called at rest. It may bake what is likely to be wanted next, but must not draw."""

    def intercept(self, event: Event) -> bool:
        """Take an event before the widgets see it."""
        return False

    def handle(self, event: Event) -> None:
        """An event that no widget took."""

    def update(self, seconds: float) -> bool:
        """Returns whether the picture changed. A scene at rest is not redrawn."""
        if (awaited := self.awaited) and (arrived := awaited[0]()):
            self.awaited = None
            awaited[1](arrived[0])
        return (
            self.timeline.update(seconds * self.speed, calm=self.app.settings.calm)
            or awaited is not self.awaited
        )

    def after(self, work: Callable[[], T], then: Callable[[T], object]) -> None:
        """For a click whose answer takes longer than a frame. It is forgotten if the scene is left first."""
        future = jobs.begin(work)
        self.awaited = lambda: future.done() and [future.result()], then

    def after_task(self, work: Task[T], then: Callable[[T], object]) -> None:
        """The same, for work that is mostly Python."""

        def boxed() -> Task[list[T]]:
            return [(yield from work)]

        task = boxed()  # Nothing else moves meanwhile, so it gets most of each frame.
        self.awaited = (
            lambda: next(filter(None, (advance(task) for _slice in range(_SLICES))), None),
            then,
        )

    def back(self) -> None:
        """Esc."""
        self.app.pop()

    def close(self) -> None:
        """The window's close button."""
        self.app.quit()

    def enter(self) -> None:
        """The scene has come to the top, for the first time or again."""

    def leave(self) -> None:
        """The scene is gone for good."""

    def render(self, canvas: Canvas) -> None:
        self.draw(canvas)
        self.timeline.draw(canvas)
        self.controls.draw(canvas)


class Overlay(Scene):
    """Shows the scene that it opened over, blurred and dimmed."""

    fade_seconds = 0.16
    blurred = True

    def __init__(self, app: "App") -> None:
        super().__init__(app)
        self.beneath = app.scene
        self._backdrop = object()

    def draw(self, canvas: Canvas) -> None:
        canvas.layer(self._backdrop, self._paint_backdrop, keep=False)

    def paint(self, canvas: Canvas) -> None:
        """Anything of its own that never changes, to be baked in with the backdrop."""

    def _paint_backdrop(self, canvas: Canvas) -> None:
        if self.blurred:
            small = canvas.sprites.get((self._backdrop, "small"), partial(self._blur, canvas), keep=False)
            pygame.transform.smoothscale(small, canvas.surface.size, canvas.surface)
        else:
            self.beneath.render(canvas)
            canvas.dim("#8A90C0")
        self.paint(canvas)

    def _blur(self, canvas: Canvas) -> pygame.Surface:
        """Small, since blurring at full size would take whole seconds."""
        self.beneath.render(canvas)
        small = pygame.transform.scale(canvas.surface, (480, 270))
        small = pygame.transform.box_blur(pygame.transform.smoothscale(small, (240, 135)), 2)
        small.fill("#343B70", special_flags=pygame.BLEND_RGB_MULT)
        return small

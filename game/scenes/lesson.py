"""Lessons: a few prepared positions on a game's real table, each with something to do."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import partial
from typing import TYPE_CHECKING, Any, Literal

from pygame import FRect

from game.core.record import Player, Record, default_name
from game.scenes.kit import Game
from game.scenes.occasion import Occasion
from game.scenes.question import Question
from game.ui import particles, theme
from game.ui.app import App
from game.ui.canvas import Canvas
from game.ui.hints import Hints
from game.ui.layout import MARGIN, STAGE, rest
from game.ui.widgets import Action, Button, Widget

if TYPE_CHECKING:
    from game.scenes.table import Table

PUPIL, TUTOR = Player(default_name(0, None)), Player(default_name(1, "hard"), "hard")

_BUTTON = FRect(STAGE.w - MARGIN - 274, 32, 274, 66)
_SKIP = FRect(MARGIN, 32, 116, 66)  # Far from Next, which is often clicked twice.


@dataclass
class Attempt:
    """What has happened since a step began."""

    before: Any
    after: Any
    entries: list[str] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    events: list[object] = field(default_factory=list)


@dataclass(frozen=True)
class Step:
    task: str  # May hold {how}, for the table's own words about the device in use.
    judge: Callable[[Attempt], bool | None]  # None while it is too soon to say.
    praise: str
    position: Callable[[Any], Any] | None = None  # From the opening state. Without one, play goes on.
    retry: str = "Not quite."
    arrange: Callable[[Any], object] = lambda table: None


@dataclass(frozen=True)
class Lesson:
    record: Record
    steps: Sequence[Step]


def after(*entries: str) -> Callable[[Any], Any]:
    def position(state: Any) -> Any:
        for entry in entries:
            state, _ = state.apply(entry)
        return state

    return position


def offer_key(game: Game) -> str:
    return f"lesson/{game.id}"


def offer_first(app: App, game: Game, then: Action) -> None:
    """Go on, by way of the game's lesson if this is its first time and the players want that."""
    if offer_key(game) in app.settings.dismissed:
        then()
        return

    def answer(action: Action) -> None:
        app.change_settings(dismissed=(*app.settings.dismissed, offer_key(game)))
        action()

    detail = "A minute or two at the real table shows you how. It is always there, under Lesson."
    question = Question(
        app, f"New to {game.title}?", detail, "Skip the lesson", "Back", partial(answer, then)
    )
    app.push(question.or_rather("Show me", partial(answer, partial(teach, app, game, then))))


def teach(app: App, game: Game, then: Action = lambda: None) -> None:
    lesson = game.screens().lesson
    app.push(game.table(app, lesson.record, Tuition(app, lesson, then)))


class Tuition(Occasion):
    note = "A lesson is not kept"
    free_play = False

    def __init__(self, app: App, lesson: Lesson, then: Action) -> None:
        super().__init__(app)
        self.lesson, self._then, self._origin = lesson, then, app.scene
        self.number = 0
        self.stage: Literal["unset", "trying", "passed", "failed"] = "unset"
        self._opening: Any = None
        self._attempt = Attempt(None, None)

    @property
    def step(self) -> Step:
        return self.lesson.steps[self.number]

    def attend(self, table: "Table[Any]") -> None:
        self._opening = table.match.state

    def hear(self, entry: str, note: str, events: Sequence[object]) -> None:
        self._attempt.entries.append(entry)
        self._attempt.notes.append(note)
        self._attempt.events += events

    def update(self, table: "Table[Any]", seconds: float) -> bool:
        if self.stage == "unset":
            self._set(table, self.step.position(self._opening) if self.step.position else self._opening)
            return True
        if self.stage != "trying" or not table.idle or table.match.state is self._attempt.after:
            return False
        self._attempt.after = table.match.state
        if (passed := self.step.judge(self._attempt)) is None and not table.match.over:
            return False
        self.stage, self.holding = "passed" if passed else "failed", True
        self.app.sound.play("chime" if passed else "page")
        if passed:
            table.timeline.linger(particles.sparks(_BUTTON.center, [theme.GOLD, theme.PAPER], 14, 150, 0.9))
        return True

    def widgets(self, table: "Table[Any]") -> Iterator[Widget]:
        if self.stage == "failed":
            yield Button(
                "try-again",
                "Try again",
                partial(self._set, table, self._attempt.before),
                rect=_BUTTON,
                main=True,
            )
        elif self.stage == "passed":
            last = self.number == len(self.lesson.steps) - 1
            yield Button(
                "Done" if last else "Next",
                "Done" if last else "Next",
                self._leave if last else partial(self._next, table),
                rect=_BUTTON,
                main=True,
            )
        else:
            yield from (widget for widget in table.widgets() if widget.id not in ("rules", "pause"))
        yield Button("skip-the-lesson", "Skip", self._leave, rect=_SKIP, tip="Leave the lesson")

    def hints(self, table: "Table[Any]") -> Hints:
        return {"choose": "Go on", "back": "Pause"} if self.holding else super().hints(table)

    def draw_header(self, table: "Table[Any]", canvas: Canvas) -> None:
        right = _BUTTON.x - 18 if self.holding else table.offers_edge
        card, step = FRect(_SKIP.right + 14, 14, right - _SKIP.right - 14, 104), self.step
        edge = {"passed": "#74D9A2", "failed": theme.LIGHT_ALARM}.get(self.stage, theme.GOLD)
        canvas.panel(card, 20, theme.PANEL, edge, 3)
        canvas.text("Lesson", (card.x + 72, card.centery - 18), theme.SMALL, theme.MIST, "center")
        place = f"{self.number + 1} of {len(self.lesson.steps)}"
        canvas.text(place, (card.x + 72, card.centery + 17), theme.LABEL, edge, "center")
        how = table.prompt().partition(", ")[2].removesuffix(", or pass") if table.person_to_play else "watch"
        words = {"passed": step.praise, "failed": step.retry}.get(self.stage, step.task.format(how=how))
        canvas.block(words, rest(card, 130).inflate(-56, -16), theme.PROMPT, theme.PAPER)

    def exits(self) -> dict[str, Action]:
        return {"Skip the lesson": self._leave}

    def _next(self, table: "Table[Any]") -> None:
        self.number += 1
        if self.step.position:
            self._set(table, self.step.position(self._opening))
        else:
            self._begin(table)

    def _set(self, table: "Table[Any]", state: Any) -> None:
        self.holding = False
        if self.stage != "unset":
            self.app.crossfade()
        table.jump(self.lesson.record, state)
        self._begin(table)

    def _begin(self, table: "Table[Any]") -> None:
        self.stage, self.holding, self._attempt = (
            "trying",
            False,
            Attempt(table.match.state, table.match.state),
        )
        self.step.arrange(table)

    def _leave(self) -> None:
        self.app.back_to(type(self._origin))
        self._then()

"""What a lesson is made of: prepared positions, each with a task, and a judge of what follows."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Any

from game.core.play.moves import Chance, Move
from game.core.records.cast import default_name
from game.core.records.record import Player, Record
from game.core.words import N_, Phrase

PUPIL, TUTOR = Player(default_name(0, None)), Player(default_name(1, "hard"), "hard")
_NOT_QUITE = N_("Not quite.")


@dataclass
class Attempt:
    """What has happened since a step began."""

    after: Any
    moves: list[Move] = field(default_factory=list)
    events: list[object] = field(default_factory=list)


@dataclass(frozen=True)
class LessonStep:
    """One step of a lesson: a task for the player, and the judge of their attempt."""

    task: Phrase
    # Returns whether the attempt succeeded, or None while it is too soon to say.
    judge: Callable[[Attempt], bool | None]
    praise: Phrase
    # Builds the step's state from the opening state. If None, play goes on.
    position: Callable[[Any], Any] | None = None
    retry: Phrase = _NOT_QUITE
    chance: Chance[Any] | None = None  # If set, this replaces the game's own chance.
    says_how: bool = False  # Whether the gesture is named after the task, for the device in use.


@dataclass(frozen=True)
class Lesson:
    record: Record
    steps: Sequence[LessonStep]


def after(*entries: str) -> Callable[[Any], Any]:
    def position(state: Any) -> Any:
        for entry in entries:
            state = state.apply(entry)[0]
        return state

    return position

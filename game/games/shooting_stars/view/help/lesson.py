"""The lesson: flick, cut a wet stroke, and get home. The tutor's pencil is never sharp, so nobody races."""

from collections.abc import Callable
from dataclasses import replace

from game.core.plane import Point
from game.core.play.lesson import PUPIL, TUTOR, Attempt, Lesson, LessonStep
from game.core.records.record import Record
from game.core.words import N_
from game.flicking.paths import Path
from game.flicking.stroke import Cut
from game.games.shooting_stars.cup import SHARPENING
from game.games.shooting_stars.options import LONGEST_HEAT
from game.games.shooting_stars.rules import Heat
from game.games.shooting_stars.view.help.practice_sky import SKY

_NEVER = LONGEST_HEAT + 1
_OPTIONS = {"sharpening": SHARPENING, "drying": _NEVER}
_TRIES_AT_A_CUT = 3


def _standing(pupil: Point, *tutor: Point) -> Callable[[Heat], Heat]:
    """Return a position in which the pupil is on one dot, and the tutor's path runs through the others."""
    paths, drawn_at = (Path(pupil), Path.through(tutor)), ((), (0,) * (len(tutor) - 1))
    return lambda heat: replace(heat, paths=paths, drawn_at=drawn_at, sharp_at=(0, _NEVER))


def _has_cut(attempt: Attempt) -> bool | None:
    if any(isinstance(event, Cut) for event in attempt.events):
        return True
    return False if len(attempt.moves) >= _TRIES_AT_A_CUT or attempt.after.home else None


LESSON = Lesson(
    Record(Record.FORMAT, "shooting-stars", (PUPIL, TUTOR), (), _OPTIONS, sky=SKY.document()),
    (
        LessonStep(
            N_("Flick your pencil twice."),
            lambda attempt: len(attempt.after.paths[0].strokes) >= 2 or None,
            N_("There are no turns. Aim while your ring fills, and flick as soon as it is full."),
            _standing(*SKY.starts),
            says_how=True,
        ),
        LessonStep(
            N_("A bold stroke is still wet. Flick across your rival’s to cut it."),
            _has_cut,
            N_("Snip! Your rival is back at the crossing. In a heat, strokes dry in a few seconds."),
            _standing((86, 62), (30, 112), (100, 108), (112, 22)),
            N_("Aim across the bold stroke, and flick hard enough to pass it."),
        ),
        LessonStep(
            N_("Now touch the star."),
            lambda attempt: bool(attempt.after.home) or None,
            N_("You are home! The sooner you get there, the more points you win for the cup."),
            _standing((140, 58), (30, 112), (100, 108)),
        ),
    ),
)

"""Stroke Star's lesson."""

import math
from collections.abc import Callable
from dataclasses import replace

from msgspec import structs

from game.core.plane import Line, Point
from game.core.play.lesson import PUPIL, TUTOR, Attempt, Lesson, LessonStep
from game.core.records.record import Record
from game.core.words import N_
from game.flicking.paths import Path
from game.flicking.stroke import Cut
from game.games.stroke_star.events import Obstacle
from game.games.stroke_star.rounds import PAPER_ROUND
from game.games.stroke_star.rules import Race
from game.sky.generate.seeds import sparkle
from game.sky.generate.stamps import stamped
from game.sky.model import Sky, Star

_PUPIL = structs.replace(PUPIL, flick="timed")
_WALL_AT = 150
_SKY = Sky(
    format=Sky.FORMAT,
    name="The Nursery",
    starts=((50, 85), (50, 130)),
    star=Star((252, 105), 7),
    outline=stamped("cloud", (10, 10), (287, 200)),
    walls=(((_WALL_AT, 45), (_WALL_AT, 105)),),
    doodles=tuple(sparkle(at, 4) for at in ((22, 24), (272, 26), (276, 184), (24, 186))),
)
_OWN: Line = ((50, 85), (88, 80), (126, 76))
_OTHER: Line = ((50, 130), (95, 142), (140, 134), (185, 138))


def _position(
    own: Line, other: Line = _OTHER[:1], *, step: int = 2, number: int = 2
) -> Callable[[Race], Race]:
    def path(dots: Line) -> Path:
        return Path.through(dots)

    return lambda race: replace(race, paths=(path(own), path(other)), step=PAPER_ROUND[step], round=number)


def _dot(attempt: Attempt) -> Point:
    dot: Point = attempt.after.dots[0]
    return dot


def _skipped(attempt: Attempt) -> bool:
    return any(move.note for move in attempt.moves)


def _hinders(attempt: Attempt) -> bool:
    drawn = [event.line for event in attempt.events if isinstance(event, Obstacle)]
    return any(math.dist(end, _OTHER[-1]) < 45 and end[0] > _OTHER[-1][0] for line in drawn for end in line)


LESSON = Lesson(
    Record(Record.FORMAT, "stroke-star", (_PUPIL, TUTOR), (), sky=_SKY.document()),
    (
        LessonStep(
            N_("You are the red dot, and the race is to the star. Flick your pencil towards it."),
            lambda attempt: _dot(attempt)[0] > _OWN[0][0] + 8,
            N_(
                "That is a stroke, and its end is your new dot. The cone shows everywhere a stroke might end."
            ),
            _position(_OWN[:1], number=1),
            N_("The star is to the right. The pencil goes the way that the cone points."),
            says_how=True,
        ),
        LessonStep(
            N_("Now a long one. Pull further, and let go as the line sways through the cone’s middle."),
            lambda attempt: not _skipped(attempt) and math.dist(_OWN[0], _dot(attempt)) > 38,
            N_("Well timed! In the grey edges the pencil would have hopped, and fallen short."),
            _position(_OWN[:1]),
            N_("Too short. Pull further, and let go while the line is in the middle of the cone."),
        ),
        LessonStep(
            N_("Bold lines stop a pencil. Flick straight into the wall on your right."),
            lambda attempt: abs(_dot(attempt)[0] - _WALL_AT) < 1,
            N_(
                "Blocked. Walls, islands, the outline and obstacles all do that, so you must find a way "
                "round."
            ),
            _position(_OWN),
            N_("That did not reach the wall. Aim to the right, a little harder."),
        ),
        LessonStep(
            N_("Vega is ahead. Flick down across the blue path to cut it."),
            lambda attempt: any(isinstance(event, Cut) for event in attempt.events),
            N_(
                "Cut! Vega’s dot goes back to the crossing, and the rest is rubbed out. It can happen to "
                "you too."
            ),
            _position((*_OWN[:2], (118, 118)), _OTHER),
            N_("Your stroke has to cross the blue line below you."),
        ),
        LessonStep(
            N_("You have three obstacles. Click your ruler, and draw one in front of Vega’s dot."),
            _hinders,
            N_(
                "In a race it stays to the end, and stops you both. But never seal off the star: whoever "
                "does that loses."
            ),
            _position(_OWN, _OTHER, step=0, number=1),
            N_("Put it between the blue dot and the star, just outside the dotted ring."),
            says_how=True,
        ),
        LessonStep(
            N_("The first stroke to touch the star wins. Go for it!"),
            lambda attempt: attempt.after.winners == (0,),
            N_(
                "That is the whole game. One warning: hold the pencil in the red zone too long, and it snaps."
            ),
            _position((*_OWN, (140, 112), (182, 114), (226, 107)), _OTHER),
            N_("So near. Aim so that the star lies inside the cone."),
        ),
    ),
)

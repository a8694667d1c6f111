"""The ruler being laid, and the pencil under strain."""

import math
from dataclasses import dataclass, replace
from functools import lru_cache

from game.core.errors import IllegalError
from game.core.plane import Line, Point, ahead, bearing, between, rounded
from game.core.words import _
from game.games.stroke_star.rules import OBSTACLE_LENGTH, Race
from game.games.stroke_star.view.board import marks
from game.games.stroke_star.view.gestures import BREAKS_AFTER, Grip
from game.scenes.pencil import Pose, leaning
from game.sky_view.sheet import Sheet
from game.ui import theme
from game.ui.render.art import Art
from game.ui.render.canvas import Canvas
from game.ui.widgets.basic import bubble

_SHORTEST_OBSTACLE = 3.0  # A shorter drag counts as a click.
_LONGEST_PULL = 700  # A longer pull has no dotted line.
_DOTS = 2, 9
_PIECE = 6 * sum(_DOTS)


@dataclass(frozen=True)
class Ruling:
    """An obstacle being dragged out, with the rules' verdict on it."""

    start: Point
    end: Point
    refusal: str = ""
    seals: bool = False

    @property
    def line(self) -> Line:
        return self.start, self.end

    @property
    def is_a_click(self) -> bool:
        return math.dist(self.start, self.end) < _SHORTEST_OBSTACLE

    def dragged(self, race: Race, to: Point) -> "Ruling":
        reach = min(math.dist(self.start, to), OBSTACLE_LENGTH - 0.01)  # Rounding must not make it too long.
        ruling = Ruling(self.start, rounded(ahead(self.start, bearing(self.start, to), reach)))
        try:
            return ruling if ruling.is_a_click else replace(ruling, seals=race.seals(ruling.line))
        except IllegalError as error:
            return replace(ruling, refusal=str(error))

    def note_at(self, sheet: Sheet) -> Point:
        x = sheet.at(between(self.start, self.end, 0.5))[0]
        top = min(sheet.at(end)[1] for end in self.line)
        return x, top - 34


def draw_ruling(canvas: Canvas, sheet: Sheet, ruling: Ruling, colour: str) -> None:
    marks.draw_ruler(canvas, sheet, ruling.start, ruling.end)
    if ruling.refusal:
        canvas.paint(Art().line(sheet.line(ruling.line), theme.FAINT_INK, 5, dash=(4, 10)))
    else:
        canvas.paint(marks.obstacle(sheet, ruling.line, colour))
    if trouble := ruling.refusal or (
        _("This would seal off the star, and you would lose") if ruling.seals else ""
    ):
        bubble(canvas, trouble, ruling.note_at(sheet), theme.ALARM)
    elif not ruling.is_a_click:
        bubble(canvas, _("{length:.0f} mm", length=math.dist(*ruling.line)), ruling.note_at(sheet))


def pose_of(grip: Grip, rest: Pose) -> Pose:
    if not (aim := grip.aim):
        return rest
    strain = grip.strained_for / BREAKS_AFTER
    tremble = math.sin(grip.strained_for * 55) * (1 + 2 * strain) if grip.in_the_red else 0
    return replace(
        leaning(rest.tip, aim.angle, grip.gauge), bend=18 * strain + tremble, cracked=grip.strain == "cracked"
    )


def draw_pull(canvas: Canvas, grip: Grip) -> None:
    """Draw a dotted line from where the button went down to where the pointer is."""
    pulled, way = math.dist(grip.anchor, grip.pointer), bearing(grip.anchor, grip.pointer)
    if grip.aim and pulled < _LONGEST_PULL:
        # One short piece is repeated, since a long slanting line would be a large and nearly empty sprite.
        for gone in range(0, math.ceil(pulled), _PIECE):
            canvas.paint(_dots(way, min(pulled - gone, _PIECE - 1)), ahead(grip.anchor, way, gone))
    canvas.paint(Art().disc((0, 0), 7, theme.GOLD, theme.DARK_GOLD, 2), grip.anchor)


@lru_cache(maxsize=2)
def _dots(way: float, length: float) -> Art:
    return Art().line([(0, 0), ahead((0, 0), way, length)], theme.DARK_GOLD, 4, opacity=0.7, dash=_DOTS)


def warn_of_strain(canvas: Canvas, grip: Grip, pose: Pose, *, tears: bool) -> None:
    left = math.ceil(BREAKS_AFTER - grip.strained_for)
    if tears:
        warning = _("Ease off! In {seconds} s the paper tears and you lose", seconds=left)
    else:
        warning = _("Ease off! In {seconds} s the pencil snaps and you lose", seconds=left)
    x, y = pose.tip
    bubble(canvas, warning, (x, y + (150 if math.sin(pose.angle) < 0 else -70)), theme.ALARM)


def tear(at: Point, angle: float, size: float) -> Art:
    """Return the art of a rip in the paper, with the night showing through."""
    upper = [(step / 5 - 0.2, aside) for step, aside in enumerate((0, 0.2, 0.1, 0.24, 0.06, 0.12, 0))]
    jags = upper + [(along + 0.08, -0.6 * aside) for along, aside in reversed(upper)]
    rip = [ahead(ahead(at, angle, along * size), angle + math.pi / 2, aside * size) for along, aside in jags]
    return Art().shape(rip, theme.WHITE, theme.WHITE, 8).shape(rip, theme.NIGHT)

"""The animations of a race. Each shows something that is already in the log."""

import math
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from itertools import chain

from game.core.plane import Line, Point, ahead, between, length, mix, split
from game.core.words import _
from game.games.stroke_star.events import Cut, Obstacle
from game.games.stroke_star.pencils import Aim, HeldPencil
from game.games.stroke_star.rules import Race
from game.games.stroke_star.view import marks
from game.games.stroke_star.view.sheet import Sheet
from game.games.stroke_star.view.tools import at_rest, tear
from game.physics.flick import STEP, Flick
from game.scenes import callouts
from game.scenes.pencil import RUBBER, WOOD, Pose, draw_pencil, leaning, sliding
from game.ui import particles, theme
from game.ui.app import App
from game.ui.art import Art
from game.ui.canvas import Canvas
from game.ui.motion import Beat, Timeline, ease_in_out, ease_out, part
from game.ui.theme import SeatStyle

_NEARLY = 3.0  # A dot is drawn this much wider than the point that it is.
_SLOW_MOTION = 1.35  # A real flick is over before the eye has found it.
_HOP_SECONDS = 0.3
_WRECK_SECONDS = 10.0  # Longer than the table stays.


class Shows:
    def __init__(self, app: App, timeline: Timeline, sheet: Sheet, styles: Sequence[SeatStyle]) -> None:
        self.app, self.timeline, self.sheet, self.styles = app, timeline, sheet, styles

    def take_aim(self, race: Race, hand: HeldPencil, aim: Aim, gauge: Callable[[float], None]) -> Beat:
        """The computer pulls its pencil back as a person would."""
        rest, colour = at_rest(self.sheet, race), self._colour(race.step.seat)
        turn = (aim.angle - rest.angle + math.pi) % math.tau - math.pi

        def pulled(share: float) -> float:
            return aim.pressure * ease_out(part(share, 0.25, 0.75))

        def draw(canvas: Canvas, share: float) -> None:
            angle, pressure = rest.angle + turn * ease_in_out(part(share, 0, 0.3)), pulled(share)
            if pressure:
                marks.draw_cone(canvas, self.sheet, race, hand, Aim(angle, pressure), colour)
            draw_pencil(canvas, leaning(rest.tip, angle, pressure), colour)

        return Beat(0.95, draw, step=lambda share: gauge(pulled(share)))

    def slide(self, seat: int, flick: Flick, aim: Aim) -> Beat:
        """The stroke is drawn at the speed that the physics gave it."""
        colour, steps = self._colour(seat), len(flick.stroke) - 1

        def draw(canvas: Canvas, share: float) -> None:
            drawn = _so_far(flick.stroke, share)
            canvas.paint(marks.stroke(self.sheet, drawn, colour, share), keep=False)
            draw_pencil(
                canvas, sliding(self.sheet.at(drawn[-1]), aim.angle, aim.pressure, ease_out(share)), colour
            )

        # The takes fade as the tip slows, so the faster and longer the stroke, the longer the take.
        scratch = "scratch-long" if steps > 19 else "scratch-mid" if steps > 11 else "scratch-short"
        loudness = mix(0.45, 1, aim.pressure)
        return Beat(
            max(steps, 3) * STEP * _SLOW_MOTION, draw, partial(self.app.sound.play, scratch, loudness)
        )

    def hop(self, seat: int, flick: Flick, aim: Aim) -> Beat:
        """The tip flies, lands, and scratches a second mark that does not count."""
        colour, sheet = self._colour(seat), self.sheet
        second = marks.stroke(sheet, flick.second_mark, colour)

        def draw(canvas: Canvas, share: float) -> None:
            flight, landed = part(share, 0, 0.55), part(share, 0.55, 1)
            tip = _so_far(flick.second_mark, landed) if landed else _so_far(flick.hop, flight)
            if landed:
                canvas.paint(marks.stroke(sheet, tip, colour, landed), opacity=0.6, keep=False)
            pose = sliding(sheet.at(tip[-1]), aim.angle, aim.pressure)
            draw_pencil(canvas, replace(pose, lift=52 * math.sin(math.pi * flight)), colour)

        def fade(canvas: Canvas, share: float) -> None:
            if share > 0.22:
                canvas.paint(second, opacity=0.6 * (1 - part(share, 0.5, 1)), keep=False)

        def begin() -> None:
            self.app.sound.play("skip")
            self.exclaim(_("Skipped!"), flick.stroke[-1], colour, below=True)
            self.timeline.linger(Beat(_HOP_SECONDS / 0.55 / 0.22, fade))

        return Beat(_HOP_SECONDS / 0.55, draw, begin)

    def come_to_rest(self, seat: int, flick: Flick, aim: Aim) -> Beat:
        end = self.sheet.at((flick.second_mark or flick.stroke)[-1])
        pose, star = sliding(end, aim.angle, aim.pressure), self.sheet.sky.star

        def draw(canvas: Canvas, share: float) -> None:
            recoil = 14 * ease_out(share) if flick.blocked else 0
            lifted = replace(pose, tip=ahead(end, aim.angle, -recoil), lift=30 * share**2)
            draw_pencil(canvas, lifted, self._colour(seat), 1 - part(share, 0.3, 1))

        def begin() -> None:
            if flick.blocked:
                self.app.sound.play("thud")
                self.app.shake(5)
                self.timeline.linger(particles.crumbs(end, [theme.INK, self._colour(seat)]))
                self.exclaim(_("Blocked"), flick.stroke[-1], theme.INK)
            elif 0 < math.dist(flick.stroke[-1], star.at) - star.radius < _NEARLY:
                self.exclaim(_("Not quite touching!"), flick.stroke[-1], theme.INK)

        return Beat(0.35, draw, begin)

    def rub_out(self, cut: Cut) -> Beat:
        """The cutter's eraser works back along the lost path, and the dot retreats before it."""
        lost, style, sheet = tuple(chain(*cut.lost)), self.styles[cut.seat], self.sheet
        if sheet.swamped_by(rubbed := cut.lost):  # Too much to draw in every frame, so it goes at once.
            lost, rubbed = (lost[0], lost[-1]), ()
        whole = length(lost)

        def draw(canvas: Canvas, share: float) -> None:
            reach = whole * (1 - ease_in_out(part(share, 0.15, 1)))
            dot = split(lost, reach)[0][-1]
            for line in rubbed:
                if reach > 0:
                    left = split(line, reach)[0]
                    art = marks.stroke(sheet, left, style.on_paper, length(left) / length(line))
                    canvas.paint(art, keep=left == line)
                reach -= length(line)
            scrub = ahead(sheet.at(dot), 0.6, 12 * math.sin(share * 45))
            draw_pencil(canvas, Pose(scrub, rubbing=True), self._colour(1 - cut.seat))
            marks.draw_dot(canvas, sheet, dot, style)

        def begin() -> None:
            self.app.sound.play("cut")
            self.app.sound.play("rub")
            self.app.shake(9)
            self.timeline.linger(
                particles.sparks(sheet.at(lost[0]), [theme.GOLD, style.on_paper], 16, 110, 0.8)
            )
            self.timeline.linger(particles.crumbs(sheet.at(lost[-1]), [RUBBER, style.on_paper]))
            self.exclaim(_("Cut!"), lost[0], self._colour(1 - cut.seat), below=True)

        return Beat(min(0.7 + whole / 160, 1.6), draw, begin)

    def rule_off(self, obstacle: Obstacle) -> Beat:
        """The computer draws its obstacle along the ruler."""
        (start, end), colour = obstacle.line, self._colour(obstacle.seat)

        def draw(canvas: Canvas, share: float) -> None:
            tip = between(start, end, ease_in_out(part(share, 0.2, 0.8)))
            marks.draw_ruler(canvas, self.sheet, start, end)
            canvas.paint(marks.obstacle(self.sheet, (start, tip), colour), keep=False)
            draw_pencil(canvas, Pose(self.sheet.at(tip)), colour)

        return Beat(0.9, draw, partial(self.app.sound.play, "rule"))

    def break_pencil(self, seat: int, pose: Pose, *, tears: bool) -> Beat:
        colour = self._colour(seat)

        def draw(canvas: Canvas, share: float) -> None:
            gone = ease_out(share * _WRECK_SECONDS / 0.7)
            if tears:
                canvas.paint(tear(pose.tip, pose.angle, mix(26, 150, gone)), keep=False)
                draw_pencil(
                    canvas,
                    replace(pose, tip=ahead(pose.tip, pose.angle, 120 * gone), bend=0, cracked=False),
                    colour,
                )
                return
            for piece, way in (((0, 0.5), -0.4), ((0.5, 1), 1)):
                tip = ahead(pose.tip, pose.angle + math.pi / 2, 170 * gone * way)
                draw_pencil(
                    canvas, Pose(tip, pose.angle + gone * way * 0.9, pose.length, piece=piece), colour
                )

        def begin() -> None:
            self.app.sound.play("tear" if tears else "snap")
            self.app.shake(16)
            self.timeline.linger(Beat(_WRECK_SECONDS, draw))
            at = pose.tip if tears else pose.on(pose.length / 2, 0)
            self.timeline.linger(particles.crumbs(at, [WOOD, colour, theme.INK], 30, 130))
            self.exclaim(_("Torn!") if tears else _("Snap!"), self.sheet.under(pose.tip), theme.ALARM)

        return Beat(1.6, begin=begin)

    def reach_star(self, seat: int) -> Beat:
        at = self.sheet.at(self.sheet.sky.star.at)

        def draw(canvas: Canvas, share: float) -> None:
            if share < 0.4:
                ring = Art().disc(
                    at, 30 + 130 * ease_out(share / 0.4), None, theme.GOLD, 10 * (1 - share / 0.4)
                )
                canvas.paint(ring, keep=False)

        def begin() -> None:
            self.app.sound.play("star")
            self.app.shake(7)
            self.timeline.linger(
                particles.sparks(at, [theme.GOLD, theme.DARK_GOLD, self._colour(seat)], 56, 380, 1.7)
            )

        return Beat(1.7, draw, begin)

    def beckon(self, seat: int, dot: Point) -> None:
        """Rings round the dot whose turn it is."""

        def draw(canvas: Canvas, share: float) -> None:
            ring = Art().disc(self.sheet.at(dot), 14 + 46 * ease_out(share), None, self._colour(seat), 4)
            canvas.paint(ring, opacity=1 - share, keep=False)

        self.timeline.linger(Beat(0.7, draw))

    def exclaim(self, words: str, at: Point, colour: str, *, below: bool = False) -> None:
        x, y = self.sheet.at(at)
        beat = callouts.exclamation(words, (x, y + 76 if below else y - 50), colour, self.sheet.rect)
        self.timeline.linger(beat, f"exclaimed {below}")

    def _colour(self, seat: int) -> str:
        return self.styles[seat].on_paper


def _so_far(clip: Line, share: float) -> Line:
    """The part of a clip that has played, its points being evenly spaced in time."""
    index, within = divmod(share * (len(clip) - 1), 1)
    at = int(index)
    return (*clip[: at + 1], between(clip[at], clip[min(at + 1, len(clip) - 1)], within))

"""The animations of one flick, from the pulling back of the pencil to its lifting."""

import math
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial

from game.core.plane import ahead, mix
from game.core.words import _
from game.flicking.forecast import cone_in
from game.flicking.pencils import STEADY_UP_TO, Aim, HeldPencil
from game.games.stroke_star.rules import Race
from game.games.stroke_star.view.animation.race_beats import RaceAnimations
from game.games.stroke_star.view.board.aiming import draw_aim
from game.games.stroke_star.view.board.resting import at_rest
from game.physics.flick import STEP, Flick
from game.scenes.pencil import draw_pencil, leaning, sliding
from game.sky_view import strokes
from game.sky_view.cone import draw_cone
from game.sky_view.slides import scratch_of, so_far
from game.ui import particles, theme
from game.ui.motion import Beat, ease_in_out, ease_out, part
from game.ui.render.art import Art
from game.ui.render.canvas import Canvas

# The index of a point on a leg, and what to do when the tip gets there.
Cue = tuple[int, Callable[[], object]]

CLEAN = 0.22  # The share of the cone in which a release is clean.
_NEARLY = 3.0  # A dot is drawn this much wider than the point that it is.
_SLOWDOWN = 1.35  # Flicks are slowed by this factor, since a real one is too quick to follow.
_SLOW_STEPS, _SLOW_SECONDS = 9, 1.5  # The end of a winning stroke is shown in slow motion.
_HOP_SECONDS = 0.3


class FlickAnimations:
    """The animations of one flick."""

    def __init__(self, shows: RaceAnimations, race: Race, hand: HeldPencil, flick: Flick, aim: Aim) -> None:
        self._shows, self._race, self._hand, self._flick, self._aim = shows, race, hand, flick, aim
        self._style = shows.styles[race.step.seat]
        self._colour, self._pencil = self._style.on_paper, shows.hand_style(race.step.seat).on_paper

    def take_aim(self) -> Beat:
        """Return the beat in which a computer pulls its pencil back and its line sways up to the release."""
        race, aim = self._race, self._aim

        def draw(canvas: Canvas, share: float) -> None:
            sheet = self._shows.sheet
            rest, pulled = at_rest(self._shows.camera.whole, race)[0], ease_out(part(share, 0.2, 0.5))
            turn = (aim.angle - rest.angle + math.pi) % math.tau - math.pi
            angle = rest.angle + turn * ease_in_out(part(share, 0, 0.25))
            pose = leaning(sheet.at(race.dots[race.step.seat]), angle, aim.pressure * pulled)
            if share < 0.35:
                draw_pencil(canvas, pose, self._pencil)
                return
            early = (1 - share) * 0.95 / self._hand.sweep(aim.pressure)
            shown = aim if aim.phase is None else aim.released_at(aim.phase - early)
            draw_aim(
                canvas, sheet, race, self._hand, shown, pose, self._style, self._pencil, aim.pressure * pulled
            )

        return Beat(0.95, draw)

    def judge_release(self) -> None:
        """Celebrate a clean release, or keep the cone of a rough one in view for a moment."""
        shows, aim, dot = self._shows, self._aim, self._flick.stroke[0]
        if aim.phase is None:
            return
        if self._flick.hop:
            cone = cone_in(self._race.position, self._hand, aim)

            def draw(canvas: Canvas, share: float) -> None:
                draw_cone(canvas, shows.sheet, cone, aim, self._colour, 0.8 * (1 - part(share, 0.6, 1)))

            shows.timeline.linger(Beat(1.6, draw))
        elif abs(aim.sway) <= CLEAN and aim.pressure > STEADY_UP_TO / 2:
            shows.app.sound.play("clean", at=shows.sheet.at(dot))
            shows.ring(dot, theme.GOLD, 9)
            shows.timeline.linger(
                particles.sparks(shows.sheet.at(dot), [theme.GOLD, theme.WHITE], 10, 80, 0.6)
            )
            shows.exclaim(_("Clean!"), dot, theme.DARK_GOLD, below=math.sin(aim.angle) < 0)

    def slide(self, cues: Sequence[Sequence[Cue]], *, wins: bool) -> Iterator[Beat]:
        """Yield the beats of the tip's slide, paced by the physics. `cues` holds the cues of each leg."""
        for number, (leg, due) in enumerate(zip(self._flick.legs, cues, strict=True)):
            steps, waiting = len(leg) - 1, sorted(due, key=lambda cue: cue[0])
            if number:
                yield Beat(
                    0.4,
                    partial(self._draw_legs, number),
                    partial(self._shows.react, "wormholes", self._flick.stroke[-1]),
                )
            slow = min(_SLOW_STEPS, steps) if wins and leg is self._flick.legs[-1] else 0
            yield Beat(
                0,
                begin=partial(
                    self._shows.app.sound.play,
                    scratch_of(steps),
                    mix(0.45, 1, self._aim.pressure),
                    self._shows.sheet.at(leg[0]),
                ),
            )
            yield self._run(number, 0, steps - slow, max(steps - slow, 1) * STEP * _SLOWDOWN, waiting)
            if slow:
                yield Beat(0, begin=partial(self._shows.close_in_on_the_star, _SLOW_SECONDS))
                yield self._run(number, steps - slow, steps, _SLOW_SECONDS, waiting)

    def hop(self) -> Beat:
        """Return the beat in which the tip flies, lands and scratches a second mark that does not count."""
        shows, flick, aim, colour = self._shows, self._flick, self._aim, self._colour

        def draw(canvas: Canvas, share: float) -> None:
            flight, landed = part(share, 0, 0.55), part(share, 0.55, 1)
            tip = so_far(flick.second_mark if landed else flick.hop, landed or flight)
            if landed:
                canvas.paint(strokes.stroke(shows.sheet, tip, colour, landed), opacity=0.6)
            pose = sliding(shows.sheet.at(tip[-1]), aim.angle, aim.pressure)
            draw_pencil(canvas, replace(pose, lift=52 * math.sin(math.pi * flight)), self._pencil)

        def fade(canvas: Canvas, share: float) -> None:
            if share > 0.22:
                second = strokes.stroke(shows.sheet, flick.second_mark, colour)
                canvas.paint(second, opacity=0.6 * (1 - part(share, 0.5, 1)))

        def begin() -> None:
            shows.app.sound.play("skip", at=shows.sheet.at(flick.end))
            shows.exclaim(self._why_it_skipped(), flick.end, colour, below=True)
            shows.timeline.linger(Beat(_HOP_SECONDS / 0.55 / 0.22, fade))

        return Beat(_HOP_SECONDS / 0.55, draw, begin)

    def sink(self) -> Beat:
        """Return the beat in which a stroke that ended in ink fades away."""

        def draw(canvas: Canvas, share: float) -> None:
            self._draw_legs(2, canvas, 0, 1 - part(share, 0.35, 1))

        def begin() -> None:
            self._shows.react("blots", self._flick.end)
            self._shows.exclaim(_("Lost in the ink!"), self._flick.end, theme.INK)

        return Beat(1.2, draw, begin)

    def come_to_rest(self) -> Beat:
        shows, flick, aim, star = self._shows, self._flick, self._aim, self._race.sky.star
        end = (flick.second_mark or flick.legs[-1])[-1]

        def draw(canvas: Canvas, share: float) -> None:
            recoil = 14 * ease_out(share) if flick.blocked else 0
            pose = sliding(ahead(shows.sheet.at(end), aim.angle, -recoil), aim.angle, aim.pressure)
            draw_pencil(canvas, replace(pose, lift=30 * share**2), self._pencil, 1 - part(share, 0.3, 1))

        def begin() -> None:
            if flick.blocked:
                shows.app.sound.play("thud", at=shows.sheet.at(end))
                shows.app.shake(5)
                shows.timeline.linger(particles.crumbs(shows.sheet.at(end), [theme.INK, self._colour]))
                shows.exclaim(_("Blocked"), flick.end, theme.INK)
            elif 0 < math.dist(flick.end, star.at) - star.radius < _NEARLY:
                shows.exclaim(_("Not quite touching!"), flick.end, theme.INK)

        return Beat(0.35, draw, begin)

    def _why_it_skipped(self) -> str:
        if self._aim.phase is None:
            return _("Skipped!")
        off = self._aim.lateness * self._hand.sweep(self._aim.pressure)
        if self._hand.for_a_child:
            return _("Skipped: a little early") if off < 0 else _("Skipped: a little late")
        if off < 0:
            return _("Skipped: {seconds:.2f} s early", seconds=-off)
        return _("Skipped: {seconds:.2f} s late", seconds=off)

    def _run(self, number: int, first: int, last: int, seconds: float, cues: list[Cue]) -> Beat:
        leg, aim = self._flick.legs[number], self._aim

        def draw(canvas: Canvas, share: float) -> None:
            gone, sheet = mix(first, last, share) / max(len(leg) - 1, 1), self._shows.sheet
            drawn = so_far(leg, gone)
            self._draw_legs(number, canvas, share)
            canvas.paint(strokes.stroke(sheet, drawn, self._colour, gone))
            canvas.paint(Art().disc((0, 0), 5, self._colour), sheet.at(drawn[-1]))
            pose = sliding(sheet.at(drawn[-1]), aim.angle, aim.pressure, 1 if number else ease_out(gone))
            draw_pencil(canvas, pose, self._pencil)

        def step(share: float) -> None:
            while cues and cues[0][0] <= mix(first, last, share):
                cues.pop(0)[1]()

        return Beat(seconds, draw, step=step)

    def _draw_legs(self, count: int, canvas: Canvas, share: float, opacity: float = 1) -> None:
        for leg in self._flick.legs[:count]:
            canvas.paint(strokes.stroke(self._shows.sheet, leg, self._colour), opacity=opacity)

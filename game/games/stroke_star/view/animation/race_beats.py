"""The animations of a race other than the flick. Each shows something that is already in the log."""

import math
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from game.core.plane import Point, ahead, between, length, mix, split
from game.core.words import _
from game.flicking.stroke import Cut
from game.games.stroke_star.events import Obstacle
from game.games.stroke_star.view.board import marks
from game.games.stroke_star.view.board.camera import Camera
from game.games.stroke_star.view.board.tools import tear
from game.games.stroke_star.view.help.thing_help import ThingHelp
from game.scenes.pencil import RUBBER, WOOD, Pose, draw_pencil
from game.scenes.table import callouts
from game.sky.things.kinds import Key
from game.sky_view import strokes
from game.sky_view.dots import draw_dot
from game.sky_view.sheet import Sheet
from game.sky_view.things import reactions
from game.ui import particles, theme
from game.ui.app import App
from game.ui.motion import Beat, Timeline, ease_in_out, ease_out, part
from game.ui.render.art import Art
from game.ui.render.canvas import Canvas
from game.ui.theme import SeatStyle

_WRECK_SECONDS = 3.2


class RaceAnimations:
    """The animations of cuts, obstacles, broken pencils and the win, and the callouts on the sheet."""

    def __init__(
        self,
        app: App,
        timeline: Timeline,
        camera: Camera,
        styles: Sequence[SeatStyle],
        hand_style: Callable[[int], SeatStyle],
        help: ThingHelp,
    ) -> None:
        self.app, self.timeline, self.camera, self.styles, self._help = app, timeline, camera, styles, help
        self.hand_style = hand_style

    @property
    def sheet(self) -> Sheet:
        return self.camera.sheet

    def react(self, kind: Key, at: Point, earlier: int = 0) -> None:
        """Show how a thing on the paper reacts to the tip, and explain the thing if it is new."""
        self._help.meet([kind])
        self.timeline.linger(reactions.react(self.app, self.sheet, kind, at, earlier))

    def rub_out(self, cutter: int, cuts: Sequence[Cut]) -> Beat:
        """Return the beat in which the cutter's eraser pushes each cut dot back along its lost path."""

        def draw(canvas: Canvas, share: float) -> None:
            for cut in cuts:
                self._draw_rubbing(canvas, cutter, cut, 1 - ease_in_out(part(share, 0.15, 1)))

        def begin() -> None:
            self.app.sound.play("cut", at=self.sheet.at(cuts[0].lost[0][0]))
            self.app.sound.play("rub", at=self.sheet.at(cuts[0].lost[-1][-1]))
            self.app.shake(9)
            for cut in cuts:
                colour, (crossing, dot) = (
                    self._colour(cut.seat),
                    self.sheet.line((cut.lost[0][0], cut.lost[-1][-1])),
                )
                self.timeline.linger(particles.sparks(crossing, [theme.GOLD, colour], 16, 110, 0.8))
                self.timeline.linger(particles.crumbs(dot, [RUBBER, colour]))
            words = _("Cut!") if len(cuts) == 1 else _("Double cut!") if len(cuts) == 2 else _("Triple cut!")
            self.exclaim(words, cuts[0].lost[0][0], self._colour(cutter), below=True)

        longest = max(sum(map(length, cut.lost)) for cut in cuts)
        return Beat(min(0.7 + longest / 160, 1.6), draw, begin)

    def _draw_rubbing(self, canvas: Canvas, cutter: int, cut: Cut, share_left: float) -> None:
        style, sheet, dot = self.styles[cut.seat], self.sheet, cut.lost[0][0]
        lines = (
            () if sheet.is_too_dense(cut.lost) else cut.lost
        )  # Lines that are too many to draw in every frame vanish at once.
        reach = sum(map(length, lines)) * share_left
        with canvas.within(self.camera.paper):
            for line in lines:
                if reach > 0:
                    left = split(line, reach)[0]
                    art, dot = (
                        strokes.stroke(sheet, left, style.on_paper, length(left) / length(line)),
                        left[-1],
                    )
                    canvas.paint(art)
                reach -= length(line)
        scrub = ahead(sheet.at(dot), 0.6, 12 * math.sin(share_left * 40))
        draw_pencil(canvas, Pose(scrub, rubbing=True), self.hand_style(cutter).on_paper)
        draw_dot(canvas, sheet, dot, style)

    def rule_off(self, obstacle: Obstacle) -> Beat:
        """Return the beat in which a computer draws its obstacle along the ruler."""
        (start, end), colour = obstacle.line, self._colour(obstacle.seat)

        def draw(canvas: Canvas, share: float) -> None:
            tip = between(start, end, ease_in_out(part(share, 0.2, 0.8)))
            marks.draw_ruler(canvas, self.sheet, start, end)
            canvas.paint(marks.obstacle(self.sheet, (start, tip), colour))
            draw_pencil(canvas, Pose(self.sheet.at(tip)), self.hand_style(obstacle.seat).on_paper)

        return Beat(0.9, draw, partial(self.app.sound.play, "rule", at=self.sheet.at(start)))

    def break_pencil(self, seat: int, pose: Pose, *, tears: bool) -> Beat:
        colour = self.hand_style(seat).on_paper

        def draw(canvas: Canvas, share: float) -> None:
            gone = ease_out(share * _WRECK_SECONDS / 0.7)
            if tears:
                canvas.paint(tear(pose.tip, pose.angle, mix(26, 150, gone)))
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
            self.app.sound.play("tear" if tears else "snap", at=pose.tip)
            self.app.shake(16)
            self.timeline.linger(Beat(_WRECK_SECONDS, draw))
            at = pose.tip if tears else pose.on(pose.length / 2, 0)
            self.timeline.linger(particles.crumbs(at, [WOOD, colour, theme.INK], 30, 130))
            self.exclaim(_("Torn!") if tears else _("Snap!"), self.sheet.under(pose.tip), theme.ALARM)

        return Beat(1.6, begin=begin)

    def close_in_on_the_star(self, seconds: float) -> None:
        """Show rings that shrink onto the star while the winning stroke creeps up."""

        def draw(canvas: Canvas, share: float) -> None:
            for lag in (0, 0.5):
                left = 1 - (share * 2 + lag) % 1
                ring = Art().disc((0, 0), round(26 + 90 * left), None, theme.GOLD, 5)
                canvas.paint(ring, self.sheet.at(self.sheet.sky.star.at), (1 - left) * part(share, 0, 0.2))

        self.app.sound.play("night", 0.6)
        self.timeline.linger(Beat(seconds, draw, dizzy=True), "closing in")

    def reach_star(self, seat: int) -> Beat:
        star = self.sheet.sky.star.at

        def draw(canvas: Canvas, share: float) -> None:
            if share < 0.4:
                radius, width = 30 + 130 * ease_out(share / 0.4), 10 * (1 - share / 0.4)
                canvas.paint(Art().disc(self.sheet.at(star), radius, None, theme.GOLD, width))

        def begin() -> None:
            self.app.sound.play("star", at=self.sheet.at(star))
            self.app.shake(7)
            self.timeline.dismiss("closing in")
            colours = [theme.GOLD, theme.DARK_GOLD, self._colour(seat)]
            self.timeline.linger(particles.sparks(self.sheet.at(star), colours, 56, 380, 1.7))

        return Beat(1.7, draw, begin)

    def dawn(self) -> None:
        self.app.sound.play("chime")
        x, y = self.camera.paper.midtop
        words = _("Dawn breaks: strokes no longer cut")
        self.timeline.linger(callouts.explanation(words, (x, y + 90), 1.5 * self.app.pace, theme.DARK_GOLD))

    def ring(self, dot: Point, colour: str, width: float = 4) -> None:
        def draw(canvas: Canvas, share: float) -> None:
            ring = Art().disc(self.sheet.at(dot), 14 + 46 * ease_out(share), None, colour, width)
            canvas.paint(ring, opacity=1 - share)

        self.timeline.linger(Beat(0.7, draw))

    def exclaim(self, words: str, at: Point, colour: str, *, below: bool = False) -> None:
        x, y = self.sheet.at(at)
        beat = callouts.exclamation(words, (x, y + 76 if below else y - 50), colour, self.camera.paper)
        self.timeline.linger(beat, f"exclaimed {below}")

    def _colour(self, seat: int) -> str:
        return self.styles[seat].on_paper

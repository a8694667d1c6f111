"""The paper during a heat, with everybody on it."""

import math
from collections.abc import Callable, Mapping

from pygame import FRect

from game.core.plane import Point, between, clamp
from game.core.play.moves import Jumped, News, Played, Proposed
from game.flicking.pencils import Aim
from game.games.shooting_stars.chance import hand_of
from game.games.shooting_stars.host import HeatHost
from game.games.shooting_stars.rules import Heat
from game.games.shooting_stars.view.arena import effects, tokens, trails
from game.games.shooting_stars.view.arena.aim_lines import Aiming, AimLines
from game.games.shooting_stars.view.arena.animator import Animator
from game.games.shooting_stars.view.arena.runner import Runner
from game.games.shooting_stars.view.arena.scrum import off_the_lines, spread
from game.scenes.faces import Mood, draw_face
from game.sky.sliding.ground import ground_of
from game.sky_view.painter import Painter
from game.sky_view.sheet import Sheet
from game.sky_view.things import live, stardust
from game.ui.app import App
from game.ui.render import backdrops
from game.ui.render.canvas import Canvas

_GAP = 2 * tokens.RADIUS + 2
_PARTING = 14.0  # How quickly faces move apart: the rate, per second, at which the way left shrinks.
_POP_SECONDS, _PULSE_SECONDS = 0.3, 0.45
_HOP = 9
_MOST_STROKES = 12  # Older strokes of a path are not drawn, so a long heat costs no more than a short one.
_THINGS_RATE = 20  # How many times a second the idle things move, which leaves the frames to the players.


class Arena:
    """Shows a host's heat in a room of the stage. Its owner advances the host, and then updates the arena."""

    def __init__(self, app: App, host: HeatHost, room: FRect) -> None:
        self._app, self._host = app, host
        self.sheet = Sheet.fitted(host.heat.sky, room)
        self._finish = host.heat.sky.star.radius * self.sheet.mm  # The radius of the finishing ring.
        self.on_snip: Callable[[int], object] = lambda victim: None
        self._players = host.players
        self._clock, self._is_a_new_frame, self._has_worked = 0.0, True, False
        self._spread_for: list[Point] = []  # The places that `_offsets` was worked out for.
        self._offsets: dict[int, Point] = {}
        self._begin()
        colours = [runner.style.on_paper for runner in self.animator.runners]
        self._aim_lines = AimLines(self.sheet, list(map(hand_of, self._players)), colours, host.people)
        host.listeners.append(self._hear)

    @property
    def settled(self) -> bool:
        """Whether every dot has come to rest."""
        return not any(runner.timeline.current for runner in self.animator.runners)

    @property
    def calm(self) -> bool:
        """Whether motion is reduced."""
        return self._app.settings.calm

    def face_at(self, seat: int) -> Point:
        return self.animator.face_at(seat)

    def mood(self, seat: int) -> Mood:
        felt = self.animator.audience.mood(seat, seat if seat == self.animator.order.leader else None)
        resting = felt in ("calm", "keen") and not self.calm
        return "glad" if resting and self.animator.runners[seat].home else felt

    def pulse(self, seat: int) -> None:
        """Pick a seat's face out, so that its player can find it."""
        self.animator.runners[seat].pulsed = 0

    def is_pulsing(self, seat: int) -> bool:
        return self.animator.runners[seat].pulsed < _PULSE_SECONDS

    def update(self, seconds: float, think: Callable[[], bool]) -> None:
        """Advance. A frame with no slow work so far may `think`, and if that has none it may cast rays."""
        if not self.calm:
            self._clock += seconds
        self._is_a_new_frame = True
        self.animator.update(seconds)
        self._has_worked = self.animator.has_worked or think()
        for runner in self.animator.runners:
            was_ready, runner.ready = runner.ready, self._sharpness(runner.seat) == 1
            if runner.ready and not was_ready and not runner.home and self._host.heat.ready_at(runner.seat):
                runner.popped = 0
                if runner.seat in self._host.people:
                    self._app.sound.play("ready", at=self.face_at(runner.seat))
        self._part_faces(1 - math.exp(-_PARTING * seconds))

    def draw(self, canvas: Canvas, aims: Mapping[int, Aim]) -> None:
        """Draw the night, the paper and everything on it. `aims` are those that people are holding."""
        animator, sheet = self.animator, self.sheet
        canvas.layer(("sheet", sheet.sky, *sheet.rect), self._paint_sheet)
        stardust.draw(canvas, sheet, animator.stardust)
        live.draw_motion(canvas, sheet, int(self._clock * _THINGS_RATE) / _THINGS_RATE, animator.stardust)
        self._draw_strokes(canvas)
        tokens.draw_finish(canvas, sheet.at(sheet.sky.star.at), self._finish)
        animator.under.draw(canvas)
        if self._is_a_new_frame:  # A frame that is drawn again must look the same.
            self._is_a_new_frame = False
            self._aim_lines.follow(self._aims(aims), may_cast=not self._has_worked)
        self._draw_players(canvas)
        animator.over.draw(canvas)

    def _begin(self) -> None:
        self.animator = Animator(
            self._app, self.sheet, self._host.heat, self._players, lambda victim: self.on_snip(victim)
        )
        self._spread_for = []
        self._part_faces(1)

    def _hear(self, news: News[Heat]) -> None:
        match news:
            case Played():
                self.animator.show(news)
            case Proposed(move) if isinstance(move.motion, int):
                self.animator.refuse(move.motion)
            case Jumped():
                self._begin()

    def _sharpness(self, seat: int) -> float:
        """Return how far a seat's ring is filled, from 0 to 1."""
        heat = self._host.heat
        left = heat.ready_at(seat) - self._host.now
        late = heat.options.delays[seat] if heat.options.delays and not heat.drawn_at[seat] else 0
        return 1 if left <= 0 else clamp(1 - left / max(heat.options.sharpening + late, 1))

    def _part_faces(self, share: float) -> None:
        """Move each face this share of the way to where it hides no line and no other face."""
        racing = [runner for runner in self.animator.runners if runner.seat not in self._host.heat.home]
        dots = [self.sheet.at(runner.dot) for runner in racing]
        if (wishes := [self._wish_of(runner) for runner in racing]) != self._spread_for:
            room, star = self.sheet.rect.inflate(-_GAP, -_GAP), self.sheet.at(self.sheet.sky.star.at)
            self._spread_for, self._offsets = wishes, {}
            places = spread(wishes, _GAP, room, star, self._finish)
            for runner, dot, place in zip(racing, dots, places, strict=True):
                self._offsets[runner.seat] = place[0] - dot[0], place[1] - dot[1]
        for runner in self.animator.runners:
            runner.offset = between(runner.offset, self._offsets.get(runner.seat, (0, 0)), share)

    def _wish_of(self, runner: Runner) -> Point:
        """Return where a face would be if it were alone: on a moving dot, and off the lines when at rest."""
        if runner.moving:
            return self.sheet.at(runner.dot)
        radius = (tokens.RADIUS + self.sheet.nib) / self.sheet.mm
        return self.sheet.at(off_the_lines(ground_of(self.sheet.sky, ()), runner.dot, radius))

    def _aims(self, held: Mapping[int, Aim]) -> dict[int, Aiming]:
        """Return the dot and the aim of every seat that is at rest and aiming."""
        heat = self._host.heat
        return {
            seat: Aiming(heat.paths[seat].dot, aim, self.animator.runners[seat].offset)
            for seat in (() if heat.over else heat.racing)
            if not self.animator.runners[seat].moving and (aim := held.get(seat) or self._host.aim_of(seat))
        }

    def _paint_sheet(self, canvas: Canvas) -> None:
        backdrops.night(canvas)
        Painter(self.sheet, faded=True).draw(canvas, ())

    def _draw_strokes(self, canvas: Canvas) -> None:
        options, runners = self._host.heat.options, self.animator.runners
        strokes = [
            (0 if runner.home else 1 - (self._host.now - time) / max(options.drying, 1), time, line, runner)
            for runner in runners
            for line, time in runner.strokes[-_MOST_STROKES:]
        ]
        for wetness, _, line, runner in sorted(strokes, key=lambda each: (each[0] > 0, each[1])):
            sheltered = runner.seat in options.sheltered
            trails.draw_stroke(canvas, self.sheet, line, runner.style.on_paper, wetness, sheltered=sheltered)
        for runner in runners:
            for line in runner.moving:
                sheltered = runner.seat in options.sheltered
                trails.draw_moving(canvas, self.sheet, line, runner.style.on_paper, sheltered=sheltered)

    def _draw_players(self, canvas: Canvas) -> None:
        """Draw the faces over whatever might hide them, except the true dots and people's arrowheads."""
        racing, people = [each for each in self.animator.runners if not each.home], self._host.people
        for runner in racing:
            self._draw_ripple(canvas, runner)
            tokens.draw_tether(canvas, self.face_at(runner.seat), self.sheet.at(runner.dot), runner.style)
        self._aim_lines.draw_shafts(canvas)
        for runner in (each for each in racing if each.seat not in people):
            self._aim_lines.draw_arrowhead(canvas, runner.seat, ready=runner.ready)
        self.animator.tags.draw(canvas, calm=self.calm)
        for runner in sorted(racing, key=lambda each: (each.seat in people, self.is_pulsing(each.seat))):
            self._draw_token(canvas, runner)
        for runner in (each for each in racing if each.seat in people):
            tokens.draw_true_dot(canvas, self.face_at(runner.seat), self.sheet.at(runner.dot), runner.style)
            self._aim_lines.draw_arrowhead(canvas, runner.seat, ready=runner.ready)

    def _draw_ripple(self, canvas: Canvas, runner: Runner) -> None:
        at, colour, calm = self.face_at(runner.seat), runner.style.on_paper, self.calm
        if runner.moving:
            return
        if self.is_pulsing(runner.seat) and calm:
            effects.draw_halo(canvas, at, colour)
        elif self.is_pulsing(runner.seat):
            effects.draw_ripple(canvas, at, colour, runner.pulsed / _PULSE_SECONDS, 56)
        elif runner.popped < _POP_SECONDS and runner.seat in self._host.people and not calm:
            effects.draw_ripple(canvas, at, colour, runner.popped / _POP_SECONDS, 24)

    def _draw_token(self, canvas: Canvas, runner: Runner) -> None:
        seat, at = runner.seat, self.face_at(runner.seat)
        if (popping := runner.popped / _POP_SECONDS) < 1 and not (self.calm or runner.moving):
            at = at[0], at[1] - _HOP * math.sin(math.pi * popping)
        sheltered = seat in self._host.heat.options.sheltered
        tokens.draw_ring(canvas, at, runner.style, self._sharpness(seat), sheltered=sheltered)
        draw_face(
            canvas, self._players[seat], seat, at, tokens.FACE_RADIUS, self.mood(seat), slot=(self, seat)
        )
        tokens.draw_badge(canvas, at, runner.style)

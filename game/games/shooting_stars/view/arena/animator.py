"""Turning each flick of a heat into motion, sound, moods and commentary."""

import math
from collections.abc import Callable, Iterator, Sequence
from functools import partial

from pygame import FRect

from game.core.plane import Line, Point, ahead, bearing, mix
from game.core.play.moves import Played
from game.core.records.record import Player
from game.core.words import _
from game.flicking.flicks import Flicked, could_be_flicked
from game.flicking.stroke import Blotted, Cut, Gathered
from game.games.shooting_stars.events import Arrived
from game.games.shooting_stars.rules import Heat
from game.games.shooting_stars.view.arena import effects, tags, trails
from game.games.shooting_stars.view.arena.commentary import Commentary, Weight, arrival, ordinal
from game.games.shooting_stars.view.arena.runner import Cue, Runner
from game.games.shooting_stars.view.arena.running_order import RunningOrder
from game.physics.flick import STEP, Flick
from game.scenes import parts
from game.scenes.faces import Mood
from game.scenes.faces.audience import Audience
from game.sky.things.kinds import Key
from game.sky_view.sheet import Sheet
from game.sky_view.slides import scratch_of, things_met
from game.sky_view.things.looks import LOOKS
from game.sky_view.things.reactions import react
from game.ui import particles, theme
from game.ui.app import App
from game.ui.layout import centred
from game.ui.motion import Beat, Timeline, ease_out
from game.ui.render.canvas import Canvas

_SLOWDOWN = 1.15  # A real flick is a little too quick to follow.
_SLOW_MOTION = 0.25
# By the heat's clock, the least time for a photo finish's slide, and how long slow motion goes on after it.
_PHOTO_SLIDE, _PHOTO_AFTER = 0.36, 0.1
_AIM_ROOM = 120  # Words keep off the place this far ahead of their subject, where its aim line lies.
_CLOSE_MS = 1000  # A winner's margin is told if it is less than this.
_TOO_LARGE = ("planets",)  # These kinds' own reactions would take most of a frame, so they ripple instead.


class Animator:
    """Shows a heat from one moment on. After a jump in time, a new one takes over."""

    def __init__(
        self, app: App, sheet: Sheet, heat: Heat, players: Sequence[Player], snipped: Callable[[int], object]
    ) -> None:
        self._app, self._sheet, self._players, self._snipped = app, sheet, players, snipped
        self.runners = [Runner(seat, parts.style_of(each, seat), heat) for seat, each in enumerate(players)]
        self.audience, self.commentary = Audience(app, lambda: players), Commentary()
        self.tags = tags.Tags(sheet.rect.inflate(-12, -12))
        self.under, self.over = Timeline(), Timeline()  # The shows beneath the faces, and above them.
        self.stardust = list(heat.stardust)
        self.order = RunningOrder(heat, players, self.commentary)
        self.has_worked = False  # Whether this frame has had a flick or a measuring, and so is full.
        self._has_news = False

    @property
    def pace(self) -> float:
        """The share of real time at which the heat runs. It is less than 1 in a photo finish."""
        return _SLOW_MOTION if self.over.showing("photo") else 1

    def face_at(self, seat: int) -> Point:
        (x, y), (across, down) = self._sheet.at(self.runners[seat].dot), self.runners[seat].offset
        return x + across, y + down

    def tag(
        self,
        words: str,
        near: Point,
        fill: str,
        style: theme.Type = tags.CRY,
        seconds: float = 1.0,
        clear_of: Sequence[FRect] = (),
    ) -> None:
        faces = [self.face_at(runner.seat) for runner in self.runners if not runner.home]
        aim = ahead(near, bearing(near, self._star), _AIM_ROOM)
        self.tags.add(words, near, fill, [*faces, self._star, aim], style, seconds, clear_of)

    def update(self, seconds: float) -> None:
        for runner in self.runners:
            runner.update(seconds)
        for timeline in (self.under, self.over):
            timeline.update(seconds, calm=self._app.settings.calm)
        self.tags.update(seconds)
        has_measured = self.order.update(seconds, may_measure=not self._has_news)
        self.has_worked, self._has_news = self._has_news or has_measured, False
        self.audience.update(seconds / self.pace)
        self.commentary.update(seconds / self.pace)

    def show(self, played: Played[Heat]) -> None:
        runner = self.runners[played.seat]
        self.order.follow(played.after)
        if not isinstance(flicked := played.move.motion, Flicked):
            self._show_at_once(played)
            return
        (flick, aim), self._has_news = flicked, True
        steps = sum(len(leg) - 1 for leg in flick.legs)
        seconds = max(steps, 1) * STEP * _SLOWDOWN
        if Arrived(played.seat, 1) in played.events and any(map(self.order.is_near, played.after.racing)):
            self._photo_finish(seconds := max(seconds, _PHOTO_SLIDE))
        loudness = mix(0.45, 1, aim.pressure) * self._loudness(played.seat)
        self._app.sound.play(scratch_of(steps), loudness, self._sheet.at(flick.stroke[0]))
        cues = list(self._things_met(played, flick))
        for cut in (event for event in played.events if isinstance(event, Cut)):
            cues.append((share := _share_at(flick, cut.lost[0][0]), partial(self._snip, played.seat, cut)))
            self._send_back(cut, seconds * share, played.after)
        cues.append((1, partial(self._come_to_rest, played, flick)))
        runner.slide(flick.legs, seconds, cues, played.after)

    def refuse(self, seat: int) -> None:
        """Tell a person that their flick had no room to begin, and so has cost nothing."""
        self._app.sound.play("thud", 0.6, self.face_at(seat))
        self.tag(_("Blocked"), self.face_at(seat), theme.INK, tags.NOTE)

    def cheer(self, seat: int, mood: Mood, words: str) -> None:
        """Show the cheer of a person who is out of the race, on their face and in the commentary."""
        self.audience.cheer(seat, self._players[seat], mood, words)
        self.runners[seat].pulsed = 0
        self.commentary.say(_("{name}: “{cheer}”", name=self._players[seat].name, cheer=words), Weight.MISHAP)

    @property
    def _star(self) -> Point:
        return self._sheet.at(self._sheet.sky.star.at)

    def _loudness(self, seat: int) -> float:
        """Return how loud a seat's own sounds are. People must hear theirs among seven computers'."""
        return 0.5 if self._players[seat].bot else 1

    def _show_at_once(self, played: Played[Heat]) -> None:
        """Show an entry that has no slide: the end of time, or a logged stroke too long to be a flick."""
        heat = played.after
        for runner in self.runners if heat.paths != played.before.paths else ():
            runner.timeline.skip()
            runner.show(heat)
            runner.home = runner.seat in heat.home
        self.stardust = list(heat.stardust)
        self.order.review()
        if heat.over and heat.racing:
            self._app.sound.play("whistle")
            self.commentary.say(_("Time is up!"), Weight.FINISH)

    def _things_met(self, played: Played[Heat], flick: Flick) -> Iterator[Cue]:
        for leg in flick.legs:
            for index, kind, earlier in things_met(self._sheet.sky, flick, leg):
                yield _share_at(flick, leg[index]), partial(self._react, kind, leg[index], earlier)
        if flick.beyond:
            yield _share_at(flick, flick.stroke[-1]), partial(self._react, "wormholes", flick.stroke[-1])
        for dust in (event for event in played.events if isinstance(event, Gathered)):
            yield _share_at(flick, dust.at), partial(self._gather, dust)

    def _react(self, kind: Key, at: Point, earlier: int = 0) -> None:
        """Let a thing react. While one of its kind is still reacting, it is only heard.

        Each link of a chain counts as a kind of its own, so that the whole chain lights up.
        """
        name = f"{kind} {earlier}" if earlier else kind
        if kind in _TOO_LARGE or self.under.showing(name):
            self._app.sound.play(LOOKS[kind].sound_after(earlier), at=self._sheet.at(at))
        else:
            self.under.linger(react(self._app, self._sheet, kind, at, earlier), name)
        if kind in _TOO_LARGE:
            self.under.linger(effects.ripple(self._sheet.at(at), theme.GOLD))

    def _gather(self, dust: Gathered) -> None:
        self.stardust = [at for at in self.stardust if at != dust.at]
        self._react("stardust", dust.at)
        self.audience.feel(dust.seat, "glad")
        self.tag(_("Go again!"), self._sheet.at(dust.at), theme.GOLD)

    def _snip(self, cutter: int, cut: Cut) -> None:
        at, colour = self._sheet.at(cut.lost[0][0]), self.runners[cutter].style.on_paper
        self._app.sound.play("snip", max(self._loudness(cutter), self._loudness(cut.seat)), at)
        self._snipped(cut.seat)
        self.runners[cut.seat].snipped_by = cutter
        self.order.set_back(cut.seat)
        self.audience.feel(cutter, "smug")
        self.audience.feel(cut.seat, "shocked")
        self.over.linger(effects.sparks(at, colour), f"snip by {cutter}")
        self.tag(_("Snip!"), at, colour, seconds=0.8)
        words = _(
            "{name} snips {other}!", name=self._players[cutter].name, other=self._players[cut.seat].name
        )
        self.commentary.say(words, Weight.CUT)

    def _send_back(self, cut: Cut, delay: float, after: Heat) -> None:
        victim = self.runners[cut.seat]
        if all(map(could_be_flicked, cut.lost)):
            victim.retreat(cut.lost, delay, after, partial(self._leave_a_trace, cut.seat, cut.lost))
        else:
            victim.timeline.skip()
            victim.show(after)

    def _leave_a_trace(self, seat: int, lines: Sequence[Line]) -> None:
        arts = [trails.ghost(self._sheet, line, self.runners[seat].style.on_paper) for line in lines]

        def draw(canvas: Canvas, share: float) -> None:
            for art in arts:
                canvas.paint(art, opacity=1 if share < 0.7 else 0.5)

        self.under.linger(Beat(1.4, draw))

    def _come_to_rest(self, played: Played[Heat], flick: Flick) -> None:
        seat, end = played.seat, self._sheet.at(flick.end)
        if seat in played.after.home:
            self._arrive(seat, played.after)
        elif Blotted() in played.events:
            self._react("blots", flick.end)
            self._leave_a_trace(seat, flick.legs)
            self.runners[seat].retreat(flick.legs, 0, played.after, partial(self.audience.feel, seat, "sad"))
            self.commentary.say(_("{name} is lost in the ink!", name=self._players[seat].name), Weight.MISHAP)
        elif flick.hop:
            self._app.sound.play("skip", 0.7 * self._loudness(seat), end)
            self.audience.feel(seat, "sad")
            self._leave_a_trace(seat, [(*flick.hop, *flick.second_mark)])
            if not self._players[seat].bot:
                self.tag(_("Too hard: it skipped!"), end, self.runners[seat].style.on_paper, tags.NOTE)
        elif flick.blocked:
            self._app.sound.play("thud", 0.6 * self._loudness(seat), end)
            self.over.linger(particles.crumbs(end, [theme.INK], 8, 80))
        self.order.review()

    def _arrive(self, seat: int, heat: Heat) -> None:
        runner, place, name = self.runners[seat], heat.home.index(seat) + 1, self._players[seat].name
        runner.home, runner.arrived, colour = True, 0, runner.style.on_paper
        self._app.sound.play("star" if place == 1 else "home", at=self._star)
        self.audience.feel(seat, "glad", "shocked" if place == 1 else None)
        self.over.linger(effects.sparks(self._star, colour, 190, 0.7), "arrival")
        if place == 1:
            self.over.linger(particles.sparks(self._star, [theme.GOLD, colour], 22))
        self.tag(ordinal(place), self._star, theme.GOLD if place == 1 else colour, seconds=1.5)
        if place == 2 and 0 < (margin := heat.arrivals[1] - heat.arrivals[0]) < _CLOSE_MS:
            winner, seconds = self._players[heat.home[0]].name, max(margin / 1000, 0.01)
            words = _("{name} beats {other} by {seconds:.2f} s!", name=winner, other=name, seconds=seconds)
            self.commentary.say(words, Weight.FINISH)
        else:
            self.commentary.say(arrival(name, place), Weight.FINISH if place == 1 else Weight.HOME)

    def _photo_finish(self, seconds: float) -> None:
        """Slow the heat down while the winning stroke slides, and close a camera's frame on the star."""

        def draw(canvas: Canvas, share: float) -> None:
            closed = 1 if self._app.settings.calm else ease_out(share)
            frame = centred(self._star, mix(800, 380, closed), mix(620, 290, closed))
            effects.draw_viewfinder(canvas, frame.clip(self._sheet.rect.inflate(-30, -30)))

        self.commentary.say(_("Photo finish!"), Weight.FINISH)
        self.over.linger(Beat(seconds + _PHOTO_AFTER, draw), "photo")
        self.over.add(Beat(seconds), Beat(0, begin=partial(self._app.sound.play, "shutter", at=self._star)))


def _share_at(flick: Flick, point: Point) -> float:
    """Return the share of a slide's time after which its tip is nearest to a point."""
    points = [each for leg in flick.legs for each in leg]
    return points.index(min(points, key=partial(math.dist, point))) / len(points)

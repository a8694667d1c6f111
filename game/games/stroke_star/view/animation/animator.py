"""Choosing the animations that show each move of a race."""

import math
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial

from game.core.plane import Line
from game.core.play.moves import Played
from game.core.words import _, listed
from game.flicking.flicks import Flicked
from game.flicking.pencils import HeldPencil
from game.flicking.stroke import Blotted, Cut, Gathered
from game.games.stroke_star.events import Dawn, Obstacle, Out, Outcome
from game.games.stroke_star.rules import Race
from game.games.stroke_star.view.animation.flick_beats import Cue, FlickAnimations
from game.games.stroke_star.view.animation.race_beats import RaceAnimations
from game.games.stroke_star.view.board.board import Board
from game.physics.flick import Flick
from game.scenes.faces.audience import Audience
from game.scenes.pencil import Pose
from game.sky_view.slides import things_met
from game.ui import theme
from game.ui.motion import Beat

_NEAR = 6.0  # A stroke that ends this near the star is a near miss.


class Animator:
    """Turns each move of a race into the beats that animate it."""

    def __init__(
        self,
        shows: RaceAnimations,
        board: Board,
        audience: Audience,
        names: Sequence[str],
        show: Callable[[Race], object],
    ) -> None:
        self._shows, self._board, self._names, self._show = shows, board, names, show
        self._feel = audience.feel

    def beats(self, played: Played[Race], hand: HeldPencil, *, aiming: bool) -> Iterator[Beat]:
        """Yield a move's beats. With `aiming`, a flick is shown from the pulling back of the pencil."""
        shows, name = self._shows, self._names[played.seat]
        match played.move.motion:
            case Flicked() as flicked:
                yield from self._flick(played, flicked, hand, aiming=aiming)
            case Pose() as pose:
                yield shows.break_pencil(played.seat, pose, tears=hand.pencil.tears)
        if cuts := [event for event in played.events if isinstance(event, Cut)]:
            victims = listed([self._names[cut.seat] for cut in cuts])
            yield Beat(0, begin=partial(self._cut, played, cuts))
            yield replace(
                shows.rub_out(played.seat, cuts),
                caption=_("{name} cuts {others}!", name=name, others=victims),
            )
        for event in played.events:
            match event:
                case Obstacle() if played.by_hand:
                    shows.app.sound.play("rule")
                case Obstacle():
                    if not all(map(self._board.camera.sees, event.line)):
                        self._board.camera.pull_back()
                    yield replace(shows.rule_off(event), caption=_("{name} draws an obstacle", name=name))
                case Out():
                    yield Beat(1.4, begin=partial(self._leave, played), caption=_("{name} is out", name=name))
                case Dawn():
                    yield Beat(0, begin=shows.dawn)
                case Outcome(reason=reason, by=seat):
                    yield Beat(0, begin=partial(self._end, played.after))
                    yield shows.reach_star(seat) if reason == "star" else Beat(1.3)

    def _flick(
        self, played: Played[Race], flicked: Flicked, hand: HeldPencil, *, aiming: bool
    ) -> Iterator[Beat]:
        race, seat, (flick, aim) = played.before, played.seat, flicked
        shows, blotted = FlickAnimations(self._shows, race, hand, flick, aim), Blotted() in played.events
        dust = [event for event in played.events if isinstance(event, Gathered)]
        if aiming:
            yield shows.take_aim()
        if played.by_hand:
            yield Beat(0, begin=shows.judge_release)
        cues = [list(self._cues(race, flick, leg, dust)) for leg in flick.legs]
        yield from shows.slide(cues, wins=played.after.outcome is not None)
        if flick.hop or flick.blocked or blotted:
            yield Beat(0, begin=partial(self._feel, seat, "sad"))
        if not played.after.outcome and math.dist(flick.end, race.sky.star.at) < race.sky.star.radius + _NEAR:
            yield Beat(0, begin=partial(self._feel, seat, "sad", "shocked"))
        if blotted:
            yield shows.sink()
            return
        paths = tuple(played.after.paths[each] if each == seat else race.paths[each] for each in race.seats)
        yield Beat(0, begin=partial(self._show, replace(race, paths=paths, gathered=played.after.gathered)))
        if flick.hop:
            yield shows.hop()
        yield shows.come_to_rest()

    def _cues(self, race: Race, flick: Flick, leg: Line, dust: Sequence[Gathered]) -> Iterator[Cue]:
        for index, kind, earlier in things_met(race.sky, flick, leg):
            yield index, partial(self._shows.react, kind, leg[index], earlier)
        for count, found in enumerate(dust, 1):
            nearest = min((point for each in flick.legs for point in each), key=partial(math.dist, found.at))
            if nearest in leg:
                yield leg.index(nearest), partial(self._gather, race, dust[:count])

    def _gather(self, race: Race, dust: Sequence[Gathered]) -> None:
        self._show(replace(race, gathered=(*race.gathered, *dust)))
        self._shows.react("stardust", dust[-1].at)
        self._feel(dust[-1].seat, "glad")
        if len(race.paths) > 1:
            self._shows.exclaim(_("One more obstacle!"), dust[-1].at, theme.DARK_GOLD)

    def _cut(self, played: Played[Race], cuts: Sequence[Cut]) -> None:
        self._show(replace(played.before, paths=played.after.paths, gathered=played.after.gathered))
        self._feel(played.seat, "smug")
        for cut in cuts:
            self._board.smudge(cut.seat, cut.lost)
            self._board.retreating.add(cut.seat)
            self._feel(cut.seat, "shocked")
            if not self._board.camera.sees(cut.lost[-1][-1]):
                self._board.camera.pull_back()

    def _leave(self, played: Played[Race]) -> None:
        self._shows.app.sound.play("rub")
        self._board.smudge(played.seat, played.before.paths[played.seat].strokes)
        self._show(replace(played.before, paths=played.after.paths, out=played.after.out))

    def _end(self, race: Race) -> None:
        self._show(race)
        self._board.retreating.clear()
        self._board.camera.pull_back()
        for seat in race.seats:
            self._feel(seat, "glad" if seat in race.winners else "sad")

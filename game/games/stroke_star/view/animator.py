"""Which animations tell each move of a race, and what they leave on the sheet."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial

from game.core.moves import Played
from game.core.plane import Line
from game.core.words import _
from game.games.stroke_star.chance import Flicked
from game.games.stroke_star.events import Cut, Dawn, Obstacle, Outcome
from game.games.stroke_star.pencils import HeldPencil, could_be_flicked
from game.games.stroke_star.rules import Race
from game.games.stroke_star.view.shows import Shows
from game.scenes.pencil import Pose
from game.ui.motion import Beat

_MOST_SMUDGES = 100


class Animator:
    def __init__(self, shows: Shows, names: Sequence[str], show: Callable[[Race], object]) -> None:
        self._shows, self._names, self._show = shows, names, show
        self.smudges: tuple[tuple[int, Line], ...] = ()
        self.retreating: int | None = None  # Whose dot an eraser is carrying.
        self.pressure = 0.0  # Of the flick being shown.

    def rest(self) -> None:
        self.retreating, self.pressure = None, 0.0

    def beats(self, played: Played[Race], hand: HeldPencil, *, aiming: bool) -> Iterator[Beat]:
        """`aiming` is whether a flick is shown from the pulling back of the pencil."""
        shows, name = self._shows, self._names[played.seat]
        match played.move.motion:
            case Flicked() as flicked:
                yield from self._flick(played.before, flicked, hand, aiming=aiming)
            case Pose() as pose:
                yield shows.break_pencil(played.seat, pose, tears=hand.pencil.tears)
        if played.move.verb == "pass":
            yield Beat(0.55 * shows.app.pace, caption=_("{name} passes", name=name))
        for event in played.events:
            match event:
                case Obstacle() if played.by_hand:
                    shows.app.sound.play("rule")
                case Obstacle():
                    yield replace(shows.rule_off(event), caption=_("{name} draws an obstacle", name=name))
                case Cut():
                    caption = _("{name} cuts {other}’s path!", name=name, other=self._names[event.seat])
                    yield Beat(0, begin=partial(self._cut, played, event))
                    yield replace(shows.rub_out(event), caption=caption)
                case Dawn():
                    chime = partial(shows.app.sound.play, "chime")
                    yield Beat(2.2, begin=chime, caption=_("Dawn breaks: strokes no longer cut"))
                case Outcome(reason=reason, by=winner):
                    yield Beat(0, begin=partial(self._end, played.after))
                    yield shows.reach_star(winner) if reason == "star" else Beat(1.3)

    def _flick(self, race: Race, flicked: Flicked, hand: HeldPencil, *, aiming: bool) -> Iterator[Beat]:
        shows, seat, (flick, aim) = self._shows, race.step.seat, flicked
        self.pressure = aim.pressure
        if aiming:
            yield shows.take_aim(race, hand, aim, self._press)
        yield shows.slide(seat, flick, aim)
        if len(flick.stroke) > 1:
            paths = list(race.paths)
            paths[seat] = paths[seat].extended(*flick.legs)
            yield Beat(0, begin=partial(self._show, replace(race, paths=tuple(paths))))
        if flick.hop:
            yield shows.hop(seat, flick, aim)
        yield shows.come_to_rest(seat, flick, aim)

    def _press(self, pressure: float) -> None:
        self.pressure = pressure

    def _cut(self, played: Played[Race], cut: Cut) -> None:
        self._show(replace(played.before, paths=played.after.paths))
        smudges = [(cut.seat, line) for line in cut.lost if could_be_flicked(line)]
        self.retreating, self.smudges = cut.seat, (*self.smudges, *smudges)[-_MOST_SMUDGES:]

    def _end(self, race: Race) -> None:
        self._show(race)
        self.rest()

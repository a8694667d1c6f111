"""The half of the table that makes entries and shows them."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial

from pygame import FRect

from game.core.match import Match
from game.core.plane import Line, length
from game.core.thinking import Thinking
from game.games.stroke_star import bot, entries
from game.games.stroke_star.pencils import SHORTEST, Aim, HeldPencil, as_flicked, could_be_flicked, solids
from game.games.stroke_star.rules import Cut, Dawn, Obstacle, Outcome, Race
from game.games.stroke_star.view import story
from game.games.stroke_star.view.nightfall import Nightfall
from game.games.stroke_star.view.sheet import Sheet
from game.games.stroke_star.view.shows import Shows
from game.physics.flick import Flick
from game.scenes.kit import Game
from game.scenes.occasion import Occasion
from game.scenes.results import Verdict
from game.scenes.table import Table
from game.sky import tip
from game.storage.saves import Save
from game.ui.app import App
from game.ui.motion import Beat
from game.ui.widgets import Action

PAPER = FRect(542, 134, 1330, 912)
_FEWEST_STROKES_IN_A_FIGURE = 3
_LEAST_MOVE = 0.5  # A person whose pencil gets less far has not had their turn.
_MOST_SMUDGES = 100


class Stage(Table[Race]):
    def __init__(self, app: App, game: Game, match: Match[Race], occasion: Occasion) -> None:
        super().__init__(app, game, match, occasion)
        self.sheet = Sheet.fitted(match.state.sky, PAPER)
        self.styles = self.style(0), self.style(1)
        self.shows = Shows(app, self.timeline, self.sheet, self.styles)
        self.smudges: tuple[tuple[int, Line], ...] = ()
        self.retreating: int | None = None  # Whose dot an eraser is carrying.
        self.pressure = 0.0  # Of the flick being shown.
        self.lent_hand: HeldPencil | None = None  # By a lesson.

    @property
    def hand(self) -> HeldPencil:
        return self.lent_hand or HeldPencil.of(self.match.players[self.shown.step.seat])

    def verdict(self) -> Verdict:
        return story.verdict(self.match, self.styles)

    def epilogue(self, save: Save, then: Action) -> None:
        if sum(len(path.strokes) for path in self.shown.paths) >= _FEWEST_STROKES_IN_A_FIGURE:
            self.app.go(Nightfall(self.app, self.match, save, self.sheet, then))
        else:
            then()

    def think(self) -> Thinking[Action]:
        decision = yield from bot.decide(self.match.state, self.match.players, self.app.luck)
        return partial(self.flick, decision) if isinstance(decision, Aim) else partial(self.make, decision)

    def reenact(self, entry: str, note: str) -> None:
        race, (verb, points) = self.match.state, entries.read(entry)
        if verb == "stroke" and could_be_flicked((race.dots[race.step.seat], *points)):
            self._show_flick(*as_flicked(race, self.hand, points, note), entry)
        else:
            self.make(entries.write(verb, points) if verb == "pass" else entry)

    def forget(self) -> None:
        self.smudges, self.lent_hand = (), None

    def settle(self) -> None:
        super().settle()
        self.retreating, self.pressure = None, 0.0

    def flick(self, aim: Aim) -> None:
        race = self.match.state
        flick = self.hand.flick(race, aim, self.app.luck)
        if self._stopped_at_once(flick) and not self.match.players[race.step.seat].bot:
            x, y = self.sheet.at(flick.stroke[0])
            self.refuse("A line stopped the pencil at once. Flick again.", (x, y - 150))
        else:
            self._show_flick(flick, aim, entries.write("stroke", flick.stroke[1:]))

    def _stopped_at_once(self, flick: Flick) -> bool:
        """Not for a dot that is wedged in, whose turn could then never end."""
        if not flick.blocked or length(flick.stroke) >= _LEAST_MOVE:
            return False
        dot = flick.stroke[0]
        ends = tip.ways_out(dot, SHORTEST, solids(self.match.state))
        return any(math.dist(dot, end) > 2 * _LEAST_MOVE for end in ends)

    def _show_flick(self, flick: Flick, aim: Aim, entry: str) -> None:
        race, shows = self.match.state, self.shows
        seat = race.step.seat
        beats = [shows.slide(seat, flick, aim)]
        if self.match.players[seat].bot and not self.occasion.holding:
            beats.insert(0, shows.take_aim(race, self.hand, aim, self._show_pressure))
        if len(flick.stroke) > 1:
            paths = [
                path.extended(flick.stroke) if index == seat else path
                for index, path in enumerate(race.paths)
            ]
            beats.append(Beat(0, begin=partial(self.show, replace(race, paths=(paths[0], paths[1])))))
        if flick.hop:
            beats.append(shows.hop(seat, flick, aim))
        self.pressure = aim.pressure
        note = entries.write("skipped", flick.second_mark) if flick.hop else ""
        self.make(entry, *beats, shows.come_to_rest(seat, flick, aim), note=note)

    def make(self, entry: str, *beats: Beat, note: str = "") -> None:
        """The entry is logged and saved first, so quitting during its show buys no second try."""
        seat = self.shown.step.seat
        # A drag meant as a flick can land on an obstacle step, and no luck hangs on an obstacle.
        events = self.play(entry, note, revocable=entry.startswith("obstacle"))
        if entry == "pass":
            # Also keeps a double click from passing for the next player too.
            beats = (Beat(0.55 * self.app.pace, caption=f"{self.name(seat)} passes"),)
        self.timeline.add(*beats, *self._beats_for(events, seat), Beat(0, begin=self.settle))

    def _beats_for(self, events: Sequence[object], seat: int) -> Iterator[Beat]:
        for event in events:
            match event:
                case Obstacle() if self.match.players[seat].bot or self.occasion.holding:
                    yield replace(self.shows.rule_off(event), caption=f"{self.name(seat)} draws an obstacle")
                case Obstacle():
                    self.app.sound.play("rule")
                case Cut():
                    yield Beat(0, begin=partial(self._show_cut, event))
                    caption = f"{self.name(seat)} cuts {self.name(event.seat)}’s path!"
                    yield replace(self.shows.rub_out(event), caption=caption)
                case Dawn():
                    chime = partial(self.app.sound.play, "chime")
                    yield Beat(2.2, begin=chime, caption="Dawn breaks: strokes no longer cut")
                case Outcome(winner, reason):
                    yield Beat(0, begin=self.settle)
                    yield self.shows.reach_star(winner) if reason == "star" else Beat(1.3)

    def _show_pressure(self, pressure: float) -> None:
        self.pressure = pressure

    def _show_cut(self, cut: Cut) -> None:
        self.shown, self.retreating = replace(self.shown, paths=self.match.state.paths), cut.seat
        smudges = [(cut.seat, line) for line in cut.lost if could_be_flicked(line)]
        self.smudges = (*self.smudges, *smudges)[-_MOST_SMUDGES:]

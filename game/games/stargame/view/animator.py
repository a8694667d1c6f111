"""The choice of animations for each move: a throw, dice laid aside, and a box filled."""

import math
from collections import Counter
from collections.abc import Iterator
from functools import partial

from game.core.plane import Point
from game.core.play.moves import Played
from game.core.records.entries import Dice
from game.core.words import _
from game.games.stargame.boxes import BONUS, DICE
from game.games.stargame.rules import THROWS, Scorecard, Scored
from game.games.stargame.view import rail
from game.games.stargame.view.sheet import ScoreSheet
from game.games.stargame.view.words import NAMES
from game.physics.dice import Throw
from game.scenes.dice.tray import Tray
from game.scenes.faces.audience import Audience
from game.scenes.pencil import Pose, draw_pencil
from game.scenes.table import callouts
from game.ui import particles, theme
from game.ui.app import App
from game.ui.motion import Beat, Timeline, ease_out
from game.ui.render.canvas import Canvas
from game.ui.theme import SeatStyle

_GOOD_BOX_POINTS = 25


class Animator:
    def __init__(self, app: App, timeline: Timeline, tray: Tray, audience: Audience) -> None:
        self._app, self._timeline, self._tray, self._audience = app, timeline, tray, audience
        self.writing: tuple[str, int] | None = None  # A box, and how far its points have been counted up.
        self.last: Scored | None = None

    def rest(self, card: Scorecard) -> None:
        """Make the tray show the state's dice, which it may not hold after a resume or a take-back."""
        tray, known, self.writing = self._tray, card.dice or card.kept, None
        if not tray.dice or not Counter(known) <= Counter(die.face for die in tray.dice):
            tray.lay_out((*known, *range(1, DICE + 1))[:DICE])
        if not known and not tray.gathered:
            tray.take(DICE)
        if not any(die.parked for die in tray.dice) or card.to_throw:
            self._lay_aside(card.kept)

    def keep(self, faces: Dice) -> None:
        self._app.sound.play("slide", at=rail.RAIL.center)
        self._lay_aside(faces)

    def beats(
        self, played: Played[Scorecard], name: str, style: SeatStyle, sheet: ScoreSheet
    ) -> Iterator[Beat]:
        if isinstance(played.move.motion, Throw):
            yield from self._tray.roll(played.move.motion)
            dice, feel = played.after.dice, partial(self._audience.feel, played.seat)
            if len(set(dice)) == 1:
                yield Beat(0, begin=partial(feel, "glad", "shocked"))
            elif played.after.throws == THROWS and max(map(dice.count, dice)) == DICE - 1:
                yield Beat(0, begin=partial(feel, "shocked"))  # One die short of a Star.
            return
        if not played.by_hand:
            yield Beat(0.5)
        for scored in played.events:
            assert isinstance(scored, Scored)
            yield from self._write(played, scored, name, style, sheet)
        if not (played.events or played.by_hand):
            kept, caption = played.after.kept, _("{name} throws all five again", name=name)
            if kept:
                caption = _("{name} keeps {faces}", name=name, faces=" ".join(map(str, kept)))
            yield Beat(0.7, begin=partial(self.keep, kept), caption=caption)

    def _lay_aside(self, faces: Dice) -> None:
        tray, wanted = self._tray, list(faces)
        for die in sorted(tray.dice, key=lambda die: not die.parked):
            tray.park(die, rail.SLOTS[tray.dice.index(die)].center if die.face in wanted else None)
            if die.parked:
                wanted.remove(die.face)

    def _write(
        self, played: Played[Scorecard], scored: Scored, name: str, style: SeatStyle, sheet: ScoreSheet
    ) -> Iterator[Beat]:
        self.last, cell = scored, sheet.cell(scored.box, scored.seat)

        def count_up(share: float) -> None:
            self.writing = scored.box, round(scored.points * ease_out(share * 1.4))

        def scribble(canvas: Canvas, share: float) -> None:
            tip = cell.centerx - 14 + 34 * share, cell.centery + 9 * math.sin(share * 26)
            draw_pencil(canvas, Pose(tip), style.on_paper, min(1, 5 * (1 - share)))

        caption = _("{name} writes {points} in {box}", name=name, points=scored.points, box=NAMES[scored.box])
        feel = partial(self._audience.feel, scored.seat)
        if not scored.points or scored.points >= _GOOD_BOX_POINTS or scored.earned_bonus:
            yield Beat(0, begin=partial(feel, "glad" if scored.points else "sad"))
        yield Beat(0.8, scribble, partial(self._app.sound.play, "rule", at=cell.center), count_up, caption)
        if scored.box == "star" and scored.points:
            yield Beat(0, begin=partial(feel, "smug", "shocked"))
            yield Beat(
                1.4, begin=partial(self._cheer, _("A Star!"), "star", cell.center, style), caption=caption
            )
        if scored.earned_bonus:
            words, at = _("Bonus {points}!", points=BONUS), sheet.cell("bonus", scored.seat).center
            yield Beat(1.4, begin=partial(self._cheer, words, "fanfare", at, style), caption=caption)
        yield Beat(0 if played.by_hand else 0.5, caption=caption)
        if played.after.game != scored.game or played.after.seat is None:
            yield Beat(1.6, caption=_("Game {number} is over", number=scored.game + 1))

    def _cheer(self, words: str, sound: str, on_the_sheet: Point, style: SeatStyle) -> None:
        self._app.sound.play(sound)
        self._app.shake(8)
        colours, middle = [theme.GOLD, style.on_night], self._tray.rect.center
        self._timeline.linger(particles.sparks(middle, colours, 50, 460, 1.7))
        self._timeline.linger(particles.sparks(on_the_sheet, colours, 14, 120))
        self._timeline.linger(callouts.exclamation(words, middle, theme.DARK_GOLD, style=theme.SHOUT))

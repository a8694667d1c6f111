"""Practice: one pencil against a sky's par, and the household's best."""

from dataclasses import replace

from pygame import FRect

from game.core.match import Match
from game.core.record import Player
from game.games.stroke_star.par import par
from game.games.stroke_star.rules import Race
from game.games.stroke_star.view.solo import SoloTable, solo_record
from game.scenes import parts
from game.scenes.kit import Game
from game.scenes.occasion import Occasion, Trial
from game.scenes.results import Verdict
from game.sky.model import Sky
from game.storage import practice
from game.storage.practice import Best
from game.ui import theme
from game.ui.app import App
from game.ui.art import Art
from game.ui.canvas import Canvas
from game.ui.layout import columns
from game.ui.scene import Scene

_MOST_DOTS = 12


def practice_table(app: App, game: Game, origin: Scene, sky: Sky, player: Player) -> Scene:
    trial = Trial(app, "the skies", origin, lambda: practice_table(app, game, origin, sky, player))
    return PracticeTable(app, game, game.match(solo_record(game.id, sky, player)), trial)


class PracticeTable(SoloTable):
    def __init__(self, app: App, game: Game, match: Match[Race], occasion: Occasion) -> None:
        sky = match.state.sky
        self.par, self.best = par(sky), practice.best(app.home, sky)
        super().__init__(app, game, match, occasion)
        match.on_entry = self._keep_a_best

    def subtitle(self) -> str:
        return f"{self.shown.sky.name[:24]} · practice"

    def verdict(self) -> Verdict:
        told = super().verdict()
        if self.shown.winners != (0,):
            return told
        over = self.strokes - self.par
        standing = f"{abs(over)} {'over' if over > 0 else 'under'} par" if over else "Exactly par"
        return replace(
            told, reason=f"{standing}. {'A new best!' if self._beats_the_best else self._best_words}"
        )

    def draw_goal(self, canvas: Canvas, room: FRect) -> None:
        """A dot for each flick of par, filled as they are made."""
        shown, colour = min(self.par, _MOST_DOTS), self.styles[0].on_paper
        for number, place in enumerate(columns(room.move_to(h=50), shown, 0)):
            canvas.paint(
                Art().disc((0, 0), 12, colour if number < self.strokes else None, colour, 2.5), place.center
            )
        canvas.text(f"Par {self.par}", (room.centerx, room.y + 100), theme.TITLE, theme.DARK_GOLD, "center")
        canvas.paragraph(
            self._best_words,
            (room.centerx, room.y + 170),
            theme.BODY,
            theme.INK,
            room.w,
            "center",
            height=110,
        )

    @property
    def _beats_the_best(self) -> bool:
        race = self.match.state
        return race.winners == (0,) and (not self.best or race.round < self.best.flicks)

    @property
    def _best_words(self) -> str:
        return (
            f"The best is {parts.counted(self.best.flicks, 'flick')}, by {self.best.by}"
            if self.best
            else "No best yet"
        )

    def _keep_a_best(self) -> None:
        if self._beats_the_best:
            race = self.match.state
            practice.keep(self.app.home, race.sky, Best(Best.FORMAT, race.round, self.name(0)))

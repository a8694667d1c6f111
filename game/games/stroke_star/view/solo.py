"""One pencil alone on a sky. The rules are the race's, with a rival who never moves."""

from dataclasses import replace

from pygame import FRect

from game.core.record import Player, Record
from game.games.stroke_star.view import sidebar, story
from game.games.stroke_star.view.table import RaceTable
from game.scenes import parts
from game.scenes.results import Verdict
from game.sky.model import Sky
from game.ui import backdrops, theme
from game.ui.canvas import Canvas
from game.ui.widgets import Action

CARD = sidebar.PLAYERS[0].union(sidebar.STEPS)
SCORE = FRect(CARD.x + 20, CARD.y + 126, CARD.w - 40, CARD.h - 146)


def solo_record(game: str, sky: Sky, player: Player, *, dot_b: bool = False) -> Record:
    return Record(
        Record.FORMAT, game, (player, Player("Nobody")), (), {"swap_dots": dot_b}, sky=sky.document()
    )


class SoloTable(RaceTable):
    racers = 1

    def subtitle(self) -> str:
        return f"{self.shown.sky.name[:24]} · alone"

    def pause_extras(self) -> dict[str, Action]:
        return {label: action for label, action in super().pause_extras().items() if label != "Resign"}

    def settle(self) -> None:
        while not self.match.over and self.match.state.step != (0, "stroke"):
            self.match.play("pass" if self.match.state.step.action == "obstacle" else "stroke")
        super().settle()

    @property
    def strokes(self) -> int:
        """Flicks made, whether or not they got anywhere."""
        return self.shown.round - (not self.shown.outcome)

    def prompt(self) -> str:
        return self._ending() if self.shown.outcome else super().prompt()

    def verdict(self) -> Verdict:
        told = story.verdict(self.match, self.styles[:1])
        return replace(told, headline=self._ending(), reason=self.shown.sky.name, figures=[self.strokes])

    def draw_sidebar(self, canvas: Canvas) -> None:
        x, player = CARD.x + 28, self.match.players[0]
        parts.card(canvas, CARD, self.styles[0].on_night, 3)
        parts.badge(canvas, self.styles[0], (x + 15, CARD.y + 42))
        canvas.text(player.name, (x + 44, CARD.y + 41), theme.NAME, theme.PAPER, width=CARD.w - 100)
        canvas.text(f"{player.pencil} pencil", (x, CARD.y + 88), theme.BODY, theme.MIST)
        backdrops.parchment(canvas, SCORE, 14)
        canvas.text(
            str(self.strokes), (SCORE.centerx, SCORE.y + 96), theme.LOGO, self.styles[0].on_paper, "center"
        )
        words = "flick so far" if self.strokes == 1 else "flicks so far"
        canvas.text(words, (SCORE.centerx, SCORE.y + 180), theme.ASIDE, theme.INK, "center")
        self.draw_goal(canvas, FRect(SCORE.x + 28, SCORE.y + 240, SCORE.w - 56, SCORE.h - 260))

    def draw_goal(self, canvas: Canvas, room: FRect) -> None:
        words = "A trial run. Nothing is recorded, and your drawing waits just as you left it."
        canvas.block(words, room, theme.CAPTION, theme.FAINT_INK)

    def _ending(self) -> str:
        if self.shown.winners == (0,):
            return f"The star in {parts.counted(self.strokes, 'flick')}!"
        return story.ending(self.match)

"""Who won and how, the standings, and the way to the next game."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from pygame import FRect

from game.core.match import Match
from game.scenes import parts
from game.scenes.kit import Game
from game.storage.saves import Save
from game.ui import backdrops, particles, shapes, theme
from game.ui.app import App
from game.ui.art import Art
from game.ui.canvas import Canvas
from game.ui.layout import STAGE, columns
from game.ui.scene import Scene
from game.ui.widgets import Button, Widget

_PICTURE = FRect(120, 250, 940, 665)
_STANDINGS = FRect(1110, _PICTURE.y, 690, _PICTURE.h)


@dataclass(frozen=True)
class Verdict:
    reason: str
    notes: Sequence[str]  # A line about each seat's game.
    picture: Callable[[Canvas, FRect], object]


class Results(Scene):
    fade_seconds = 0.4

    def __init__(self, app: App, game: Game, match: Match[Any], save: Save, verdict: Verdict) -> None:
        super().__init__(app)
        self.game, self.match, self.save, self.verdict = game, match, save, verdict
        self._backdrop = object()

    @property
    def headline(self) -> str:
        match, series = self.match, self.match.series
        names = [match.players[seat].name for seat in match.state.winners]
        if len(names) != 1:
            return "A draw"
        if series.best_of == 1:
            return f"{names[0]} wins!"
        return (
            f"{names[0]} wins the series!" if match.series_over else f"{names[0]} wins game {series.number}"
        )

    def enter(self) -> None:
        self.app.sound.play("fanfare")
        colours = [theme.seat_style(self.match.colour(seat)).on_night for seat in self.match.state.winners]
        for x in (420, 960, 1500):
            self.timeline.linger(particles.sparks((x, 120), [theme.GOLD, theme.PAPER, *colours], 22, 360, 2))

    def widgets(self) -> Iterator[Widget]:
        menu, setup, again = columns(FRect(420, parts.FOOT - 12, 1080, parts.BUTTON_HEIGHT), 3, 24)
        over = self.match.series_over
        yield Button(
            again, "Rematch" if over else "Next game", self._play_on, main=True, tip="With the roles swapped"
        )
        yield Button(setup, "New setup", lambda: self.app.go(self.game.screens().setup(self.app, self.game)))
        yield Button(menu, "Main menu", self.back)

    def draw(self, canvas: Canvas) -> None:
        canvas.layer(self._backdrop, self._paint)

    def _play_on(self) -> None:
        self.app.go(
            self.game.table(self.app, self.match.sequel(), None if self.match.series_over else self.save)
        )

    def _paint(self, canvas: Canvas) -> None:
        backdrops.night(canvas)
        canvas.text(self.headline, (STAGE.centerx, 100), theme.HEADLINE, theme.PAPER, "center", width=1700)
        canvas.text(self.verdict.reason, (STAGE.centerx, 178), theme.ASIDE, theme.MIST, "center", width=1700)
        self.verdict.picture(canvas, _PICTURE)
        match = self.match
        seats = sorted(range(len(match.players)), key=lambda seat: -match.state.scores[seat])
        step = min(_STANDINGS.h / len(seats), 250)
        for place, seat in enumerate(seats):
            y = _STANDINGS.centery + (place - len(seats) / 2) * step
            self._standing(canvas, seat, FRect(_STANDINGS.x, y + 12, _STANDINGS.w, step - 24))

    def _standing(self, canvas: Canvas, seat: int, rect: FRect) -> None:
        match, player = self.match, self.match.players[seat]
        won, x = seat in match.state.winners, rect.x + 36
        parts.card(canvas, rect, theme.GOLD if won else theme.PANEL_EDGE, 3 if won else 2)
        parts.badge(canvas, theme.seat_style(match.colour(seat)), (x + 18, rect.centery - 52), 18)
        needed = match.series.best_of // 2 + 1
        room = rect.w - 140 - 62 * needed
        canvas.text(player.name, (x + 54, rect.centery - 52), theme.TITLE, theme.PAPER, width=room)
        for line, words in enumerate(filter(None, [self.verdict.notes[seat], parts.who(player)])):
            canvas.text(words, (x, rect.centery + 12 + 46 * line), theme.PROSE, theme.MIST, width=rect.w - 72)
        for number in range(needed):
            at = rect.right - 60 - 62 * (needed - 1 - number), rect.centery - 50
            empty = Art().shape(shapes.star_points((0, 0), 26), None, theme.PANEL_EDGE, 3)
            canvas.paint(shapes.gold_star(Art(), (0, 0), 27) if number < match.wins[seat] else empty, at)

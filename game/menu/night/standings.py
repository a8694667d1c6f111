"""Between the games of a night: the standings, and who plays next. At the end, the podium."""

from collections.abc import Iterator
from functools import partial

from game.catalog import GAMES
from game.core.thinking import Thinking, advance
from game.core.words import _
from game.menu.night import board, plan, podium
from game.menu.night.evening import Evening
from game.menu.night.mode import night_table
from game.scenes import parts
from game.scenes.modes import lesson
from game.scenes.question import Question
from game.storage.nights import Fixture, Night
from game.ui import flow
from game.ui.app import App
from game.ui.canvas import Canvas
from game.ui.motion import Beat, ease_out
from game.ui.scene import Scene
from game.ui.widgets import Button, Widget


def resume(app: App, name: str, night: Night) -> bool:
    if playable := all(map(plan.fits, night.fixtures)):
        app.go(Standings(app, name, night))
    else:
        app.home.warn(
            _("{file} has a game that this Paper Stars cannot play. It was left as it is.", file=name)
        )
    return playable


class Standings(Scene):
    def __init__(self, app: App, name: str, night: Night) -> None:
        super().__init__(app)
        self.evening = Evening(app.home, name, night)
        self._playing_out: Thinking[bool] | None = None
        self._risen = 0.0
        self._begun = False
        self._reveal()

    @property
    def night(self) -> Night:
        return self.evening.night

    @property
    def fixture(self) -> Fixture:
        return self.night.fixtures[self.evening.index]

    @property
    def busy(self) -> bool:
        """Only the podium is waited for."""
        return self.night.over and super().busy

    def widgets(self) -> Iterator[Widget]:
        wide = partial(Button, least=320)
        if self.night.over:
            if self._risen == 1:  # Or the Enter that ended the last game would leave the podium unseen.
                leave = wide("main-menu", _("Main menu"), self.back, main=True)
                yield from flow.row([leave], parts.FOOT_LINE, "right")
            return
        busy = _("The computers are playing") if self._playing_out else ""
        if all(self.night.players[player].bot for player in self.fixture.seats):
            ways_on = [
                wide("watch-them-play", _("Watch them play"), self._sit_down, disabled=busy),
                wide("skip-to-the-result", _("Skip to the result"), self._play_out, main=True, disabled=busy),
            ]
        else:
            play = partial(lesson.offer_first, self.app, GAMES[self.fixture.game], self._sit_down)
            ways_on = [wide("play", _("Play on") if self._begun else _("Play"), play, main=True)]
        exits = [
            Button(
                "main-menu",
                _("Main menu"),
                self.back,
                tip=_("The night is kept, and Game night brings it back"),
            ),
            Button("end-the-night", _("End the night"), self._ask_to_end, disabled=busy),
        ]
        yield from flow.bar(exits, ways_on, parts.FOOT_LINE, 18)

    def update(self, seconds: float) -> bool:
        if self._playing_out and advance(self._playing_out):
            self._playing_out = None
            self._reveal()
        return super().update(seconds) or bool(self.timeline.current)

    def draw(self, canvas: Canvas) -> None:
        if self.night.over:
            podium.draw(canvas, self.night, self._risen)
            return
        canvas.layer(("standings", self.night), partial(board.paint, self.night, self.fixture), keep=False)
        board.draw_points(canvas, self.night, self._risen)

    def _reveal(self) -> None:
        def rise(share: float) -> None:
            self._risen = ease_out(share)

        self._begun = not self.night.over and self.evening.begun
        self.timeline.clear()
        rise(0)
        self.timeline.add(
            Beat(1.6 if self.night.over else 0.7, step=rise, dizzy=True), Beat(0, begin=partial(rise, 1))
        )
        if self.night.over:
            self.timeline.add(Beat(0, begin=partial(podium.cheer, self)))

    def _sit_down(self) -> None:
        app, evening = self.app, self.evening
        app.go(night_table(app, evening, lambda: Standings(app, evening.name, evening.night)))

    def _play_out(self) -> None:
        self._playing_out = self.evening.play_out(self.app.luck)

    def _ask_to_end(self) -> None:
        def end() -> None:
            self.evening.end_early()
            self._reveal()

        detail = _("The standings as they are now decide the podium.")
        self.app.push(Question(self.app, _("End the night?"), detail, _("End it"), _("Play on"), end))

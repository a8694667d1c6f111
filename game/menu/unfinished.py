"""The games that wait to be continued."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime
from functools import partial

from pygame import FRect

from game.catalog import GAMES
from game.core.errors import RefusedError
from game.core.record import Record
from game.scenes import parts
from game.scenes.question import Question
from game.scenes.sitting import saved_table
from game.storage import saves
from game.storage.home import Home
from game.storage.saves import Save
from game.ui import backdrops, theme
from game.ui.app import App
from game.ui.canvas import Canvas
from game.ui.events import Event, Wheel
from game.ui.layout import MARGIN, centred, rows
from game.ui.pager import Pager
from game.ui.scene import Scene
from game.ui.widgets import Button, Widget

_ROWS = rows(FRect(280, 150, 1360, 790), 6, 16)


@dataclass(frozen=True)
class SavedGame:
    save: Save
    record: Record

    @property
    def title(self) -> str:
        record, series = self.record, self.record.series
        number = f"game {series.number}" if series and series.best_of > 1 else ""
        return ", ".join(filter(None, [GAMES[record.game].title, number, record.progress]))

    @property
    def players(self) -> str:
        return " v ".join(player.name for player in self.record.players)[:200]

    @property
    def where_and_when(self) -> str:
        facts = [str(self.record.sky.get("name", ""))] if self.record.sky else []
        with suppress(ValueError):
            started = datetime.fromisoformat(self.record.started)
            facts.append(f"begun {started.day} {started:%B}, {started:%H:%M}")
        return " · ".join(facts)

    def resume(self, app: App) -> bool:
        try:
            app.go(saved_table(app, GAMES[self.record.game], self.record, self.save))
        except RefusedError as error:
            app.home.reject(self.save.name, error)
            return False
        return True


def saved_games(home: Home) -> list[SavedGame]:
    found = []
    for save, record in saves.unfinished(home):
        if record.game in GAMES:
            found.append(SavedGame(save, record))
        else:
            home.warn(f"{save.name} is a game that this Paper Stars does not have. It was left as it is.")
    return found


class Unfinished(Scene):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.pager = Pager(saved_games(app.home), len(_ROWS))

    def widgets(self) -> Iterator[Widget]:
        for row, saved in zip(_ROWS, self.pager.shown, strict=False):
            button, group = centred((row.right - 130, row.centery), 200, parts.BUTTON_HEIGHT), saved.save.name
            yield Button(button, "Continue", partial(self._resume, saved), group=group)
            yield Button(button.move(-216, 0), "Discard", partial(self._ask_to_discard, saved), group=group)
        yield Button(FRect(MARGIN, parts.FOOT, 200, parts.BUTTON_HEIGHT), "Back", self.back)
        yield from self.pager.buttons(FRect(1240, parts.FOOT, 400, parts.BUTTON_HEIGHT))

    def handle(self, event: Event) -> None:
        if isinstance(event, Wheel):
            self.pager.turn(-event.notches)

    def draw(self, canvas: Canvas) -> None:
        backdrops.night(canvas)
        parts.heading(canvas, "Unfinished games", "Each is kept until you finish it or discard it")
        for row, saved in zip(_ROWS, self.pager.shown, strict=False):
            parts.card(canvas, row)
            canvas.text(
                saved.title, (row.x + 32, row.centery - 20), theme.NAME, theme.PAPER, width=row.w - 520
            )
            detail = " · ".join(filter(None, [saved.players, saved.where_and_when]))
            canvas.text(detail, (row.x + 32, row.centery + 22), theme.BODY, theme.MIST, width=row.w - 520)

    def _resume(self, saved: SavedGame) -> None:
        if not saved.resume(self.app):
            self._reload()

    def _ask_to_discard(self, saved: SavedGame) -> None:
        def discard() -> None:
            saved.save.discard()
            self._reload()

        detail = f"{saved.title}. It cannot be brought back."
        self.app.push(Question(self.app, "Discard this game?", detail, "Discard it", "Keep it", discard))

    def _reload(self) -> None:
        self.pager.items = saved_games(self.app.home)
        self.pager.turn(0)
        if not self.pager.items:
            self.back()
